//! Writes `puzzles.jsonl` to standard output, the same on every run:
//! `cargo run --example puzzles > puzzles.new && mv puzzles.new src/teach/puzzles.jsonl`.

mod compose;
mod play;
mod shelf;

use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use sementes::notation::Move;
use sementes::rules::Rules;
use sementes::teach::goal::Goal;
use sementes::teach::puzzles::Theme;
use serde::Serialize;

use shelf::Shelves;

/// In the order of their lines, which never changes.
const COURSES: [Rules; 4] = [Rules::Oware, Rules::Mancala, Rules::OuriPt, Rules::Kalah];
const SEED: u64 = 48;
const MOST_GAMES: u32 = 200_000;

#[derive(Serialize)]
struct Line {
    id: usize,
    rules: Rules,
    position: String,
    solution: String,
    goal: Goal,
    theme: Theme,
    grade: u8,
}

fn main() -> ExitCode {
    let mut puzzles = Vec::new();
    for rules in COURSES {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
        let mut shelves = Shelves::new(rules);
        let games = (1..=MOST_GAMES).find(|_| {
            shelves.take_one_from(&play::game(rules, &mut random));
            shelves.are_full()
        });
        let Some(games) = games else {
            eprintln!("{rules}: too few puzzles in {MOST_GAMES} games\n{shelves}");
            return ExitCode::FAILURE;
        };
        eprintln!("{rules}: {games} games\n{shelves}");
        puzzles.extend(shelves.dealt());
    }
    for (id, puzzle) in (1..).zip(puzzles) {
        let line = Line {
            id,
            rules: puzzle.position.rules(),
            position: puzzle.position.to_string(),
            solution: puzzle.solution().into_iter().map(Move::letter).collect(),
            goal: puzzle.goal,
            theme: puzzle.theme,
            grade: puzzle.grade,
        };
        println!("{}", serde_json::to_string(&line).expect("a line is plain data"));
    }
    ExitCode::SUCCESS
}
