//! Games in Oware Game Notation (`.ogn`), as Aualé writes them and as people type them.
//!
//! ```
//! use sementes::notation::record;
//!
//! let (game, notes) = record::read("[South \"Ana\"]\n1.F f 2.E { bold } b", None)?;
//! assert_eq!(notes.tag("South"), Some("Ana"));
//! assert!(record::write(&game, &notes).ends_with("1. F f 2. E { bold } b\n"));
//! # Ok::<(), record::RecordError>(())
//! ```
//!
//! A score sheet in house numbers names no rules, so its reader chooses them:
//!
//! ```
//! use sementes::notation::{moves_text, record};
//! use sementes::rules::Rules;
//!
//! let sheet = record::open("1. 3,6 2,1\n2. 5 4", None, Rules::Kalah)?;
//! assert_eq!(moves_text(&sheet.game), "CFbaEd");
//! assert!(!sheet.names_rules);
//! # Ok::<(), record::RecordError>(())
//! ```
//!
//! Reading goes from text to lines of tokens (`lex`), to the text of each game (`split`, which asks `prose` about
//! words), and plays the chosen one (`play`, with `numbering` and `variation`). Whatever is not read is either
//! refused with its cause, or reported as left out.

mod error;
mod lex;
mod notes;
mod numbering;
mod play;
mod prose;
mod split;
mod study;
mod tag;
mod text;
mod variation;
mod write;

pub use error::{Fault, LeftOut, Limit, RecordError, Summary};
pub use notes::Notes;
pub use study::{Study, StudyError};
pub use write::write;

use crate::game::Game;
use crate::rules::Rules;

/// A game as its record gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub game: Game,
    pub notes: Notes,
    /// Whether the record chose the rules, and not the caller.
    pub names_rules: bool,
    /// Titles, remarks and variations that are in neither `game` nor `notes`.
    pub left_out: Vec<LeftOut>,
}

/// As [`open`], with Oware for a record that names no rules.
pub fn read(text: &str, index: Option<usize>) -> Result<(Game, Notes), RecordError> {
    open(text, index, Rules::default()).map(|Opened { game, notes, .. }| (game, notes))
}

/// Reads a game, under `rules` unless it names its own. A text with several needs the `index` of one, from 0.
pub fn open(text: &str, index: Option<usize>, rules: Rules) -> Result<Opened, RecordError> {
    Limit::Bytes.check(text.len())?;
    // A picture, an archive or a word processor's own format.
    if text.bytes().any(|byte| byte < b'\t') || text.starts_with("{\\rtf") {
        return Err(RecordError::NotText);
    }
    let mut games = split::games(text)?;
    match (index, games.len()) {
        (_, 0) => Err(RecordError::NoGame),
        (None, 2..) => {
            Err(RecordError::SeveralGames { games: games.iter().map(|game| game.summary()).collect() })
        }
        (Some(index), count) if index >= count => Err(RecordError::NoSuchGame { index, count }),
        _ => play::play(text, games.swap_remove(index.unwrap_or(0)), rules),
    }
}
