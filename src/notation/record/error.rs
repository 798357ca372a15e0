use serde::Serialize;
use thiserror::Error;

use crate::notation::PositionError;
use crate::rules::{Refusal, RuleError};

/// Why a record cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RecordError {
    #[error("the record is too large: the limit is {most} {limit}")]
    RecordTooLarge { limit: Limit, most: usize },
    #[error("the record is not plain text")]
    NotText,
    #[error("the text holds no game: no tags and no moves")]
    NoGame,
    #[error("the record holds {} games: pick one by its index", games.len())]
    SeveralGames { games: Vec<Summary> },
    #[error("there is no game at index {index}: the record holds {count}, counted from 0")]
    NoSuchGame { index: usize, count: usize },
    #[error("line {line}, `{token}`: {cause}")]
    RecordFault { line: usize, token: String, cause: Fault },
}

/// What is wrong at one place in a record.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Fault {
    #[error(
        "not a move: moves are house numbers, 1 to 6, or else letters, A to F and a to f, and remarks go between braces"
    )]
    NotAMove,
    #[error("a tag is written [Name \"value\"], on one line, and a position [FEN \"…\"]")]
    BadTag,
    #[error("this tag is given twice, with different values")]
    RepeatedTag,
    #[error("{error}")]
    UnknownVariant { error: RuleError },
    #[error("{error}")]
    BadStart { error: PositionError },
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("move number {expected} should come here, so moves may be missing or repeated")]
    WrongNumber { expected: u32 },
    #[error("a move is missing or doubled next to this number")]
    UnevenMoves,
    #[error("this may be a house or the number of a row: write rows as `1. 6 6`, each on its own line")]
    UnclearNumber,
    #[error("it is the other player's turn: South plays A to F and North a to f")]
    OutOfTurn,
    #[error("{reason}")]
    IllegalMove { reason: Refusal },
    #[error("the game had already ended, at line {line}, `{token}`")]
    AfterTheEnd { line: usize, token: String },
    #[error("the record gives two different results")]
    TwoResults,
}

/// Enough about one of several games for a person to choose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    pub event: Option<String>,
    pub south: Option<String>,
    pub north: Option<String>,
    pub result: Option<String>,
    pub moves: usize,
}

/// Text that was passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LeftOut {
    pub line: usize,
    /// Its first 200 characters.
    pub text: String,
}

/// The bounds of a record, all far above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    #[error("bytes")]
    Bytes,
    #[error("games")]
    Games,
    #[error("moves a game")]
    Moves,
    /// Not counting those that the format defines, which writing may add.
    #[error("tags a game")]
    Tags,
    #[error("variations deep")]
    Depth,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 1 << 20,
            Self::Games => 5_000,
            Self::Moves => 20_000,
            Self::Tags => 500,
            Self::Depth => 100,
        }
    }

    pub fn check(self, count: usize) -> Result<(), RecordError> {
        let most = self.most();
        if count > most { Err(RecordError::RecordTooLarge { limit: self, most }) } else { Ok(()) }
    }
}
