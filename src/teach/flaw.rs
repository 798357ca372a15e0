//! Why an answer to an exercise is wrong.

use serde::Serialize;

use super::board::row_total;
use super::goal::{Attempt, ENDING_MOVES, Goal};
use crate::rules::{Outcome, Pit, Refusal, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Flaw {
    /// The rules do not allow the move.
    Refused { reason: Refusal },
    /// The last seed fell in `pit`, and not where it was wanted or foretold.
    Landed { pit: Pit },
    /// The last seed fell in South's own row, where Oware harvests nothing.
    OwnRow,
    /// The last seed left `seeds` in North's house, and not 2 or 3.
    NotTwoOrThree { seeds: u8 },
    /// The harvest would have left North without seeds.
    Forfeited,
    /// The last seed fell in a house of South's that was not empty.
    NotEmpty,
    /// The last seed fell in an empty house of South's that faces an empty one.
    NothingOpposite,
    /// The move takes `seeds`, and another takes more.
    TooFew { seeds: u8 },
    /// However South goes on, North can hold it to `seeds`.
    FallsShort { seeds: u8, needed: u8 },
    /// North can take `seeds`.
    Exposed { seeds: u8 },
    /// However South goes on, its turn ends after `count` extra turns.
    TurnEnds { count: u8, needed: u8 },
    /// The move sows into North's row, when South was to wait.
    GivesAway,
    /// However South goes on, it can wait for only `count` moves.
    RunsOut { count: u8, needed: u8 },
    /// North's row runs empty, but South can reach it and so must play on.
    MustNowFeed,
    /// North can keep the game going for more than the `count` moves that the goal allows.
    TooSlow { count: u8 },
    /// The game ends like this, which is not what was wanted or foretold.
    Ends { outcome: Outcome },
}

impl Flaw {
    /// Why the move of `steps`, made in `before`, fails, given the `end` that best play leads to after it.
    pub(super) fn of(before: &Attempt, steps: &[Step], end: &Attempt) -> Option<Self> {
        let landed = end.landing.map(|pit| Self::Landed { pit });
        match before.remaining() {
            Goal::Sow | Goal::Land { .. } | Goal::Repeat => landed,
            Goal::Wait { count: needed } => Some(match end.moves_waited() - before.moves_waited() {
                0 => Self::GivesAway,
                count => Self::RunsOut { count, needed },
            }),
            Goal::ExtraTurns { count: 1 } => landed,
            // One seed is one dropped in the oasis, so the lesson is about reaching it.
            Goal::TakeMost { seeds: 1 } => landed,
            Goal::TakeMost { .. } => Some(Self::of_poor_move(steps, end)),
            Goal::TakeInOneTurn { seeds } | Goal::TakeInTwoTurns { seeds } => {
                Some(Self::FallsShort { seeds: end.taken() - before.taken(), needed: seeds })
            }
            Goal::LeaveNothing => Some(Self::Exposed { seeds: end.lost }),
            Goal::ExtraTurns { count } => {
                Some(Self::TurnEnds { count: end.extra_turns - before.extra_turns, needed: count })
            }
            Goal::Win => Some(Self::of_missed_win(end, ENDING_MOVES as u8 / 2)),
            Goal::WinInTurns { count } => Some(Self::of_missed_win(end, count)),
        }
    }

    fn of_missed_win(Attempt { position, .. }: &Attempt, count: u8) -> Self {
        match position.outcome() {
            Some(outcome) => Self::Ends { outcome },
            None if position.rules().must_feed() && row_total(position, Side::North) == 0 => {
                Self::MustNowFeed
            }
            None => Self::TooSlow { count },
        }
    }

    fn of_poor_move(steps: &[Step], end: &Attempt) -> Self {
        let takes_opposite = end.position.rules().sows_into_store();
        let too_few = Self::TooFew { seeds: end.taken() };
        let told = steps.iter().find_map(|step| match *step {
            Step::Harvest { .. } => Some(too_few),
            Step::Forfeit { .. } => Some(Self::Forfeited),
            Step::Miss { .. } if takes_opposite => Some(Self::NothingOpposite),
            Step::Miss { seeds, .. } => Some(Self::NotTwoOrThree { seeds }),
            _ => None,
        });
        let fell_at_home = end.landing.is_some_and(|pit| Pit::row(Side::South).contains(&pit));
        told.unwrap_or(match (fell_at_home, takes_opposite) {
            (true, true) => Self::NotEmpty,
            (true, false) => Self::OwnRow,
            (false, _) => too_few,
        })
    }
}
