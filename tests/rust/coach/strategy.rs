//! The reasons that compare houses: each must be true, and must set its house apart from the others.

use std::collections::HashMap;

use sementes::game::Game;
use sementes::rules::{EarlyEnd, House, Pit, Position, Side};
use sementes::teach::Reason;

use super::reasons::takes;
use crate::support::{house, position};

pub fn is_kroo(at: Position, pit: Pit) -> bool {
    at.seeds(pit) >= 12 && at.rules().can_cycle()
}

fn row(at: Position, side: Side) -> [u8; 6] {
    Pit::row(side).map(|pit| at.seeds(pit))
}

fn total(at: Position, side: Side) -> i32 {
    row(at, side).into_iter().map(i32::from).sum()
}

/// Tries every order of the moves that stay within a row.
fn reserve(row: [u8; 6], known: &mut HashMap<[u8; 6], i32>) -> i32 {
    if let Some(&moves) = known.get(&row) {
        return moves;
    }
    let staying = (0..6).filter(|&from| row[from] > 0 && from + usize::from(row[from]) < 6);
    let moves = staying.map(|from| {
        let mut next = row;
        next[from] = 0;
        next[from + 1..=from + usize::from(row[from])].iter_mut().for_each(|seeds| *seeds += 1);
        1 + reserve(next, known)
    });
    let most = moves.max().unwrap_or(0);
    known.insert(row, most);
    most
}

/// Tries every move, until `turns` have ended.
fn minimax(from: Position, house: House, turns: u8, side: Side, worth: &dyn Fn(Position) -> i32) -> i32 {
    let to = from.play(house).unwrap();
    let turns = turns - u8::from(to.turn() != from.turn());
    if turns == 0 || to.outcome().is_some() {
        return worth(to);
    }
    let values = to.legal_moves().map(|next| minimax(to, next, turns, side, worth));
    if to.turn() == side { values.max() } else { values.min() }.unwrap()
}

pub fn sets_apart(reason: Reason, from: Position, house: House, others: &[House]) -> bool {
    let (mover, to) = (from.turn(), from.play(house).unwrap());
    let is_best = |measure: &dyn Fn(House) -> i32| {
        let (own, theirs) = (measure(house), Vec::from_iter(others.iter().map(|&other| measure(other))));
        let worse = theirs.iter().filter(|&&other| other < own).count();
        theirs.iter().all(|&other| other <= own) && worse > 0 && 2 * worse >= others.len()
    };
    let leaves_most = |measure: &dyn Fn(Position) -> i32| is_best(&|each| measure(from.play(each).unwrap()));
    let lead = |at: Position| i32::from(at.store(mover)) - i32::from(at.store(!mover));
    let gain = |each, turns| minimax(from, each, 2 * turns, mover, &lead) - lead(from);
    let spare = |at, side| reserve(row(at, side), &mut HashMap::new());
    let share = |at: Position, side| i32::from(at.store(side)) + total(at, side);
    let filled = |at| row(at, mover).iter().filter(|&&seeds| seeds > 0).count() as i32;
    match reason {
        Reason::WinsSoon { turns } => {
            let has_won = |at: Position| i32::from(at.outcome().is_some() && lead(at) > 0);
            is_best(&|each| minimax(from, each, 2 * turns, mover, &has_won))
        }
        Reason::Gains { seeds, turns } => {
            seeds >= 2 && gain(house, turns) == i32::from(seeds) && is_best(&|each| gain(each, turns))
        }
        Reason::Avoids { other, seeds, turns } => {
            let least = if from.rules().sows_into_store() { 1 } else { 2 };
            let is_worse = seeds >= least && gain(house, turns) - gain(other, turns) == i32::from(seeds);
            others.contains(&other) && is_worse && is_best(&|each| gain(each, turns))
        }
        Reason::StopsKroo { kroo } => {
            let is_harmless =
                |at: Position| at.turn() != mover && at.play(kroo).is_ok() && takes(at, kroo) == 0;
            is_kroo(from, Pit::of(!mover, kroo)) && leaves_most(&|at| is_harmless(at).into())
        }
        Reason::BuildsKroo { kroo, seeds } => {
            let pit = Pit::of(mover, kroo);
            let has_grown = to.seeds(pit) == seeds && seeds > from.seeds(pit) && seeds >= 10;
            has_grown && from.rules().can_cycle() && leaves_most(&|at| at.seeds(pit).into())
        }
        Reason::Starves { seeds } => {
            let is_unfed = |at| total(at, !mover) == i32::from(seeds);
            seeds <= 4 && is_unfed(from) && leaves_most(&|at| is_unfed(at).into())
        }
        Reason::Counts { seeds } => {
            let counted = to.end_early(EarlyEnd::Counted, &mut ()).unwrap();
            counted.store(mover) == seeds && lead(counted) > 0 && leaves_most(&|at| share(at, mover))
        }
        Reason::Reserves { moves, against } => {
            (spare(to, mover), spare(to, !mover)) == (moves.into(), against.into())
                && leaves_most(&|at| spare(at, mover) - spare(at, !mover))
        }
        Reason::Squeezes { moves } => {
            spare(to, !mover) == i32::from(moves) && leaves_most(&|at| -spare(at, !mover))
        }
        Reason::Spreads { houses } => filled(to) == i32::from(houses) && leaves_most(&filled),
        _ => false,
    }
}

#[test]
fn the_moves_of_the_strategy_lessons_get_the_reasons_that_they_teach() {
    for (text, number, reason) in [
        ("2-0-0-0-0-15-0-0-0-0-3-0-14-14-S", 6, Reason::FiresKroo { seeds: 8 }),
        ("0-1-0-0-3-6-0-0-0-0-16-0-11-11-S", 6, Reason::StopsKroo { kroo: house(5) }),
        ("1-0-0-0-1-0-0-0-0-0-2-0-21-23-S", 1, Reason::WinsSoon { turns: 2 }),
        ("0-0-2-1-0-0-6-1-0-0-0-0-18-20-S", 4, Reason::Reserves { moves: 5, against: 4 }),
    ] {
        assert_eq!(Reason::of(&Game::new(position("oware", text)), &[house(number)]), reason, "{text}");
    }
}
