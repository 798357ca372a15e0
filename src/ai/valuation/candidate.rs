//! One house, and all that is known of its worth.

use super::HouseValue;
use crate::ai::Proof;
use crate::ai::board::{AfterMove, Board, Moves};
use crate::ai::clock::SLICE;
use crate::ai::forcing::Forcing;
use crate::ai::score::{SEED, Score, in_seeds, is_proven};
use crate::ai::search::{Deepening, Evaluator, Transpositions, Variation};
use crate::ai::solver::{ExactMargin, Proofs, TargetSearch};
use crate::rules::{House, Rules};

/// The boards that a short proof may open: a few milliseconds' work.
const FORCING_NODES: u32 = 200_000;

pub struct Candidate {
    rules: Rules,
    root: Board,
    house: usize,
    played: AfterMove,
    /// Whether no earlier position can end the game, which a proof of a margin takes for granted.
    is_path_free: bool,
    has_tried_forcing: bool,
    search: Deepening,
    /// From the last depth that every house has reached.
    estimate: Variation,
    /// The result that an endgame table promises.
    promised: Option<Proof>,
    /// Where the line reaches a table that decides it, the middle of the margins that the table allows.
    table_margin: Option<Score>,
    closing_in: Option<ExactMargin>,
    exact: Option<Exact>,
}

/// A proved margin, and a perfect game that grows a move at a time.
struct Exact {
    margin: i32,
    line: Vec<usize>,
    /// Where the line stands, and the margin of whoever moves there.
    end: (Board, i32),
    next_move: Option<TargetSearch>,
}

impl Candidate {
    /// `history` is the boards since the last harvest, ending with the one to move from.
    pub fn new(rules: Rules, history: &[Board], house: usize) -> Self {
        let root = history[history.len() - 1];
        let played = root.play(rules, house);
        // A forced way passes each board once at most, and only a third occurrence ends the game.
        let has_repeated = (1..history.len()).any(|at| history[..at].contains(&history[at]));
        let mut candidate = Self {
            rules,
            root,
            house,
            played,
            is_path_free: !has_repeated || played.board.seeds() < root.seeds(),
            has_tried_forcing: false,
            search: Deepening::of_moves(Moves::only(house), history.into(), i32::MAX, true),
            estimate: Variation::default(),
            promised: None,
            table_margin: None,
            closing_in: None,
            exact: None,
        };
        played.board.final_margin(rules).inspect(|&margin| candidate.settle(margin, &[]));
        candidate
    }

    pub fn score(&self) -> Score {
        self.estimate.score
    }

    pub fn value(&self) -> HouseValue {
        let estimated: Vec<usize> = self.estimate.line.houses().collect();
        let (margin, result, line) = match &self.exact {
            Some(Exact { margin, line, .. }) => {
                // Every margin is proved before any line. Until then, the search knows how the line may go on.
                let goes_on = !self.is_solved() && estimated.starts_with(line);
                (margin * SEED, Some(Proof::of(*margin)), if goes_on { estimated } else { line.clone() })
            }
            None => {
                let searched = is_proven(self.score()).then(|| Proof::of(self.score()));
                let result = self.promised.or(searched);
                let margin = self.table_margin.unwrap_or_else(|| self.estimate.margin(self.rules, self.root));
                let margin = match result {
                    Some(Proof::Win) => margin.max(SEED),
                    Some(Proof::Loss) => margin.min(-SEED),
                    Some(Proof::Draw) => 0,
                    None => margin,
                };
                (margin, result, estimated)
            }
        };
        HouseValue {
            house: House::ALL[self.house],
            margin: in_seeds(margin),
            proved: self.is_exact() || result == Some(Proof::Draw),
            result,
            line: line.into_iter().map(|house| House::ALL[house]).collect(),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.exact.is_some()
    }

    pub fn has_result(&self) -> bool {
        self.is_exact() || self.promised.is_some() || is_proven(self.score())
    }

    /// Whether more search would add nothing.
    pub fn is_searched(&self) -> bool {
        self.search.depth > 0 && (self.is_exact() || self.search.is_finished())
    }

    /// Spends some of `nodes`, and tells whether `depth` is reached.
    pub fn search_to(
        &mut self,
        depth: i32,
        evaluator: &Evaluator,
        table: &mut Transpositions,
        nodes: &mut u64,
    ) -> bool {
        let before = self.search.nodes();
        let is_reached = self.is_searched() || self.search.run_to(depth, evaluator, table, before + *nodes);
        *nodes = nodes.saturating_sub(self.search.nodes() - before);
        is_reached
    }

    pub fn adopt_search(&mut self, evaluator: &Evaluator) {
        self.estimate = self.search.best();
        let decided = |board: Board| {
            let margins =
                evaluator.endgames?.probe(board).filter(|_| board.final_margin(self.rules).is_none());
            margins.filter(|it| it.least.signum() == it.most.signum())
        };
        let promised = decided(self.played.board).filter(|_| self.is_path_free);
        self.promised = promised.map(|margins| Proof::of(self.played.across(margins.least)));
        // There the search's score says only that the game is won.
        let mut boards = self.estimate.boards(self.rules, self.root);
        let middle =
            boards.find_map(|(board, sign)| decided(board).map(|it| sign * (it.least + it.most) * SEED / 2));
        self.table_margin = middle.filter(|middle| middle.signum() == self.score().signum());
    }

    /// Looks for a short proof, unless it has already. Tells whether it looked.
    pub fn try_forcing(&mut self) -> bool {
        if self.is_exact() || !self.is_path_free || std::mem::replace(&mut self.has_tried_forcing, true) {
            return false;
        }
        let proof = Forcing { rules: self.rules, allowance: FORCING_NODES }.exact(self.played.board);
        proof.inspect(|(margin, line)| self.settle(*margin, line));
        true
    }

    pub fn is_being_solved(&self) -> bool {
        self.closing_in.is_some()
    }

    /// Whether the margin is exact, and its line goes to the end of the game.
    pub fn is_solved(&self) -> bool {
        self.exact.as_ref().is_some_and(|exact| exact.end.0.final_margin(self.rules).is_some())
    }

    /// Works for a slice on the margin or, once that is proved, on the next move of its line.
    pub fn solve(&mut self, evaluator: &Evaluator, proofs: &Proofs) {
        let Some(exact) = &mut self.exact else {
            let guess =
                self.played.across(self.estimate.margin(self.rules, self.root) + SEED / 2).div_euclid(SEED);
            let start = || ExactMargin::new(evaluator, self.played.board, guess);
            let margin = self.closing_in.get_or_insert_with(start).run(evaluator, proofs, SLICE);
            margin.inspect(|&margin| self.settle(margin, &[]));
            return;
        };
        let (board, margin) = exact.end;
        let start = || TargetSearch::new(evaluator, proofs, board, margin, None);
        if let Some(found) = exact.next_move.get_or_insert_with(start).run(evaluator, proofs, SLICE) {
            let played = board.play(self.rules, found.house);
            exact.line.push(found.house);
            (exact.end, exact.next_move) = ((played.board, played.across(margin)), None);
        }
    }

    /// Takes the exact margin of whoever moves after this house, and what is known of the play from there.
    fn settle(&mut self, margin: i32, line: &[usize]) {
        let end = line.iter().fold((self.played.board, margin), |(board, margin), &house| {
            let played = board.play(self.rules, house);
            (played.board, played.across(margin))
        });
        let line = [&[self.house], line].concat();
        self.exact = Some(Exact { margin: self.played.across(margin), line, end, next_move: None });
        self.closing_in = None;
    }
}
