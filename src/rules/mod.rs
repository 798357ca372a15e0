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

mod board;
mod error;
mod house;
mod id;
mod outcome;
mod play;
mod position;
mod question;
mod rule_set;
mod setup;
mod side;
mod step;
mod table;

pub use error::RuleError;
pub use house::{House, Pit};
pub use id::IdFault;
pub use outcome::{EarlyEnd, Ending, Outcome, Winner};
pub use position::{Position, Refusal};
pub use question::{Answer, Question};
pub use rule_set::{Leftovers, Rules, Total};
pub use setup::Setup;
pub use side::Side;
pub use step::{ExtraTurn, Observer, Step};
