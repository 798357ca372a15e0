use super::{Pit, Position, RuleError, Rules, Side, Total};

/// An arrangement of seeds that nobody has checked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The seeds in each [`Pit`].
    pub pits: [u8; Pit::COUNT],
    pub turn: Side,
}

impl Setup {
    /// A new board with `seeds` in each house, if the rules offer that many.
    pub fn start(rules: Rules, seeds: u8, first: Side) -> Result<Self, RuleError> {
        if !rules.offered_seeds().contains(&seeds) {
            return Err(RuleError::BadSeeds { rules, value: seeds.to_string() });
        }
        Ok(Self::filled(seeds, first))
    }

    /// The seeds a house, if this is a new board that the rules offer.
    pub fn fresh_seeds(self, rules: Rules) -> Option<u8> {
        let seeds = self.pits[0];
        (Self::start(rules, seeds, self.turn) == Ok(self)).then_some(seeds)
    }

    pub(super) fn filled(seeds: u8, turn: Side) -> Self {
        let mut pits = [0; Pit::COUNT];
        pits[..12].fill(seeds);
        Self { pits, turn }
    }

    /// The position that these seeds make. One that is already over is settled at once.
    pub fn validate(self, rules: Rules) -> Result<Position, RuleError> {
        let total = self.pits.into_iter().map(u32::from).sum();
        match rules.total() {
            Total::AtMost(most) if total > most.into() => {
                Err(RuleError::TooManySeeds { total, most: most.into() })
            }
            Total::Exactly(needed) if total != u32::from(needed) => {
                Err(RuleError::WrongTotal { total, needed: needed.into() })
            }
            _ => Ok(Position::settled(rules, self)),
        }
    }
}
