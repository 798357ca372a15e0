//! `solve`: each house's final margin with perfect play.

use std::thread;

use anyhow::{Result, ensure};

use super::{Place, print, progress_bar};
use crate::ai::board::Board;
use crate::ai::endgames::Endgames;
use crate::ai::network::Network;
use crate::ai::score::SEED;
use crate::ai::search::{Evaluator, Noise};
use crate::ai::solver::{ExactMargin, Proofs, can_solve};
use crate::rules::{House, RuleError};

/// Prints a line for each legal house, such as `house 6: +1`. Each is solved on its own thread.
pub fn run(place: &Place) -> Result<()> {
    let position = place.position()?;
    let (rules, board) = (position.rules(), Board::from(position));
    ensure!(
        can_solve(rules),
        "{rules} is too large to solve: use --rules mancala or --rules kalah, with any house rules"
    );
    ensure!(position.outcome().is_none(), RuleError::GameOver);

    let (endgame_seeds, entries) = tables_for(board.seeds());
    let progress = progress_bar(1 + position.legal_moves().count());
    let mut endgames = Endgames::new(rules, endgame_seeds);
    endgames.build(usize::MAX);
    progress.inc(1);

    let network = Network::of(rules);
    let evaluator =
        Evaluator { rules, network: Some(&network), endgames: Some(&endgames), noise: Noise::default() };
    let proofs = Proofs::new(entries);
    let solve = |house: House| {
        let played = board.play(rules, house.index());
        played.across(exact_margin(&evaluator, &proofs, played.board))
    };
    thread::scope(|scope| {
        let solving = position.legal_moves().map(|house| (house, scope.spawn(move || solve(house))));
        for (house, thread) in solving.collect::<Vec<_>>() {
            let margin = thread.join().expect("the solver does not panic");
            print(&progress, format_args!("house {house}: {margin:+}"))?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(())
    })
}

/// The endgame seeds and the proof entries that repay their making, for so many seeds in play.
fn tables_for(seeds: i32) -> (i32, usize) {
    match seeds {
        ..=24 => (6, 1 << 17),
        25..=29 => (9, 1 << 20),
        30..=38 => (11, 1 << 22),
        _ => (15, 1 << 26),
    }
}

fn exact_margin(evaluator: &Evaluator, proofs: &Proofs, board: Board) -> i32 {
    let mut search = ExactMargin::new(evaluator, board, evaluator.estimate(board) / SEED);
    loop {
        if let Some(margin) = search.run(evaluator, proofs, u64::MAX) {
            return margin;
        }
    }
}
