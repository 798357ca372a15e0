//! `uci`: the Universal Chess Interface, in the dialect of the Aualé GUI.
//!
//! No empty line is ever written, because one ends that GUI's reader.

mod command;

pub use command::{Command, CommandError, Limits, parse};

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::sync::mpsc::{Receiver, TryRecvError};

use super::{lines_of, wall_clock};
use crate::ai::strength::Budget;
use crate::ai::{Choice, Clock, Engine, Level, Strength, book_moves};
use crate::game::Game;
use crate::notation::Move;
use crate::rules::{House, Position, Rules};

/// A clock is shared out as if this many moves were left.
const MOVES_TO_GO: u32 = 30;

struct Session {
    input: Receiver<String>,
    /// Lines that arrived during a search, to obey after it.
    waiting: VecDeque<String>,
    output: io::Stdout,
    engine: Engine,
    game: Game,
    level: Level,
    games_begun: u64,
}

pub(super) fn run() -> io::Result<()> {
    let mut session = Session {
        input: lines_of(BufReader::new(io::stdin())),
        waiting: VecDeque::new(),
        output: io::stdout(),
        engine: Engine::new(),
        game: Game::new(Position::start(Rules::default())),
        level: Level::MASTER,
        games_begun: 0,
    };
    while let Some(line) = session.next_line() {
        match parse(session.rules(), &line) {
            Ok(Command::Quit) => break,
            Ok(command) => session.obey(command)?,
            Err(fault) => writeln!(session.output, "info string {fault}")?,
        }
    }
    Ok(())
}

impl Session {
    fn rules(&self) -> Rules {
        self.game.position().rules()
    }

    /// Builds the endgame table while there is nothing to read.
    fn next_line(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| {
            loop {
                match self.input.try_recv() {
                    Err(TryRecvError::Empty) if !self.engine.prepare(self.rules()) => {}
                    Err(_) => return self.input.recv().ok(),
                    Ok(line) => return Some(line),
                }
            }
        })
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => self.introduce()?,
            // Aualé ends an engine that keeps it waiting, so the table is not waited for.
            Command::IsReady => writeln!(self.output, "readyok")?,
            Command::NewGame => {
                self.games_begun += 1;
                self.game = Game::new(Position::start(self.rules()));
                self.engine.forget_searches();
            }
            Command::SetRules(rules) => self.game = Game::new(Position::start(rules)),
            Command::SetLevel(level) => self.level = level,
            Command::Position(game) => self.game = game,
            Command::Go(limits) => self.go(limits)?,
            Command::Stop | Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn introduce(&mut self) -> io::Result<()> {
        let choices =
            Rules::NAMED.into_iter().chain(Rules::combinations().filter(|rules| *rules != rules.base()));
        let choices: String = choices.map(|rules| format!(" var {rules}")).collect();
        writeln!(self.output, "id name Sementes {}", env!("CARGO_PKG_VERSION"))?;
        writeln!(self.output, "id author the Sementes contributors")?;
        writeln!(self.output, "option name Rules type combo default {}{choices}", Rules::default())?;
        writeln!(self.output, "option name Level type spin default 10 min 1 max 10")?;
        writeln!(self.output, "uciok")
    }

    fn go(&mut self, limits: Limits) -> io::Result<()> {
        let Ok(mut choice) = Choice::within(&self.game, self.budget(limits), self.games_begun) else {
            return writeln!(self.output, "bestmove 0000");
        };
        let (clock, mut reported) = (wall_clock(), 0);
        loop {
            let is_done = choice.step(&mut self.engine, &clock).is_some();
            if is_done && choice.search().depth == 0 {
                self.report_book(&choice)?;
            } else if choice.search().depth > reported {
                reported = choice.search().depth;
                self.report(&choice, &clock)?;
            }
            // An infinite search keeps its answer until it is asked for.
            if (is_done && !limits.infinite) || self.is_told_to_stop(limits.infinite, is_done)? {
                return writeln!(self.output, "bestmove {}", self.letters(choice.best_house()));
            }
        }
    }

    /// Levels 1 to 9 keep to their own budgets.
    fn budget(&self, limits: Limits) -> Budget {
        if self.level < Level::MASTER || limits == Limits::default() {
            return Budget::of(Strength::Level(self.level), self.rules());
        }
        let side = self.game.position().turn() as usize;
        let share_of_clock = limits.time_left[side].map(|left| {
            let moves = limits.moves_to_go.unwrap_or(MOVES_TO_GO).max(1);
            (left / moves).saturating_add(limits.increment[side]).min(left / 2)
        });
        let millis = limits.move_time.or(share_of_clock).filter(|_| !limits.infinite);
        let timed = Budget::timed(millis.map_or(f64::INFINITY, f64::from));
        Budget {
            nodes: limits.nodes.unwrap_or(timed.nodes),
            depth: limits.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(timed.depth),
            ..timed
        }
    }

    /// Reads what has arrived during a search, or with `wait` all that comes before `stop`.
    fn is_told_to_stop(&mut self, infinite: bool, wait: bool) -> io::Result<bool> {
        // The lines behind a waiting `go` belong to that search, if this one can end by itself.
        let is_go = |line: &String| line.split_whitespace().next() == Some("go");
        while infinite || !self.waiting.back().is_some_and(is_go) {
            let received = if wait { self.input.recv().map_err(Into::into) } else { self.input.try_recv() };
            let Ok(line) = received else {
                return Ok(infinite && received == Err(TryRecvError::Disconnected));
            };
            match parse(self.rules(), &line) {
                Ok(Command::IsReady) => writeln!(self.output, "readyok")?,
                Ok(Command::Nothing) => {}
                Ok(Command::Stop) => return Ok(true),
                Err(fault) if self.waiting.is_empty() => writeln!(self.output, "info string {fault}")?,
                command => {
                    self.waiting.push_back(line);
                    if command == Ok(Command::Quit) {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn report(&mut self, choice: &Choice, clock: &impl Clock) -> io::Result<()> {
        let search = choice.search();
        let (depth, nodes, best) = (search.depth, search.nodes(), search.best());
        let margin = best.margin(self.rules(), self.game.position().into());
        let (time, line) =
            (clock.millis() as u64, self.letters(best.line.houses().map(|house| House::ALL[house])));
        writeln!(self.output, "info depth {depth} score cp {margin} nodes {nodes} time {time} pv {line}")
    }

    fn report_book(&mut self, choice: &Choice) -> io::Result<()> {
        let chosen =
            book_moves(self.game.position()).into_iter().find(|it| Some(it.house) == choice.best_house());
        let (margin, line) = (chosen.map_or(0.0, |it| it.margin * 100.0), self.letters(choice.best_house()));
        writeln!(self.output, "info depth 1 score cp {margin:.0} nodes 0 time 0 pv {line}")
    }

    fn letters(&self, houses: impl IntoIterator<Item = House>) -> String {
        let letters = houses.into_iter().scan(self.game.position(), |position, house| {
            let letter = Move { side: position.turn(), house }.letter();
            *position = position.play(house).ok()?;
            Some(letter)
        });
        letters.collect()
    }
}
