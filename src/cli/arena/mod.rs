//! `match`: two players play each of many openings twice, once from each side.

mod habits;
mod outsider;
mod player;
mod table;
mod tally;

use std::collections::HashSet;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, ensure};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::{Place, Random, print, progress_bar};
use crate::game::Game;
use crate::rules::{Position, RuleError};
use habits::Habits;
use player::Entrant;
use table::{Pair, Table};
use tally::{DECISIVE, Tally};

const PLAYERS: &str = "\
Players:
  random                     any legal house
  level:N                    Tux at level 1 to 10
  millis:N, nodes:N          Tux at full strength, for so long a move
  book:N                     as nodes:N, but with the opening book
  greedy:DEPTH               a full-width search on the seed count alone
  seeds:DEPTH:NODES:NOISE    a rung to try for a ladder; learned:… uses the network
  uci:MILLIS:COMMAND         another program, such as \"uci:100:node --import tsx scripts/uci.ts\"
  uci-nodes:NODES:COMMAND    another program, for so many nodes a move";

/// Tries at an opening that is new and unfinished, before any will do.
const TRIES: usize = 100;

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Options {
    /// The player whose score is reported
    first: Entrant,
    second: Entrant,
    #[command(flatten)]
    place: Place,
    /// Rounded up to whole pairs
    #[arg(long, default_value = "200")]
    games: NonZero<usize>,
    /// Random moves that begin each pair of games
    #[arg(long, default_value_t = 4)]
    opening_moves: usize,
    /// Stop once it is clear whether the first player is ahead by 0 or by this many Elo
    #[arg(long, value_name = "ELO")]
    sprt: Option<NonZero<u16>>,
    /// Games at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// Decides the openings, and the choices of levels 1 to 9
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.place.position()?;
    ensure!(start.outcome().is_none(), RuleError::GameOver);
    let pairs = options.games.get().div_ceil(2);
    let threads = options.threads.map_or_else(thread::available_parallelism, Ok)?.get().min(pairs);
    let openings = &Mutex::new(openings(start, options).take(pairs));
    let next_opening = || openings.lock().ok()?.next();

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                let played = Table::new([&options.first, &options.second], start).and_then(|mut table| {
                    while let Some((opening, seed)) = next_opening()
                        && sender.send(Ok(table.play_pair(&opening, seed)?)).is_ok()
                    {}
                    Ok(())
                });
                played.err().and_then(|error| sender.send(Err(error)).ok())
            });
        }
        report(options, pairs, results)
    })
}

/// Endless random openings, each with a seed for its games.
fn openings(start: Position, options: &Options) -> impl Iterator<Item = (Game, u64)> {
    let (mut random, mut used) = (Random::seed_from_u64(options.seed), HashSet::new());
    std::iter::repeat_with(move || {
        let mut game = Game::new(start);
        for _ in 0..TRIES {
            game = Game::new(start);
            for _ in 0..options.opening_moves {
                let house = game.position().legal_moves().choose(&mut random);
                house.and_then(|house| game.play(house).ok());
            }
            if game.position().outcome().is_none() && used.insert(game.position()) {
                break;
            }
        }
        (game, random.random())
    })
}

fn report(options: &Options, pairs: usize, results: mpsc::Receiver<Result<Pair>>) -> Result<()> {
    let progress = progress_bar(pairs);
    progress.enable_steady_tick(std::time::Duration::from_secs(1));
    let (mut tally, mut habits) = (Tally::default(), <[Habits; 2]>::default());
    let ratio =
        |tally: Tally| options.sprt.map(|elo| (elo, tally.log_likelihood_ratio(0.0, elo.get().into())));
    for pair in results {
        let pair = pair?;
        tally.add(pair.half_points);
        habits.iter_mut().zip(pair.habits).for_each(|(all, more)| all.extend(more));
        let [south, north] = pair.half_points.map(|half_points| ['-', '=', '+'][half_points]);
        print(&progress, format_args!("{} {south}{north}  {tally}", pair.opening))?;
        progress.inc(1);
        if ratio(tally).is_some_and(|(_, ratio)| ratio.abs() >= DECISIVE) {
            break;
        }
    }
    progress.finish_and_clear();

    for describe in [Habits::wins, Habits::speed] {
        for (entrant, habits) in [&options.first, &options.second].into_iter().zip(&habits) {
            print(&progress, format_args!("{}: {}", entrant.name, describe(habits)))?;
        }
    }
    if let Some((elo, ratio)) = ratio(tally) {
        let verdict = match ratio {
            DECISIVE.. => "passed",
            _ if ratio <= -DECISIVE => "failed",
            _ => "undecided",
        };
        print(
            &progress,
            format_args!(
                "sequential test for {elo} Elo: {verdict}, log-likelihood ratio {ratio:.2} (±{DECISIVE:.2})"
            ),
        )?;
    }
    print(&progress, format_args!("{tally}"))?;
    Ok(())
}
