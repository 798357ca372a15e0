//! How each move from a board looks without a search.
//!
//! Every depth meets most of the last one's boards again, so keeping these saves most calls to the network.

use crate::ai::score::{LARGEST_GUESS, Score};

const UNSEEN: i16 = i16::MIN;

/// By house, a guess for the player who moves.
#[derive(Clone, Copy)]
pub struct Estimates([i16; 6]);

impl Default for Estimates {
    fn default() -> Self {
        Self([UNSEEN; 6])
    }
}

impl Estimates {
    pub fn get(&self, house: usize) -> Option<Score> {
        (self.0[house] != UNSEEN).then_some(self.0[house].into())
    }

    pub fn set(&mut self, house: usize, guess: Score) {
        self.0[house] = guess as i16;
    }

    /// Moves an estimate halfway to what a search between `alpha` and `beta` found, if that shows it to be wrong.
    pub fn revise(&mut self, house: usize, found: Score, alpha: Score, beta: Score) {
        if let Some(guess) = self.get(house)
            && (found > alpha || found < guess)
            && (found < beta || found > guess)
        {
            self.set(house, guess + (found.clamp(-LARGEST_GUESS, LARGEST_GUESS) - guess) / 2);
        }
    }
}
