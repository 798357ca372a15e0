//! A record's move numbers, which show a lost or doubled line even where its moves are legal by chance.

use super::Fault;
use super::span::Span;

#[derive(Default)]
pub struct Numbering<'a> {
    /// The last number, which a set-up position lacks until it is given one.
    number: Option<u32>,
    span: Option<Span<'a>>,
    /// Whether the moves leave it unsaid who plays them, so that only the numbers can show that one was lost.
    counts_turns: bool,
    north_starts: bool,
    /// The numbers that are complete, and the turns that they held.
    rows: u32,
    turns: u32,
    turns_since_number: u32,
    /// Since the last number: whether the last move earned another, if there was a move.
    moves_again: Option<bool>,
}

impl<'a> Numbering<'a> {
    pub fn new(number: Option<u32>, counts_turns: bool, north_starts: bool) -> Self {
        Self { number, counts_turns, north_starts, ..Self::default() }
    }

    /// The number that the next move would have in a record that numbers each pair of turns.
    pub fn next(&self) -> u32 {
        self.number.unwrap_or(1).saturating_add(self.turns_since_number / 2)
    }

    pub fn count_move(&mut self, moves_again: bool) {
        self.turns_since_number += u32::from(!moves_again);
        self.moves_again = Some(moves_again);
    }

    pub fn renumber(&mut self, number: u32, is_resumed: bool, span: Span<'a>) -> Result<(), Fault> {
        if let Some(last) = self.number {
            let follows = (is_resumed && number == last)
                || (self.moves_again.is_some() && number.checked_sub(1) == Some(last));
            if number != self.next() && !follows {
                return Err(Fault::WrongNumber { expected: self.next() });
            }
            self.turns += self.turns_since_number;
            // An extra turn may be written in a row of its own.
            if self.moves_again != Some(true) {
                self.rows += number - last;
                let is_even = [self.rows, 2 * self.rows].contains(&self.turns)
                    || (self.north_starts && self.turns + 1 == 2 * self.rows);
                if self.counts_turns && !is_resumed && !is_even {
                    return Err(Fault::UnevenMoves);
                }
            }
        }
        (self.number, self.turns_since_number, self.moves_again) = (Some(number), 0, None);
        self.span = Some(span);
        Ok(())
    }

    /// The last number, if no move follows it.
    pub fn empty_row(&self) -> Option<Span<'a>> {
        self.span.filter(|_| self.moves_again.is_none())
    }

    /// The last number, if it holds more turns than those before it.
    pub fn overfull_row(&self) -> Option<Span<'a>> {
        let most = || self.turns.div_ceil(self.rows) + u32::from(self.north_starts && self.rows == 1);
        self.span.filter(|_| self.rows > 0 && self.turns_since_number > most())
    }
}
