//! Iterative deepening: the same search, one move deeper each time.

use std::ops::Range;

use super::{Evaluator, Search, Transpositions, Variation};
use crate::ai::board::{Board, Moves};
use crate::ai::score::{INFINITE, MAX_PLY, SEED, Score, is_proven};
use crate::rules::Rules;

/// Once the result is proven, this many more depths look for a better way to it.
const DEPTHS_AFTER_PROOF: i32 = 4;
/// After so many depths, the next score is expected within [`ASPIRATION`] of the last, if that was not lopsided.
const STEADY_DEPTH: i32 = 5;
const ASPIRATION: Score = SEED / 4;
const LOPSIDED: Score = 15 * SEED;
const WIDEST_WINDOW: Score = 5 * SEED;
const ANY_SCORE: Range<Score> = -INFINITE..INFINITE;

pub struct Deepening {
    search: Search,
    moves: Moves,
    last_depth: i32,
    /// The deepest search that is complete.
    pub depth: i32,
    deepest: Variation,
    /// The scores that the depth under way looks for. A narrow search is quicker, unless it must be repeated.
    window: Range<Score>,
}

impl Deepening {
    pub fn new(rules: Rules, history: Vec<Board>, last_depth: i32, selective: bool) -> Deepening {
        Self::of_moves(history[history.len() - 1].moves(rules), history, last_depth, selective)
    }

    /// Chooses among these moves only.
    pub fn of_moves(moves: Moves, history: Vec<Board>, last_depth: i32, selective: bool) -> Deepening {
        let mut search = Search::new(history, selective);
        search.start(moves, None, 1);
        let last_depth = last_depth.clamp(1, MAX_PLY as i32);
        Deepening { search, moves, last_depth, depth: 0, deepest: Variation::default(), window: ANY_SCORE }
    }

    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// The best line so far. Each depth begins with the last one's move, so half of one counts.
    pub fn best(&self) -> Variation {
        self.search.best().unwrap_or(self.deepest)
    }

    pub fn best_house(&self) -> Option<usize> {
        self.best().line.houses().next()
    }

    /// Goes on until `nodes` have been searched in all, and tells whether no depth is left.
    /// The first depth is always finished, so that there is a move to play.
    pub fn run(&mut self, evaluator: &Evaluator, table: &mut Transpositions, nodes: u64) -> bool {
        self.run_to(i32::MAX, evaluator, table, nodes)
    }

    pub fn is_finished(&self) -> bool {
        self.depth >= self.last_depth
    }

    /// As [`run`](Self::run), but pauses once `depth` is complete.
    pub fn run_to(
        &mut self,
        depth: i32,
        evaluator: &Evaluator,
        table: &mut Transpositions,
        nodes: u64,
    ) -> bool {
        while self.depth < self.last_depth.min(depth) {
            if !self.search.run(evaluator, table, if self.depth == 0 { u64::MAX } else { nodes }) {
                return false;
            }
            self.deepest = self.best();
            let Range { start, end } = self.window;
            self.window = match self.search.best() {
                Some(found) if found.score < end => self.finish_depth(found.score),
                _ if end - start >= WIDEST_WINDOW => ANY_SCORE,
                Some(_) => start..end + 2 * (end - start),
                None => start - 2 * (end - start)..end,
            };
            self.search.start(self.moves, self.best_house(), self.depth + 1);
            self.search.narrow(self.window.clone());
        }
        true
    }

    /// Counts a depth that found `score`, and gives the next one's window.
    fn finish_depth(&mut self, score: Score) -> Range<Score> {
        self.depth += 1;
        if is_proven(score) {
            self.last_depth = self.last_depth.min(self.depth + DEPTHS_AFTER_PROOF);
        }
        let is_steady = self.search.selective && self.depth >= STEADY_DEPTH && score.abs() < LOPSIDED;
        if is_steady { score - ASPIRATION..score + ASPIRATION } else { ANY_SCORE }
    }
}
