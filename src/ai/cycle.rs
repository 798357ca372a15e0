//! Tux's answer when the pupil proposes to end an endless cycle.

use serde::Serialize;

use super::board::Board;
use super::clock::{self, Clock, SLICE};
use super::score::{SEED, Score};
use super::search::{Deepening, Transpositions, history};
use super::{AiError, Engine};
use crate::game::Game;
use crate::rules::{Position, RuleError, Side};

const QUIET_MOVES: usize = 30;
const NODES: u64 = 300_000;
/// A score nearer to nothing than this promises a draw.
const DRAWN: Score = SEED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CycleVerdict {
    Agreed,
    /// Fewer than 30 moves have been played since the last harvest.
    TooSoon,
    /// He expects a better result from playing on.
    Hopeful,
}

/// The job of deciding whether Tux agrees that each should take their own row.
pub struct CycleAnswer {
    position: Position,
    tux: Side,
    without_thought: Option<CycleVerdict>,
    search: Deepening,
    table: Transpositions,
}

impl CycleAnswer {
    pub fn new(game: &Game, tux: Side) -> Result<Self, AiError> {
        let position = game.position();
        let rules = position.rules();
        if !rules.can_cycle() {
            return Err(RuleError::NoCycles { rules }.into());
        }
        if position.outcome().is_some() {
            return Err(RuleError::GameOver.into());
        }
        let history = history(game);
        let without_thought = if game.repeated() {
            Some(CycleVerdict::Agreed)
        } else {
            (history.len() <= QUIET_MOVES).then_some(CycleVerdict::TooSoon)
        };
        let search = Deepening::new(rules, history, i32::MAX, true);
        Ok(Self { position, tux, without_thought, search, table: Transpositions::new(1 << 15) })
    }

    /// Thinks for a few milliseconds, and gives the verdict once there is one.
    pub fn step(&mut self, engine: &mut Engine, clock: &impl Clock) -> Option<CycleVerdict> {
        self.without_thought.or_else(|| {
            let evaluator = engine.steady_evaluator(self.position.rules());
            clock::step(clock, |_| {
                let nodes = self.search.nodes() + SLICE;
                (self.search.run(&evaluator, &mut self.table, nodes) || nodes >= NODES)
                    .then(|| self.verdict())
            })
        })
    }

    fn verdict(&self) -> CycleVerdict {
        let for_tux = if self.position.turn() == self.tux { 1 } else { -1 };
        let offered = for_tux * Board::from(self.position).counted_margin(self.position.rules()).signum();
        let expected = for_tux * (self.search.best().score / DRAWN).signum();
        if expected > offered { CycleVerdict::Hopeful } else { CycleVerdict::Agreed }
    }
}
