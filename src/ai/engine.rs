use std::cell::OnceCell;

use super::endgames::Endgames;
use super::finish::{Distances, Finish};
use super::network::Network;
use super::search::{Judge, Noise, Transpositions};
use super::solver::Proofs;
use crate::rules::Rules;

// With every table built these come to 49 MB, of the 64 that a page may use.
const TRANSPOSITIONS: usize = 1 << 18;
const PROOFS: usize = 1 << 21;
const DISTANCES: usize = 1 << 19;
const ENDGAME_SEEDS: i32 = 14;
/// A table for a game that can cycle takes many passes to build.
const CYCLING_ENDGAME_SEEDS: i32 = 11;

const BOARDS_A_SLICE: usize = 40_000;

/// The memory that jobs share, whatever their game. Each part is made when it is first needed.
#[derive(Default)]
pub struct Engine {
    networks: [OnceCell<Option<Network>>; Rules::ALL.len()],
    endgames: [Option<Endgames>; Rules::ALL.len()],
    transpositions: Option<Transpositions>,
    proofs: Option<Proofs>,
    distances: Option<Distances>,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds a little more of an endgame table, and tells whether it is complete.
    /// Only full strength uses the table, and only as much of it as is ready.
    pub fn prepare(&mut self, rules: Rules) -> bool {
        let seeds = if rules.can_cycle() { CYCLING_ENDGAME_SEEDS } else { ENDGAME_SEEDS };
        self.endgames[rules as usize].get_or_insert_with(|| Endgames::new(rules, seeds)).build(BOARDS_A_SLICE)
    }

    /// Makes the next search at full strength independent of those before it.
    pub fn forget_searches(&mut self) {
        self.transpositions = None;
    }

    /// A judge that is the same on every device at every moment.
    pub(crate) fn steady_judge(&mut self, rules: Rules) -> Judge<'_> {
        let network = self.networks[rules as usize].get_or_init(|| Network::of(rules)).as_ref();
        Judge { rules, network, endgames: None, noise: Noise::default() }
    }

    /// The best judge there is now, and what earlier searches have found.
    pub(crate) fn for_search(&mut self, rules: Rules) -> (Judge<'_>, &mut Transpositions) {
        let network = self.networks[rules as usize].get_or_init(|| Network::of(rules)).as_ref();
        let endgames = self.endgames[rules as usize].as_ref();
        let judge = Judge { rules, network, endgames, noise: Noise::default() };
        (judge, self.transpositions.get_or_insert_with(|| Transpositions::new(TRANSPOSITIONS)))
    }

    /// A look for the shortest win at no more than `allowance` boards, if there is a table yet.
    pub(crate) fn for_finish(&mut self, rules: Rules, allowance: u64) -> Option<Finish<'_>> {
        let endgames = self.endgames[rules as usize].as_ref()?;
        let distances = self.distances.get_or_insert_with(|| Distances::new(DISTANCES));
        Some(Finish { rules, endgames, distances, allowance })
    }

    /// The best judge there is now, and what the solver has proved.
    pub(crate) fn for_solver(&mut self, rules: Rules) -> (Judge<'_>, &Proofs) {
        let network = self.networks[rules as usize].get_or_init(|| Network::of(rules)).as_ref();
        let endgames = self.endgames[rules as usize].as_ref();
        let judge = Judge { rules, network, endgames, noise: Noise::default() };
        (judge, self.proofs.get_or_insert_with(|| Proofs::new(PROOFS)))
    }
}
