//! Which moves were mistakes, and which of those a pupil will learn most from.

use serde::Serialize;

use super::board::lead;
use super::hint::Hint;
use super::lookahead::{Horizon, Threat};
use super::reason::Reason;
use super::standing::{Standing, whole_seeds};
use crate::ai::{Level, Proof, ScoredMove};
use crate::game::Game;
use crate::rules::{House, Position, Side};

/// The fall in [`Standing::height`] that makes a move matter: a seed and a half, in a level game.
const LEAST_FALL: i16 = 25;
/// The seeds that are plainly thrown away, and what each weighs beside a fall.
const LEAST_WASTE: i16 = 2;
const FALL_OF_A_SEED: i16 = 10;
/// Key moves are spread over this many equal parts of a game.
const PARTS: usize = 3;

/// A move that threw much away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KeyMove {
    /// Counted from 1.
    pub number: usize,
    pub side: Side,
    pub played: House,
    /// What the opponent could take next turn, if that is more than after the better move.
    pub gives: Option<u8>,
    pub better: Hint,
}

pub(super) struct Mistake {
    key_move: KeyMove,
    clarity: Clarity,
    weight: i16,
    /// How many fewer the mover can expect to lead by at the end, and at least one.
    pub seeds: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    Unexplained,
    /// It has a reason, further ahead than this pupil sees.
    Distant,
    Plain,
}

/// How a house compares with the best.
struct Cost {
    fall: i16,
    /// The seeds lost by the end of the answer. They count once a game is lost too, when nothing falls any more.
    waste: i16,
}

impl Cost {
    fn of(from: Position, best: &ScoredMove, other: &ScoredMove) -> Self {
        let mover = from.turn();
        let fall = Standing::after(mover, best).above(Standing::after(mover, other), mover);
        // Seeds given up on purpose, or on the way to a certain win, are not wasted.
        let is_worse = best.score - other.score >= 100 && other.proof != Some(Proof::Win);
        let kept = |scored: &ScoredMove| Horizon::after(&from, scored.house, 1, lead);
        Self { fall, waste: if is_worse { (kept(best) - kept(other)).max(0) } else { 0 } }
    }
}

impl Mistake {
    /// Judges the house `played` next in `game`, of which `scored` is an analysis.
    pub fn find(game: &mut Game, played: House, scored: &[ScoredMove], level: Level) -> Option<Self> {
        let from = game.position();
        let of = |house| scored.iter().find(|each| each.house == house);
        let Cost { fall, waste } = Cost::of(from, scored.first()?, of(played)?);
        if fall < LEAST_FALL && waste < LEAST_WASTE {
            return None;
        }
        let house = Hint::pick(game, scored).filter(|better| better.house != played)?.house;
        let better = Hint { house, reason: Reason::against(game, &of(house)?.line, &of(played)?.line) };
        let [given, unavoidable] =
            [played, house].map(|house| Threat::after(game, house).map_or(0, |threat| threat.most));
        let gives = (given > unavoidable).then_some(given);
        let clarity = match better.reason.foresight() {
            _ if gives.is_some() => Clarity::Plain,
            Some(moves) if moves <= foresight(level) => Clarity::Plain,
            Some(_) => Clarity::Distant,
            None => Clarity::Unexplained,
        };
        let key_move = KeyMove { number: game.history().len() + 1, side: from.turn(), played, gives, better };
        let expected = i16::from(whole_seeds(scored.first()?)) - i16::from(whole_seeds(of(played)?));
        let seeds = expected.max(waste).max(1) as u8;
        Some(Self { key_move, clarity, weight: fall + FALL_OF_A_SEED * waste, seeds })
    }
}

/// The moves ahead that a pupil can follow, who plays at `level`.
const fn foresight(level: Level) -> u8 {
    match level.number() {
        ..=3 => 2,
        4..=6 => 4,
        _ => 6,
    }
}

/// At most `most` of the mistakes in a game of `length` moves, in the order of play. The clearest are chosen
/// first, then those from a part of the game that has fewest, then the heaviest. One that cannot be explained
/// is chosen only if there is no other.
pub(super) fn most_instructive(mut mistakes: Vec<Mistake>, most: usize, length: usize) -> Vec<KeyMove> {
    let part = |key_move: &KeyMove| (key_move.number - 1) * PARTS / length;
    let mut chosen: Vec<KeyMove> = Vec::new();
    while chosen.len() < most {
        let rank = |&index: &usize| {
            let Mistake { key_move, clarity, weight, .. } = &mistakes[index];
            let neighbours = chosen.iter().filter(|other| part(other) == part(key_move)).count();
            (*clarity, most - neighbours, *weight)
        };
        let Some(index) = (0..mistakes.len()).max_by_key(rank) else { break };
        let Mistake { key_move, clarity, .. } = mistakes.remove(index);
        if clarity == Clarity::Unexplained && !chosen.is_empty() {
            break;
        }
        chosen.insert(chosen.partition_point(|other| other.number < key_move.number), key_move);
    }
    chosen
}
