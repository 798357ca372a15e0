//! How well Tux is asked to play, and what that allows him.

use super::AiError;
use super::ladder::ladder;
use super::score::Score;
use crate::rules::Rules;

/// A rung of the ladder, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const MASTER: Self = Self(10);

    pub fn new(number: u8) -> Result<Self, AiError> {
        match number {
            1..=10 => Ok(Self(number)),
            _ => Err(AiError::BadLevel { value: number.to_string() }),
        }
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Levels 1 to 9 depend only on the game and the seed. Level 10 thinks for up to a second.
    Level(Level),
    /// Full strength, for this many milliseconds at most.
    Millis(u32),
}

/// However slow the device, a level has moved by now.
pub(super) const PATIENCE_MILLIS: f64 = 2900.0;
const MASTER_MILLIS: f64 = 950.0;
/// Given longer than this, a search sees further than the ends of the book's lines did.
const LONGEST_BOOK_MILLIS: f64 = 3000.0;

/// The limits of one move's thought. It ends at whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Budget {
    pub millis: f64,
    pub nodes: u64,
    pub depth: i32,
    pub knowledge: Knowledge,
    /// Whether a proof may go on after `millis`, up to [`PATIENCE_MILLIS`], in a game that can be solved from its start.
    pub may_overrun: bool,
    /// Whether to play from the opening book.
    pub has_book: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Knowledge {
    /// Counts the stores at the end of every line, and is wrong by up to `noise`.
    Seeds { noise: Score },
    /// Evaluates with the network, and is wrong by up to `noise`.
    Learned { noise: Score },
    /// Uses the tables and the solver too, and remembers earlier moves' searches.
    Full,
}

impl Budget {
    pub const UNLIMITED: Self = Self {
        millis: f64::INFINITY,
        nodes: u64::MAX,
        depth: i32::MAX,
        knowledge: Knowledge::Full,
        may_overrun: false,
        has_book: false,
    };

    pub fn timed(millis: f64) -> Self {
        Self { millis, has_book: millis <= LONGEST_BOOK_MILLIS, ..Self::UNLIMITED }
    }

    pub fn of(strength: Strength, rules: Rules) -> Self {
        match strength {
            Strength::Millis(millis) => Self::timed(millis.into()),
            Strength::Level(Level::MASTER) => Self { may_overrun: true, ..Self::timed(MASTER_MILLIS) },
            Strength::Level(Level(number)) => {
                let (depth, nodes, knowledge) = ladder(rules)[usize::from(number - 1)];
                Self { millis: PATIENCE_MILLIS, nodes, depth, knowledge, ..Self::UNLIMITED }
            }
        }
    }
}
