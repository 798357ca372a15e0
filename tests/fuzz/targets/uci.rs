#![no_main]

use sementes::cli::uci::{Command, parse};
use sementes::notation::moves_text;
use sementes::rules::Rules;

libfuzzer_sys::fuzz_target!(|line: &str| {
    for rules in Rules::NAMED {
        if let Ok(Command::Position(game)) = parse(rules, line) {
            let line = format!("position fen {} moves {}", game.start(), moves_text(&game));
            assert!(
                matches!(parse(rules, &line), Ok(Command::Position(again)) if again.history() == game.history())
            );
        }
    }
});
