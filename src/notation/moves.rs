//! Moves as letters: `A` to `F` for South's houses, `a` to `f` for North's.

use serde::Serialize;
use thiserror::Error;

use crate::game::{Action, Game};
use crate::rules::{House, Position, RuleError, Side};

/// A house together with who plays it, which is what a letter says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Move {
    pub side: Side,
    pub house: House,
}

impl Move {
    pub fn from_letter(letter: char) -> Option<Self> {
        let (side, first) = match letter {
            'A'..='F' => (Side::South, b'A'),
            'a'..='f' => (Side::North, b'a'),
            _ => return None,
        };
        Some(Self { side, house: House::ALL[usize::from(letter as u8 - first)] })
    }

    pub fn letter(self) -> char {
        let first = match self.side {
            Side::South => b'A',
            Side::North => b'a',
        };
        char::from(first + self.house.number() - 1)
    }
}

/// Why a run of letters cannot be played. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum MovesError {
    #[error("move {number}, \"{letter}\": not a house letter (A to F, a to f)")]
    NotALetter { number: usize, letter: char },
    #[error("move {number}, \"{letter}\": it is the other player's turn")]
    OutOfTurn { number: usize, letter: char },
    #[error("move {number}, \"{letter}\": {cause}")]
    Unplayable { number: usize, letter: char, cause: RuleError },
}

/// Plays letters such as `FfBe` from `start`. White space between them is ignored.
pub fn replay(start: Position, letters: &str) -> Result<Game, MovesError> {
    let mut game = Game::new(start);
    for (number, letter) in (1..).zip(letters.chars().filter(|c| !c.is_whitespace())) {
        let Move { side, house } =
            Move::from_letter(letter).ok_or(MovesError::NotALetter { number, letter })?;
        let position = game.position();
        if side != position.turn() && position.outcome().is_none() {
            return Err(MovesError::OutOfTurn { number, letter });
        }
        game.play(house).map_err(|cause| MovesError::Unplayable { number, letter, cause })?;
    }
    Ok(game)
}

/// A game's moves. An early end is not one.
pub fn moves(game: &Game) -> impl Iterator<Item = Move> {
    game.history().iter().filter_map(|&(position, action)| match action {
        Action::Sow(house) => Some(Move { side: position.turn(), house }),
        Action::End(_) => None,
    })
}

/// The letters of a game's moves, run together.
pub fn moves_text(game: &Game) -> String {
    moves(game).map(Move::letter).collect()
}
