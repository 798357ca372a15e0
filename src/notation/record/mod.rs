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
//! Reading goes from text to lines of tokens (`lex`), to the text of each game (`split`, which sets `words` aside
//! and has `figures` say what each bare figure is), and plays the chosen one (`play`, checked by `numbering`).
//! Whatever is not read is either refused with its cause, or reported as left out.

mod error;
mod figures;
mod lex;
mod notes;
mod numbering;
mod play;
mod span;
mod split;
mod study;
mod tag;
mod text;
mod words;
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
    let opened = open_any_length(text, index, rules)?;
    Study::new(opened.game.clone(), &opened.notes).check_size(0)?;
    Ok(opened)
}

/// Reads back what [`write`] gave. Further play may have taken that past the limits of a file.
pub fn read_back(text: &str) -> Result<(Game, Notes), RecordError> {
    open_any_length(text, None, Rules::default()).map(|Opened { game, notes, .. }| (game, notes))
}

fn open_any_length(text: &str, index: Option<usize>, rules: Rules) -> Result<Opened, RecordError> {
    // A picture, an archive or a word processor's own format.
    if text.bytes().any(|byte| byte < b'\t') || text.starts_with("{\\rtf") {
        return Err(RecordError::NotText);
    }
    let text = text::tidy(text);
    let games = split::games(&text)?;
    match (index, games.len()) {
        (_, 0) => Err(RecordError::NoGame),
        (None, 2..) => {
            Err(RecordError::SeveralGames { games: games.iter().map(|game| game.summary()).collect() })
        }
        (Some(index), count) if index >= count => Err(RecordError::NoSuchGame { index, count }),
        _ => play::play(&games[index.unwrap_or(0)], rules),
    }
}
