//! Plays the network against itself, and labels the boards that it meets.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::tree::{Tree, WON};
use super::{Random, Sample, win_chance};
use crate::ai::board::{AfterMove, Board, Row};
use crate::rules::Rules;

/// How much of a label comes from the next board's label, and not from the board's own search.
const LAMBDA: f32 = 0.75;
const STRAY_MOVE_CHANCE: f64 = 0.04;
const MOST_OPENING_MOVES: usize = 10;
/// Some games stray for longer, into the boards that learners reach.
const WILD_GAME_CHANCE: f64 = 0.1;
const MOST_WILD_MOVES: usize = 40;
/// Decided races teach little, so only some go on, and for no more than so many moves.
const PLAY_ON_CHANCE: f64 = 0.25;
const MOST_DECIDED_MOVES: usize = 24;

struct Turn {
    board: Board,
    chance: f32,
    /// None if the move was a random one, which says nothing about the board.
    played: Option<AfterMove>,
}

/// One game's boards, labelled by temporal differences: TD(λ) over search scores.
pub(super) fn play(rules: Rules, tree: &mut Tree, lines: u32, random: &mut Random) -> Vec<Sample> {
    let longest = if random.random_bool(WILD_GAME_CHANCE) { MOST_WILD_MOVES } else { MOST_OPENING_MOVES };
    let opening = random.random_range(0..=longest);
    let patience = if random.random_bool(PLAY_ON_CHANCE) { MOST_DECIDED_MOVES } else { 2 };
    let (mut board, mut turns, mut decided) = (start(rules, random), Vec::new(), 0);
    tree.begin(board);
    loop {
        let (best, worth) = tree.search(lines);
        let strays = turns.len() < opening || random.random_bool(STRAY_MOVE_CHANCE);
        let house = if strays { board.moves(rules).choose(random).unwrap_or(best) } else { best };
        let played = board.play(rules, house);
        let chance = win_chance(rules, worth as f32);
        turns.push(Turn { board, chance, played: (house == best).then_some(played) });
        board = played.board;
        decided += usize::from(rules.winning_store().is_some() && worth.abs() >= WON);
        if decided == patience || !tree.play(house) {
            return label(&turns);
        }
    }
}

fn start(rules: Rules, random: &mut Random) -> Board {
    let seeds =
        if random.random() { rules.usual_seeds() } else { random.random_range(rules.offered_seeds()) };
    let row = Row(u64::from_le_bytes([seeds; 8])).houses();
    Board { mine: row, theirs: row }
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
