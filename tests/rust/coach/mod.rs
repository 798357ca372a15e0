//! Hints, aids and reviews.

mod reasons;
mod remedy;
mod review;
mod share;
mod strategy;

use sementes::ai::{Analysis, Choice, Engine, Level, ScoredMove, Strength};
use sementes::game::Game;
use sementes::rules::{House, Position, Rules, Side};
use sementes::teach::Hint;

/// Far fewer than the page uses, since nothing here tests strength.
const NODES: u32 = 16_000;

/// A job's answer does not depend on the time.
fn stopped_clock() -> f64 {
    0.0
}

/// Every legal house, the best first.
fn analyse(game: &Game, nodes: u32, engine: &mut Engine) -> Vec<ScoredMove> {
    let Ok(mut analysis) = Analysis::new(game, nodes) else { return Vec::new() };
    std::iter::repeat_with(|| analysis.step(engine, &stopped_clock)).flatten().next().unwrap()
}

fn hint(game: &Game) -> Hint {
    Hint::pick(game, &analyse(game, NODES, &mut Engine::new())).unwrap()
}

/// Whether the seeds in the houses are enough for `side` to end `seeds` ahead.
fn is_possible_lead(from: Position, side: Side, seeds: i16) -> bool {
    let in_play: u8 = from.pits()[..12].iter().sum();
    (i16::from(from.store(side)) - i16::from(from.store(!side)) - seeds).abs() <= in_play.into()
}

/// A game between two of Tux's at one level.
fn level_game(rules: Rules, level: u8, seed: u64, engine: &mut Engine) -> Game {
    let (mut game, strength) =
        (Game::new(Position::start(rules)), Strength::Level(Level::new(level).unwrap()));
    while let Ok(choice) = Choice::new(&game, strength, seed) {
        game.play(choice.finish(engine, &stopped_clock)).unwrap();
    }
    game
}

/// The game as it stood after so many moves.
fn after_moves(game: &Game, moves: usize) -> Game {
    let mut before = game.clone();
    while before.history().len() > moves {
        before.undo();
    }
    before
}

/// A game of at most `moves` moves, chosen by the seed.
fn random_game(start: Position, mut seed: u64, moves: usize) -> Game {
    let mut game = Game::new(start);
    while game.history().len() < moves && game.position().outcome().is_none() {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let legal: Vec<House> = game.position().legal_moves().collect();
        game.play(legal[(seed >> 33) as usize % legal.len()]).unwrap();
    }
    game
}
