//! Plays the network against itself, and labels the boards that it meets.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{Random, Sample, win_chance};
use crate::ai::board::{Board, Played, Row};
use crate::ai::score::{INFINITE, PROVEN, Score, is_proven};
use crate::ai::search::{Deepening, Judge, Transpositions};
use crate::rules::Rules;

/// How much of a label comes from the next board's label, and not from the board's own search.
const LAMBDA: f32 = 0.8;
const STRAY_MOVE_CHANCE: f64 = 0.04;
const MOST_OPENING_MOVES: usize = 10;

struct Turn {
    board: Board,
    chance: f32,
    /// None if the move was a random one, which says nothing about the board.
    played: Option<Played>,
}

/// One game's boards, labelled by temporal differences: TD(λ) over search scores.
pub(super) fn play(
    judge: &Judge,
    table: &mut Transpositions,
    nodes: u64,
    random: &mut Random,
) -> Vec<Sample> {
    let rules = judge.rules;
    let opening = random.random_range(0..=MOST_OPENING_MOVES);
    // Settled endings teach little, so only some games are played out.
    let play_out = rules.winning_store().is_none() || random.random_bool(0.25);
    let mut board = start(rules, random);
    let (mut history, mut turns) = (Vec::new(), Vec::new());
    while board.final_margin(rules).is_none() && !history.iter().rev().skip(1).step_by(2).any(|&b| b == board)
    {
        history.retain(|earlier: &Board| earlier.seeds() == board.seeds());
        history.push(board);
        let mut search = Deepening::new(rules, history.clone(), i32::MAX, true);
        search.run(judge, table, nodes);
        let score = search.best().score;
        let strays = turns.len() < opening || random.random_bool(STRAY_MOVE_CHANCE);
        let house = if strays { board.moves(rules).choose(random) } else { search.best_house() };
        let played = board.play(rules, house.expect("a game that is not over has a move"));
        let chance = win_chance(rules, worth(rules, score) as f32);
        turns.push(Turn { board, chance, played: (house == search.best_house()).then_some(played) });
        board = played.board;
        if is_proven(score) && !play_out {
            break;
        }
    }
    label(&turns)
}

fn start(rules: Rules, random: &mut Random) -> Board {
    let seeds =
        if random.random() { rules.usual_seeds() } else { random.random_range(rules.offered_seeds()) };
    let row = Row(u64::from_le_bytes([seeds; 8])).houses();
    Board { mine: row, theirs: row }
}

/// Oware is played for the result, and the other two for the margin.
fn worth(rules: Rules, score: Score) -> Score {
    match is_proven(score) {
        true if rules.winning_store().is_none() => score.signum() * (score.abs() - PROVEN) / 100 * 100,
        true => score.signum() * INFINITE,
        false => score,
    }
}

fn label(turns: &[Turn]) -> Vec<Sample> {
    let mut later: Option<f32> = None;
    let samples = turns.iter().rev().map(|turn| {
        let chance = match turn.played.zip(later) {
            Some((played, later)) => {
                let later = if played.same_mover { later } else { 1.0 - later };
                turn.chance + LAMBDA * (later - turn.chance)
            }
            None => turn.chance,
        };
        later = Some(chance);
        Sample { board: turn.board, chance }
    });
    samples.collect()
}
