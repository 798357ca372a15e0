//! One board on the search's stack, with the moves still to try from it.

use super::estimates::Estimates;
use super::move_list::MoveList;
use crate::ai::board::{AfterMove, Board, Moves};
use crate::ai::score::{SEED, Score};

#[derive(Clone, Copy, Default)]
pub struct Child {
    pub played: AfterMove,
    pub house: u8,
    /// Its estimate without a search, for the player who moved.
    pub score: Score,
    pub is_final: bool,
}

/// A move is tried as cheaply as possible, and again more thoroughly for as long as it looks best.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Thoroughness {
    Shallow,
    NullWindow,
    #[default]
    Full,
}

#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub board: Board,
    pub hash: u64,
    /// Where the boards since the last harvest begin in the search's path.
    pub harvested_at: usize,
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
    pub best: Score,
    pub best_house: u8,
    /// Empty until a move beats the first `alpha`.
    pub line: MoveList,
    /// The move that was best last time, to try before looking at any other.
    pub remembered: Option<u8>,
    pub unseen: Moves,
    pub children: [Child; 6],
    pub seen: usize,
    pub tried: usize,
    pub thoroughness: Thoroughness,
    /// How this board looked before any move from it.
    pub estimate: Score,
    pub estimates: Estimates,
}

impl Frame {
    /// The move being tried.
    pub fn child(&self) -> &Child {
        &self.children[self.tried]
    }

    /// Adds a move among those not yet tried, the best looking first.
    pub fn add(&mut self, child: Child) {
        let mut place = self.seen;
        while place > self.tried && self.children[place - 1].score < child.score {
            self.children[place] = self.children[place - 1];
            place -= 1;
        }
        self.children[place] = child;
        self.seen += 1;
    }

    /// How much less deep to try the current move: the worse it looks beside the others, the more.
    pub fn reduction(&self) -> i32 {
        if self.tried == 0 {
            return 0;
        }
        let favourite = self.children[0].score.max(self.children[1].score);
        let gap = (favourite - self.child().score).min(4 * SEED);
        // In hundredths of a move. Matches chose the numbers.
        let for_coming_late = 90 + 6 * self.depth + 15 * self.tried as i32;
        let for_looking_worse = gap * (75 + 3 * self.depth) / SEED;
        (for_coming_late + for_looking_worse) / 100
    }

    /// The current move's score where the search goes no further. Two guesses a move apart err less than one.
    pub fn blended_guess(&self) -> Score {
        let guess = self.child().score;
        guess + (self.estimate - guess) * 7 / 16
    }

    pub fn is_forced(&self) -> bool {
        self.seen == 1 && self.unseen.is_empty()
    }

    /// Takes the current move's final score, and the line that follows it.
    pub fn record(&mut self, score: Score, line: MoveList) {
        let house = self.child().house;
        self.tried += 1;
        self.best = self.best.max(score);
        if score > self.alpha {
            (self.alpha, self.best_house, self.line) = (score, house, line.after(house.into()));
        }
    }
}
