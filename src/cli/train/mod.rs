//! `train`: learns an evaluation from nothing but the rules, by rounds of self-play and study.

mod model;
mod recipe;
mod selfplay;
mod tree;

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::value_parser;
use rand::{RngExt, SeedableRng};

use super::{Random, print, progress_bar};
use crate::ai::board::Board;
use crate::ai::endgames::Endgames;
use crate::ai::network::{Network, Shape};
use crate::rules::Rules;
use model::{MOST_BLOCKS, Model};
use recipe::Recipe;
use tree::Tree;

const BATCH: usize = 2048;
/// How often a board is studied, on average.
const REPEATS: usize = 20;
const FEWEST_LINES: u32 = 8;

/// A flag that is left out follows the rule set's recipe.
#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The weights file, written after every round
    #[arg(long)]
    out: PathBuf,
    /// The network's width, in blocks of 64 sums
    #[arg(long, value_parser = value_parser!(u8).range(1..=MOST_BLOCKS as i64))]
    blocks: Option<u8>,
    #[arg(long)]
    rounds: Option<u32>,
    /// New boards in each round
    #[arg(long, default_value_t = 250_000, value_parser = value_parser!(u32).range(1000..))]
    boards: u32,
    /// Lines searched for each move of self-play: this many halfway, and twice as many at the end
    #[arg(long, value_parser = value_parser!(u32).range(..=10_000))]
    lines: Option<u32>,
    /// The seeds in play from which self-play knows the ending
    #[arg(long, value_parser = value_parser!(u8).range(..=15))]
    endgame_seeds: Option<u8>,
    /// The first learning rate. It falls to nothing within each round, and starts lower in the next
    #[arg(long, default_value_t = 0.012)]
    rate: f32,
    /// How hard the rows' weights are pulled towards nothing. More makes a file that compresses better
    #[arg(long)]
    decay: Option<f32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
struct Sample {
    board: Board,
    chance: f32,
}

/// Squashes a score between 0 and 1. Where the margin is learned, it does so only gently.
fn win_chance(rules: Rules, score: f32) -> f32 {
    let scale = if rules.winning_store().is_some() { 300.0 } else { 1000.0 };
    // The exponential, by squaring: the last digit of `exp` depends on the system.
    let odds = (0..8).fold(1.0 + score.abs() / (256.0 * scale), |power, _| power * power);
    0.5 + (0.5 - 1.0 / (1.0 + odds)).copysign(score)
}

pub fn run(options: &Options) -> Result<()> {
    let (rules, boards, recipe) = (options.rules, options.boards as usize, Recipe::of(options.rules));
    let rounds = options.rounds.unwrap_or(recipe.rounds);
    let mut random = Random::seed_from_u64(options.seed);
    let mut model = Model::random(
        Shape::of(rules),
        options.blocks.unwrap_or(recipe.blocks).into(),
        options.decay.unwrap_or(recipe.decay),
        &mut random,
    );
    let mut endgames = Endgames::new(rules, options.endgame_seeds.unwrap_or(recipe.endgame_seeds).into());
    endgames.build(usize::MAX);

    let mut samples = VecDeque::new();
    let progress = progress_bar(rounds as usize);
    for round in 0..rounds {
        let network = Network::decode(Shape::of(rules), &model.encode());
        let mut tree = Tree::new(rules, &network, &endgames);
        let lines = (2 * options.lines.unwrap_or(recipe.lines) * round / rounds).max(FEWEST_LINES);
        let wanted = samples.len() + boards;
        while samples.len() < wanted {
            samples.extend(selfplay::play(rules, &mut tree, lines, &mut random));
        }
        // Early labels are poor, so only the later half is kept.
        samples.drain(..samples.len().saturating_sub((1 + round as usize / 2) * boards));

        let rate = options.rate * (1.0 - round as f32 / rounds as f32);
        let error = study(&mut model, rules, &samples, boards * REPEATS / BATCH, rate, &mut random);
        std::fs::write(&options.out, model.encode()).with_context(|| options.out.display().to_string())?;
        let elapsed = progress.elapsed();
        print(&progress, format_args!("round {round}: error {error:.4} after {elapsed:.0?}"))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

/// One round of descent, which ends at rest so that a settled network plays the next.
/// Gives the root mean square error.
fn study(
    model: &mut Model,
    rules: Rules,
    samples: &VecDeque<Sample>,
    batches: usize,
    rate: f32,
    random: &mut Random,
) -> f32 {
    let mut error = 0.0;
    for step in 0..batches {
        // Gathered first, so that the waits for memory overlap.
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[random.random_range(..samples.len())]).collect();
        error += model.learn(rules, &batch, rate * (1.0 - step as f32 / batches as f32));
    }
    (error / (batches * BATCH) as f32).sqrt()
}
