//! The learned evaluation: how far ahead the mover will finish, beyond the stores' lead.
//!
//! Each of 18 [`inputs`] picks one row of weights. The rows are summed, and neighbouring sums are
//! multiplied in pairs, so that one product can mean "this and that". The products feed [`MIXED`]
//! units, and those one output. All of it is integer arithmetic, so every build gives the same answer.

mod inputs;
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "simd.rs")]
#[cfg_attr(all(target_arch = "wasm32", not(feature = "simd")), path = "scalar.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod kernel;

pub use inputs::{FACTS, Inputs, ROWS, inputs};

use super::board::Board;
use super::score::Score;
use crate::rules::{Answer, Rules};

/// Sums in a block. A network is as many blocks wide as its game deserves.
pub const WIDTH: usize = 64;
pub const PRODUCTS: usize = WIDTH / 2;
pub const MIXED: usize = 16;
/// The integer that stands for 1 in a row, and in any other weight.
pub const ROW_ONE: i32 = 16;
pub const ONE: i32 = 64;
/// Small enough that one player's rows always add up within a byte.
pub const LARGEST_IN_A_ROW: i8 = i8::MAX / FACTS as i8;
/// Hundredths of a seed in an output of 1.
pub const OUTPUT_SCALE: i32 = 512;
/// Far above any unit's real value. It keeps the output within 32 bits.
const LARGEST_MIXED: i32 = 1 << 20;

/// In the order of the named games.
static WEIGHTS: [&[u8]; Rules::NAMED.len()] = [
    include_bytes!("oware.weights"),
    include_bytes!("ouri-pt.weights"),
    include_bytes!("mancala.weights"),
    include_bytes!("kalah.weights"),
];

/// The named game whose network and levels suit `rules`. One answer decides it, since it changes good play
/// more than the others do: whether seeds kept at home will count, or whether single seeds can gain time.
pub fn model_game(rules: Rules) -> Rules {
    match rules.sows_into_store() {
        true if rules.has(Answer::RestOwner) => Rules::Kalah,
        true => Rules::Mancala,
        false if rules.single_seeds_wait() => Rules::OuriPt,
        false => Rules::Oware,
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block {
    rows: [[i8; WIDTH]; ROWS],
    /// For each two products, each unit's two weights: the order that a vector dot product takes.
    mixers: [[i16; 2 * MIXED]; PRODUCTS / 2],
}

impl Block {
    /// It cannot panic, which would put a different file name in each wasm build and shift all its data.
    #[inline]
    fn row(&self, input: u16) -> &[i8; WIDTH] {
        &self.rows[usize::from(input).min(ROWS - 1)]
    }
}

pub struct Network {
    blocks: Vec<Block>,
    biases: [i32; MIXED],
    outputs: [i32; MIXED],
}

impl Network {
    pub fn of(rules: Rules) -> Network {
        Network::decode(WEIGHTS[model_game(rules).base_index()])
    }

    /// Reads a signed byte a weight: biases, outputs, each product's mixers, then each block's rows.
    pub fn decode(bytes: &[u8]) -> Network {
        let (head, body) = bytes.split_at(2 * MIXED);
        let count = body.len() / (PRODUCTS * MIXED + ROWS * WIDTH);
        let (mixers, rows) = body.split_at(count * PRODUCTS * MIXED);
        let mut blocks =
            vec![Block { rows: [[0; WIDTH]; ROWS], mixers: [[0; 2 * MIXED]; PRODUCTS / 2] }; count];
        for (index, &byte) in mixers.iter().enumerate() {
            let (product, unit) = (index / MIXED % PRODUCTS, index % MIXED);
            blocks[index / MIXED / PRODUCTS].mixers[product / 2][2 * unit + product % 2] =
                (byte as i8).into();
        }
        let weights = blocks.iter_mut().flat_map(|block| block.rows.as_flattened_mut());
        weights
            .zip(rows)
            .for_each(|(weight, &byte)| *weight = (byte as i8).clamp(-LARGEST_IN_A_ROW, LARGEST_IN_A_ROW));
        let weight = |index: usize| i32::from(head[index] as i8);
        Network {
            blocks,
            biases: std::array::from_fn(|unit| weight(unit) * ROW_ONE * ROW_ONE),
            outputs: std::array::from_fn(|unit| weight(MIXED + unit)),
        }
    }

    pub fn evaluate(&self, rules: Rules, board: Board) -> Score {
        kernel::forward(self, &inputs(rules, board)) / (ROW_ONE * ROW_ONE * ONE * ONE / OUTPUT_SCALE)
    }

    #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
    #[inline]
    fn output(&self, mixed: [i32; MIXED]) -> i32 {
        mixed.iter().zip(&self.outputs).map(|(&unit, weight)| unit.clamp(0, LARGEST_MIXED) * weight).sum()
    }
}
