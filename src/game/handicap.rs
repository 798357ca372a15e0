//! A start in which one player already has seeds in store.

use serde::Serialize;

use crate::rules::{Pit, Rules, Setup, Side};

/// The seeds come one from each house, from house 1 of both rows on, so the rows stay alike and the total holds.
///
/// ```
/// use sementes::game::Handicap;
/// use sementes::rules::{Rules, Setup, Side};
///
/// let handicap = Handicap { side: Side::North, seeds: 4 };
/// let start = handicap.applied_to(Setup::start(Rules::default(), 4, Side::South)?);
/// assert_eq!(start.to_string(), "3-3-4-4-4-4-3-3-4-4-4-4-0-4-S");
/// assert_eq!(Handicap::of(start, Rules::default()), Some((handicap, 4)));
/// # Ok::<(), sementes::rules::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Handicap {
    /// Who gets the seeds.
    pub side: Side,
    /// An even number, up to 12.
    pub seeds: u8,
}

impl Handicap {
    pub fn applied_to(self, mut board: Setup) -> Setup {
        let store = Pit::store(self.side).index();
        for pit in (0..6).take(usize::from(self.seeds / 2)).flat_map(|house| [house, house + 6]) {
            let taken = board.pits[pit].min(1);
            board.pits[pit] -= taken;
            board.pits[store] += taken;
        }
        board
    }

    /// The handicap that `start` is, if any, with the seeds a house of the board that it was given on.
    pub fn of(start: Setup, rules: Rules) -> Option<(Self, u8)> {
        let handicap = match start.pits[12..] {
            [seeds @ 1..=12, 0] => Self { side: Side::South, seeds },
            [0, seeds @ 1..=12] => Self { side: Side::North, seeds },
            _ => return None,
        };
        let seeds = start.pits[0] + 1;
        (handicap.applied_to(Setup::start(rules, seeds, start.turn).ok()?) == start)
            .then_some((handicap, seeds))
    }
}
