//! The subcommands, flags and UCI commands of `sementes-engine` in each release.

use std::io::Write;
use std::process::{Command, Stdio};

const TOOL: &str = env!("CARGO_BIN_EXE_sementes-engine");
const ENDGAME: &str = "0-0-0-0-2-1-0-0-0-0-1-2-20-1-S";

fn run<'a>(arguments: impl IntoIterator<Item = &'a str>, input: &str) -> String {
    let mut tool =
        Command::new(TOOL).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    tool.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = tool.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn printed(arguments: &str) -> String {
    run(arguments.split(' '), "")
}

/// The flags of `train` were released as free to change.
#[test]
fn every_subcommand_has_help() {
    for name in ["perft", "solve", "bench", "match", "uci", "train"] {
        assert!(printed(&format!("{name} --help")).contains(&format!("sementes-engine {name}")));
    }
    assert!(printed("--version").starts_with("sementes-engine "));
}

#[test]
fn perft_and_solve_take_their_flags() {
    assert_eq!(printed("perft --depth 2"), "depth 1: 6\ndepth 2: 36\n");
    for rules in ["oware", "ouri-pt", "mancala", "kalah"] {
        let position = "0-8-4-4-4-4-4-4-4-4-4-4-0-0-S";
        assert_eq!(
            printed(&format!("perft --rules {rules} --position {position} --depth 1")),
            "depth 1: 5\n"
        );
    }
    assert_eq!(printed(&format!("solve --rules kalah --position {ENDGAME}")), "house 5: +17\nhouse 6: +19\n");
}

#[test]
fn match_takes_its_flags_and_every_kind_of_player() {
    let flags = format!(
        "random --rules kalah --position {ENDGAME} --games 2 --opening-moves 0 --sprt 10 --threads 1 --seed 5"
    );
    for player in ["random", "level:1", "millis:1", "nodes:100", "greedy:2", &format!("uci:1:{TOOL} uci")] {
        let report = run(["match", player].into_iter().chain(flags.split(' ')), "");
        assert!(report.contains('%'), "{player}: {report}");
    }
}

#[test]
fn uci_takes_every_command() {
    let limits =
        ["movetime 1", "depth 1", "nodes 9", "wtime 9 btime 9 winc 1 binc 1 movestogo 9", "infinite"];
    let searches: String = limits.iter().map(|limit| format!("go {limit}\nstop\n")).collect();
    let input = format!(
        "uci\nucinewgame\nposition startpos moves FfBe\nposition startpos moves F f\n\
         setoption name Rules value kalah\nposition fen 0-0-0-0-3-0-0-0-0-0-1-2-20-1-S\n{searches}\
         setoption name Level value 5\ngo movetime 1\nstop\nisready\nquit\n"
    );
    let said = run(["uci"], &input);
    let count = |start| said.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!(["uciok", "readyok", "bestmove E", "info string"].map(count), [1, 1, 6, 0], "{said}");
}
