//! The network in floating point, and its gradient descent (Adam).
//!
//! The forward pass uses the weights as they will be rounded, so that what is trained is what is shipped.
//! Every sum is made in a fixed order and without fused operations, so that the width of the
//! processor's vectors changes nothing.

use std::array::from_fn;

use rand::RngExt;
use wide::bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x16 as Lanes;

use super::{Random, Sample, win_chance};
use crate::ai::network::{
    Inputs, LARGEST_IN_A_ROW, MIXED, ONE, OUTPUT_SCALE, PRODUCTS, ROW_ONE, Shape, WIDTH,
};
use crate::ai::score::SEED;
use crate::rules::Rules;

pub const MOST_BLOCKS: usize = 4;
const WEIGHT_DECAY: f32 = 0.01;
const LARGEST_SUM: Lanes = Lanes::splat(i8::MAX as f32 / ROW_ONE as f32);

/// A block's sums: the first factor of each of its products, then the second.
type Sums = [Lanes; WIDTH / 16];
type Products = [Lanes; PRODUCTS / 16];

/// Weights that are rounded alike.
struct Layer {
    one: f32,
    largest: f32,
    decay: f32,
    weights: Vec<Lanes>,
    rounded: Vec<Lanes>,
    gradient: Vec<Lanes>,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<[Lanes; 2]>,
}

impl Layer {
    fn new(vectors: usize, one: i32, largest: i8, decay: f32, mut weight: impl FnMut() -> f32) -> Layer {
        let mut layer = Layer {
            one: one as f32,
            largest: (f32::from(largest) + 0.49) / one as f32,
            decay,
            weights: (0..vectors).map(|_| Lanes::new(from_fn(|_| weight()))).collect(),
            rounded: vec![Lanes::ZERO; vectors],
            gradient: vec![Lanes::ZERO; vectors],
            moments: vec![[Lanes::ZERO, Lanes::ONE]; vectors],
        };
        layer.descend(0.0);
        layer
    }

    fn bytes(&self) -> Vec<u8> {
        cast_slice(&self.rounded).iter().map(|weight: &f32| (weight * self.one) as i8 as u8).collect()
    }

    /// Moves the weights against the gradient gathered so far, and clears it.
    fn descend(&mut self, rate: f32) {
        // Keeps an unused weight and its means from becoming subnormal, which is slow.
        const TRACE: f32 = 1e-12;
        let largest = Lanes::splat(self.largest);
        let weights = self.weights.iter_mut().zip(&mut self.rounded).zip(&mut self.gradient);
        for (((weight, rounded), gradient), [mean, square]) in weights.zip(&mut self.moments) {
            *mean += 0.1 * (*gradient + TRACE - *mean);
            *square += 0.002 * (*gradient * *gradient + TRACE - *square);
            let step = *mean / (square.sqrt() + 1e-3) + self.decay * *weight;
            *weight = (*weight - rate * step).fast_max(-largest).fast_min(largest);
            (*rounded, *gradient) = (round(*weight * self.one) * (1.0 / self.one), Lanes::ZERO);
        }
    }
}

pub struct Model {
    shape: Shape,
    /// For each phase, the biases of the mixed units, then their weights in the output.
    head: Layer,
    mixers: Layer,
    rows: Layer,
    /// The mixers again, by phase, block and unit, for the way back.
    by_unit: Vec<[Products; MIXED]>,
}

impl Model {
    pub fn random(shape: Shape, blocks: usize, row_decay: f32, random: &mut Random) -> Model {
        let mut small = || random.random_range(-0.1..0.1_f32);
        // Biases and rows lean upwards, so that most units begin by being on.
        let mut biases = [[Some(0.2); MIXED], [None; MIXED]].into_iter().flatten().cycle();
        let phases = shape.phases();
        let mut model = Model {
            shape,
            head: Layer::new(2 * phases, ONE, i8::MAX, WEIGHT_DECAY, || {
                biases.next().flatten().unwrap_or_else(&mut small)
            }),
            mixers: Layer::new(phases * blocks * PRODUCTS, ONE, i8::MAX, WEIGHT_DECAY, &mut small),
            rows: Layer::new(
                blocks * shape.rows() * WIDTH / 16,
                ROW_ONE,
                LARGEST_IN_A_ROW,
                row_decay,
                || small() + 0.015,
            ),
            by_unit: vec![Default::default(); phases * blocks],
        };
        model.descend(0.0);
        model
    }

    /// The bytes of a weights file, in which the two factors of a product are neighbours.
    pub fn encode(&self) -> Vec<u8> {
        let interleave = |row: &[u8]| from_fn::<_, WIDTH, _>(|sum| row[sum / 2 + sum % 2 * PRODUCTS]);
        let rows = self.rows.bytes().chunks(WIDTH).flat_map(interleave).collect();
        [self.head.bytes(), self.mixers.bytes(), rows].concat()
    }

    /// Takes one step down the cross-entropy of `batch`, and gives its squared error beforehand.
    pub(super) fn learn(&mut self, rules: Rules, batch: &[Sample], rate: f32) -> f32 {
        let error = batch.iter().map(|sample| self.study(rules, sample).powi(2)).sum();
        self.descend(rate);
        error
    }

    /// Adds one sample's gradient, and gives its error.
    fn study(&mut self, rules: Rules, sample: &Sample) -> f32 {
        let (inputs, phase) = (self.shape.inputs(rules, sample.board), self.shape.phase(sample.board));
        let first_block = phase * self.by_unit.len() / self.shape.phases();
        let (biases, outputs) = (self.head.rounded[2 * phase], self.head.rounded[2 * phase + 1]);
        let mut hidden = [(Sums::default(), Products::default()); MOST_BLOCKS];
        let mut parts = [Lanes::ZERO; 4];
        let blocks = self.rows.rounded.as_chunks().0.chunks(self.shape.rows());
        let mixers = &self.mixers.rounded.as_chunks::<PRODUCTS>().0[first_block..];
        for ((rows, mixers), (sums, products)) in blocks.zip(mixers).zip(&mut hidden) {
            *sums = add_rows(rows, &inputs);
            *products = [sums[0] * sums[2], sums[1] * sums[3]];
            for (product, (&value, &mixer)) in each(products).iter().zip(mixers).enumerate() {
                parts[product % 4] += value * mixer;
            }
        }
        let mixed = (biases + (parts[0] + parts[1]) + (parts[2] + parts[3])).fast_max(Lanes::ZERO);
        let score = (sample.board.lead() * SEED) as f32 + total(mixed * outputs) * OUTPUT_SCALE as f32;
        let error = win_chance(rules, score) - sample.chance;

        let blames = [(error * outputs) & mixed.simd_gt(Lanes::ZERO)];
        self.head.gradient[2 * phase] += blames[0];
        self.head.gradient[2 * phase + 1] += error * mixed;
        let blocks = self.rows.gradient.as_chunks_mut().0.chunks_mut(self.shape.rows());
        let mixers = &mut self.mixers.gradient.as_chunks_mut::<PRODUCTS>().0[first_block..];
        for (((rows, mixers), by_unit), (sums, products)) in
            blocks.zip(mixers).zip(&self.by_unit[first_block..]).zip(&hidden)
        {
            mixers.iter_mut().zip(each(products)).for_each(|(mixer, &value)| *mixer += value * blames[0]);
            let mut shares = [Products::default(); 2];
            for (unit, (&blame, mixers)) in each(&blames).iter().zip(by_unit).enumerate() {
                add(&mut shares[unit % 2], &[blame * mixers[0], blame * mixers[1]]);
            }
            let blame: Sums = from_fn(|sum| {
                let is_free = sums[sum].simd_gt(Lanes::ZERO) & sums[sum].simd_lt(LARGEST_SUM);
                ((shares[0][sum % 2] + shares[1][sum % 2]) * sums[sum ^ 2]) & is_free
            });
            inputs.as_flattened().iter().for_each(|&input| add(&mut rows[usize::from(input)], &blame));
        }
        error
    }

    fn descend(&mut self, rate: f32) {
        for layer in [&mut self.head, &mut self.mixers, &mut self.rows] {
            layer.descend(rate);
        }
        for (product, mixer) in self.mixers.rounded.iter().enumerate() {
            for (weights, weight) in self.by_unit[product / PRODUCTS].iter_mut().zip(mixer.to_array()) {
                cast_slice_mut(weights)[product % PRODUCTS] = weight;
            }
        }
    }
}

#[inline]
fn add_rows(rows: &[Sums], inputs: &Inputs) -> Sums {
    let mut sums = Sums::default();
    inputs.as_flattened().iter().for_each(|&input| add(&mut sums, &rows[usize::from(input)]));
    from_fn(|sum| sums[sum].fast_max(Lanes::ZERO).fast_min(LARGEST_SUM))
}

#[inline]
fn add<const N: usize>(sums: &mut [Lanes; N], more: &[Lanes; N]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += more);
}

/// The lanes one by one, from memory: spreading a value from there is quicker than picking it out of a vector.
#[inline]
fn each<const N: usize>(vectors: &[Lanes; N]) -> &[f32] {
    cast_slice(std::hint::black_box(vectors))
}

/// Sums by halves, whatever order the processor would choose.
#[inline]
fn total(lanes: Lanes) -> f32 {
    let mut lanes = lanes.to_array();
    for half in [8, 4, 2, 1] {
        (0..half).for_each(|lane| lanes[lane] += lanes[half + lane]);
    }
    lanes[0]
}

/// To the nearest whole number: a sum this large has no room for a fraction.
#[inline]
fn round(lanes: Lanes) -> Lanes {
    const LARGE: f32 = (3 << 22) as f32;
    lanes + LARGE - LARGE
}
