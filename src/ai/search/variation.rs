//! What a search finds, and how to put that to a person.

use super::MoveList;
use crate::ai::board::Board;
use crate::ai::score::{SEED, Score, is_proven, proven_margin};
use crate::rules::Rules;

/// A score for the mover, and the best play that leads to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variation {
    pub score: Score,
    pub line: MoveList,
}

impl Variation {
    /// The board after each move of the line, with 1 if the root's mover is to move there and -1 if not.
    pub fn boards(self, rules: Rules, root: Board) -> impl Iterator<Item = (Board, i32)> {
        self.line.houses().scan((root, 1), move |(board, sign), house| {
            let played = board.play(rules, house);
            (*board, *sign) = (played.board, played.across(*sign));
            Some((*board, *sign))
        })
    }

    /// The mover's expected final margin, in hundredths of a seed. A score only ranks moves, and may
    /// be any size; this is always a margin that the game can still end with after the first move.
    pub fn margin(self, rules: Rules, root: Board) -> Score {
        let mut boards = self.boards(rules, root);
        let (next, sign) = boards.next().unwrap_or((root, 1));
        if let Some(margin) = next.final_margin(rules) {
            return sign * margin * SEED;
        }
        let expected = if !is_proven(self.score) {
            self.score
        } else if rules.winning_store().is_none() {
            proven_margin(self.score) * SEED
        } else {
            // Only the result of a race is proved. Its margin is that at the end of the line.
            let (last, sign) = boards.last().unwrap_or((next, sign));
            let (margin, result) =
                (sign * last.final_margin(rules).unwrap_or(last.lead()), self.score.signum());
            result * (result * margin).max(1) * SEED
        };
        let (lead, in_play) = (sign * next.lead() * SEED, next.seeds() * SEED);
        expected.clamp(lead - in_play, lead + in_play)
    }
}
