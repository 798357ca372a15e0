//! The network's arithmetic in the widest vectors that the build may use.

use wide::bytemuck::cast;
use wide::{i8x64, i16x32, i32x16};

use super::{Block, Inputs, PRODUCTS, Phase};

#[inline]
pub fn forward(blocks: &[Block], phase: &Phase, inputs: &Inputs) -> i32 {
    // Four running sums, so that no addition waits for the one before.
    let mut mixed = [i32x16::new(phase.biases), i32x16::ZERO, i32x16::ZERO, i32x16::ZERO];
    for (block, mixers) in blocks.iter().zip(&phase.mixers) {
        let sum = |inputs: &[u16]| {
            inputs.iter().fold(i8x64::ZERO, |sum, &input| sum + i8x64::new(*block.row(input)))
        };
        let pairs: i16x32 = cast(sum(&inputs[0]).saturating_add(sum(&inputs[1])).max(i8x64::ZERO));
        let products: [i32; PRODUCTS / 2] = cast((pairs & i16x32::splat(0xff)) * (pairs >> 8));
        // Spreading a value from memory is quicker than picking it out of a vector.
        for (index, (&two, &mixers)) in std::hint::black_box(&products).iter().zip(&mixers.0).enumerate() {
            mixed[index % 4] += cast::<_, i16x32>(i32x16::splat(two)).dot(i16x32::new(mixers));
        }
    }
    phase.output((mixed[0] + mixed[1] + mixed[2] + mixed[3]).to_array())
}
