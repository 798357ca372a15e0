//! Who stands better in a position, and by how much.

use serde::Serialize;

use crate::ai::{Proof, ScoredMove};
use crate::rules::{Outcome, Side, Winner};

/// The lead, in hundredths of a seed, at which the graph is about 70% of the way to a certain win.
const CLEAR_LEAD: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    /// From -100, a certain win for North, to 100, a certain win for South.
    pub height: i8,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Verdict {
    Level,
    /// The engine expects this side to end about so many seeds ahead.
    Ahead {
        side: Side,
        seeds: u8,
    },
    /// This side has won, or wins with best play.
    Winning {
        side: Side,
    },
}

impl Standing {
    pub(super) const LEVEL: Self = Self { height: 0, verdict: Verdict::Level };

    /// How the game stands if `mover` plays this.
    pub fn after(mover: Side, scored: &ScoredMove) -> Self {
        let favoured = |lead: i32| if lead > 0 { mover } else { !mover };
        if matches!(scored.proof, Some(Proof::Win | Proof::Loss)) {
            return Self::winning(favoured(scored.score));
        }
        // The score also says how sure the engine is. The graph shows that, and a figure must not.
        let score = scored.score.abs() as f32;
        // One more seed matters less the larger the lead, so the scale flattens.
        let height = (100.0 * score / (score * score + CLEAR_LEAD * CLEAR_LEAD).sqrt()) as i8;
        let verdict = match whole_seeds(scored) {
            0 => Verdict::Level,
            seeds => Verdict::Ahead { side: favoured(seeds.into()), seeds: seeds.unsigned_abs() },
        };
        Self { height: sign(favoured(scored.score)) * height, verdict }
    }

    pub(super) fn at_end(outcome: Outcome) -> Self {
        match outcome.winner {
            Winner::South => Self::winning(Side::South),
            Winner::North => Self::winning(Side::North),
            Winner::Draw => Self::LEVEL,
        }
    }

    /// How much higher this is than `other`, as `side` sees it.
    pub(super) fn above(self, other: Self, side: Side) -> i16 {
        (i16::from(self.height) - i16::from(other.height)) * i16::from(sign(side))
    }

    fn winning(side: Side) -> Self {
        Self { height: sign(side) * 100, verdict: Verdict::Winning { side } }
    }
}

/// The lead that the mover can expect to end with.
pub(super) fn whole_seeds(scored: &ScoredMove) -> i8 {
    ((scored.margin + 50 * scored.margin.signum()) / 100) as i8
}

fn sign(side: Side) -> i8 {
    match side {
        Side::South => 1,
        Side::North => -1,
    }
}
