//! The rule sets, one row each. Everything else asks this table, so a new rule set is a new row.

use serde::Serialize;

use super::rule_set::{Capture, Feeding, GrandSlam, Leftovers, RuleSet, Sowing, Total};

/// Makes the enum and the table from one list, so that neither can lack what the other has.
macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $name:ident => $row:expr,)*) => {
        /// A rule set. It parses from, and prints as, its id: the variant's name in kebab case.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        pub enum Rules {
            $($(#[$attribute])* $name,)*
        }

        impl Rules {
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            // A match and not an array, so that each question compiles to a comparison.
            #[inline(always)]
            pub(super) const fn row(self) -> &'static RuleSet {
                match self {
                    $(Self::$name => &$row,)*
                }
            }
        }
    };
}

rule_sets! {
    #[default]
    Oware => RuleSet {
        id: "oware",
        record_tag: "Oware Abapa",
        other_names: &["ouri", "awele", "aweleouri", "awale", "abapa", "wari"],
        link_digit: 0,
        sowing: Sowing::PastStores,
        capture: Capture::TwosAndThrees,
        grand_slam: GrandSlam::Forfeited,
        feeding: Feeding::Required,
        single_seeds_wait: false,
        winning_store: Some(25),
        leftovers: Leftovers::OwnRow,
        usual_seeds: 4,
        offered_seeds: (4, 4),
        total: Total::Exactly(48),
        course: Rules::Oware,
    },
    OuriPt => RuleSet {
        id: "ouri-pt",
        record_tag: "Ouri PT",
        other_names: &["ouridetorneio", "ouriportugues", "portugueseouri"],
        link_digit: 1,
        sowing: Sowing::PastStores,
        capture: Capture::TwosAndThrees,
        grand_slam: GrandSlam::Taken,
        feeding: Feeding::Required,
        single_seeds_wait: true,
        winning_store: Some(25),
        leftovers: Leftovers::OwnRow,
        usual_seeds: 4,
        offered_seeds: (4, 4),
        total: Total::Exactly(48),
        course: Rules::OuriPt,
    },
    Mancala => RuleSet {
        id: "mancala",
        record_tag: "Mancala",
        other_names: &["classroommancala"],
        link_digit: 2,
        sowing: Sowing::IntoOwnStore,
        capture: Capture::Opposite,
        grand_slam: GrandSlam::Taken,
        feeding: Feeding::Optional,
        single_seeds_wait: false,
        winning_store: None,
        leftovers: Leftovers::Uncounted,
        usual_seeds: 3,
        offered_seeds: (3, 6),
        total: Total::AtMost(72),
        course: Rules::Mancala,
    },
    Kalah => RuleSet {
        id: "kalah",
        record_tag: "Kalah",
        other_names: &["kalaha"],
        link_digit: 3,
        sowing: Sowing::IntoOwnStore,
        capture: Capture::OppositeAndOwn,
        grand_slam: GrandSlam::Taken,
        feeding: Feeding::Never,
        single_seeds_wait: false,
        winning_store: None,
        leftovers: Leftovers::OwnRow,
        usual_seeds: 4,
        offered_seeds: (3, 6),
        total: Total::AtMost(72),
        course: Rules::Kalah,
    },
}
