//! How often Tux has no simple reason to give.

use sementes::ai::Engine;
use sementes::rules::{Rules, Side};
use sementes::teach::{Hint, Reason};

use super::review::review_for;
use super::{after_moves, analyse, level_game};

/// The reasons of the hints at South's first 60 moves of each game, and those of its key moves.
fn reasons(rules: Rules, level: u8, games: u64, nodes: u32) -> [Vec<Reason>; 2] {
    let (engine, mut hints, mut key_moves) = (&mut Engine::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let game = level_game(rules, level, seed, engine);
        let moments = (0..game.history().len()).map(|moves| after_moves(&game, moves));
        for moment in moments.filter(|moment| moment.position().turn() == Side::South).take(60) {
            hints.push(Hint::pick(&moment, &analyse(&moment, nodes, engine)).unwrap().reason);
        }
        let report = review_for(&game, Some(Side::South), level, nodes);
        key_moves.extend(report.key_moves.iter().map(|key| key.better.reason));
    }
    [hints, key_moves]
}

fn unexplained(reasons: &[Reason]) -> usize {
    reasons.iter().filter(|&&reason| reason == Reason::NothingSimple).count()
}

#[test]
fn few_hints_have_no_simple_reason() {
    for rules in [Rules::Oware, Rules::Mancala] {
        let hints = [2, 5, 8].map(|level| reasons(rules, level, 2, 4_000)).map(|[hints, _]| hints).concat();
        assert!(5 * unexplained(&hints) < hints.len(), "{rules}: {} of {}", unexplained(&hints), hints.len());
    }
}

#[test]
#[ignore = "a measurement, which takes some minutes"]
fn share_of_nothing_simple_at_each_level() {
    for rules in Rules::NAMED {
        for level in 1..=9 {
            let [hints, key_moves] = reasons(rules, level, 4, Hint::NODES / 8);
            let [hints, key_moves] =
                [hints, key_moves].map(|all| format!("{} of {}", unexplained(&all), all.len()));
            println!("{rules}, level {level}: {hints} hints, {key_moves} key moves");
        }
    }
}
