//! Short proofs of a final margin, by trying every move to the end of the game.
//!
//! They need no table and hold in games that can cycle, since a way that is forced to its end never has to repeat.

use super::board::Board;
use crate::rules::Rules;

/// The longest ending that is tried, in moves.
const DEEPEST: u32 = 24;

pub struct Forcing {
    pub rules: Rules,
    /// How many more boards may be opened. A proof that runs out of them fails.
    pub allowance: u32,
}

impl Forcing {
    /// Whether neither player can be beaten from `board`.
    pub fn is_drawn(&mut self, board: Board) -> bool {
        let allowance = self.allowance;
        [true, false].into_iter().all(|is_mover| {
            self.allowance = allowance;
            self.reaches(board, is_mover, 0, DEEPEST)
        })
    }

    /// The mover's margin with perfect play, and the houses of such a game, if both players can force that margin.
    pub fn exact(&mut self, board: Board) -> Option<(i32, Vec<usize>)> {
        let (mut least, mut most) = (board.lead() - board.seeds(), board.lead() + board.seeds());
        for depth in (0..=DEEPEST).step_by(2) {
            while least < most && self.reaches(board, true, least + 1, depth) {
                least += 1;
            }
            while least < most && self.reaches(board, false, 1 - most, depth) {
                most -= 1;
            }
            if least == most {
                return Some((least, self.perfect_game(board, least, depth)));
            }
        }
        None
    }

    /// It may stop short, where a player need not force anything because they can do no worse.
    fn perfect_game(&mut self, mut board: Board, mut margin: i32, depth: u32) -> Vec<usize> {
        let (rules, mut houses) = (self.rules, Vec::new());
        for left in (0..depth).rev() {
            let moves = board.moves(rules).filter(|_| board.final_margin(rules).is_none());
            let mut played = moves.map(|house| (house, board.play(rules, house)));
            let Some((house, next)) =
                played.find(|(_, it)| self.reaches(it.board, it.same_mover, margin, left))
            else {
                break;
            };
            houses.push(house);
            (board, margin) = (next.board, next.across(margin));
        }
        houses
    }

    /// Whether the mover, or else the other player, can force the game to end at least `margin` ahead.
    fn reaches(&mut self, board: Board, is_mover: bool, margin: i32, depth: u32) -> bool {
        let rules = self.rules;
        if let Some(last) = board.final_margin(rules) {
            return (if is_mover { last } else { -last }) >= margin;
        }
        if depth == 0 || self.allowance == 0 {
            return false;
        }
        self.allowance -= 1;
        let holds = |house| {
            let played = board.play(rules, house);
            self.reaches(played.board, is_mover == played.same_mover, margin, depth - 1)
        };
        if is_mover { board.moves(rules).any(holds) } else { board.moves(rules).all(holds) }
    }
}
