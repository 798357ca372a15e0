//! What the network sees of a board: nine facts about each player, each of which picks a row of weights.

use std::hint::select_unpredictable;

use super::waiting::waiting_moves;
use crate::ai::board::Board;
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

// Detailed inputs also tell which small houses the other player can reach, and how long a player with no threat can wait.
const SMALL_HOUSE_ROWS: usize = 3;
const WAITING_ROWS: usize = 20;
const DETAIL_ROWS: usize = 6 * SMALL_HOUSE_ROWS + WAITING_ROWS;

pub const PLAIN_ROWS: usize = 2 * PLAYER_ROWS;
pub const ROWS: usize = PLAIN_ROWS + 2 * DETAIL_ROWS;

/// The rows picked for the mover, then for the other player.
pub type Inputs = [[u16; FACTS]; 2];

#[inline]
pub fn inputs(rules: Rules, board: Board, is_detailed: bool) -> Inputs {
    // Stores matter only where a full one ends the game.
    let board = if rules.winning_store().is_some() { board } else { board.without_stores() };
    let turned = board.turned();
    let mut inputs = [rows(0, board, rules), rows(PLAYER_ROWS, turned, rules)];
    if is_detailed {
        add_detail(&mut inputs[0], PLAIN_ROWS, board);
        add_detail(&mut inputs[1], PLAIN_ROWS + DETAIL_ROWS, turned);
    }
    inputs
}

#[inline(always)]
fn rows(mut first: usize, board: Board, rules: Rules) -> [u16; FACTS] {
    let mut pick = |value: usize, rows: usize| {
        first += rows;
        (first - rows + value.min(rows - 1)) as u16
    };
    let (row, (house, seeds)) = (board.mine, board.threat(rules));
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

/// Swaps rows for ones that say more, so that there are no more to add up. A branch here would be mispredicted.
#[inline(always)]
fn add_detail(rows: &mut [u16; FACTS], first: usize, board: Board) {
    let swap = |row: &mut u16, applies, detail: usize| {
        *row = select_unpredictable(applies, (first + detail) as u16, *row)
    };
    let [houses @ .., _, _, threat] = rows;
    let exposed = board.exposed();
    for (house, row) in houses.iter_mut().enumerate() {
        swap(row, exposed.pit(house) != 0, house * SMALL_HOUSE_ROWS + board.mine.pit(house));
    }
    let has_no_threat = usize::from(*threat) % PLAYER_ROWS == PLAYER_ROWS - THREAT_ROWS;
    swap(threat, has_no_threat, 6 * SMALL_HOUSE_ROWS + waiting_moves(board.mine).min(WAITING_ROWS - 1));
}
