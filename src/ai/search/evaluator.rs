//! Scores a board without looking ahead.

use crate::ai::board::Board;
use crate::ai::endgames::Endgames;
use crate::ai::network::Network;
use crate::ai::score::{LARGEST_GUESS, SEED, Score, proven};
use crate::rules::Rules;

/// A won cycle is worth less than a crushing position, so that a winner plays on. It is never
/// proven: it depends on the path, and at the board a second occurrence does not end the game.
const WON_CYCLE: Score = 20 * SEED;
/// Added where a table promises a win that the search has yet to find the way to.
const PROMISED_WIN: Score = 30 * SEED;

/// What a search knows about the game. With no network it only counts seeds.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub rules: Rules,
    pub network: Option<&'a Network>,
    pub endgames: Option<&'a Endgames>,
    pub noise: Noise,
}

/// A weaker player's misjudgement: an error up to `size`, the same whenever a board is seen again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Noise {
    pub size: Score,
    pub seed: u64,
}

impl Noise {
    fn over(self, board: Board) -> Score {
        let dice = (board.hash(self.seed) >> 48) as Score;
        ((dice >> 8) - (dice & 0xff)) * self.size / 0xff
    }
}

#[derive(Clone, Copy)]
pub enum Evaluation {
    /// There is nothing to search.
    Final(Score),
    Guess(Score),
}

impl Evaluator<'_> {
    /// Evaluates a board reached after `ply` moves. `earlier` are the boards since the last harvest.
    /// If it comes to a guess, one that is `known` already will do.
    #[inline]
    pub fn evaluate(&self, board: Board, ply: usize, earlier: &[Board], known: Option<Score>) -> Evaluation {
        let guess = |bonus| known.unwrap_or_else(|| self.guess(board, bonus));
        if let Some(margin) = board.final_margin(self.rules) {
            // Where a full store ends the game, a quick win is better than a large one.
            let is_race = self.rules.winning_store().is_some();
            return Evaluation::Final(proven(if is_race { 2 * margin.signum() } else { margin }, ply));
        }
        if repeats(board, earlier) {
            return Evaluation::Final(WON_CYCLE * board.counted_margin(self.rules).signum());
        }
        let Some(margins) = self.endgames.and_then(|endgames| endgames.probe(board)) else {
            return Evaluation::Guess(guess(0));
        };
        if !self.rules.can_cycle() {
            return Evaluation::Final(proven(margins.least, ply));
        }
        let (worst, best) = (margins.least.signum(), margins.most.signum());
        match (worst, best) {
            (0, 0) if earlier.is_empty() => Evaluation::Final(0),
            // Only just after a harvest can no earlier position get in the way.
            _ if worst == best && earlier.is_empty() => Evaluation::Final(proven(worst, ply)),
            (0, 0) => Evaluation::Guess(0),
            (0, _) => Evaluation::Guess(guess(0).max(0)),
            (_, 0) => Evaluation::Guess(guess(0).min(0)),
            _ => Evaluation::Guess(guess(PROMISED_WIN * (worst + best) / 2)),
        }
    }

    /// The lead that the mover can expect.
    #[inline]
    pub fn estimate(&self, board: Board) -> Score {
        board.lead() * SEED + self.network.map_or(0, |network| network.evaluate(self.rules, board))
    }

    #[inline]
    fn guess(&self, board: Board, bonus: Score) -> Score {
        let error = if self.noise.size == 0 { 0 } else { self.noise.over(board) };
        (self.estimate(board) + bonus + error).clamp(-LARGEST_GUESS, LARGEST_GUESS)
    }
}

/// A cycle plays every house at least once, and the turns in it alternate.
fn repeats(board: Board, earlier: &[Board]) -> bool {
    const SHORTEST_CYCLE: usize = 12;
    earlier.iter().rev().skip(SHORTEST_CYCLE - 1).step_by(2).any(|&other| other == board)
}
