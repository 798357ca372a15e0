//! What the network sees of a board: nine facts about each player, each of which picks a row of weights.

use crate::ai::board::{Board, Row};
use crate::rules::Rules;

/// The six houses, the store, the seeds in the whole row, and the capture that the player threatens.
pub const FACTS: usize = 9;

// The rows that each fact has. Larger counts share the last.
const HOUSE_ROWS: usize = 21;
const STORE_ROWS: usize = 25;
const TOTAL_ROWS: usize = 28;
const THREAT_SIZES: usize = 4;
const THREAT_ROWS: usize = 1 + 6 * THREAT_SIZES;

const PLAYER_ROWS: usize = 6 * HOUSE_ROWS + STORE_ROWS + TOTAL_ROWS + THREAT_ROWS;
pub const ROWS: usize = 2 * PLAYER_ROWS;

/// The rows picked for the mover, then for the other player.
pub type Inputs = [[u16; FACTS]; 2];

#[inline]
pub fn inputs(rules: Rules, board: Board) -> Inputs {
    // Stores matter only where a full one ends the game.
    let board = if rules.winning_store().is_some() { board } else { board.without_stores() };
    let turned = board.turned();
    [rows(0, board.mine, board.threat(rules)), rows(PLAYER_ROWS, turned.mine, turned.threat(rules))]
}

#[inline(always)]
fn rows(mut first: usize, row: Row, (house, seeds): (usize, usize)) -> [u16; FACTS] {
    let mut pick = |value: usize, rows: usize| {
        first += rows;
        (first - rows + value.min(rows - 1)) as u16
    };
    let size = usize::from(seeds > 2) + usize::from(seeds > 3) + usize::from(seeds > 6);
    [
        pick(row.pit(0), HOUSE_ROWS),
        pick(row.pit(1), HOUSE_ROWS),
        pick(row.pit(2), HOUSE_ROWS),
        pick(row.pit(3), HOUSE_ROWS),
        pick(row.pit(4), HOUSE_ROWS),
        pick(row.pit(5), HOUSE_ROWS),
        pick(row.store() as usize, STORE_ROWS),
        pick(row.seeds() as usize, TOTAL_ROWS),
        pick(usize::from(seeds > 0) * (1 + house * THREAT_SIZES + size), THREAT_ROWS),
    ]
}
