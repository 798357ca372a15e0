//! The learned evaluation: how far ahead the mover will finish, beyond the stores' lead.
//!
//! Each of 18 [`Inputs`] picks one row of weights. The rows are summed, and neighbouring sums are
//! multiplied in pairs, so that one product can mean "this and that". The products feed [`MIXED`]
//! units, and those one output. All of it is integer arithmetic, so every build gives the same answer.

mod inputs;
#[cfg_attr(all(target_arch = "wasm32", feature = "simd"), path = "simd.rs")]
#[cfg_attr(all(target_arch = "wasm32", not(feature = "simd")), path = "scalar.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod kernel;
mod waiting;

use std::array::from_fn;

pub use inputs::Inputs;
use inputs::{FACTS, PLAIN_ROWS, ROWS};
pub use waiting::waiting_moves;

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

/// The seeds in play from which each phase but the first applies.
const PHASE_SEEDS: [i32; 3] = [16, 21, 28];

/// Of the games that [`model_game`] chooses from, in the table's order.
static WEIGHTS: [&[u8]; 4] = [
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

/// What a game's network is made of, apart from its width.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Oware is the hardest game, so its network sees more, and mixes differently as seeds leave the board.
    is_detailed: bool,
}

impl Shape {
    pub fn of(rules: Rules) -> Shape {
        Shape { is_detailed: model_game(rules) == Rules::Oware }
    }

    /// The rows of weights in a block.
    pub fn rows(self) -> usize {
        if self.is_detailed { ROWS } else { PLAIN_ROWS }
    }

    pub fn phases(self) -> usize {
        if self.is_detailed { 1 + PHASE_SEEDS.len() } else { 1 }
    }

    #[inline]
    pub fn phase(self, board: Board) -> usize {
        if self.is_detailed { PHASE_SEEDS.iter().filter(|&&seeds| board.seeds() >= seeds).count() } else { 0 }
    }

    #[inline]
    pub fn inputs(self, rules: Rules, board: Board) -> Inputs {
        inputs::inputs(rules, board, self.is_detailed)
    }
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block([[i8; WIDTH]; ROWS]);

impl Block {
    /// It cannot panic, which would put a different file name in each wasm build and shift all its data.
    #[inline]
    fn row(&self, input: u16) -> &[i8; WIDTH] {
        &self.0[usize::from(input).min(ROWS - 1)]
    }
}

/// For each two of a block's products, each unit's two weights: the order that a vector dot product takes.
#[repr(C, align(64))]
struct Mixers([[i16; 2 * MIXED]; PRODUCTS / 2]);

/// The weights that follow the products, for one part of the game.
struct Phase {
    /// By block.
    mixers: Vec<Mixers>,
    biases: [i32; MIXED],
    outputs: [i32; MIXED],
}

impl Phase {
    fn decode(head: &[u8], mixers: &[u8]) -> Phase {
        let of_block = |bytes: &[u8]| {
            let weight = |product: usize, unit: usize| i16::from(bytes[product * MIXED + unit] as i8);
            Mixers(from_fn(|two| from_fn(|index| weight(2 * two + index % 2, index / 2))))
        };
        let weight = |index: usize| i32::from(head[index] as i8);
        Phase {
            mixers: mixers.chunks(PRODUCTS * MIXED).map(of_block).collect(),
            biases: from_fn(|unit| weight(unit) * ROW_ONE * ROW_ONE),
            outputs: from_fn(|unit| weight(MIXED + unit)),
        }
    }

    #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
    #[inline]
    fn output(&self, mixed: [i32; MIXED]) -> i32 {
        mixed.iter().zip(&self.outputs).map(|(&unit, weight)| unit.clamp(0, LARGEST_MIXED) * weight).sum()
    }
}

pub struct Network {
    shape: Shape,
    blocks: Vec<Block>,
    phases: Vec<Phase>,
}

impl Network {
    pub fn of(rules: Rules) -> Network {
        Network::decode(Shape::of(rules), WEIGHTS[model_game(rules).base_index()])
    }

    /// Reads a signed byte a weight: each phase's biases and outputs, each phase's mixers, then each block's rows.
    pub fn decode(shape: Shape, bytes: &[u8]) -> Network {
        let (heads, body) = bytes.split_at(shape.phases() * 2 * MIXED);
        let count = body.len() / (shape.phases() * PRODUCTS * MIXED + shape.rows() * WIDTH);
        let (mixers, rows) = body.split_at(shape.phases() * count * PRODUCTS * MIXED);
        let mut blocks = vec![Block([[0; WIDTH]; ROWS]); count];
        let weights = blocks.iter_mut().flat_map(|block| block.0[..shape.rows()].as_flattened_mut());
        weights
            .zip(rows)
            .for_each(|(weight, &byte)| *weight = (byte as i8).clamp(-LARGEST_IN_A_ROW, LARGEST_IN_A_ROW));
        let phases = heads.chunks(2 * MIXED).zip(mixers.chunks(count * PRODUCTS * MIXED));
        Network { shape, blocks, phases: phases.map(|(head, mixers)| Phase::decode(head, mixers)).collect() }
    }

    pub fn evaluate(&self, rules: Rules, board: Board) -> Score {
        let (phase, inputs) = (&self.phases[self.shape.phase(board)], self.shape.inputs(rules, board));
        kernel::forward(&self.blocks, phase, &inputs) / (ROW_ONE * ROW_ONE * ONE * ONE / OUTPUT_SCALE)
    }
}
