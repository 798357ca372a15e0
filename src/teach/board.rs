//! The questions that teaching asks of a position. Each is asked in many places and none is in a hurry,
//! so they are kept out of line, which makes the wasm several kilobytes smaller.

use crate::rules::{House, Pit, Position, Side, Step, Winner};

/// The seeds that make a house lap the board.
pub const KROO: u8 = 12;

pub fn is_kroo(position: &Position, pit: Pit) -> bool {
    !position.rules().sows_into_store() && position.seeds(pit) >= KROO
}

#[inline(never)]
pub fn has_won(position: &Position, side: Side) -> bool {
    let winner = if side == Side::South { Winner::South } else { Winner::North };
    position.outcome().is_some_and(|outcome| outcome.winner == winner)
}

/// How far `side`'s store is ahead of the other.
pub fn lead(position: &Position, side: Side) -> i16 {
    i16::from(position.store(side)) - i16::from(position.store(!side))
}

#[inline(never)]
pub fn row(position: &Position, side: Side) -> [u8; 6] {
    Pit::row(side).map(|pit| position.seeds(pit))
}

#[inline(never)]
pub fn row_total(position: &Position, side: Side) -> u8 {
    row(position, side).iter().sum()
}

#[inline(never)]
pub fn legal(position: &Position) -> Vec<House> {
    position.legal_moves().collect()
}

/// The position after `house` and the steps to it. A house that cannot be played changes nothing.
#[inline(never)]
pub fn sown(from: &Position, house: House) -> (Position, Vec<Step>) {
    let mut steps = Vec::with_capacity(16);
    (from.play_observed(house, &mut steps).unwrap_or(*from), steps)
}

#[inline(never)]
pub fn next(from: &Position, house: House) -> Position {
    sown(from, house).0
}

/// What `house` would harvest or capture.
#[inline(never)]
pub fn taken(from: &Position, house: House) -> u8 {
    let harvested = |step: &Step| if let Step::Harvest { seeds, .. } = *step { seeds } else { 0 };
    sown(from, house).1.iter().map(harvested).sum()
}
