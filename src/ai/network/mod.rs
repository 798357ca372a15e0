//! The learned evaluation: how far ahead the mover will finish, beyond the stores' lead.
//!
//! The count of each of the 14 pits picks one row of weights. Their sum is a hidden layer, which
//! feeds a second of [`MIXED`] units and then one output. All of it is integer arithmetic, so every
//! build gives the same answer.

#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "simd.rs")]
#[cfg_attr(all(target_arch = "wasm32", not(feature = "simd")), path = "scalar.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod kernel;

use super::board::Board;
use super::score::Score;
use crate::rules::Rules;

pub const PITS: usize = 14;
/// Counts from 0 to 24 have a row each, and larger ones share the last.
const COUNTS: usize = 25;
pub const INPUTS: usize = PITS * COUNTS;
/// Hidden units in a block. A network is as many blocks wide as its game deserves.
pub const WIDTH: usize = 64;
pub const MIXED: usize = 16;
/// The integer that stands for a weight or an activation of 1.
pub const ONE: i32 = 64;
/// Hundredths of a seed in an output of 1.
pub const OUTPUT_SCALE: i32 = 512;

/// Added to every weight of a row, so that packed sums never borrow from a neighbour.
const ROW_OFFSET: i16 = 128;

static WEIGHTS: &[(Rules, &[u8])] = &[
    (Rules::Oware, include_bytes!("oware.weights")),
    (Rules::OuriPt, include_bytes!("ouri-pt.weights")),
    (Rules::Mancala, include_bytes!("mancala.weights")),
    (Rules::Kalah, include_bytes!("kalah.weights")),
];

type Lanes = [i16; WIDTH];

#[repr(align(64))]
struct Block {
    rows: [Lanes; INPUTS],
    mixers: [Lanes; MIXED],
}

impl Block {
    /// It cannot panic, which would put a different file name in each wasm build and shift all its data.
    #[inline]
    fn row(&self, input: usize) -> &Lanes {
        &self.rows[input.min(INPUTS - 1)]
    }
}

pub struct Network {
    blocks: Vec<Block>,
    biases: [i32; MIXED],
    outputs: [i32; MIXED],
}

impl Network {
    /// A rule set needs none: without one, Tux counts seeds.
    pub fn of(rules: Rules) -> Option<Network> {
        WEIGHTS.iter().find(|&&(owner, _)| owner == rules).map(|(_, bytes)| Network::decode(bytes))
    }

    /// Reads a signed byte a weight: biases, outputs, then each block's rows and mixers.
    pub fn decode(bytes: &[u8]) -> Network {
        let (head, body) = bytes.split_at(2 * MIXED);
        let blocks = body.chunks_exact((INPUTS + MIXED) * WIDTH).map(|bytes| {
            let mut block = Block { rows: [[0; WIDTH]; INPUTS], mixers: [[0; WIDTH]; MIXED] };
            let weights = block.rows.iter_mut().chain(&mut block.mixers).flatten();
            weights.zip(bytes).for_each(|(weight, &byte)| *weight = (byte as i8).into());
            block.rows.as_flattened_mut().iter_mut().for_each(|weight| *weight += ROW_OFFSET);
            block
        });
        let weight = |index: usize| i32::from(head[index] as i8);
        Network {
            blocks: blocks.collect(),
            biases: std::array::from_fn(|unit| weight(unit) * ONE),
            outputs: std::array::from_fn(|unit| weight(MIXED + unit)),
        }
    }

    pub fn evaluate(&self, rules: Rules, board: Board) -> Score {
        kernel::forward(self, as_seen(rules, board)) / (ONE * ONE * ONE / OUTPUT_SCALE)
    }

    #[inline]
    fn output(&self, mixed: [i32; MIXED]) -> i32 {
        mixed.iter().zip(&self.outputs).map(|(&unit, weight)| unit.max(0) * weight).sum()
    }
}

/// Stores matter only where a full one ends the game.
pub fn as_seen(rules: Rules, board: Board) -> Board {
    if rules.winning_store().is_some() { board } else { board.without_stores() }
}

/// The row that each pit picks.
#[inline]
pub fn inputs(board: Board) -> [usize; PITS] {
    let mut rows = [0; PITS];
    for pit in 0..PITS / 2 {
        rows[pit] = pit * COUNTS + board.mine.pit(pit).min(COUNTS - 1);
        rows[7 + pit] = (7 + pit) * COUNTS + board.theirs.pit(pit).min(COUNTS - 1);
    }
    rows
}
