//! Remembers what the search learned about boards that it may meet again.

use super::estimates::Estimates;
use crate::ai::memory;
use crate::ai::score::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exactly,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    pub house: u8,
    pub estimates: Estimates,
}

impl Entry {
    /// Whether `score`, with this entry's bound, answers a search between `alpha` and `beta`.
    pub fn settles(&self, score: Score, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => score <= alpha,
            Bound::AtLeast => score >= beta,
            Bound::Exactly => true,
        }
    }
}

/// A slot keeps the newest entry, with the low half of its hash. The high half picks the slot.
pub struct Transpositions(Vec<(u32, Entry)>);

impl Transpositions {
    pub fn new(slots: usize) -> Transpositions {
        Transpositions(memory::slots(slots))
    }

    /// Asks memory for a board's slot without waiting for it, so that the wait overlaps other work.
    pub fn prefetch(&self, hash: u64) {
        std::hint::black_box(self.0[self.slot(hash)].0);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (check, entry) = self.0[self.slot(hash)];
        (check == hash as u32 && entry.depth > 0).then_some(entry)
    }

    pub fn put(&mut self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        self.0[slot] = (hash as u32, entry);
    }

    fn slot(&self, hash: u64) -> usize {
        (((hash >> 32) * self.0.len() as u64) >> 32) as usize
    }
}
