//! The rules of Oware and classroom Mancala, and an engine that plays them.
//!
//! ```
//! use sementes::game::Game;
//! use sementes::rules::{House, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::Oware));
//! game.play(House::new(3)?)?;
//! assert_eq!(game.position().to_string(), "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```
//!
//! Each module imports only from those before it: `rules`, `game`, `tree`, `notation`, `ai`, `teach`.
//! The default feature `cli` adds the native tool and the trainer; a library can do without it.
//! These items serve the project's own page and tools, and may change. The JavaScript API is stable.

pub mod ai;
pub mod game;
pub mod notation;
pub mod rules;
pub mod teach;
pub mod tree;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(target_arch = "wasm32")]
mod wasm;
