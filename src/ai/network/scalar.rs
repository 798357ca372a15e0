//! The network's arithmetic for WebAssembly without SIMD. It adds eight weights at a time in one
//! word, and passes over the products that are nothing, which most are.

use super::{Block, FACTS, Inputs, LARGEST_IN_A_ROW, Phase, WIDTH};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
/// Added to each of a player's sums, so that none is negative.
const LIFT: u64 = FACTS as u64 * LARGEST_IN_A_ROW as u64;

#[inline(never)]
pub fn forward(blocks: &[Block], phase: &Phase, inputs: &Inputs) -> i32 {
    let mut mixed = phase.biases;
    for (block, mixers) in blocks.iter().zip(&phase.mixers) {
        let (mine, theirs) = (add_rows(block, &inputs[0]), add_rows(block, &inputs[1]));
        for ((mine, theirs), mixers) in mine.into_iter().zip(theirs).zip(mixers.0.as_chunks::<2>().0) {
            let both =
                |shift: u32| (mine >> shift & (0xff * EACH_PAIR)) + (theirs >> shift & (0xff * EACH_PAIR));
            let (first, second) = (both(0), both(8));
            let positive = |sums: u64| sums + (0x7fff - 2 * LIFT) * EACH_PAIR;
            let mut active = positive(first) & positive(second) & (0x8000 * EACH_PAIR);
            while active != 0 {
                let pair = active.trailing_zeros() as usize / 16;
                let factor = |sums: u64| {
                    (i32::from((sums >> (16 * pair)) as u16) - 2 * LIFT as i32).min(i8::MAX.into())
                };
                let product = factor(first) * factor(second);
                for (unit, weights) in mixed.iter_mut().zip(mixers[pair / 2 % 2].as_chunks::<2>().0) {
                    *unit += product * i32::from(weights[pair % 2]);
                }
                active &= active - 1;
            }
        }
    }
    phase.output(mixed)
}

/// One player's sums, a byte each, with [`LIFT`] added.
#[inline]
fn add_rows(block: &Block, inputs: &[u16; FACTS]) -> [u64; WIDTH / 8] {
    // Flipping a signed byte's top bit adds 128. Whatever that carries between bytes is taken off in advance.
    let mut sums =
        [(LIFT * EACH_BYTE).wrapping_sub((FACTS as u64 * 0x80).wrapping_mul(EACH_BYTE)); WIDTH / 8];
    for &input in inputs {
        for (sum, weights) in sums.iter_mut().zip(block.row(input).as_chunks().0) {
            *sum = sum.wrapping_add(u64::from_le_bytes(weights.map(i8::cast_unsigned)) ^ (0x80 * EACH_BYTE));
        }
    }
    sums
}
