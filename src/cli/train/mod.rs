//! `train`: learns an evaluation from nothing but the rules, by rounds of self-play and study.

mod model;
mod selfplay;

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};

use super::{Random, print, progress_bar};
use crate::ai::board::Board;
use crate::ai::endgames::Endgames;
use crate::ai::network::Network;
use crate::ai::search::{Judge, Noise, Transpositions};
use crate::rules::Rules;
use model::{MOST_BLOCKS, Model};

const BOARDS_A_ROUND: usize = 100_000;
const BATCHES_A_ROUND: usize = 600;
const BATCH: usize = 1024;
const MOST_ROUNDS_KEPT: usize = 60;
const ENDGAME_SEEDS: i32 = 11;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t)]
    rules: Rules,
    /// The weights file, written after every round
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from, instead of random ones
    #[arg(long, conflicts_with = "blocks")]
    from: Option<PathBuf>,
    /// The network's width, in blocks of 64 units
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_BLOCKS as i64))]
    blocks: u8,
    /// Rounds of 100,000 new boards
    #[arg(long, default_value_t = 100)]
    rounds: usize,
    /// Nodes searched for each move of self-play
    #[arg(long, default_value_t = 300)]
    nodes: u64,
    /// The first learning rate, which falls evenly to nothing
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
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
    let scale = if rules.winning_store().is_none() { 1000.0 } else { 300.0 };
    1.0 / (1.0 + (-score / scale).exp())
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules;
    let mut random = Random::seed_from_u64(options.seed);
    let mut model = match &options.from {
        Some(path) => Model::decode(&std::fs::read(path).with_context(|| path.display().to_string())?),
        None => Model::random(options.blocks.into(), &mut random),
    };
    let mut endgames = Endgames::new(rules, ENDGAME_SEEDS);
    endgames.build(usize::MAX);

    let mut samples = VecDeque::new();
    let progress = progress_bar(options.rounds);
    for round in 0..options.rounds {
        let network = Network::decode(&model.encode());
        let judge =
            Judge { rules, network: Some(&network), endgames: Some(&endgames), noise: Noise::default() };
        let mut table = Transpositions::new(1 << 12);
        let wanted = samples.len() + BOARDS_A_ROUND;
        while samples.len() < wanted {
            samples.extend(selfplay::play(&judge, &mut table, options.nodes, &mut random));
        }
        // Early labels are poor, so they are forgotten sooner.
        let kept = (2 + round / 2).min(MOST_ROUNDS_KEPT) * BOARDS_A_ROUND;
        samples.drain(..samples.len().saturating_sub(kept));

        let rate = options.rate * (1.0 - round as f32 / options.rounds as f32);
        let error = study(&mut model, rules, samples.make_contiguous(), rate, &mut random);
        std::fs::write(&options.out, model.encode()).with_context(|| options.out.display().to_string())?;
        let elapsed = progress.elapsed();
        print(&progress, format_args!("round {round}: error {error:.4} after {elapsed:.0?}"))?;
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

/// One round of descent. Gives the root mean square error.
fn study(model: &mut Model, rules: Rules, samples: &[Sample], rate: f32, random: &mut Random) -> f32 {
    let mut error = 0.0;
    for _ in 0..BATCHES_A_ROUND {
        // Gathered first, so that the waits for memory overlap.
        let batch: Vec<Sample> = (0..BATCH).map(|_| samples[random.random_range(..samples.len())]).collect();
        error += batch.iter().map(|sample| model.study(rules, sample)).sum::<f32>();
        model.descend(rate);
    }
    (error / (BATCHES_A_ROUND * BATCH) as f32).sqrt()
}
