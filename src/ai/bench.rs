use super::Engine;
use super::board::Board;
use super::search::{Deepening, Transpositions};
use crate::rules::{Position, Rules};

const MOVES: usize = 24;
const DEPTH: i32 = 20;

/// Plays the first moves of a game to a fixed depth, and gives the nodes searched.
/// Any change to the search or the weights changes the count, and nothing else does.
pub fn bench(rules: Rules) -> u64 {
    let mut engine = Engine::new();
    let evaluator = engine.steady_evaluator(rules);
    let mut table = Transpositions::new(1 << 16);
    let (mut board, mut nodes) = (Board::from(Position::start(rules)), 0);
    for _ in 0..MOVES {
        let mut search = Deepening::new(rules, vec![board], DEPTH, true);
        search.run(&evaluator, &mut table, u64::MAX);
        nodes += search.nodes();
        match search.best_house().map(|house| board.play(rules, house).board) {
            Some(next) if next.final_margin(rules).is_none() => board = next,
            _ => break,
        }
    }
    nodes
}
