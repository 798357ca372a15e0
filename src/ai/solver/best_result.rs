use super::{Proofs, TargetSearch};
use crate::ai::board::Board;
use crate::ai::search::Evaluator;

/// Looks for a move that wins or, failing that, for one that draws.
pub struct BestResult {
    board: Board,
    favourite: usize,
    target: i32,
    search: Option<TargetSearch>,
    house: Option<usize>,
}

impl BestResult {
    pub fn new(board: Board, favourite: usize) -> BestResult {
        BestResult { board, favourite, target: 1, search: None, house: None }
    }

    /// The move that keeps the best result, once it is proved. A lost game has none.
    pub fn house(&self) -> Option<usize> {
        self.house
    }

    /// Goes on for up to `nodes` more nodes, and tells whether the result is proved.
    pub fn run(&mut self, evaluator: &Evaluator, proofs: &Proofs, nodes: u64) -> bool {
        let ask = || TargetSearch::new(evaluator, proofs, self.board, self.target, Some(self.favourite));
        let Some(answer) = self.search.get_or_insert_with(ask).run(evaluator, proofs, nodes) else {
            return false;
        };
        self.house = (answer.margin >= self.target).then_some(answer.house);
        let may_draw = self.house.is_none() && answer.margin == 0;
        if may_draw {
            (self.target, self.search) = (0, None);
        }
        !may_draw
    }
}
