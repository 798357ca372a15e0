//! The shortest way to a win that an endgame table promises.
//!
//! The table says which moves keep the win, but not which of them get anywhere. Left to the search, a winner
//! can wander among them for a hundred moves.

use super::board::{AfterMove, Board};
use super::endgames::Endgames;
use super::memory;
use crate::rules::Rules;

/// How many moves the win from a board takes, as far as that is known.
#[derive(Clone, Copy, Default)]
struct Distance {
    check: u32,
    more_than: u8,
    at_most: u8,
}

/// No path changes a distance, so they are kept from move to move and from game to game.
pub struct Distances(Vec<Distance>);

impl Distances {
    pub fn new(slots: usize) -> Self {
        Self(memory::slots(slots))
    }

    fn of(&mut self, hash: u64) -> &mut Distance {
        let (place, check) = ((hash >> 32) as usize % self.0.len(), hash as u32 | 1);
        let known = &mut self.0[place];
        if known.check != check {
            *known = Distance { check, more_than: 0, at_most: u8::MAX };
        }
        known
    }
}

/// The work allowed has run out. What was learned is in the distances, so the next try gets further.
pub struct Unfinished;

pub struct ShortestWin<'a> {
    pub rules: Rules,
    pub endgames: &'a Endgames,
    pub distances: &'a mut Distances,
    /// How many more boards may be opened.
    pub allowance: u64,
}

impl ShortestWin<'_> {
    /// The house that wins soonest against the most stubborn defence. `history` is the boards since the last
    /// harvest. There is none if no win is promised, or if the way might pass one of those again.
    pub fn house(&mut self, history: &[Board]) -> Result<Option<usize>, Unfinished> {
        let Some((&board, earlier)) = history.split_last() else { return Ok(None) };
        if !self.is_promised(board, true) {
            return Ok(None);
        }
        let mut moves = 1;
        while !self.wins_within(board, true, moves)? {
            moves += 1;
            if moves == u8::MAX {
                return Ok(None);
            }
        }
        // Every move brings the win nearer, so only a board that was nearer still can come back.
        for (age, &board) in earlier.iter().rev().enumerate() {
            if self.wins_within(board, age % 2 == 1, moves - 1)? {
                return Ok(None);
            }
        }
        for house in board.moves(self.rules) {
            let AfterMove { board, same_mover } = board.play(self.rules, house);
            if self.wins_within(board, same_mover, moves - 1)? {
                return Ok(Some(house));
            }
        }
        Ok(None)
    }

    fn is_promised(&self, board: Board, is_winners_turn: bool) -> bool {
        let margins = self.endgames.probe(board);
        margins.is_some_and(|margins| if is_winners_turn { margins.least > 0 } else { margins.most < 0 })
    }

    fn wins_within(&mut self, board: Board, is_winners_turn: bool, moves: u8) -> Result<bool, Unfinished> {
        if let Some(margin) = board.final_margin(self.rules) {
            return Ok(if is_winners_turn { margin > 0 } else { margin < 0 });
        }
        if moves == 0 || !self.is_promised(board, is_winners_turn) {
            return Ok(false);
        }
        let hash = board.hash(u64::from(is_winners_turn));
        let known = *self.distances.of(hash);
        if moves <= known.more_than || moves >= known.at_most {
            return Ok(moves >= known.at_most);
        }
        self.allowance = self.allowance.checked_sub(1).ok_or(Unfinished)?;
        // One quick enough move settles it for the winner, and one slow enough for the loser.
        let mut wins = !is_winners_turn;
        for house in board.moves(self.rules) {
            let AfterMove { board, same_mover } = board.play(self.rules, house);
            if self.wins_within(board, is_winners_turn == same_mover, moves - 1)? == is_winners_turn {
                wins = is_winners_turn;
                break;
            }
        }
        let known = self.distances.of(hash);
        *(if wins { &mut known.at_most } else { &mut known.more_than }) = moves;
        Ok(wins)
    }
}
