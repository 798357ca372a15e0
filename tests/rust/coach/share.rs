//! Tux seldom lacks a simple reason to give.

use sementes::ai::Engine;
use sementes::rules::{Rules, Side};
use sementes::teach::{Hint, Reason};

use super::{after_moves, analyse, level_game};

/// The reasons of the hints at South's first 60 moves of two games.
fn reasons(rules: Rules, level: u8) -> Vec<Reason> {
    let (engine, mut hints) = (&mut Engine::new(), Vec::new());
    for seed in 0..2 {
        let game = level_game(rules, level, seed, engine);
        let moments = (0..game.history().len()).map(|moves| after_moves(&game, moves));
        for moment in moments.filter(|moment| moment.position().turn() == Side::South).take(60) {
            hints.push(Hint::pick(&moment, &analyse(&moment, 4_000, engine)).unwrap().reason);
        }
    }
    hints
}

#[test]
fn few_hints_have_no_simple_reason() {
    for rules in [Rules::Oware, Rules::Mancala] {
        let hints = [2, 5, 8].map(|level| reasons(rules, level)).concat();
        let unexplained = hints.iter().filter(|&&reason| reason == Reason::NothingSimple).count();
        assert!(5 * unexplained < hints.len(), "{rules}: {unexplained} of {}", hints.len());
    }
}
