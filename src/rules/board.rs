use std::mem::take;
use std::ops::Index;

use super::{Ending, House, Observer, Pit, Rules, Side, Step};

/// The seeds in every pit. Seeds move only through these methods, so no step goes unreported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board(pub [u8; Pit::COUNT]);

impl Board {
    pub fn row_total(&self, side: Side) -> u8 {
        Pit::row(side).into_iter().map(|pit| self[pit]).sum()
    }

    pub fn is_row_empty(&self, side: Side) -> bool {
        self.row_total(side) == 0
    }

    /// Whether sowing `house` would put a seed in the other row.
    pub fn reaches_across(&self, rules: Rules, mover: Side, house: House) -> bool {
        // A store on the way takes one seed.
        self[Pit::of(mover, house)] + house.number() > 6 + u8::from(rules.sows_into_store())
    }

    /// The ending that the stores alone bring about.
    pub fn decided(&self, rules: Rules) -> Option<Ending> {
        let winning = rules.winning_store()?;
        if Side::BOTH.into_iter().any(|side| self[Pit::store(side)] >= winning) {
            Some(Ending::Majority)
        } else {
            Side::BOTH.into_iter().all(|side| self.is_row_empty(side)).then_some(Ending::AllHarvested)
        }
    }

    /// Sows `origin` along `next`, passing over `skipped`, and returns where the last seed fell.
    pub fn sow(
        &mut self,
        origin: Pit,
        next: impl Fn(Pit) -> Pit,
        skipped: Pit,
        observer: &mut impl Observer,
    ) -> Pit {
        let mut hand = take(&mut self.0[origin.index()]);
        observer.see(Step::Lift { pit: origin, seeds: hand });
        let mut pit = origin;
        while hand > 0 {
            pit = next(pit);
            if pit == skipped {
                observer.see(Step::Skip { pit });
            } else {
                self.0[pit.index()] += 1;
                hand -= 1;
                observer.see(Step::Drop { pit });
            }
        }
        pit
    }

    pub fn harvest(&mut self, pit: Pit, mover: Side, observer: &mut impl Observer) {
        let store = Pit::store(mover);
        let seeds = self.pour(pit, store);
        observer.see(Step::Harvest { pit, seeds, store });
    }

    /// Empties each row into the store of its `taker`.
    pub fn sweep(&mut self, taker: fn(Side) -> Side, observer: &mut impl Observer) {
        for pit in Side::BOTH.into_iter().flat_map(Pit::row) {
            let store = Pit::store(taker(pit.owner()));
            let seeds = self.pour(pit, store);
            if seeds > 0 {
                observer.see(Step::Sweep { pit, seeds, store });
            }
        }
    }

    fn pour(&mut self, from: Pit, to: Pit) -> u8 {
        let seeds = take(&mut self.0[from.index()]);
        self.0[to.index()] += seeds;
        seeds
    }
}

impl Index<Pit> for Board {
    type Output = u8;

    fn index(&self, pit: Pit) -> &u8 {
        &self.0[pit.index()]
    }
}
