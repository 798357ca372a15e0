//! Principal variation search that can stop after any node and go on later.
//!
//! It keeps its own stack instead of recursing, so that slicing it changes nothing at all. A node
//! is one move made and evaluated.

mod deepening;
mod estimates;
mod evaluator;
mod frame;
mod move_list;
mod transpositions;
mod variation;

pub use deepening::Deepening;
pub use evaluator::{Evaluator, Noise};
pub use move_list::MoveList;
pub use transpositions::Transpositions;
pub use variation::Variation;

use std::ops::Range;

use super::board::{Board, Moves};
use super::score::{INFINITE, MAX_PLY, PROVEN, Score, is_proven, nearer};
use crate::game::Game;
use estimates::Estimates;
use evaluator::Evaluation;
use frame::{Child, Frame, Thoroughness};
use transpositions::{Bound, Entry};

/// How far an estimate may be from what a search finds: this much, and [`PRUNING_MARGIN_A_PLY`] for each move of depth.
const PRUNING_MARGIN: Score = 100;
const PRUNING_MARGIN_A_PLY: Score = 40;

/// The boards that could still come back, ending with the one to move from.
pub fn history(game: &Game) -> Vec<Board> {
    let seeds = Board::from(game.position()).seeds();
    let earlier = game.history().iter().map(|&(position, _)| position);
    let boards = earlier.chain([game.position()]).map(Board::from);
    boards.filter(|board| board.seeds() == seeds).collect()
}

pub struct Search {
    /// The game's history, then the line being searched.
    path: Vec<Board>,
    frames: Vec<Frame>,
    ply: usize,
    /// Whether to trust the evaluator's guesses: to search unpromising moves less deeply, and to refine them.
    selective: bool,
    pub nodes: u64,
}

impl Search {
    pub fn new(history: Vec<Board>, selective: bool) -> Search {
        Search { path: history, frames: vec![Frame::default()], ply: 0, selective, nodes: 0 }
    }

    pub fn root(&self) -> Board {
        self.path[self.path.len() - 1 - self.ply]
    }

    /// Sets out to search `moves` from the root, beginning with `first`.
    pub fn start(&mut self, moves: Moves, first: Option<usize>, depth: i32) {
        self.frames[0] = Frame {
            board: self.root(),
            depth,
            alpha: -INFINITE,
            beta: INFINITE,
            best: -INFINITE,
            remembered: first.map(|house| house as u8),
            unseen: moves,
            estimates: self.frames[0].estimates,
            ..Frame::default()
        };
    }

    /// Looks only for scores between these. Any other is found as a bound.
    pub fn narrow(&mut self, window: Range<Score>) {
        (self.frames[0].alpha, self.frames[0].beta) = (window.start, window.end);
    }

    /// The best of the root's moves searched so far, unless none has reached the window.
    pub fn best(&self) -> Option<Variation> {
        let root = &self.frames[0];
        (root.line != MoveList::default()).then_some(Variation { score: root.best, line: root.line })
    }

    /// Goes on until `nodes` have been searched in all, and tells whether it got to the end.
    pub fn run(&mut self, evaluator: &Evaluator, table: &mut Transpositions, nodes: u64) -> bool {
        while self.nodes < nodes {
            let answer = if self.next_move(evaluator, table) {
                self.descend(evaluator, table)
            } else if self.ply == 0 {
                return true;
            } else {
                Some(self.ascend(table))
            };
            if let Some(answer) = answer {
                self.accept(evaluator, table, answer);
            }
        }
        false
    }

    /// Picks the next move to try at the top of the stack, unless that board is done with.
    #[inline]
    fn next_move(&mut self, evaluator: &Evaluator, table: &Transpositions) -> bool {
        let frame = &mut self.frames[self.ply];
        if frame.alpha >= frame.beta {
            return false;
        }
        let earlier = &self.path[frame.harvested_at..];
        let remembered = frame.remembered.take().map(usize::from);
        let mut first = remembered.filter(|&house| frame.unseen.remove(house));
        // At the leaves an estimate is the answer, so there is no order to find.
        let one_is_enough = first.is_some() || frame.depth == 1;
        while let Some(house) = first.take().or_else(|| frame.unseen.next()) {
            let played = frame.board.play(evaluator.rules, house);
            if frame.depth > 1 {
                table.prefetch(played.board.hash(evaluator.rules.base_index() as u64));
            }
            let can_repeat = evaluator.rules.can_cycle() && played.board.seeds() == frame.board.seeds();
            let earlier = if can_repeat { earlier } else { &[] };
            let known = frame.estimates.get(house).map(|guess| played.across(guess));
            let (score, is_final) = match evaluator.evaluate(played.board, self.ply + 1, earlier, known) {
                Evaluation::Final(score) => (score, true),
                Evaluation::Guess(score) => {
                    frame.estimates.set(house, played.across(score));
                    (score, self.ply + 1 == MAX_PLY)
                }
            };
            frame.add(Child { played, house: house as u8, score: played.across(score), is_final });
            self.nodes += 1;
            if one_is_enough {
                break;
            }
        }
        frame.thoroughness = if frame.tried == 0 { Thoroughness::Full } else { Thoroughness::Shallow };
        frame.tried < frame.seen
    }

    /// Steps into the current move, unless its score for the mover is known without a search.
    #[inline]
    fn descend(&mut self, evaluator: &Evaluator, table: &Transpositions) -> Option<Variation> {
        let known = |score| Some(Variation { score, line: MoveList::default() });
        let parent = &mut self.frames[self.ply];
        let child = *parent.child();
        let may_blend = self.selective && self.ply > 0 && !child.is_final;
        let leaf = if may_blend { parent.blended_guess() } else { child.score };
        if child.is_final || parent.depth == 1 {
            parent.thoroughness = Thoroughness::Full;
            return known(leaf);
        }
        let mut depth = parent.depth - i32::from(!(self.selective && parent.is_forced()));
        let alpha = parent.alpha;
        let beta = if parent.thoroughness == Thoroughness::Full { parent.beta } else { alpha + 1 };
        let may_cut = beta == alpha + 1;
        if parent.thoroughness == Thoroughness::Shallow {
            let reduction = if self.selective && alpha > -PROVEN { parent.reduction() } else { 0 };
            depth -= reduction;
            if reduction == 0 {
                parent.thoroughness = Thoroughness::NullWindow;
            }
        }
        if depth <= 0 {
            return known(leaf);
        }
        // A move that looks hopeless, or far better than is needed, is not searched: its estimate will do.
        let margin = PRUNING_MARGIN + PRUNING_MARGIN_A_PLY * depth;
        let is_plain = child.score + margin <= alpha || child.score - margin >= beta;
        if is_plain && may_cut && self.selective && !is_proven(alpha) {
            return known(child.score);
        }

        let board = child.played.board;
        let hash = board.hash(evaluator.rules.base_index() as u64);
        let entry = table.get(hash);
        let (alpha, beta) = if child.played.same_mover { (alpha, beta) } else { (-beta, -alpha) };
        if let Some(entry) = entry.filter(|entry| may_cut && i32::from(entry.depth) >= depth) {
            let score = nearer(entry.score.into(), -1 - self.ply as i32);
            if entry.settles(score, alpha, beta) {
                return known(child.played.across(score));
            }
        }

        let harvested = board.seeds() != parent.board.seeds();
        let harvested_at = if harvested { self.path.len() } else { parent.harvested_at };
        self.path.push(board);
        self.ply += 1;
        if self.ply == self.frames.len() {
            self.frames.push(Frame::default());
        }
        let frame = &mut self.frames[self.ply];
        (frame.board, frame.hash, frame.harvested_at) = (board, hash, harvested_at);
        (frame.depth, frame.alpha, frame.beta, frame.best) = (depth, alpha, beta, -INFINITE);
        frame.remembered = entry.map(|entry| entry.house);
        frame.best_house = frame.remembered.unwrap_or(6);
        (frame.unseen, frame.seen, frame.tried) = (board.moves(evaluator.rules), 0, 0);
        frame.line = MoveList::default();
        frame.estimate = child.played.across(child.score);
        frame.estimates = entry.map_or_else(Estimates::default, |entry| entry.estimates);
        None
    }

    /// Leaves a finished board, with its score for the player who moved to it.
    #[inline]
    fn ascend(&mut self, table: &mut Transpositions) -> Variation {
        let Frame { hash, depth, beta, mut best, best_house: house, line, estimates, .. } =
            self.frames[self.ply];
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if line == MoveList::default() => Bound::AtMost,
            _ => Bound::Exactly,
        };
        // A move that was only shown to be good enough tends to be overrated.
        if self.selective && best >= beta && !is_proven(best) && !is_proven(beta) {
            best -= (best - beta) / 4;
        }
        let score = nearer(best, self.ply as i32) as i16;
        table.put(hash, Entry { score, depth: depth as u8, bound, house, estimates });
        self.path.pop();
        self.ply -= 1;
        Variation { score: self.frames[self.ply].child().played.across(best), line }
    }

    /// Records the current move's answer, or tries the move more thoroughly if it surprised.
    #[inline]
    fn accept(&mut self, evaluator: &Evaluator, table: &Transpositions, mut answer: Variation) {
        loop {
            let frame = &mut self.frames[self.ply];
            frame.thoroughness = match frame.thoroughness {
                _ if answer.score <= frame.alpha => break,
                Thoroughness::Shallow => Thoroughness::NullWindow,
                Thoroughness::NullWindow if answer.score < frame.beta => Thoroughness::Full,
                _ => break,
            };
            match self.descend(evaluator, table) {
                Some(known) => answer = known,
                None => return,
            }
        }
        let frame = &mut self.frames[self.ply];
        if self.selective {
            frame.estimates.revise(frame.child().house.into(), answer.score, frame.alpha, frame.beta);
        }
        frame.record(answer.score, answer.line);
    }
}
