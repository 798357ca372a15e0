//! The UCI parser, and whole conversations with `sementes-engine uci`.

use std::io::Write;
use std::process::{self, Stdio};

use proptest::prelude::*;
use sementes::cli::uci::{Command, parse};
use sementes::notation::{moves_text, replay};
use sementes::rules::{Position, Rules};

use crate::support::{any_game, seeded};
use crate::tool::TOOL;

/// Everything that the engine says, once it has read `input` to the end.
fn converse(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut engine =
        process::Command::new(TOOL).arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = engine.wait_with_output().unwrap();
    let lines: Vec<String> = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    assert!(output.status.success() && lines.iter().all(|line| !line.trim().is_empty()), "{lines:?}");
    lines
}

fn best_moves(input: &str) -> Vec<String> {
    converse(input).iter().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

fn any_line() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        "position|go|setoption|startpos|fen|moves|name|value|Rules|Level|kalah|movetime|depth|wtime|infinite",
        "-?[0-9]{1,22}",
        "[A-Ga-g]{1,6}",
        "([0-9]{1,3}-){14}[SN]",
        "\\PC{0,5}",
    ];
    ("position|position fen|go|setoption name|", prop::collection::vec(word, 0..6))
        .prop_map(|(command, words)| format!("{command} {}", words.join(" ")))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_line_is_a_command_or_a_fault_of_one_line(line in any_line(), rules in prop::sample::select(&Rules::NAMED)) {
        let parsed = parse(rules, &line);
        prop_assert_eq!(&parsed, &parse(rules, &format!("\t{}\r", line.replace(' ', "  "))));
        if let Err(fault) = parsed {
            prop_assert_eq!(fault.to_string().lines().count(), 1);
        }
    }

    #[test]
    fn any_game_can_be_set_up_with_its_moves_joined_or_spaced(game in any_game(30), spaced: bool) {
        let letters: Vec<String> = moves_text(&game).chars().map(String::from).collect();
        let line = format!("position fen {} moves {}", game.start(), letters.join(if spaced { " " } else { "" }));
        let Ok(Command::Position(read)) = parse(game.start().rules(), &line) else { panic!("{line}") };
        prop_assert_eq!((read.history(), read.position().pits()), (game.history(), game.position().pits()));
    }
}

#[test]
fn it_introduces_itself_and_ignores_options_that_it_lacks() {
    let lines =
        converse("uci\n\nsetoption name EngineTurn value north\nsetoption name Rules value kalah\nisready\n");
    assert!(lines[0].starts_with("id name Sementes"));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn a_search_reports_a_playable_line_that_begins_with_its_move() {
    let lines = converse("position startpos moves FfBe\ngo depth 9\n");
    let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
    let (start, line) = info.split_once(" pv ").unwrap();
    assert!(start.starts_with("info depth 9 score cp "), "{info}");
    assert_eq!(*best, format!("bestmove {}", &line[..1]));
    assert!(replay(Position::start(Rules::Oware), &format!("FfBe{line}")).is_ok());
}

#[test]
fn a_score_is_a_hundred_times_a_margin_even_when_it_is_proved() {
    let scores = |setup: &str| -> Vec<i32> {
        let lines = converse(format!("{setup}\ngo depth 6\n"));
        lines
            .iter()
            .filter_map(|line| line.split_once(" score cp ")?.1.split(' ').next()?.parse().ok())
            .collect()
    };
    // Five ahead with nine in play.
    let won = scores("position fen 0-0-0-0-3-1-1-1-0-2-0-1-22-17-S");
    assert!(won.last().is_some() && won.iter().all(|score| (100..=1400).contains(score)), "{won:?}");
    assert_eq!(scores("position fen 0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"), [600]);
    let kalah = "setoption name Rules value kalah\nposition fen 0-0-0-1-0-1-0-0-0-0-3-0-5-9-S";
    assert_eq!(scores(kalah).last(), Some(&-300));
}

#[test]
fn every_go_gets_one_move() {
    let moves = best_moves(
        "position fen 1-0-0-0-0-3-1-2-1-4-0-0-18-18-S\ngo infinite\nstop\ngo movetime 0\n\
         position fen 4-2-2-2-1-0-0-0-0-0-0-0-15-22-S\ngo movetime 10\n\
         position fen 1-2-1-4-0-0-1-0-0-0-0-3-18-18-N\ngo wtime 90000 btime 30\ngo nodes 500\ngo infinite\nquit\n",
    );
    assert_eq!(moves, ["F", "F", "0000", "f", "f", "f"]);
}

#[test]
fn other_lines_do_not_keep_stop_from_ending_a_search() {
    let lines = converse("go depth 90\nfoo\nposition startpos moves F\nstop\nisready\n");
    assert!(lines.contains(&"info string unknown command \"foo\"".into()), "{lines:?}");
    assert!(matches!(&lines[..], [.., best, ready] if best.starts_with("bestmove ") && ready == "readyok"));
}

#[test]
fn a_bad_command_is_named_and_changes_nothing() {
    let lines = converse(
        b"position startpos moves F\nposition startpos moves FF\nposition fen 1-2\ngo depth x\n\xff\ngo depth 1\n",
    );
    for (line, fault) in
        lines.iter().zip(["move 2, \"F\"", "15 fields", "depth needs a whole number", "unknown command"])
    {
        assert!(line.starts_with("info string ") && line.contains(fault), "{line}");
    }
    let played = lines.last().unwrap().strip_prefix("bestmove ").unwrap();
    assert!(replay(Position::start(Rules::Oware), &format!("F{played}")).is_ok());
}
