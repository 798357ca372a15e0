//! What each house is worth at full strength, for the study board and `tux.analyse`.
//!
//! Every house is searched to the same depth, one depth after another. Where the solver can reach, most of the time
//! goes to it instead, and an exact margin takes the place of each estimate.

mod candidate;

use serde::Serialize;

use super::board::Board;
use super::clock::{self, Clock, SLICE};
use super::search::history;
use super::{AiError, Engine, Proof, solver};
use crate::game::Game;
use crate::rules::{House, RuleError, Rules};
use candidate::Candidate;

/// The search goes this deep before anything else gets a turn, so that there are fair estimates to show.
const FIRST_DEPTH: i32 = 12;
/// After that, one turn in so many goes to the lesser work: the search beside the solver, or else the table.
const TURNS_A_ROUND: u64 = 16;
/// From here on the search reaches the endgame table, and the solver is quick without it.
const ENDING_SEEDS: i32 = 24;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HouseValue {
    pub house: House,
    /// The mover's final lead, in seeds.
    pub margin: f64,
    /// Whether the margin is exact.
    pub proved: bool,
    /// The mover's result, if that is certain. It may be so while the margin is not.
    pub result: Option<Proof>,
    /// Best play from here, beginning with `house`. After an extra turn a player has two in a row.
    pub line: Vec<House>,
}

/// The job of valuing each legal house for so many milliseconds, or until there is nothing left to find.
///
/// ```
/// use sementes::ai::{Engine, Valuation};
/// use sementes::game::Game;
/// use sementes::notation::parse_position;
/// use sementes::rules::Rules;
///
/// let game = Game::new(parse_position(Rules::Mancala, "1-0-0-0-0-2-1-0-0-0-5-0-13-14-S")?);
/// let (mut valuation, mut engine) = (Valuation::new(&game, 1000)?, Engine::new());
/// while !valuation.step(&mut engine, &|| 0.0) {}
/// let best = &valuation.values()[0];
/// assert_eq!((best.house.number(), best.proved), (1, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Valuation {
    rules: Rules,
    board: Board,
    candidates: Vec<Candidate>,
    /// The depth that every house has been searched to.
    depth: i32,
    turns: u64,
    millis: f64,
    started: Option<f64>,
}

impl Valuation {
    pub fn new(game: &Game, millis: u32) -> Result<Self, AiError> {
        let (position, history) = (game.position(), history(game));
        if position.outcome().is_some() {
            return Err(RuleError::GameOver.into());
        }
        let (rules, board) = (position.rules(), Board::from(position));
        let candidates = board.moves(rules).map(|house| Candidate::new(rules, &history, house)).collect();
        Ok(Self { rules, board, candidates, depth: 0, turns: 0, millis: millis.into(), started: None })
    }

    /// Thinks for a few milliseconds, and tells whether it has finished. The time runs from the first step.
    pub fn step(&mut self, engine: &mut Engine, clock: &impl Clock) -> bool {
        let slice = |now: f64| {
            let is_late = now - *self.started.get_or_insert(now) >= self.millis;
            ((is_late && self.depth > 0) || self.slice(engine)).then_some(())
        };
        clock::step(clock, slice).is_some()
    }

    /// Every legal house as far as it is known, the best first. There are values after the first step.
    pub fn values(&self) -> Vec<HouseValue> {
        let mut values: Vec<HouseValue> = self.candidates.iter().map(Candidate::value).collect();
        // A certain win is worth no less than any guess, and a certain loss no more.
        let guesses = || values.iter().filter(|value| value.result.is_none()).map(|value| value.margin);
        let (least, most) = (guesses().fold(0.0, f64::min), guesses().fold(0.0, f64::max));
        let mut ranked: Vec<((f64, i32), HouseValue)> = Vec::new();
        for (mut value, candidate) in values.drain(..).zip(&self.candidates) {
            value.margin = match value.result.filter(|_| !value.proved) {
                Some(Proof::Win) => value.margin.max(most),
                Some(Proof::Loss) => value.margin.min(least),
                _ => value.margin,
            };
            let rank = (value.margin, candidate.score());
            ranked.insert(ranked.partition_point(|(better, _)| *better >= rank), (rank, value));
        }
        ranked.into_iter().map(|(_, value)| value).collect()
    }

    /// Does a little of whichever work has its turn, and tells whether none is left.
    fn slice(&mut self, engine: &mut Engine) -> bool {
        self.turns += 1;
        let is_searched = self.candidates.iter().all(Candidate::is_searched);
        let is_warm = self.depth >= FIRST_DEPTH || is_searched;
        let may_solve = solver::is_within_reach(self.rules, self.board);
        if is_warm && may_solve && (is_searched || !self.turns.is_multiple_of(TURNS_A_ROUND)) {
            return self.solve(engine);
        }
        if is_warm && !may_solve && self.prove(engine, is_searched) {
            return false;
        }
        self.deepen(engine);
        is_searched
    }

    fn deepen(&mut self, engine: &mut Engine) {
        let (evaluator, table) = engine.for_search(self.rules);
        let (depth, mut nodes) = (self.depth + 1, SLICE);
        if self.candidates.iter_mut().all(|it| it.search_to(depth, &evaluator, table, &mut nodes)) {
            self.candidates.iter_mut().for_each(|candidate| candidate.adopt_search(&evaluator));
            self.depth = depth;
        }
    }

    /// The best looking house first, and every margin before any line. Tells whether all are done.
    fn solve(&mut self, engine: &mut Engine) -> bool {
        if self.board.seeds() > ENDING_SEEDS && !engine.prepare_for_solver(self.rules) {
            return false;
        }
        let (evaluator, proofs) = engine.for_solver(self.rules);
        let unsolved = self.candidates.iter_mut().filter(|candidate| !candidate.is_solved());
        let next = unsolved.max_by_key(|it| (!it.is_exact(), it.is_being_solved(), it.score()));
        next.map(|candidate| candidate.solve(&evaluator, proofs)).is_none()
    }

    /// Tries a short proof of one more house, or now and then builds on the endgame table. Tells whether it did.
    fn prove(&mut self, engine: &mut Engine, is_searched: bool) -> bool {
        let is_open = self.candidates.iter().any(|candidate| !candidate.has_result());
        let has_turn = is_searched || self.turns.is_multiple_of(TURNS_A_ROUND);
        let wants_table = is_open && has_turn && self.board.seeds() <= ENDING_SEEDS;
        self.candidates.iter_mut().any(Candidate::try_forcing) || (wants_table && !engine.prepare(self.rules))
    }
}
