//! The network's arithmetic in WebAssembly SIMD. Nothing else is compiled with SIMD, which keeps
//! the difference between the two wasm builds small.

use std::arch::wasm32::*;

use super::{Block, FACTS, Inputs, LARGEST_MIXED, MIXED, Phase, WIDTH};

#[inline(never)]
#[target_feature(enable = "simd128")]
pub fn forward(blocks: &[Block], phase: &Phase, inputs: &Inputs) -> i32 {
    let mut mixed = [i32x4_splat(0); MIXED / 4];
    for (block, mixers) in blocks.iter().zip(&phase.mixers) {
        let (mine, theirs) = (add_rows(block, &inputs[0]), add_rows(block, &inputs[1]));
        for ((mine, theirs), mixers) in mine.into_iter().zip(theirs).zip(mixers.0.as_chunks::<4>().0) {
            let pairs = i8x16_max(i8x16_add_sat(mine, theirs), i8x16_splat(0));
            let products = i16x8_mul(v128_and(pairs, i16x8_splat(0xff)), u16x8_shr(pairs, 8));
            mix::<0>(&mut mixed, products, &mixers[0]);
            mix::<1>(&mut mixed, products, &mixers[1]);
            mix::<2>(&mut mixed, products, &mixers[2]);
            mix::<3>(&mut mixed, products, &mixers[3]);
        }
    }
    let mut sum = i32x4_splat(0);
    let heads = phase.biases.as_chunks().0.iter().zip(phase.outputs.as_chunks().0);
    for (units, (&biases, &outputs)) in mixed.into_iter().zip(heads) {
        let units = i32x4_max(i32x4_add(units, load_32(biases)), i32x4_splat(0));
        sum = i32x4_add(sum, i32x4_mul(i32x4_min(units, i32x4_splat(LARGEST_MIXED)), load_32(outputs)));
    }
    let sum = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
    i32x4_extract_lane::<0>(sum) + i32x4_extract_lane::<1>(sum)
}

#[inline]
#[target_feature(enable = "simd128")]
fn add_rows(block: &Block, inputs: &[u16; FACTS]) -> [v128; WIDTH / 16] {
    let mut sums = [i8x16_splat(0); WIDTH / 16];
    for &input in inputs {
        for (sum, &weights) in sums.iter_mut().zip(block.row(input).as_chunks().0) {
            *sum = i8x16_add(*sum, load_8(weights));
        }
    }
    sums
}

/// Adds the two products in lane `TWO` to every unit.
#[inline]
#[target_feature(enable = "simd128")]
fn mix<const TWO: usize>(mixed: &mut [v128; MIXED / 4], products: v128, mixers: &[i16; 2 * MIXED]) {
    let spread = i32x4_shuffle::<TWO, TWO, TWO, TWO>(products, products);
    for (units, &weights) in mixed.iter_mut().zip(mixers.as_chunks().0) {
        *units = i32x4_add(*units, i32x4_dot_i16x8(spread, load_16(weights)));
    }
}

// Each of these three compiles to one instruction, and needs no `unsafe`.
#[inline]
#[target_feature(enable = "simd128")]
fn load_8([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]: [i8; 16]) -> v128 {
    i8x16(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
}

#[inline]
#[target_feature(enable = "simd128")]
fn load_16([a, b, c, d, e, f, g, h]: [i16; 8]) -> v128 {
    i16x8(a, b, c, d, e, f, g, h)
}

#[inline]
#[target_feature(enable = "simd128")]
fn load_32([a, b, c, d]: [i32; 4]) -> v128 {
    i32x4(a, b, c, d)
}
