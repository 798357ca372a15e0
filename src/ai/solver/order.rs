//! Which move the solver tries first. Node counts on whole solutions chose the numbers.

use super::Child;
use crate::ai::board::{Board, Row};
use crate::ai::score::{SEED, Score};
use crate::ai::search::Evaluator;

/// Puts the most promising move last. `slack` is how far beyond `target` the mover should finish.
#[inline]
pub(super) fn sort(children: &mut [Child], evaluator: &Evaluator, board: Board, target: i32, slack: Score) {
    if children.len() < 2 {
        return;
    }
    // Most of a proof is far from close. If every move fails or any will do, the network only costs time.
    let is_close = (-2 * SEED..60 * board.seeds() - 3 * SEED).contains(&slack);
    for child in children.iter_mut() {
        child.promise = if is_close {
            child.slack =
                child.played.across(evaluator.estimate(child.played.board)) - target * SEED + SEED / 2;
            considered(child)
        } else {
            greedy(child)
        };
    }
    children.sort_unstable_by_key(|child| (child.promise, child.house));
}

/// How likely a move is to reach the target with a short proof.
///
/// Proofs are shorter on an emptier board and after an extra turn, which gives the other player
/// no say. A standing taste for houses near the store makes more lines meet.
#[inline]
fn considered(child: &Child) -> i32 {
    let (own, other) = rows(child);
    let safety = child.slack.min(2 * SEED + (child.slack - 2 * SEED) / 3);
    let tastes = 100 * i32::from(child.played.same_mover) + 35 * i32::from(child.house);
    safety - 60 * own.seeds() - 37 * other.seeds() + tastes
}

#[inline]
fn greedy(child: &Child) -> i32 {
    let (own, other) = rows(child);
    let tastes = 550 * i32::from(child.played.same_mover) + 27 * i32::from(child.house);
    SEED * own.store() - 10 * other.seeds() + tastes
}

/// The row of the player who moved, then the other.
#[inline]
fn rows(child: &Child) -> (Row, Row) {
    let Board { mine, theirs } = child.played.board;
    if child.played.same_mover { (mine, theirs) } else { (theirs, mine) }
}
