//! What there is to tell of a move and of an ending. The page only finds the words.

use serde::Serialize;

use super::{Action, Game};
use crate::rules::{EarlyEnd, Ending, ExtraTurn, Leftovers, Position, Step};

/// Something that a move did, or failed to do, besides sowing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Effect {
    /// The last `houses` came to hold 2 or 3.
    Harvested {
        seeds: u8,
        houses: usize,
    },
    /// The last seed fell in an empty house of the mover's.
    Captured {
        seeds: u8,
    },
    /// The harvest would have been all that the opponent has.
    Forfeited,
    /// The last house came to hold `seeds`, which is not 2 or 3.
    Missed {
        seeds: u8,
    },
    /// The last seed fell in an empty house, but the one opposite was empty too.
    NothingOpposite,
    Again {
        reason: ExtraTurn,
    },
}

/// What became of the seeds in the houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Rest {
    Uncounted { seeds: u8 },
    OwnRows,
    ToEmptyRow,
}

impl Game {
    /// Those of the last action, if it was a move.
    ///
    /// ```
    /// use sementes::game::{Effect, Game};
    /// use sementes::rules::{House, Position, Rules};
    ///
    /// let mut game = Game::new(Position::start(Rules::Oware));
    /// game.play(House::new(3)?)?;
    /// assert_eq!(game.effects(), [Effect::Missed { seeds: 5 }]);
    /// # Ok::<(), sementes::rules::RuleError>(())
    /// ```
    pub fn effects(&self) -> Vec<Effect> {
        let Some(&(before, Action::Sow(house))) = self.history().last() else { return Vec::new() };
        let captures = before.rules().sows_into_store();
        let mut steps = Vec::new();
        let _ = before.play_observed(house, &mut steps);
        let mut effects = Vec::new();
        for step in steps {
            match (step, effects.last_mut()) {
                (Step::Harvest { seeds: more, .. }, Some(Effect::Captured { seeds })) => *seeds += more,
                (Step::Harvest { seeds: more, .. }, Some(Effect::Harvested { seeds, houses })) => {
                    (*seeds, *houses) = (*seeds + more, *houses + 1);
                }
                (Step::Harvest { seeds, .. }, _) if captures => effects.push(Effect::Captured { seeds }),
                (Step::Harvest { seeds, .. }, _) => effects.push(Effect::Harvested { seeds, houses: 1 }),
                (Step::Forfeit { .. }, None) => effects.push(Effect::Forfeited),
                (Step::Miss { .. }, _) if captures => effects.push(Effect::NothingOpposite),
                (Step::Miss { seeds, .. }, _) => effects.push(Effect::Missed { seeds }),
                (Step::ExtraTurn { reason }, _) => effects.push(Effect::Again { reason }),
                _ => {}
            }
        }
        effects
    }
}

impl Rest {
    /// In a finished game, unless its ending says so already, or the seeds did not decide it.
    pub fn of(position: Position) -> Option<Self> {
        let reason = position.outcome()?.reason;
        match (reason, position.rules().leftovers()) {
            (Ending::EmptyRow | Ending::CannotReach, Leftovers::EmptyRow) => Some(Self::ToEmptyRow),
            (Ending::EmptyRow | Ending::CannotReach | Ending::Counted, _) => {
                Some(position.uncounted().map_or(Self::OwnRows, |seeds| Self::Uncounted { seeds }))
            }
            _ => None,
        }
    }

    /// If the players were to stop and count now.
    pub fn if_counted(position: Position) -> Option<Self> {
        Self::of(position.end_early(EarlyEnd::Counted, &mut ()).ok()?)
    }
}
