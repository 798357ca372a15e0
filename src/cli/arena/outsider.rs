//! Another program, spoken to in UCI.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::cli::lines_of;
use crate::game::Game;
use crate::notation::{Move, moves_text};
use crate::rules::{House, Rules, Side};

/// How much later than asked a program may answer before it is given up for dead.
const GRACE: Duration = Duration::from_secs(60);
const FEWEST_NODES_A_MILLI: u32 = 10;

/// How long a program may think about a move.
#[derive(Clone, Copy)]
pub enum Limit {
    Millis(u32),
    Nodes(u32),
}

pub struct Outsider {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    limit: Limit,
}

impl Outsider {
    pub fn start(command: &str, limit: Limit, rules: Rules) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = program.spawn().context("it cannot be started")?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("it has no pipes")?;
        let mut outsider = Self { process, input, output: lines_of(BufReader::new(output)), limit };
        outsider.ask("uci", "uciok")?;
        outsider.ask(&format!("setoption name Rules value {rules}\nisready"), "readyok")?;
        Ok(outsider)
    }

    pub fn new_game(&mut self, side: Side) -> Result<()> {
        let side = if side == Side::South { "south" } else { "north" };
        self.ask(&format!("setoption name EngineTurn value {side}\nucinewgame\nisready"), "readyok").map(drop)
    }

    pub fn choose(&mut self, game: &Game) -> Result<House> {
        let moves = if game.history().is_empty() { "" } else { " moves " };
        let position = format!("position fen {}{moves}{}", game.start(), moves_text(game));
        let limit = match self.limit {
            Limit::Millis(millis) => format!("movetime {millis}"),
            Limit::Nodes(nodes) => format!("nodes {nodes}"),
        };
        let answer = self.ask(&format!("{position}\ngo {limit}"), "bestmove")?;
        let played = answer.trim().chars().next().and_then(Move::from_letter);
        let played = played.filter(|played| played.side == game.position().turn());
        Ok(played.with_context(|| format!("it answered \"bestmove{answer}\" to \"{position}\""))?.house)
    }

    /// Sends `lines`, and gives the rest of the first line that begins with `reply`.
    fn ask(&mut self, lines: &str, reply: &str) -> Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes()).context("it has stopped reading")?;
        let millis = match self.limit {
            Limit::Millis(millis) => millis,
            Limit::Nodes(nodes) => nodes / FEWEST_NODES_A_MILLI,
        };
        let deadline = Instant::now() + Duration::from_millis(millis.into()) + GRACE;
        loop {
            let line = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            if let Some(rest) = line
                .ok()
                .with_context(|| format!("it ended or fell silent without saying \"{reply}\""))?
                .strip_prefix(reply)
            {
                return Ok(rest.into());
            }
        }
    }
}

impl Drop for Outsider {
    fn drop(&mut self) {
        // Each of these fails only if the program has already gone.
        let _ = writeln!(self.input, "quit");
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
