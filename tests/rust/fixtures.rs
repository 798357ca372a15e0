//! Agreement with the files in `tests/fixtures`, which come from a separate implementation.

use std::collections::HashSet;

use sementes::notation::{moves_text, replay};
use sementes::rules::{Position, Rules};
use serde_json::{Value, json};

use crate::support::{house, json_lines, position};

fn text<'a>(line: &'a Value, key: &str) -> &'a str {
    line[key].as_str().unwrap()
}

/// The fixtures leave out the last field of a finished game.
fn fixture_text(position: Position) -> String {
    let text = position.to_string();
    if position.outcome().is_some() { text[..text.len() - 2].into() } else { text }
}

fn winner(position: Position) -> Value {
    json!(position.outcome().map(|outcome| outcome.winner))
}

fn check_move(line: &Value) {
    let before = position(text(line, "rules"), text(line, "position"));
    assert_eq!(json!(before.legal_moves().collect::<Vec<_>>()), line["legal"], "{line}");
    let after = before.play(house(line["play"].as_u64().unwrap() as u8)).unwrap();
    assert_eq!(fixture_text(after), text(line, "after"), "{line}");
    assert_eq!(winner(after), line["winner"], "{line}");
}

fn check_game(line: &Value) {
    let start = position(text(line, "rules"), text(line, "start"));
    let mut game = replay(start, text(line, "moves")).unwrap();
    assert_eq!(json!(game.repeated()), line["agreeCycle"], "{line}");
    if game.repeated() {
        game.end_cycle().unwrap();
    }
    assert_eq!(fixture_text(game.position()), text(line, "final"), "{line}");
    assert_eq!(winner(game.position()), line["winner"], "{line}");
    assert_eq!(moves_text(&game), text(line, "moves"));
}

#[test]
fn single_moves() {
    json_lines(include_str!("../fixtures/moves.jsonl")).iter().for_each(check_move);
}

#[test]
fn whole_games() {
    json_lines(include_str!("../fixtures/games.jsonl")).iter().for_each(check_game);
}

#[test]
fn moves_and_games_under_every_combination_of_house_rules() {
    let lines = json_lines(include_str!("../fixtures/house-rules.jsonl"));
    for line in &lines {
        if line["moves"].is_string() { check_game(line) } else { check_move(line) }
    }
    let ids: HashSet<String> = lines.iter().map(|line| text(line, "rules").into()).collect();
    assert_eq!(ids, Rules::combinations().map(|rules| rules.to_string()).collect());
}

fn perft(position: Position, depth: usize) -> u64 {
    match depth {
        0 => 1,
        _ => position.legal_moves().map(|house| perft(position.play(house).unwrap(), depth - 1)).sum(),
    }
}

#[test]
fn perft_counts() {
    for line in include_str!("../fixtures/perft.txt").lines() {
        let fields: Vec<&str> = line.split(' ').collect();
        let counts: Vec<String> =
            (1..=8).map(|depth| perft(position(fields[0], fields[1]), depth).to_string()).collect();
        assert_eq!(counts, fields[2..], "{line}");
    }
}
