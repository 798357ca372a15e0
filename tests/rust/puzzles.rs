//! Proves `puzzles.jsonl` again, from the goals as `docs/methods.md` words them. The search here tries
//! every move and shares only the rules with the generator.

use std::collections::{HashMap, HashSet};

use sementes::notation::Move;
use sementes::rules::{House, Position, Rules, Side, Step, Winner};
use sementes::teach::puzzles::Puzzle;
use serde_json::Value;

use crate::support::{json_lines, position};

const FILE: &str = include_str!("../../src/teach/puzzles.jsonl");
const ENDING_MOVES: u8 = 10;

fn start_of(puzzle: &Value) -> Position {
    position(puzzle["rules"].as_str().unwrap(), puzzle["position"].as_str().unwrap())
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(move |house| position.play(house).unwrap())
}

/// Whether `test` holds after some move of South's, or after every move of North's.
fn holds(position: Position, test: impl FnMut(Position) -> bool) -> bool {
    match position.turn() {
        Side::South => children(position).any(test),
        Side::North => children(position).all(test),
    }
}

/// Whether South's store reaches `target` before `turns` more of South's turns are over.
fn reaches(position: Position, target: u8, turns: u8) -> bool {
    if position.store(Side::South) >= target {
        return true;
    }
    let turns_after = |next: Position| turns - u8::from(ends_souths_turn(position, next));
    turns > 0
        && position.outcome().is_none()
        && holds(position, |next| reaches(next, target, turns_after(next)))
}

fn ends_souths_turn(before: Position, after: Position) -> bool {
    before.turn() == Side::South && after.turn() == Side::North
}

fn north_can_take(position: Position) -> bool {
    position.turn() == Side::North
        && position.legal_moves().any(|house| {
            let mut steps = Vec::new();
            let next = position.play_observed(house, &mut steps).unwrap();
            steps.iter().any(|step| matches!(step, Step::Harvest { .. })) || north_can_take(next)
        })
}

/// Whether South has just earned an extra turn, and can earn `more`.
fn chains(position: Position, more: u8) -> bool {
    position.turn() == Side::South && (more == 0 || children(position).any(|next| chains(next, more - 1)))
}

/// Whether South wins within `moves`, counting a game still open then as `if_open`.
fn wins(position: Position, moves: u8, if_open: bool) -> bool {
    match position.outcome() {
        Some(outcome) => outcome.winner == Winner::South,
        None if moves == 0 => if_open,
        None => holds(position, |next| wins(next, moves - 1, if_open)),
    }
}

/// A puzzle part of the way through.
#[derive(Clone, Copy)]
struct Proof<'a> {
    goal: &'a Value,
    start: Position,
    now: Position,
    moves: u8,
    souths_turns: u8,
}

impl Proof<'_> {
    fn after(self, house: House) -> Self {
        let now = self.now.play(house).unwrap();
        let souths_turns = self.souths_turns + u8::from(ends_souths_turn(self.now, now));
        Self { now, moves: self.moves + 1, souths_turns, ..self }
    }

    fn kind(&self) -> &str {
        self.goal["kind"].as_str().unwrap()
    }

    fn amount(&self, key: &str) -> u8 {
        self.goal[key].as_u64().unwrap().try_into().unwrap()
    }

    fn target(&self) -> u8 {
        self.start.store(Side::South) + self.amount("seeds")
    }

    /// Whether South's last move was right.
    fn is_on_course(&self) -> bool {
        match self.kind() {
            "take-most" => self.now.store(Side::South) >= self.target(),
            "take-in-one-turn" => reaches(self.now, self.target(), 1 - self.souths_turns),
            "take-in-two-turns" => reaches(self.now, self.target(), 2 - self.souths_turns),
            "leave-nothing" => self.now.turn() == Side::North && !north_can_take(self.now),
            "extra-turns" => chains(self.now, self.amount("count") - self.moves),
            "win" => {
                let [surely, perhaps] =
                    [false, true].map(|open| wins(self.now, ENDING_MOVES - self.moves, open));
                assert_eq!(surely, perhaps, "{} is not decided in time", self.now);
                surely
            }
            "win-in-turns" => wins(self.now, 2 * self.amount("count") - self.moves, false),
            other => panic!("unknown goal {other}"),
        }
    }

    /// Whether a line of right moves has reached the goal.
    fn is_done(&self) -> bool {
        match self.kind() {
            "leave-nothing" => self.moves == 1,
            "extra-turns" => self.moves == self.amount("count"),
            "win" | "win-in-turns" => self.now.outcome().is_some(),
            _ => self.now.store(Side::South) >= self.target(),
        }
    }

    /// Every line of South's right moves and North's replies, checking that South never has a choice.
    fn lines(self) -> Vec<String> {
        if self.is_done() {
            return vec![String::new()];
        }
        let side = self.now.turn();
        let is_played = |&house: &House| side == Side::North || self.after(house).is_on_course();
        let houses: Vec<House> = self.now.legal_moves().filter(is_played).collect();
        assert!(
            side == Side::North || houses.len() == 1,
            "{}: {houses:?} are right in {}",
            self.start,
            self.now
        );
        let lines_after = |house| {
            let letter = Move { side, house }.letter();
            self.after(house).lines().into_iter().map(move |rest| format!("{letter}{rest}"))
        };
        houses.into_iter().flat_map(lines_after).collect()
    }
}

fn proven_lines(start: Position, goal: &Value) -> Vec<String> {
    Proof { goal, start, now: start, moves: 0, souths_turns: 0 }.lines()
}

#[test]
fn each_has_exactly_one_right_move_at_each_step_against_every_defence() {
    for puzzle in json_lines(FILE) {
        let start = start_of(&puzzle);
        assert!(start.turn() == Side::South && start.legal_moves().count() >= 2, "{puzzle}");
        let solution = puzzle["solution"].as_str().unwrap().to_owned();
        assert!(!solution.is_empty() && proven_lines(start, &puzzle["goal"]).contains(&solution), "{puzzle}");
    }
}

#[test]
#[should_panic(expected = "are right")]
fn the_proof_refuses_a_puzzle_with_two_answers() {
    let goal = serde_json::json!({ "kind": "take-most", "seeds": 2 });
    proven_lines(position("oware", "0-0-0-0-2-1-1-0-0-0-4-0-20-20-S"), &goal);
}

#[test]
fn one_offered_under_house_rules_has_the_same_moves_to_choose_from_and_the_same_right_one() {
    let lines = Vec::from_iter(json_lines(FILE));
    let choices = |start: Position, goal| {
        let proof = Proof { goal, start, now: start, moves: 0, souths_turns: 0 };
        Vec::from_iter(start.legal_moves().map(|house| (house, proof.after(house).is_on_course())))
    };
    for rules in Rules::combinations() {
        let offered = Vec::from_iter(Puzzle::for_rules(rules));
        assert!(offered.len() >= 30, "{rules}");
        for Puzzle { id, position, .. } in offered {
            let goal = &lines[usize::from(id) - 1]["goal"];
            let there = position.setup().validate(rules).unwrap();
            assert_eq!(choices(there, goal), choices(position, goal), "{rules}: {id}");
        }
    }
}

#[test]
fn the_table_in_the_crate_is_the_file() {
    let lines = json_lines(FILE);
    assert_eq!(Puzzle::all().count(), lines.len());
    for (puzzle, line) in Puzzle::all().zip(lines) {
        let built = serde_json::json!({
            "id": puzzle.id,
            "rules": puzzle.position.rules(),
            "position": puzzle.position.to_string(),
            "solution": String::from_iter(puzzle.solution().into_iter().map(Move::letter)),
            "goal": puzzle.goal,
            "theme": puzzle.theme,
            "grade": puzzle.grade,
        });
        assert_eq!(built, line);
    }
}

#[test]
fn there_are_enough_of_every_grade_and_no_house_is_a_safe_guess() {
    for (rules, least) in [("oware", 200), ("mancala", 100), ("ouri-pt", 120), ("kalah", 60)] {
        let puzzles = Vec::from_iter(Puzzle::all().filter(|it| it.position.rules().to_string() == rules));
        assert!(puzzles.len() >= least);
        assert_eq!(HashSet::from_iter(puzzles.iter().map(|it| it.grade)), HashSet::from([1, 2, 3, 4]));
        let mut shelves: HashMap<_, [usize; 6]> = HashMap::new();
        for puzzle in puzzles {
            shelves.entry((puzzle.theme, puzzle.grade)).or_default()[puzzle.solution()[0].house.index()] += 1;
        }
        for (shelf, answers) in shelves {
            let total: usize = answers.iter().sum();
            assert!(total >= 12 && answers.iter().all(|count| 3 * count <= total), "{rules} {shelf:?}");
        }
    }
}

#[test]
fn no_two_boards_are_nearly_the_same() {
    let puzzles: Vec<Puzzle> = Puzzle::all().collect();
    for (index, one) in puzzles.iter().enumerate() {
        for other in puzzles[..index].iter().filter(|other| other.position.rules() == one.position.rules()) {
            let houses = one.position.pits().into_iter().zip(other.position.pits()).take(12);
            assert!(houses.map(|(a, b)| a.abs_diff(b)).sum::<u8>() >= 5, "{} and {}", one.id, other.id);
        }
    }
}

/// Links, worksheets and saved progress name puzzles by their place. New ones go at the end.
#[test]
fn published_puzzles_never_change() {
    let checksum = |lines| {
        let published = FILE.lines().take(lines).flat_map(str::bytes);
        published.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([checksum(420), checksum(636)], [3_456_579_188, 3_306_645_863]);
}
