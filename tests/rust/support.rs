use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sementes::game::Game;
use sementes::notation::parse_position;
use sementes::rules::{House, Position, Rules, Setup, Side, Total};
use serde_json::Value;

pub fn position(rules: &str, text: &str) -> Position {
    parse_position(rules.parse().unwrap(), text).unwrap()
}

pub fn house(number: u8) -> House {
    House::new(number).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(48), failure_persistence: None, ..Default::default() }
}

/// A named game half the time, and otherwise any house rules on any base.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        select(&Rules::NAMED),
        select(Vec::from_iter(Rules::NAMED.into_iter().flat_map(Rules::variants)))
    ]
}

/// Any valid position of any rule set, finished ones included.
pub fn any_position() -> impl Strategy<Value = Position> {
    let heaps = prop::collection::vec((0..14usize, 1..6u8), 72);
    (any_rules(), any::<Index>(), heaps, any::<bool>()).prop_map(|(rules, total, heaps, north)| {
        let mut left = match rules.total() {
            Total::Exactly(needed) => needed,
            Total::AtMost(most) => total.index(usize::from(most) + 1) as u8,
        };
        let mut pits = [0; 14];
        for (pit, seeds) in heaps {
            pits[pit] += seeds.min(left);
            left -= seeds.min(left);
        }
        Setup { pits, turn: Side::BOTH[usize::from(north)] }.validate(rules).unwrap()
    })
}

/// A game of up to `most_moves` arbitrary moves, from the usual start or from any position.
pub fn any_game(most_moves: usize) -> impl Strategy<Value = Game> {
    let start = prop_oneof![any_rules().prop_map(Position::start), any_position()];
    (start, prop::collection::vec(0..60usize, 0..=most_moves))
        .prop_map(|(start, choices)| played_out(start, &choices))
}

/// Each choice picks one of the legal houses, for as long as there are any.
pub fn played_out(start: Position, choices: &[usize]) -> Game {
    let mut game = Game::new(start);
    for choice in choices {
        let legal: Vec<House> = game.position().legal_moves().collect();
        if legal.is_empty() {
            break;
        }
        game.play(legal[choice % legal.len()]).unwrap();
    }
    game
}
