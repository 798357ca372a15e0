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
//! Reading goes from bytes to text (`decode`), to lines of tokens (`lex`), to the text of each game
//! (`split`, which asks `prose` about words), and plays the chosen one (`play`, with `numbering`).
//! Text that may be moves is never passed over: it is read, or refused with its cause.

mod decode;
mod error;
mod lex;
mod notes;
mod numbering;
mod play;
mod prose;
mod split;
mod tag;
mod text;
mod write;

pub use decode::decode;
pub use error::{Fault, Limit, RecordError, Summary};
pub use notes::Notes;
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
}

/// As [`open`], with Oware for a record that names no rules.
pub fn read(text: &str, index: Option<usize>) -> Result<(Game, Notes), RecordError> {
    open(text, index, Rules::default()).map(|Opened { game, notes, .. }| (game, notes))
}

/// Reads a game, under `rules` unless it names its own. A text with several needs the `index` of one, from 0.
pub fn open(text: &str, index: Option<usize>, rules: Rules) -> Result<Opened, RecordError> {
    Limit::Bytes.check(text.len())?;
    decode::check_plain(text)?;
    let mut games = split::games(text)?;
    match (index, games.len()) {
        (_, 0) => Err(RecordError::NoGame),
        (None, 2..) => {
            Err(RecordError::SeveralGames { games: games.iter().map(|game| game.summary()).collect() })
        }
        (Some(index), count) if index >= count => Err(RecordError::NoSuchGame { index, count }),
        _ => {
            let chosen = games.swap_remove(index.unwrap_or(0));
            let names_rules = chosen.variant().is_some();
            let (game, notes) = play::play(text, chosen, rules)?;
            Ok(Opened { game, notes, names_rules })
        }
    }
}
