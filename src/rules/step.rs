use serde::Serialize;

use super::Pit;

/// One visible part of a move. Replayed in order, a move's steps give the next position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    /// The mover picks up all the seeds of a house.
    Lift { pit: Pit, seeds: u8 },
    /// One seed falls.
    Drop { pit: Pit },
    /// The hand passes over the house that a lap came from, or over the opponent's oasis.
    Skip { pit: Pit },
    /// The seeds of one house go to the mover's store.
    Harvest { pit: Pit, seeds: u8, store: Pit },
    /// A house is spared, because the harvest would have left the opponent without seeds.
    Forfeit { pit: Pit, seeds: u8 },
    /// The last seed fell where it might have taken something, left `seeds` there, and took nothing.
    Miss { pit: Pit, seeds: u8 },
    /// The same player moves again.
    ExtraTurn { reason: ExtraTurn },
    /// At the end of the game, the seeds of one house go to a store: its owner's, unless the empty row takes them.
    Sweep { pit: Pit, seeds: u8, store: Pit },
}

/// Why a player moves again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ExtraTurn {
    /// The last seed fell in the mover's store.
    Store,
    /// The harvest emptied the opponent's row, which must now be fed.
    Feed,
}

/// Watches a move: `()` for a search, which then pays nothing, or a `Vec<Step>` for a page.
pub trait Observer {
    fn see(&mut self, step: Step);
}

impl Observer for () {
    fn see(&mut self, _: Step) {}
}

impl Observer for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}
