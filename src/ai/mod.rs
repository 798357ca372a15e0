//! Tux: choosing a move, answering a proposal to end a cycle, and scoring every house.
//!
//! Each of these is a job that is done a step at a time, a few milliseconds each, so that its
//! caller can drop it or do other things between steps. The clock and the seed are arguments.
//!
//! ```
//! use sementes::ai::{Choice, Engine, Level, Strength};
//! use sementes::game::Game;
//! use sementes::notation::parse_position;
//! use sementes::rules::Rules;
//!
//! let game = Game::new(parse_position(Rules::Oware, "1-0-0-0-0-3-1-2-1-4-0-0-18-18-S")?);
//! let (mut engine, stopped_clock) = (Engine::new(), || 0.0);
//! let choice = Choice::new(&game, Strength::Level(Level::new(7)?), 42)?;
//! assert_eq!(choice.finish(&mut engine, &stopped_clock).number(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An analysis scores every house, and says what it has proved:
//!
//! ```
//! use sementes::ai::{Analysis, Engine, Proof};
//! use sementes::game::Game;
//! use sementes::notation::parse_position;
//! use sementes::rules::Rules;
//!
//! let game = Game::new(parse_position(Rules::Oware, "1-0-0-0-0-3-1-2-1-4-0-0-18-18-S")?);
//! let (mut analysis, mut engine) = (Analysis::new(&game, 10_000)?, Engine::new());
//! let houses = loop {
//!     if let Some(houses) = analysis.step(&mut engine, &|| 0.0) {
//!         break houses;
//!     }
//! };
//! assert_eq!((houses[0].house.number(), houses[0].proof), (6, Some(Proof::Win)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bench;
// Public only so that the tests can hold them to the rules.
#[doc(hidden)]
pub mod board;
pub(crate) mod book;
mod choice;
mod clock;
mod cycle;
#[doc(hidden)]
pub mod endgames;
mod engine;
mod error;
mod forcing;
mod ladder;
mod memory;
pub(crate) mod network;
pub(crate) mod score;
pub(crate) mod search;
mod shortest_win;
pub(crate) mod solver;
pub(crate) mod strength;
mod valuation;

pub use analysis::{Analysis, Proof, ScoredMove};
pub use bench::bench;
pub use book::{BookMove, book_moves};
pub use choice::Choice;
pub use clock::Clock;
pub use cycle::{CycleAnswer, CycleVerdict};
pub use engine::Engine;
pub use error::AiError;
pub use strength::{Level, Strength};
pub use valuation::{HouseValue, Valuation};
