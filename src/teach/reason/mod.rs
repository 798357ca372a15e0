//! Why a move is good, in terms that a child can check by counting seeds.

mod strategy;
mod tactics;

use serde::Serialize;

use self::strategy::Choice;
pub(super) use self::tactics::wins;
use self::tactics::{at_once, next_turn};
use super::board::legal;
use crate::game::Game;
use crate::rules::House;

/// A fact about a move.
///
/// To take is to harvest or capture, and a turn includes its extra moves. A kroo is a house that laps the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    /// It ends the game, and the mover wins.
    Wins,
    /// The opponent's empty row must be fed, and no other house can be played.
    Feeds,
    /// No other house can be played.
    OnlyMove,
    /// It ends the game in a draw.
    Draws,
    /// It takes these seeds.
    Takes { seeds: u8 },
    /// It is a kroo, and takes these seeds.
    FiresKroo { seeds: u8 },
    /// The mover plays again, and `next` then takes these seeds.
    PlaysAgainToTake { next: House, seeds: u8 },
    /// The mover plays again.
    PlaysAgain,
    /// The mover can force a win within these turns of their own, this one included.
    WinsSoon { turns: u8 },
    /// The opponent's `kroo` can then take nothing.
    StopsKroo { kroo: House },
    /// This house was in danger and no longer is, and the opponent can take less than before.
    Saves { saved: House },
    /// However the opponent answers, the mover's next move can take at least these seeds.
    Prepares { seeds: u8 },
    /// The opponent can take nothing next turn, and could have after some other house.
    LeavesNothing,
    /// If the opponent answers with `reply`, as the engine expects, `next` takes these seeds.
    Plans { reply: House, next: House, seeds: u8 },
    /// Whatever the answers, the mover's store gains `seeds` more than the other in these turns of each player.
    Gains { seeds: u8, turns: u8 },
    /// After these turns of each player, `other` would leave the mover `seeds` worse off.
    Avoids { other: House, seeds: u8, turns: u8 },
    /// It adds to the mover's fullest house, a kroo or nearly, which then holds these seeds.
    BuildsKroo { kroo: House, seeds: u8 },
    /// It gives nothing to the opponent's row, which holds only these seeds.
    Starves { seeds: u8 },
    /// In an ending, it leaves these seeds in the mover's store and row together: more than half.
    Counts { seeds: u8 },
    /// It leaves the mover these `moves` that sow nothing beyond their own row, `against` the opponent's.
    Reserves { moves: u8, against: u8 },
    /// It leaves the opponent only these such `moves`.
    Squeezes { moves: u8 },
    /// It leaves the mover these houses with seeds, and so the widest choice.
    Spreads { houses: u8 },
    /// The gain lies too far ahead to be put simply.
    NothingSimple,
}

impl Reason {
    /// The reason for the first house of `line`, which goes on with best play for both.
    pub fn of(game: &Game, line: &[House]) -> Self {
        let mut others = legal(&game.position());
        others.retain(|other| Some(other) != line.first());
        Self::first(game, line, &others, &[])
    }

    /// A reason to prefer the first house of `line` to that of `rival`: one that does not hold of both.
    pub fn against(game: &Game, line: &[House], rival: &[House]) -> Self {
        let Some((&other, rest)) = rival.split_first() else { return Self::of(game, line) };
        let trial = &mut game.clone();
        Self::first(game, line, &[other], &[at_once(trial, other, rest), next_turn(trial, other, rest)])
    }

    /// How many moves ahead a pupil must see to follow it. A rule of strategy counts as six.
    pub(super) fn foresight(self) -> Option<u8> {
        Some(match self {
            Self::Wins | Self::Feeds | Self::OnlyMove | Self::Draws => 1,
            Self::Takes { .. } | Self::FiresKroo { .. } | Self::PlaysAgain => 1,
            Self::PlaysAgainToTake { .. } | Self::Saves { .. } | Self::LeavesNothing => 2,
            Self::Prepares { .. } | Self::Plans { .. } | Self::StopsKroo { .. } => 3,
            Self::WinsSoon { turns } | Self::Gains { turns, .. } | Self::Avoids { turns, .. } => 2 * turns,
            Self::NothingSimple => return None,
            _ => 6,
        })
    }

    /// The first reason that sets the house apart from the `others`, and that none of `shared` says as well.
    fn first(game: &Game, line: &[House], others: &[House], shared: &[Option<Self>]) -> Self {
        let Some((&house, rest)) = line.split_first() else { return Self::NothingSimple };
        let choice = Choice::new(game, house, others);
        let trial = &mut game.clone();
        let is_own = |&own: &Self| !shared.iter().flatten().any(|other| other.says_as_much_as(own));
        (at_once(trial, house, rest).filter(is_own))
            .or_else(|| choice.urgent())
            .or_else(|| next_turn(trial, house, rest).filter(is_own))
            .or_else(|| choice.lasting())
            .unwrap_or(Self::NothingSimple)
    }

    fn says_as_much_as(self, other: Self) -> bool {
        match (self, other) {
            (
                Self::Takes { seeds } | Self::FiresKroo { seeds },
                Self::Takes { seeds: least } | Self::FiresKroo { seeds: least },
            )
            | (Self::Prepares { seeds }, Self::Prepares { seeds: least }) => seeds >= least,
            (Self::PlaysAgainToTake { .. }, Self::PlaysAgain) => true,
            _ => self == other,
        }
    }
}
