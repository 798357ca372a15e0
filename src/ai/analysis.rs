//! Scoring every legal house, for hints and for the review of a game.

use serde::Serialize;

use super::board::Moves;
use super::clock::{self, Clock, SLICE};
use super::forcing::Forcing;
use super::score::{MAX_PLY, is_proven};
use super::search::{Evaluator, Search, Transpositions, Variation, history};
use super::{AiError, Engine};
use crate::game::Game;
use crate::rules::{House, RuleError, Rules};

/// The boards that may be visited to show that one player cannot be beaten.
const DRAW_PROOF_NODES: u32 = 2000;

/// The mover's result with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    Win,
    Draw,
    Loss,
}

impl Proof {
    pub(super) fn of(margin: i32) -> Self {
        [Self::Loss, Self::Draw, Self::Win][(margin.signum() + 1) as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ScoredMove {
    pub house: House,
    /// For ranking, and never for showing: higher is always better. It is about the `margin` while the game
    /// is close, but a proven win is above 10,000 and a proven loss below -10,000.
    pub score: i32,
    /// The final lead that the mover can expect, in hundredths of a seed. It is always a possible one.
    pub margin: i32,
    pub proof: Option<Proof>,
    /// Best play from here, beginning with `house`. After an extra turn a player has two in a row.
    pub line: Vec<House>,
}

/// The job of scoring each legal house. The answer depends only on the game and the nodes.
pub struct Analysis {
    rules: Rules,
    search: Search,
    table: Transpositions,
    nodes: u64,
    houses: Vec<usize>,
    depth: i32,
    /// Only a depth that is done for every house counts, so that their scores can be compared.
    complete: Vec<Variation>,
    under_way: Vec<Variation>,
}

impl Analysis {
    pub fn new(game: &Game, nodes: u32) -> Result<Self, AiError> {
        let position = game.position();
        let houses: Vec<usize> = position.legal_moves().map(House::index).collect();
        let &first = houses.first().ok_or(RuleError::GameOver)?;
        let mut search = Search::new(history(game), true);
        search.start(Moves::only(first), None, 1);
        Ok(Self {
            rules: position.rules(),
            search,
            table: Transpositions::new((nodes as usize / 8).clamp(1 << 8, 1 << 17)),
            nodes: nodes.into(),
            houses,
            depth: 1,
            complete: Vec::new(),
            under_way: Vec::new(),
        })
    }

    /// Thinks for a few milliseconds, and at last gives every legal house, the best first.
    pub fn step(&mut self, engine: &mut Engine, clock: &impl Clock) -> Option<Vec<ScoredMove>> {
        let evaluator = engine.steady_evaluator(self.rules);
        clock::step(clock, |_| self.slice(&evaluator).then(|| self.answer()))
    }

    fn slice(&mut self, evaluator: &Evaluator) -> bool {
        let nodes = self.search.nodes + SLICE;
        while self.depth <= MAX_PLY as i32 && self.search.run(evaluator, &mut self.table, nodes) {
            self.under_way.extend(self.search.best());
            if self.under_way.len() == self.houses.len() {
                self.complete = std::mem::take(&mut self.under_way);
                self.depth += 1;
            }
            self.search.start(Moves::only(self.houses[self.under_way.len()]), None, self.depth);
        }
        self.depth > MAX_PLY as i32 || nodes >= self.nodes
    }

    fn answer(&self) -> Vec<ScoredMove> {
        let mut moves: Vec<ScoredMove> = Vec::new();
        for (&house, variation) in self.houses.iter().zip(&self.complete) {
            let (score, margin) = (variation.score, variation.margin(self.rules, self.search.root()));
            let proof = match score {
                0 => self.is_drawn_after(house).then_some(Proof::Draw),
                _ => is_proven(score).then_some(Proof::of(score)),
            };
            let line = variation.line.houses().map(|house| House::ALL[house]).collect();
            let place = moves.partition_point(|better| better.score >= score);
            moves.insert(place, ScoredMove { house: House::ALL[house], score, margin, proof, line });
        }
        moves
    }

    /// A score of nothing may be a guess. It is a draw if neither player can be beaten.
    fn is_drawn_after(&self, house: usize) -> bool {
        let board = self.search.root().play(self.rules, house).board;
        Forcing { rules: self.rules, allowance: DRAW_PROOF_NODES }.is_drawn(board)
    }
}
