//! Perfect play in Mancala's family of games, where no position ever comes back.
//!
//! The solver answers one question: can the mover finish at least this far ahead? Like the search,
//! it keeps its own stack and can stop after any node. The network only orders its moves.

mod best_result;
mod exact_margin;
mod order;
mod proofs;

pub use best_result::BestResult;
pub use exact_margin::ExactMargin;
pub use proofs::Proofs;

use super::board::{AfterMove, Board};
use super::score::Score;
use super::search::Evaluator;
use crate::game::Game;
use crate::rules::{Answer, Rules};
use proofs::Proved;

/// With more seeds than this in play, a proof would not end while a player waits.
const MOST_SEEDS_TO_PROVE: i32 = 36;
/// Without captures, games are longer and so are proofs.
const MOST_SEEDS_WITHOUT_CAPTURES: i32 = 30;

/// A proof is kept for the seeds in play, so neither the path nor the stores may change it.
pub fn can_solve(rules: Rules) -> bool {
    !rules.can_cycle() && rules.winning_store().is_none()
}

pub fn is_within_reach(rules: Rules, board: Board) -> bool {
    can_solve(rules) && board.seeds() <= MOST_SEEDS_TO_PROVE
}

/// Whether a proof will come soon, in a game with so few seeds that Tux is expected never to err.
pub fn is_worth_waiting_for(game: &Game) -> bool {
    let (rules, board) = (game.position().rules(), Board::from(game.position()));
    let seeds_a_house = game.start().setup().fresh_seeds(rules).unwrap_or(u8::MAX).min(rules.usual_seeds());
    let is_slow = rules.has(Answer::CaptureNone) && board.seeds() > MOST_SEEDS_WITHOUT_CAPTURES;
    can_solve(rules) && 12 * i32::from(seeds_a_house) <= MOST_SEEDS_TO_PROVE && !is_slow
}

#[derive(Clone, Copy, Default)]
struct Child {
    played: AfterMove,
    key: u64,
    house: u8,
    /// How far beyond the target the player who moved is expected to finish.
    slack: Score,
    promise: i32,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    lead: i32,
    key: u64,
    target: i32,
    best: i32,
    best_house: u8,
    /// Those still to try, the most promising last.
    children: [Child; 6],
    untried: usize,
    nodes_before: u64,
}

impl Frame {
    /// The target that the next mover must reach, or must miss if they are the other player.
    fn target_after(&self, played: &AfterMove) -> i32 {
        if played.same_mover { self.target } else { 1 - self.target }
    }

    /// Takes a bound on the margin of whoever moves after `child`.
    fn record(&mut self, child: &Child, margin: i32) {
        let margin = child.played.across(margin);
        if margin > self.best {
            (self.best, self.best_house) = (margin, child.house);
        }
    }

    /// Records `child` if an earlier proof settles it, and tells whether one did.
    #[inline]
    fn recall(&mut self, proofs: &Proofs, child: &Child) -> bool {
        let (lead, target) = (child.played.board.lead(), self.target_after(&child.played));
        let proved = proofs.get(child.key);
        let margin = proved.and_then(|proved| settle(lead, target, proved.least.into(), proved.most.into()));
        margin.inspect(|&margin| self.record(child, margin)).is_some()
    }

    fn is_reached(&self) -> bool {
        self.best >= self.target
    }
}

/// If `margin` reaches the target, `house` makes sure of that much. If not, nothing does better.
#[derive(Clone, Copy, Debug)]
pub struct TargetResult {
    pub margin: i32,
    pub house: usize,
}

pub struct TargetSearch {
    /// Frames are used again, so only the first `depth` are live.
    frames: Vec<Frame>,
    depth: usize,
    nodes: u64,
}

impl TargetSearch {
    /// Asks whether the mover of an unfinished game can reach `target`, trying `first` first.
    pub fn new(
        evaluator: &Evaluator,
        proofs: &Proofs,
        board: Board,
        target: i32,
        first: Option<usize>,
    ) -> TargetSearch {
        let mut search = TargetSearch { frames: Vec::new(), depth: 0, nodes: 0 };
        search.open(evaluator, proofs, board, target, 0);
        let root = &mut search.frames[0];
        root.children[..root.untried].sort_by_key(|child| first == Some(child.house.into()));
        search
    }

    /// Goes on for up to `nodes` more nodes, and gives the answer once it is proved.
    pub fn run(&mut self, evaluator: &Evaluator, proofs: &Proofs, nodes: u64) -> Option<TargetResult> {
        let limit = self.nodes.saturating_add(nodes);
        while self.nodes < limit {
            let frame = &mut self.frames[self.depth - 1];
            if !frame.is_reached() && frame.untried > 0 {
                frame.untried -= 1;
                let child @ Child { played, slack, .. } = frame.children[frame.untried];
                // An earlier move's proof may have settled this one since it was listed.
                if !frame.recall(proofs, &child) {
                    let target = frame.target_after(&played);
                    self.open(evaluator, proofs, played.board, target, played.across(slack));
                }
            } else if self.depth == 1 {
                return Some(TargetResult { margin: frame.best, house: frame.best_house.into() });
            } else {
                self.close(proofs);
            }
        }
        None
    }

    /// Pushes a board. Moves whose result is already known are settled before any is searched.
    #[inline]
    fn open(&mut self, evaluator: &Evaluator, proofs: &Proofs, board: Board, target: i32, slack: Score) {
        if self.depth == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.depth];
        self.depth += 1;
        (frame.lead, frame.key, frame.nodes_before) = (board.lead(), key(board), self.nodes);
        (frame.target, frame.best, frame.untried) = (target, i32::MIN, 0);

        let mut unsettled = 0;
        for house in board.moves(evaluator.rules) {
            self.nodes += 1;
            let played = board.play(evaluator.rules, house);
            let child = Child { played, key: key(played.board), house: house as u8, slack, promise: 0 };
            if let Some(margin) = evident(evaluator, played.board, frame.target_after(&played)) {
                frame.record(&child, margin);
                if frame.is_reached() {
                    return;
                }
            } else {
                frame.children[unsettled] = child;
                unsettled += 1;
            }
        }
        proofs.prefetch(frame.children[..unsettled].iter().map(|child| child.key));
        for index in 0..unsettled {
            let child = frame.children[index];
            if !frame.recall(proofs, &child) {
                frame.children[frame.untried] = child;
                frame.untried += 1;
            } else if frame.is_reached() {
                return;
            }
        }
        order::sort(&mut frame.children[..frame.untried], evaluator, board, target, slack);
    }

    #[inline]
    fn close(&mut self, proofs: &Proofs) {
        let [.., parent, frame] = &mut self.frames[..self.depth] else { return };
        let gain = (frame.best - frame.lead) as i8;
        let (least, most) = if frame.is_reached() { (gain, i8::MAX) } else { (i8::MIN, gain) };
        let effort = (self.nodes - frame.nodes_before).ilog2() as u8 + 1;
        proofs.put(frame.key, Proved { least, most, effort });
        parent.record(&{ parent.children[parent.untried] }, frame.best);
        self.depth -= 1;
    }
}

fn key(board: Board) -> u64 {
    board.without_stores().hash(0)
}

/// A bound on the mover's margin that settles `target` and needs no proof.
#[inline]
fn evident(evaluator: &Evaluator, board: Board, target: i32) -> Option<i32> {
    board
        .final_margin(evaluator.rules)
        .or_else(|| settle(board.lead(), target, -board.seeds(), board.seeds()))
        .or_else(|| evaluator.endgames?.probe(board).map(|exact| exact.least))
}

/// The bound on the margin that settles `target`, if the gain to come is from `least` to `most`.
#[inline]
fn settle(lead: i32, target: i32, least: i32, most: i32) -> Option<i32> {
    if lead + least >= target { Some(lead + least) } else { (lead + most < target).then_some(lead + most) }
}
