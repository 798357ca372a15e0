use super::{Proofs, TargetSearch};
use crate::ai::board::Board;
use crate::ai::search::Evaluator;

/// Closes in on the mover's margin with one target after another, from a guess.
pub struct ExactMargin {
    board: Board,
    least: i32,
    most: i32,
    guess: i32,
    search: Option<TargetSearch>,
}

impl ExactMargin {
    pub fn new(evaluator: &Evaluator, board: Board, guess: i32) -> Self {
        let possible = (board.lead() - board.seeds(), board.lead() + board.seeds());
        let (least, most) = board.final_margin(evaluator.rules).map_or(possible, |margin| (margin, margin));
        Self { board, least, most, guess, search: None }
    }

    /// Goes on for up to `nodes` more nodes with one target, and gives the margin once it is proved.
    pub fn run(&mut self, evaluator: &Evaluator, proofs: &Proofs, nodes: u64) -> Option<i32> {
        if self.least < self.most {
            let target = self.guess.clamp(self.least + 1, self.most);
            let start = || TargetSearch::new(evaluator, proofs, self.board, target, None);
            self.guess = self.search.get_or_insert_with(start).run(evaluator, proofs, nodes)?.margin;
            self.search = None;
            *(if self.guess >= target { &mut self.least } else { &mut self.most }) = self.guess;
        }
        (self.least >= self.most).then_some(self.least)
    }
}
