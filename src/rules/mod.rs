//! What is legal and what a move does, in every rule set. Nothing here has a history.
//!
//! ```
//! use sementes::rules::{ExtraTurn, House, Position, Rules, Side, Step};
//!
//! // In Mancala, the three seeds of house 4 end in the mover's store, which earns another move.
//! let mut steps = Vec::new();
//! let next = Position::start(Rules::Mancala).play_observed(House::new(4)?, &mut steps)?;
//! assert_eq!(steps.last(), Some(&Step::ExtraTurn { reason: ExtraTurn::Store }));
//! assert_eq!((next.turn(), next.store(Side::South)), (Side::South, 1));
//! assert_eq!(next.legal_moves().count(), 5);
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```
//!
//! A rule set is a row of one table, and is asked each question by name:
//!
//! ```
//! use sementes::rules::{Leftovers, Rules};
//!
//! let rules: Rules = "ouri-pt".parse()?;
//! assert!(rules.can_cycle() && rules.single_seeds_wait());
//! assert_eq!(Rules::Mancala.leftovers(), Leftovers::Uncounted);
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```

mod board;
mod error;
mod house;
mod outcome;
mod play;
mod position;
mod rule_set;
mod setup;
mod side;
mod step;
mod table;

pub use error::RuleError;
pub use house::{House, Pit};
pub use outcome::{EarlyEnd, Ending, Outcome, Winner};
pub use position::{Position, Refusal};
pub use rule_set::{Capture, Feeding, GrandSlam, Leftovers, Sowing, Total};
pub use setup::Setup;
pub use side::Side;
pub use step::{ExtraTurn, Observer, Step};
pub use table::Rules;
