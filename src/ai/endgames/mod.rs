//! Tables of what the last few seeds are worth, built on the device a slice at a time.
//!
//! In Mancala and Kalah no position comes back, and a cell is the mover's exact gain. In Oware
//! a cycle's result depends on where it was entered, so a cell holds only what no path can change:
//! how many seeds each player can force into their own store. Seeds that neither can force are
//! left to the search.

mod index;

use super::board::Board;
use super::memory::has_room;
use crate::rules::Rules;
use index::index;

/// The mover's final margin is at least `least` and at most `most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    pub least: i32,
    pub most: i32,
}

/// Added to an exact gain, so that a cell of 0 is one not yet worked out.
const GAIN_OFFSET: i32 = 128;

pub struct Endgames {
    rules: Rules,
    most_seeds: i32,
    /// Every board with fewer seeds than this is done.
    building: i32,
    cells: Vec<u8>,
    cursor: Board,
    changed_this_pass: bool,
}

impl Endgames {
    /// An empty table that will grow to `most_seeds`: at most 15 if the game can cycle, or else 30.
    pub fn new(rules: Rules, most_seeds: i32) -> Endgames {
        let (cells, cursor) = (Vec::new(), index::first(0));
        Endgames { rules, most_seeds, building: 0, cells, cursor, changed_this_pass: false }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether every board of so many seeds is done, or as many as there was room for.
    pub fn holds(&self, seeds: i32) -> bool {
        self.building > seeds.min(self.most_seeds)
    }

    #[inline]
    pub fn probe(&self, board: Board) -> Option<Margins> {
        let (seeds, lead) = (board.seeds(), board.lead());
        if seeds >= self.building {
            return None;
        }
        let cell = self.cells[index(board)];
        let (least, most) = if self.rules.can_cycle() {
            let (mine, theirs) = unpack(cell);
            (2 * mine - seeds, seeds - 2 * theirs)
        } else {
            (i32::from(cell) - GAIN_OFFSET, i32::from(cell) - GAIN_OFFSET)
        };
        Some(Margins { least: lead + least, most: lead + most })
    }

    /// Works on up to `boards` more boards, and tells whether the table is complete.
    pub fn build(&mut self, boards: usize) -> bool {
        if self.cells.is_empty() {
            while self.most_seeds > 0 && !has_room(index::count(self.most_seeds)) {
                self.most_seeds -= 1;
            }
            self.cells = vec![0; index::count(self.most_seeds)];
        }
        for _ in 0..boards {
            if self.building > self.most_seeds {
                return true;
            }
            if self.rules.can_cycle() {
                self.changed_this_pass |= self.raise_forced_seeds(self.cursor);
            } else {
                self.exact_gain(self.cursor);
            }
            self.cursor = index::next(self.cursor).unwrap_or_else(|| self.next_pass());
        }
        false
    }

    fn next_pass(&mut self) -> Board {
        if !std::mem::take(&mut self.changed_this_pass) {
            self.building += 1;
        }
        index::first(self.building)
    }

    fn exact_gain(&mut self, board: Board) -> i32 {
        let cell = index(board);
        if self.cells[cell] == 0 {
            let gain = board.final_margin(self.rules).unwrap_or_else(|| {
                board.moves(self.rules).fold(i32::MIN, |best, house| {
                    let played = board.play(self.rules, house);
                    let later = self.exact_gain(played.board.without_stores());
                    best.max(played.across(played.board.lead() + later))
                })
            });
            self.cells[cell] = (gain + GAIN_OFFSET) as u8;
        }
        i32::from(self.cells[cell]) - GAIN_OFFSET
    }

    /// Both counts start at nothing and only rise, so passes are repeated until none does.
    fn raise_forced_seeds(&mut self, board: Board) -> bool {
        let cell = index(board);
        let known = unpack(self.cells[cell]);
        if known.0 + known.1 == self.building {
            return false;
        }
        let forced = if board.final_margin(self.rules).is_some() {
            // A forbidden move is allowed if its harvest wins. That depends on the stores, so it is allowed for.
            let at_most = board.mine.seeds().max(board.forbidden_harvest(self.rules).unwrap_or(0));
            (board.mine.seeds(), self.building - at_most)
        } else {
            board.moves(self.rules).fold((0, i32::MAX), |(best, least_lost), house| {
                let played = board.play(self.rules, house);
                let (next, other) = unpack(self.cells[index(played.board)]);
                let (mine, theirs) = if played.same_mover { (next, other) } else { (other, next) };
                (best.max(mine + played.board.lead().abs()), least_lost.min(theirs))
            })
        };
        self.cells[cell] = (forced.0 << 4 | forced.1) as u8;
        forced != known
    }
}

fn unpack(cell: u8) -> (i32, i32) {
    (i32::from(cell >> 4), i32::from(cell & 15))
}
