//! The named games, one row each. Any other rule set is one of these with some answers changed.

use super::question::Answer::{self, *};
use super::{Rules, Total};

pub(super) struct NamedGame {
    pub id: &'static str,
    pub record_tag: &'static str,
    /// What else people call it, in small letters without spaces or accents.
    pub other_names: &'static [&'static str],
    pub answers: [Answer; 3],
    pub usual_seeds: u8,
    pub offered_seeds: (u8, u8),
    pub total: Total,
}

/// A row's place stands for it in links, so a new one goes last.
pub(super) const NAMED_GAMES: [NamedGame; 4] = [
    NamedGame {
        id: "oware",
        record_tag: "Oware Abapa",
        other_names: &["ouri", "awele", "aweleouri", "awale", "abapa", "wari"],
        answers: [SlamSpared, SinglesFree, EmptyAllowed],
        usual_seeds: 4,
        offered_seeds: (4, 4),
        total: Total::Exactly(48),
    },
    NamedGame {
        id: "ouri-pt",
        record_tag: "Ouri PT",
        other_names: &["ouridetorneio", "ouriportugues", "portugueseouri"],
        answers: [SlamTaken, SinglesWait, EmptyAllowed],
        usual_seeds: 4,
        offered_seeds: (4, 4),
        total: Total::Exactly(48),
    },
    NamedGame {
        id: "mancala",
        record_tag: "Mancala",
        other_names: &["classroommancala"],
        answers: [CaptureOpposite, EndReach, RestNobody],
        usual_seeds: 3,
        offered_seeds: (3, 6),
        total: Total::AtMost(72),
    },
    NamedGame {
        id: "kalah",
        record_tag: "Kalah",
        other_names: &["kalaha"],
        answers: [CaptureBoth, EndRow, RestOwner],
        usual_seeds: 4,
        offered_seeds: (3, 6),
        total: Total::AtMost(72),
    },
];

#[expect(non_upper_case_globals, reason = "they are used as an enum's variants are")]
impl Rules {
    pub const Oware: Self = Self::named(0);
    pub const OuriPt: Self = Self::named(1);
    pub const Mancala: Self = Self::named(2);
    pub const Kalah: Self = Self::named(3);

    /// The named games, in the table's order.
    pub const NAMED: [Self; NAMED_GAMES.len()] = {
        let mut named = [Self::Oware; NAMED_GAMES.len()];
        let mut row = 0;
        while row < named.len() {
            named[row] = Self::named(row);
            row += 1;
        }
        named
    };
}
