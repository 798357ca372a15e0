use std::cmp::Ordering;

use serde::Serialize;

use super::Side;

/// How a game ended, with the seeds in each store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Outcome {
    pub winner: Winner,
    pub reason: Ending,
    pub south: u8,
    pub north: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    South,
    North,
    Draw,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// A store reached 25.
    Majority,
    /// Each store holds 24, and the board is bare.
    AllHarvested,
    /// The mover could not put a seed in the opponent's empty row, and took their own.
    CannotFeed,
    /// The mover's row was empty or, with `end-row`, either row.
    EmptyRow,
    /// With `end-reach`, no house of the mover's could reach the opponent's empty row.
    CannotReach,
    /// With `empty-forbidden`, the mover's only move would have emptied their row, and each took their own.
    CannotEmpty,
    /// The players agreed that the game was an endless cycle.
    AgreedCycle,
    /// A position occurred for the third time.
    ThirdOccurrence,
    /// The loser resigned, whatever the stores held.
    Resigned,
    /// The loser's clock ran out, whatever the stores held.
    OutOfTime,
    /// The players stopped and counted.
    Counted,
}

/// How the players may end a game that the rules have not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EarlyEnd {
    /// Both agree that the game is an endless cycle, and each takes their own row.
    AgreedCycle,
    /// Time is up. Each takes their own row, where leftovers count.
    Counted,
    SouthResigned,
    NorthResigned,
    SouthOutOfTime,
    NorthOutOfTime,
}

impl EarlyEnd {
    pub const fn resignation(side: Side) -> Self {
        match side {
            Side::South => Self::SouthResigned,
            Side::North => Self::NorthResigned,
        }
    }
}

impl Outcome {
    pub(super) fn new(reason: Ending, loser: Option<Side>, south: u8, north: u8) -> Self {
        let winner = match (loser, south.cmp(&north)) {
            (Some(Side::North), _) | (None, Ordering::Greater) => Winner::South,
            (Some(Side::South), _) | (None, Ordering::Less) => Winner::North,
            (None, Ordering::Equal) => Winner::Draw,
        };
        Self { winner, reason, south, north }
    }
}
