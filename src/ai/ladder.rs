//! Levels 1 to 9 of each game. Matches set them, for even steps in strength.
//!
//! Pupils' progress refers to the levels of `oware` and `mancala`, so those must keep their strength.

use super::network::model_game;
use super::strength::Knowledge::{self, Learned, Seeds};
use crate::rules::Rules;

/// Each level's depth, nodes and knowledge.
type Ladder = [(i32, u64, Knowledge); 9];

pub(super) fn ladder(rules: Rules) -> &'static Ladder {
    [&OWARE, &OURI_PT, &MANCALA, &KALAH][model_game(rules).base_index()]
}

const OWARE: Ladder = [
    (1, 10, Seeds { noise: 12_000 }),
    (1, 10, Seeds { noise: 900 }),
    (1, 10, Seeds { noise: 100 }),
    (2, 50, Seeds { noise: 570 }),
    (2, 50, Seeds { noise: 290 }),
    (3, 250, Seeds { noise: 380 }),
    (4, 1_000, Seeds { noise: 380 }),
    (5, 3_000, Seeds { noise: 360 }),
    (2, 50, Learned { noise: 440 }),
];

const OURI_PT: Ladder = [
    (1, 10, Seeds { noise: 12_000 }),
    (1, 10, Seeds { noise: 900 }),
    (1, 10, Seeds { noise: 140 }),
    (2, 50, Seeds { noise: 270 }),
    (3, 250, Seeds { noise: 320 }),
    (4, 1_000, Seeds { noise: 380 }),
    (2, 50, Learned { noise: 540 }),
    (3, 250, Learned { noise: 310 }),
    (5, 1_000, Learned { noise: 400 }),
];

const MANCALA: Ladder = [
    (1, 10, Seeds { noise: 4_500 }),
    (1, 10, Seeds { noise: 600 }),
    (1, 10, Seeds { noise: 200 }),
    (2, 50, Seeds { noise: 800 }),
    (2, 50, Seeds { noise: 220 }),
    (3, 250, Seeds { noise: 130 }),
    (5, 3_000, Seeds { noise: 130 }),
    (7, 3_000, Learned { noise: 550 }),
    (12, 10_000, Learned { noise: 120 }),
];

const KALAH: Ladder = [
    (1, 10, Seeds { noise: 4_500 }),
    (1, 10, Seeds { noise: 600 }),
    (1, 10, Seeds { noise: 200 }),
    (2, 50, Seeds { noise: 2_000 }),
    (2, 50, Seeds { noise: 190 }),
    (3, 250, Seeds { noise: 130 }),
    (5, 3_000, Seeds { noise: 260 }),
    (7, 3_000, Learned { noise: 950 }),
    (12, 10_000, Learned { noise: 600 }),
];
