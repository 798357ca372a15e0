//! `sementes-engine`, the native tool.

mod arena;
mod bench;
mod book;
mod perft;
mod solve;
mod train;

pub mod uci;

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::ai::Clock;
use crate::notation::parse_position;
use crate::rules::{Position, Rules};

/// A named generator, so that a seed means the same everywhere.
type Random = rand::rngs::Xoshiro256PlusPlus;

/// Tux's engine for Oware, Portuguese Ouri, classroom Mancala and Kalah.
#[derive(Parser)]
#[command(name = "sementes-engine", version)]
enum Command {
    /// Count the move sequences of each length from a position
    Perft(perft::Options),
    /// Print each house's final margin with perfect play (mancala and kalah)
    Solve(Place),
    /// Count the nodes of a fixed search, which are the same in every build, and time it
    Bench,
    /// Play paired games between two players, and estimate their difference in Elo
    Match(arena::Options),
    /// Speak UCI on standard input and output, as the Aualé GUI expects
    Uci,
    /// Learn an evaluation by self-play
    #[command(hide = true)]
    Train(train::Options),
    /// Build the Oware opening book
    #[command(hide = true)]
    Book(book::Options),
}

#[derive(clap::Args)]
struct Place {
    /// oware, ouri-pt, mancala or kalah, then any house rules, as in mancala.capture-both
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S [default: the start]
    #[arg(long)]
    position: Option<String>,
}

impl Place {
    fn position(&self) -> Result<Position> {
        Ok(match &self.position {
            Some(text) => parse_position(self.rules, text)?,
            None => Position::start(self.rules),
        })
    }
}

/// Runs the subcommand that the process's arguments name.
pub fn run() -> Result<()> {
    match Command::parse() {
        Command::Perft(options) => perft::run(&options),
        Command::Solve(place) => solve::run(&place),
        Command::Bench => bench::run(),
        Command::Match(options) => arena::run(&options),
        Command::Uci => Ok(uci::run()?),
        Command::Train(options) => train::run(&options),
        Command::Book(options) => book::run(&options),
    }
}

/// Reads on a thread of its own, so that the lines can be polled. Bytes that are not text are replaced.
fn lines_of(reader: impl BufRead + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        reader
            .split(b'\n')
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
    });
    receiver
}

fn wall_clock() -> impl Clock {
    let started = Instant::now();
    move || started.elapsed().as_secs_f64() * 1000.0
}

/// Prints a line above the progress bar. Unlike `println!`, it does not panic once the reader has gone.
fn print(progress: &ProgressBar, line: impl Display) -> io::Result<()> {
    progress.suspend(|| writeln!(io::stdout(), "{line}"))
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}");
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}
