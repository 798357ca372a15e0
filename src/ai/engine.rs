use super::endgames::Endgames;
use super::network::Network;
use super::search::{Evaluator, Noise, Transpositions};
use super::shortest_win::{Distances, ShortestWin};
use super::solver::Proofs;
use crate::rules::Rules;

// With every table built these come to 46 MB at most, of the 64 that a page may use.
const TRANSPOSITIONS: usize = 1 << 18;
const PROOFS: usize = 1 << 21;
const DISTANCES: usize = 1 << 19;
const ENDGAME_SEEDS: i32 = 14;
const SOLVER_ENDGAME_SEEDS: i32 = 10;
/// A table for a game that can cycle takes many passes to build.
const CYCLING_ENDGAME_SEEDS: i32 = 11;

/// Endgame tables take seconds to build, so one is kept for the rules played before these.
const ENDGAME_TABLES: usize = 2;

const BOARDS_A_SLICE: usize = 40_000;

/// The memory that jobs share, whatever their game. Each part is made when it is first needed.
#[derive(Default)]
pub struct Engine {
    /// The network of the rules that were last asked about.
    network: Option<(Rules, Network)>,
    /// The one last prepared comes last.
    endgames: Vec<Endgames>,
    findings: Findings,
}

/// What full strength has found out about boards. It holds under one rule set only.
#[derive(Default)]
struct Findings {
    rules: Rules,
    transpositions: Option<Transpositions>,
    proofs: Option<Proofs>,
    distances: Option<Distances>,
}

impl Findings {
    fn under(&mut self, rules: Rules) -> &mut Self {
        if self.rules != rules {
            *self = Self { rules, ..Self::default() };
        }
        self
    }
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds a little more of an endgame table, and tells whether it is complete.
    /// Only full strength uses the table, and only as much of it as is ready.
    pub fn prepare(&mut self, rules: Rules) -> bool {
        let seeds = if rules.can_cycle() { CYCLING_ENDGAME_SEEDS } else { ENDGAME_SEEDS };
        let begun = self.endgames.iter().position(|table| table.rules() == rules);
        let mut table =
            begun.map_or_else(|| Endgames::new(rules, seeds), |place| self.endgames.remove(place));
        self.endgames.drain(..self.endgames.len().saturating_sub(ENDGAME_TABLES - 1));
        let is_complete = table.build(BOARDS_A_SLICE);
        self.endgames.push(table);
        is_complete
    }

    /// As [`prepare`](Self::prepare), but only as far as repays its time within one proof.
    pub(crate) fn prepare_for_solver(&mut self, rules: Rules) -> bool {
        let is_ready = |table: &Endgames| table.rules() == rules && table.holds(SOLVER_ENDGAME_SEEDS);
        self.endgames.iter().any(is_ready) || self.prepare(rules)
    }

    /// Makes the next search at full strength independent of those before it.
    pub fn forget_searches(&mut self) {
        self.findings.transpositions = None;
    }

    /// An evaluator that is the same on every device at every moment.
    pub(crate) fn steady_evaluator(&mut self, rules: Rules) -> Evaluator<'_> {
        evaluator(&mut self.network, &[], rules)
    }

    /// The best evaluator there is now, and what earlier searches have found.
    pub(crate) fn for_search(&mut self, rules: Rules) -> (Evaluator<'_>, &mut Transpositions) {
        let table = &mut self.findings.under(rules).transpositions;
        let table = table.get_or_insert_with(|| Transpositions::new(TRANSPOSITIONS));
        (evaluator(&mut self.network, &self.endgames, rules), table)
    }

    /// A look for the shortest win at no more than `allowance` boards, if there is a table yet.
    pub(crate) fn for_shortest_win(&mut self, rules: Rules, allowance: u64) -> Option<ShortestWin<'_>> {
        let endgames = self.endgames.iter().find(|table| table.rules() == rules)?;
        let distances = self.findings.under(rules).distances.get_or_insert_with(|| Distances::new(DISTANCES));
        Some(ShortestWin { rules, endgames, distances, allowance })
    }

    /// The best evaluator there is now, and what the solver has proved.
    pub(crate) fn for_solver(&mut self, rules: Rules) -> (Evaluator<'_>, &Proofs) {
        let proofs = self.findings.under(rules).proofs.get_or_insert_with(|| Proofs::new(PROOFS));
        (evaluator(&mut self.network, &self.endgames, rules), proofs)
    }
}

fn evaluator<'a>(
    network: &'a mut Option<(Rules, Network)>,
    tables: &'a [Endgames],
    rules: Rules,
) -> Evaluator<'a> {
    network.take_if(|(owner, _)| *owner != rules);
    let (_, network) = network.get_or_insert_with(|| (rules, Network::of(rules)));
    let endgames = tables.iter().find(|table| table.rules() == rules);
    Evaluator { rules, network: Some(network), endgames, noise: Noise::default() }
}
