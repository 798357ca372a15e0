//! Choosing Tux's move.

use super::board::Board;
use super::clock::{self, Clock, SLICE};
use super::search::{Deepening, Evaluator, Noise, Transpositions, history};
use super::solver::{self, BestResult};
use super::strength::{Budget, Knowledge, PATIENCE_MILLIS};
use super::{AiError, Engine, Strength, book};
use crate::game::Game;
use crate::rules::{House, RuleError, Rules};

const PRIVATE_TRANSPOSITIONS: usize = 1 << 12;
/// The shares of the time at which the search hands over to a proof, and gets it back. That is the solver's or,
/// in a game that can cycle, the shortest win.
const PROVING: std::ops::Range<f64> = 0.04..0.7;
/// Keeps an endless search from putting the proof off for ever.
const LATEST_PROOF_MILLIS: f64 = 100.0;

/// The job of choosing a house for the player to move.
pub struct Choice {
    rules: Rules,
    board: Board,
    history: Vec<Board>,
    budget: Budget,
    seed: u64,
    search: Deepening,
    /// Below full strength nothing is kept from one move to the next.
    private_table: Transpositions,
    proof: Option<BestResult>,
    /// A house that needs no search: the book's, or the first of the shortest win in a game that can cycle.
    known: Option<usize>,
    /// When to begin the proof and when to give it up, if there is to be one.
    proving: Option<std::ops::Range<f64>>,
    started: Option<f64>,
}

impl Choice {
    pub fn new(game: &Game, strength: Strength, seed: u64) -> Result<Self, AiError> {
        Self::within(game, Budget::of(strength, game.position().rules()), seed)
    }

    pub(crate) fn within(game: &Game, budget: Budget, seed: u64) -> Result<Self, AiError> {
        let position = game.position();
        if position.outcome().is_some() {
            return Err(RuleError::GameOver.into());
        }
        let (rules, board) = (position.rules(), Board::from(position));
        let depth = if board.moves(rules).count() == 1 { 1 } else { budget.depth };
        let selective = !matches!(budget.knowledge, Knowledge::Seeds { .. });
        let is_within_reach = rules.can_cycle() || solver::is_within_reach(rules, board);
        let provable = is_within_reach && (depth, budget.nodes) == (i32::MAX, u64::MAX);
        let give_up = if budget.may_overrun && solver::is_worth_waiting_for(game) {
            PATIENCE_MILLIS
        } else {
            budget.millis * PROVING.end
        };
        let proving = (budget.millis * PROVING.start).min(LATEST_PROOF_MILLIS)..give_up;
        // Each board gets errors of its own, so that no blind spot lasts a whole game.
        let seed = board.hash(seed).wrapping_add(game.history().len() as u64);
        Ok(Self {
            rules,
            board,
            history: history(game),
            budget,
            seed,
            search: Deepening::new(rules, history(game), depth, selective),
            private_table: Transpositions::new(PRIVATE_TRANSPOSITIONS),
            proof: None,
            known: budget.has_book.then(|| book::pick(position, seed)).flatten(),
            proving: provable.then_some(proving),
            started: None,
        })
    }

    /// Thinks for a few milliseconds, and gives the house once it is chosen.
    /// The time allowed runs from the first step.
    pub fn step(&mut self, engine: &mut Engine, clock: &impl Clock) -> Option<House> {
        clock::step(clock, |now| self.slice(engine, now))
    }

    /// Takes every step that is left.
    pub fn finish(mut self, engine: &mut Engine, clock: &impl Clock) -> House {
        loop {
            if let Some(house) = self.step(engine, clock) {
                return house;
            }
        }
    }

    /// The search so far, for the native tool to report.
    #[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
    pub(crate) fn search(&self) -> &Deepening {
        &self.search
    }

    /// The house to play if time were up. There is one after the first step.
    pub(crate) fn best_house(&self) -> Option<House> {
        let proven = self.proof.as_ref().and_then(BestResult::house);
        proven.or(self.known).or(self.search.best_house()).map(|house| House::ALL[house])
    }

    fn slice(&mut self, engine: &mut Engine, now: f64) -> Option<House> {
        let elapsed = now - *self.started.get_or_insert(now);
        let is_proving = self.proving.as_ref().is_some_and(|proving| proving.contains(&elapsed));
        let done = match self.search.best_house() {
            _ if self.known.is_some() => true,
            Some(_) if is_proving && self.rules.can_cycle() => self.shorten(engine),
            Some(favourite) if is_proving => self.prove(engine, favourite),
            Some(_) if elapsed >= self.budget.millis => true,
            _ => self.deepen(engine),
        };
        self.best_house().filter(|_| done)
    }

    fn prove(&mut self, engine: &mut Engine, favourite: usize) -> bool {
        let (evaluator, proofs) = engine.for_solver(self.rules);
        self.proof
            .get_or_insert_with(|| BestResult::new(self.board, favourite))
            .run(&evaluator, proofs, SLICE)
    }

    fn shorten(&mut self, engine: &mut Engine) -> bool {
        let found = engine.for_shortest_win(self.rules, SLICE).map(|mut search| search.house(&self.history));
        if let Ok(house) = found.unwrap_or(Ok(None)) {
            (self.known, self.proving) = (house, None);
        }
        self.known.is_some()
    }

    fn deepen(&mut self, engine: &mut Engine) -> bool {
        let (rules, seed) = (self.rules, self.seed);
        let (evaluator, table) = match self.budget.knowledge {
            Knowledge::Full => engine.for_search(rules),
            Knowledge::Learned { noise: size } => (
                Evaluator { noise: Noise { size, seed }, ..engine.steady_evaluator(rules) },
                &mut self.private_table,
            ),
            Knowledge::Seeds { noise: size } => (
                Evaluator { rules, network: None, endgames: None, noise: Noise { size, seed } },
                &mut self.private_table,
            ),
        };
        let nodes = self.budget.nodes.min(self.search.nodes() + SLICE);
        let finished = self.search.run(&evaluator, table, nodes) || self.search.nodes() >= self.budget.nodes;
        // However sure the search is, a proof that is still to come begins now.
        match &mut self.proving {
            Some(proving) if finished && self.proof.is_none() && proving.start > 0.0 => {
                proving.start = 0.0;
                false
            }
            _ => finished,
        }
    }
}
