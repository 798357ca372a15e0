//! `sementes-engine`, run as a user runs it.

use std::ops::RangeInclusive;
use std::process::{Command, Output};

use crate::support::{self, json_lines};

pub const TOOL: &str = env!("CARGO_BIN_EXE_sementes-engine");

fn run(arguments: &[&str]) -> Output {
    Command::new(TOOL).args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn score(first: &str, second: &str, rules: &str, games: &str) -> f64 {
    let lines = printed(&["match", first, second, "--rules", rules, "--games", games, "--opening-moves=2"]);
    let (_, rest) = lines.last().unwrap().split_once(", ").unwrap();
    rest.split_once('%').unwrap().0.parse().unwrap()
}

#[test]
fn perft_equals_the_fixtures() {
    for line in include_str!("../fixtures/perft.txt").lines() {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let expected: Vec<String> =
            (1..).zip(&fields[2..]).map(|(depth, n)| format!("depth {depth}: {n}")).collect();
        assert_eq!(printed(&["perft", "--rules", fields[0], "--position", fields[1]]), expected);
    }
}

#[test]
fn solve_equals_the_smaller_fixtures() {
    solve_fixtures(0..=26);
}

#[test]
fn solve_follows_house_rules() {
    let position = "--position=0-0-0-0-0-1-1-0-2-0-0-3-14-15-S";
    assert_eq!(printed(&["solve", "--rules=mancala.end-row.rest-emptier", position]), ["house 6: +6"]);
}

#[test]
#[ignore = "slow: run it with --release"]
fn solve_equals_the_larger_fixtures() {
    solve_fixtures(27..=72);
}

fn solve_fixtures(seeds_in_play: RangeInclusive<u8>) {
    for line in json_lines(include_str!("../fixtures/solved.jsonl")) {
        let [rules, position] = ["rules", "position"].map(|field| line[field].as_str().unwrap());
        if !seeds_in_play.contains(&support::position(rules, position).pits()[..12].iter().sum()) {
            continue;
        }
        let margins = (1..).zip(line["margins"].as_array().unwrap());
        let expected: Vec<String> = margins
            .filter_map(|(house, margin)| Some(format!("house {house}: {:+}", margin.as_i64()?)))
            .collect();
        assert_eq!(printed(&["solve", "--rules", rules, "--position", position]), expected, "{line}");
    }
}

/// A change to the search or the weights must change the fixture too. Both wasm builds are held to it.
#[test]
fn bench_prints_the_fingerprint() {
    let lines = printed(&["bench"]);
    let counts: Vec<&str> = lines.iter().filter_map(|line| Some(line.split_once(',')?.0)).collect();
    assert_eq!(counts, include_str!("../fixtures/bench.txt").lines().collect::<Vec<_>>());
}

/// The matches are seeded and count nodes, so their scores are the same on every run.
#[test]
fn the_ladder_is_fair_in_every_game() {
    for rules in ["oware", "ouri-pt", "mancala", "kalah"] {
        assert!(score("random", "level:1", rules, "2000") >= 40.0, "{rules}");
        for level in 2..=9 {
            let score = score(&format!("level:{level}"), &format!("level:{}", level - 1), rules, "200");
            assert!((60.0..=85.0).contains(&score), "{rules}: level {level} scores {score}%");
        }
    }
}

#[test]
fn a_match_can_seat_a_uci_program_and_stop_when_the_result_is_clear() {
    let outsider = format!("uci:1:{TOOL} uci");
    let lines =
        printed(&["match", &outsider, "random", "--rules=kalah", "--games=400", "--sprt=200", "--threads=1"]);
    assert!(lines.len() < 50, "{lines:?}");
    assert!(lines[lines.len() - 2].starts_with("sequential test for 200 Elo: passed"), "{lines:?}");
}

#[test]
fn a_match_can_try_a_rung_and_says_how_long_the_wins_took() {
    assert_eq!(score("seeds:2:50:290", "level:4", "oware", "20"), score("level:5", "level:4", "oware", "20"));
    // The only house harvests 7 seeds, and wins for whoever is South.
    let (outsider, position) = (format!("uci-nodes:10:{TOOL} uci"), "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S");
    let lines = printed(&[
        "match",
        "learned:1:10:0",
        &outsider,
        "--position",
        position,
        "--games=2",
        "--opening-moves=0",
    ]);
    let wins =
        "1 wins. Their moves: half within 1, 95% 1, all 1. Their longest wait for a capture: half within 0";
    assert_eq!(lines.iter().filter(|line| line.contains(wins)).count(), 2, "{lines:?}");
}

/// A change to these bytes means that the recipes no longer make the shipped networks and book.
#[test]
fn training_and_the_book_write_the_same_bytes_every_time() {
    for (command, expected) in [
        ("train --rules=oware --rounds=2 --boards=1000 --endgame-seeds=5", 3_921_397_466),
        ("train --rules=kalah --rounds=2 --boards=1000 --endgame-seeds=5", 881_186_730),
        ("book --positions=12 --nodes=2000", 3_538_432_389),
    ] {
        let out = format!("{}/written", env!("CARGO_TARGET_TMPDIR"));
        printed(&command.split(' ').chain(["--out", &out]).collect::<Vec<_>>());
        let bytes = std::fs::read(out).unwrap();
        let sum = bytes.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(sum, expected, "{command}");
    }
}

#[test]
fn bad_arguments_fail_and_name_the_cause() {
    for (arguments, cause) in [
        ("solve", "use --rules mancala or --rules kalah"),
        ("solve --rules kalah --position 4-0-0-0-0-1-0-0-0-0-0-0-15-16-S", "the game is over"),
        ("perft --rules chess", "unknown rules \"chess\""),
        ("perft --rules mancala.end-row.end-reach", "contradicts"),
        ("perft --position 1-2-3", "15 fields"),
        ("match level:11 random", "from 1 to 10, not 11"),
        ("match best random", "a player is random, level:N"),
        ("match random uci:10:./no-such-program", "uci:10:./no-such-program: it cannot be started"),
    ] {
        let output = run(&arguments.split(' ').collect::<Vec<_>>());
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(cause), "{arguments}: {message}");
    }
}
