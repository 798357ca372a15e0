//! `book`: grows the Oware opening book along the lines that games are likely to take.
//!
//! Seeded walks go down the book: one side plays as Tux would, and the other makes likely errors. Where enough
//! walks leave the book by the same move, the board after it is added, with a long search of each of its houses.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};

use super::{Random, print, progress_bar};
use crate::ai::Engine;
use crate::ai::board::Board;
use crate::ai::book::{GOES_ON, RULES, STEP};
use crate::ai::score::Score;
use crate::ai::search::{Deepening, Transpositions};
use crate::rules::Position;

/// Every first move and every reply is as likely as any other.
const FREE_MOVES: usize = 2;
const WALKS_TO_ADD: u32 = 24;
/// A move that is worse by this much is half as likely to be played: by Tux, and by his opponent.
const HALVING: [Score; 2] = [3, 12];
/// Only a house that a short search puts this near the best gets the long one.
const PLAUSIBLE: Score = 60;
/// The others' scores are rough, and rounding them to this makes the book compress better.
const ROUGH_STEP: Score = 50;
const SHORT_SEARCH_SHARE: u64 = 10;
const TRANSPOSITIONS: usize = 1 << 20;
const SAVE_EVERY: usize = 25;

/// With no flag but `--out`, it writes the shipped book again.
#[derive(clap::Args)]
pub struct Options {
    /// The book file, written as it grows
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 2200)]
    positions: usize,
    /// The nodes searched for each plausible house
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Branch {
    next: Board,
    score: Score,
    /// How many walks have left the book here.
    walks: u32,
}

struct Builder {
    boards: HashMap<Board, Vec<Branch>>,
    engine: Engine,
    table: Transpositions,
    nodes: u64,
    random: Random,
}

pub fn run(options: &Options) -> Result<()> {
    let start = Board::from(Position::start(RULES));
    let mut builder = Builder {
        boards: HashMap::new(),
        engine: Engine::new(),
        table: Transpositions::new(TRANSPOSITIONS),
        nodes: options.nodes,
        random: Random::seed_from_u64(options.seed),
    };
    let progress = progress_bar(options.positions);
    builder.add(start);
    for size in 2..=options.positions {
        while builder.boards.len() < size {
            let tux = usize::from(builder.random.random::<bool>());
            builder.walk(start, 0, tux);
        }
        if size % SAVE_EVERY == 0 || size == options.positions {
            let mut bytes = Vec::new();
            builder.encode(start, &mut HashSet::new(), &mut bytes);
            std::fs::write(&options.out, bytes).with_context(|| options.out.display().to_string())?;
            print(&progress, format_args!("{size} positions after {:.0?}", progress.elapsed()))?;
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(())
}

impl Builder {
    /// Walks on from a board of the book, where Tux moves when `ply` has the parity of `tux`.
    /// Gives the board's score, brought up to date along the way.
    fn walk(&mut self, board: Board, ply: usize, tux: usize) -> Score {
        let mut branches = self.boards.remove(&board).unwrap_or_default();
        let (top, halving) = (best(&branches), HALVING[(ply + tux) % 2]);
        let weight = |branch: &Branch| match ply {
            ..FREE_MOVES => 1,
            _ => halved(top - branch.score, halving),
        };
        let mut ticket = self.random.random_range(..branches.iter().map(weight).sum::<u64>());
        for branch in &mut branches {
            if let Some(rest) = ticket.checked_sub(weight(branch)) {
                ticket = rest;
                continue;
            }
            branch.walks += 1;
            if self.boards.contains_key(&branch.next) {
                branch.score = -self.walk(branch.next, ply + 1, tux);
            } else if branch.walks >= WALKS_TO_ADD {
                branch.score = -self.add(branch.next);
            }
            break;
        }
        let score = best(&branches);
        self.boards.insert(board, branches);
        score
    }

    /// Searches each house of a new board, and gives the best score.
    fn add(&mut self, board: Board) -> Score {
        let evaluator = self.engine.steady_evaluator(RULES);
        let mut search_to = |search: &mut Deepening, nodes| {
            search.run(&evaluator, &mut self.table, nodes);
            -search.best().score
        };
        let short = board.moves(RULES).map(|house| {
            let next = board.play(RULES, house).board;
            let mut search = Deepening::new(RULES, vec![next], i32::MAX, true);
            (next, search_to(&mut search, self.nodes / SHORT_SEARCH_SHARE), search)
        });
        let mut searches: Vec<_> = short.collect();
        let mut order: Vec<usize> = (0..searches.len()).collect();
        order.sort_by_key(|&index| -searches[index].1);
        let mut top = Score::MIN;
        for index in order {
            let (_, score, search) = &mut searches[index];
            if *score + PLAUSIBLE >= top {
                *score = search_to(search, self.nodes);
                top = top.max(*score);
            }
        }
        let branches = searches.into_iter().map(|(next, score, _)| Branch { next, score, walks: 0 });
        self.boards.insert(board, branches.collect());
        top
    }

    fn encode(&self, board: Board, written: &mut HashSet<Board>, bytes: &mut Vec<u8>) {
        let branches = &self.boards[&board];
        for &Branch { next, score, .. } in branches {
            if self.boards.contains_key(&next) {
                bytes.push(GOES_ON as u8);
                if written.insert(next) {
                    self.encode(next, written, bytes);
                }
            } else {
                let step = if score + PLAUSIBLE >= best(branches) { STEP } else { ROUGH_STEP };
                let rounded = (score + step / 2).div_euclid(step) * step;
                bytes.push((rounded / STEP).clamp(-127, 127) as u8);
            }
        }
    }
}

fn best(branches: &[Branch]) -> Score {
    branches.iter().map(|branch| branch.score).max().unwrap_or_default()
}

/// A weight that halves with each `halving` of `loss`. Whole numbers make it the same on every machine.
fn halved(loss: Score, halving: Score) -> u64 {
    let between = (2 * halving - loss % halving) as u64;
    (between << 20).checked_shr((loss / halving) as u32).unwrap_or(0)
}
