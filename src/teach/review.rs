//! Going over a game: who stood better after each move, and the few moves that mattered.
//!
//! A quick search of every position draws the graph and finds suspects. The most instructive are searched
//! again as deeply as a hint, so that a pupil who tries again and asks for one hears the same house.

use serde::Serialize;

use super::mistake::{KeyMove, Mistake, most_instructive};
use super::standing::Standing;
use crate::ai::{Analysis, Clock, Engine, Level, ScoredMove};
use crate::game::{Action, Game};
use crate::rules::Side;

const QUICK_SEARCHES_IN_A_DEEP: u32 = 8;
/// The positions of a longer game share the nodes of this many, so that it takes no longer.
const MOST_QUICK_SEARCHES: u32 = 120;
/// Far more than people play, but a record can hold many times as many.
const MOST_MOVES: usize = 1000;
const MOST_SUSPECTS: usize = 7;
const MOST_KEY_MOVES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// At the start, and after each of the first 1,000 actions.
    pub standings: Vec<Standing>,
    /// The seeds that each of those actions threw away. It is 0 unless the move was a mistake of a judged side.
    pub lost: Vec<u8>,
    /// In the order of play.
    pub key_moves: Vec<KeyMove>,
}

/// The job of reviewing a game. The report depends only on the arguments.
pub struct Review {
    /// The game, taken back to the position being searched.
    game: Game,
    actions: Vec<Action>,
    judged: Option<Side>,
    level: Level,
    deep_nodes: u32,
    analysis: Option<Analysis>,
    report: Report,
    /// Those that the quick searches have found and, once `suspects` are chosen, those confirmed.
    mistakes: Vec<Mistake>,
    /// The moves to search again.
    suspects: Vec<KeyMove>,
}

impl Review {
    /// Looks for key moves among those of the `judged` side or, without one, of both, for a pupil
    /// who plays at `level`.
    /// Each is confirmed by a search of `deep_nodes`, and the whole costs at most about 22 of those.
    pub fn new(game: &Game, judged: Option<Side>, level: Level, deep_nodes: u32) -> Self {
        Self {
            game: Game::new(game.start()),
            actions: game.actions().take(MOST_MOVES).collect(),
            judged,
            level,
            deep_nodes,
            analysis: None,
            report: Report::default(),
            mistakes: Vec::new(),
            suspects: Vec::new(),
        }
    }

    /// Works for a few milliseconds, and at last gives the report.
    pub fn step(&mut self, engine: &mut Engine, clock: &impl Clock) -> Option<Report> {
        let surveyed = self.report.standings.len();
        if surveyed <= self.actions.len() {
            let scored = self.search(surveyed, self.quick_nodes(), engine, clock)?;
            self.record(surveyed, &scored);
            if surveyed == self.actions.len() {
                self.suspects = self.choose(MOST_SUSPECTS);
            }
        } else if let Some(played) = self.suspects.last().map(|suspect| suspect.number - 1) {
            let scored = self.search(played, self.deep_nodes, engine, clock)?;
            self.suspects.pop();
            self.record(played, &scored);
        } else {
            return Some(Report { key_moves: self.choose(MOST_KEY_MOVES), ..self.report.clone() });
        }
        None
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (positions, surveyed) = (self.actions.len() + 1, self.report.standings.len());
        let confirmed = if surveyed < positions { 0 } else { MOST_SUSPECTS - self.suspects.len() };
        let nodes = |quick, deep| {
            quick as f64 * f64::from(self.quick_nodes()) + deep as f64 * f64::from(self.deep_nodes)
        };
        nodes(surveyed, confirmed) / nodes(positions, MOST_SUSPECTS)
    }

    fn quick_nodes(&self) -> u32 {
        let positions = MOST_QUICK_SEARCHES.max(self.actions.len() as u32 + 1);
        self.deep_nodes / QUICK_SEARCHES_IN_A_DEEP / positions * MOST_QUICK_SEARCHES
    }

    /// Goes on searching the position after `played` actions. A finished game has no houses to score.
    fn search(
        &mut self,
        played: usize,
        nodes: u32,
        engine: &mut Engine,
        clock: &impl Clock,
    ) -> Option<Vec<ScoredMove>> {
        if self.analysis.is_none() {
            while self.game.history().len() > played {
                self.game.undo();
            }
            for &action in &self.actions[self.game.history().len()..played] {
                self.game.act(action).expect("the game took these actions before");
            }
            self.analysis = Analysis::new(&self.game, nodes).ok();
        }
        let scored =
            self.analysis.as_mut().map_or(Some(Vec::new()), |analysis| analysis.step(engine, clock))?;
        self.analysis = None;
        Some(scored)
    }

    /// Records what a search of the position after `played` actions has found, in place of any earlier one.
    fn record(&mut self, played: usize, scored: &[ScoredMove]) {
        let position = self.game.position();
        let expected = scored.first().map(|best| Standing::after(position.turn(), best));
        let standing = position.outcome().map(Standing::at_end).or(expected).unwrap_or(Standing::LEVEL);
        let mistake = match self.actions.get(played) {
            Some(&Action::Sow(house)) if self.judged != Some(!position.turn()) => {
                Mistake::find(&mut self.game, house, scored, self.level)
            }
            _ => None,
        };
        let lost = mistake.as_ref().map_or(0, |mistake| mistake.seeds);
        if played == self.report.standings.len() {
            self.report.standings.push(standing);
            self.report.lost.extend((played < self.actions.len()).then_some(lost));
        } else {
            (self.report.standings[played], self.report.lost[played]) = (standing, lost);
        }
        self.mistakes.extend(mistake);
    }

    fn choose(&mut self, most: usize) -> Vec<KeyMove> {
        most_instructive(std::mem::take(&mut self.mistakes), most, self.actions.len())
    }
}
