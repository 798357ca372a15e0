//! What a right answer to an exercise has achieved, so that the praise is for what was asked.

use serde::Serialize;

use super::board::row_total;
use super::goal::{Attempt, Goal};
use crate::rules::{Outcome, Pit, Position, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Feat {
    /// The last seed fell in `pit`.
    Landed { pit: Pit },
    /// North's empty row has seeds again.
    Fed,
    /// The harvest would have left North without seeds, so it took none.
    Forfeited,
    /// South harvested or captured `seeds`.
    Took { seeds: u8 },
    /// South's store gained `seeds`, and some of them were sown into it.
    Stored { seeds: u8 },
    /// South ended `count` moves in a row in its oasis.
    PlayedAgain { count: u8 },
    /// North can take nothing.
    Safe,
    /// South made `count` moves, and no seed left its row.
    Waited { count: u8 },
    /// The first position has come round again.
    Repeated,
    /// The game has ended like this.
    Ends { outcome: Outcome },
}

impl Feat {
    /// What the move of `steps`, made in `before`, has achieved in bringing an attempt to its `end`.
    pub(super) fn of(before: Position, steps: &[Step], end: &Attempt) -> Option<Self> {
        if let Some(outcome) = end.position.outcome() {
            return Some(Self::Ends { outcome });
        }
        let seeds = end.taken();
        Some(match end.goal {
            Goal::Sow if row_total(&before, Side::North) == 0 => Self::Fed,
            Goal::Land { .. } if steps.iter().any(|step| matches!(step, Step::Forfeit { .. })) => {
                Self::Forfeited
            }
            Goal::Sow | Goal::Land { .. } => Self::Landed { pit: end.landing? },
            Goal::Repeat => Self::Repeated,
            Goal::LeaveNothing => Self::Safe,
            Goal::ExtraTurns { count } => Self::PlayedAgain { count },
            Goal::Wait { count } => Self::Waited { count },
            _ if seeds == end.harvested => Self::Took { seeds },
            _ => Self::Stored { seeds },
        })
    }
}
