//! Positions, moves and games as text.
//!
//! ```
//! use sementes::notation::{moves_text, parse_position, replay};
//! use sementes::rules::Rules;
//!
//! let start = parse_position(Rules::Oware, "0-0-0-0-0-3-1-4-1-0-0-2-18-19-S")?;
//! let game = replay(start, "F f")?;
//! assert_eq!(game.position().to_string(), "1-1-0-0-0-0-2-5-0-0-0-0-20-19-S");
//! assert_eq!(moves_text(&game), "Ff");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A whole game travels as a [`record`], which people read, or as a [`link`].

mod anonymous;
pub mod link;
mod listing;
mod moves;
mod pit;
mod position;
pub mod record;

pub use anonymous::without_name;
pub use listing::{ListedMove, list};
pub use moves::{Move, MovesError, moves, moves_text, replay};
pub use pit::parse_pit;
pub use position::{PositionError, parse_position};
