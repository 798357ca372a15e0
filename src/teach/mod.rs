//! Teaching: lessons, puzzles and coaching. It decides what is right and why; the page finds the words.
//!
//! A lesson's stage or a puzzle is an exercise, which judges each answer:
//!
//! ```
//! use sementes::rules::House;
//! use sementes::teach::exercise::{Answer, Judgement};
//! use sementes::teach::{feat::Feat, flaw::Flaw, lessons::Lesson};
//!
//! let mut exercise = Lesson::find("oware-harvest").and_then(|it| it.exercises().next()).unwrap();
//! let mut judge = |house| exercise.answer(Answer::House(house)).unwrap().judgement;
//! assert_eq!(judge(House::new(2)?), Judgement::Wrong { flaw: Flaw::OwnRow });
//! assert_eq!(judge(House::new(5)?), Judgement::Solved { feat: Feat::Took { seeds: 2 } });
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```
//!
//! Any move of any game can be asked for its reason:
//!
//! ```
//! use sementes::game::Game;
//! use sementes::notation::parse_position;
//! use sementes::rules::{House, Rules};
//! use sementes::teach::Reason;
//!
//! let game = Game::new(parse_position(Rules::Oware, "0-2-0-0-3-0-1-2-0-0-4-0-18-18-S")?);
//! assert_eq!(Reason::of(&game, &[House::new(5)?]), Reason::Takes { seeds: 5 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod aids;
mod board;
pub mod exercise;
pub mod feat;
pub mod flaw;
pub mod goal;
mod hint;
pub mod house_rules;
pub mod lessons;
mod lookahead;
mod mistake;
pub mod puzzles;
mod reason;
mod remedy;
mod review;
pub mod rulebook;
mod standing;

pub use hint::Hint;
pub use mistake::KeyMove;
pub use reason::Reason;
pub use remedy::remedy;
pub use review::{Report, Review};
pub use standing::{Standing, Verdict};
