//! The questions that a rule set answers. The answers are in `table`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use super::{RuleError, Rules};

/// One row of the table. The method of [`Rules`] with a field's name says what it means.
pub(super) struct RuleSet {
    pub id: &'static str,
    pub record_tag: &'static str,
    pub other_names: &'static [&'static str],
    pub link_digit: u8,
    pub sowing: Sowing,
    pub capture: Capture,
    pub grand_slam: GrandSlam,
    pub feeding: Feeding,
    pub single_seeds_wait: bool,
    pub winning_store: Option<u8>,
    pub leftovers: Leftovers,
    pub usual_seeds: u8,
    pub offered_seeds: (u8, u8),
    pub total: Total,
    pub course: Rules,
}

/// Where the seeds of a move fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sowing {
    /// In houses only. A lap skips the house that it came from.
    PastStores,
    /// In the mover's store too, where a last seed earns another move. A lap skips no house.
    IntoOwnStore,
}

/// What the last seed of a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// In the opponent's row: the run of houses with 2 or 3 seeds that ends where it fell.
    TwosAndThrees,
    /// In an empty house of the mover's: the seeds opposite.
    Opposite,
    /// The seeds opposite, if there are any, and itself with them.
    OppositeAndOwn,
}

/// What becomes of a capture that would empty the opponent's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GrandSlam {
    /// The move stands, and takes nothing.
    Forfeited,
    /// Where feeding is required, the same player then moves again.
    Taken,
}

/// What a player does who faces an empty row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeding {
    /// They must sow into it. If they cannot, the game ends.
    Required,
    /// They play any house, as long as one could reach it.
    Optional,
    /// Nothing: an empty row ends the game.
    Never,
}

/// Whose the seeds are that remain in the houses at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Leftovers {
    OwnRow,
    Uncounted,
}

/// How many seeds a position holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Exactly(u8),
    AtMost(u8),
}

impl Rules {
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The value of a record's `Variant` tag.
    pub const fn record_tag(self) -> &'static str {
        self.row().record_tag
    }

    /// What else people call it, in small letters without spaces or accents.
    pub const fn other_names(self) -> &'static [&'static str] {
        self.row().other_names
    }

    /// What stands for it in a link. A released digit never changes.
    pub const fn link_digit(self) -> u8 {
        self.row().link_digit
    }

    #[inline]
    pub const fn sowing(self) -> Sowing {
        self.row().sowing
    }

    #[inline]
    pub const fn sows_into_store(self) -> bool {
        matches!(self.sowing(), Sowing::IntoOwnStore)
    }

    /// Whether a position can come back. It cannot if every lap leaves a seed in a store.
    #[inline]
    pub const fn can_cycle(self) -> bool {
        !self.sows_into_store()
    }

    #[inline]
    pub const fn capture(self) -> Capture {
        self.row().capture
    }

    #[inline]
    pub const fn grand_slam(self) -> GrandSlam {
        self.row().grand_slam
    }

    #[inline]
    pub const fn feeding(self) -> Feeding {
        self.row().feeding
    }

    #[inline]
    pub const fn must_feed(self) -> bool {
        matches!(self.feeding(), Feeding::Required)
    }

    /// Whether a player can ever move twice running.
    pub const fn has_extra_turns(self) -> bool {
        self.sows_into_store() || (self.must_feed() && matches!(self.grand_slam(), GrandSlam::Taken))
    }

    /// Whether a single seed may be played only if no playable house holds more.
    #[inline]
    pub const fn single_seeds_wait(self) -> bool {
        self.row().single_seeds_wait
    }

    /// The seeds in a store that end the game at once, with the houses left as they are.
    #[inline]
    pub const fn winning_store(self) -> Option<u8> {
        self.row().winning_store
    }

    #[inline]
    pub const fn leftovers(self) -> Leftovers {
        self.row().leftovers
    }

    /// The seeds in each house at the usual start.
    pub const fn usual_seeds(self) -> u8 {
        self.row().usual_seeds
    }

    /// The seeds in each house that a game may start with.
    pub const fn offered_seeds(self) -> RangeInclusive<u8> {
        let (least, most) = self.row().offered_seeds;
        least..=most
    }

    pub const fn total(self) -> Total {
        self.row().total
    }

    /// The rule set whose lessons and puzzles this one uses.
    pub const fn course(self) -> Self {
        self.row().course
    }

    /// Every rule set by `name`, as in "a, b or c".
    pub(crate) fn listed(name: fn(Self) -> &'static str) -> String {
        let [others @ .., last] = Self::ALL.map(name);
        format!("{} or {last}", others.join(", "))
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(id: &str) -> Result<Self, RuleError> {
        let known = Self::ALL.into_iter().find(|rules| rules.id() == id);
        known.ok_or_else(|| RuleError::UnknownRules { value: id.into() })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
