//! A board for searching: two words, always seen by the player to move.
//!
//! `rules` is the authority on how the games are played. A property test holds this copy equal
//! to it.

use crate::rules::{Answer, Leftovers, Pit, Position, Rules};

/// A one in each of a row's six houses.
const EACH_HOUSE: u64 = 0x0101_0101_0101;
const HOUSES: u64 = EACH_HOUSE * 0xff;
const HIGH_BITS: u64 = EACH_HOUSE * 0x80;
const STORE: usize = 6;
const MOST_SEEDS: usize = 72;

/// One player's side, a byte a pit: houses 1 to 6, then the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    pub fn pit(self, pit: usize) -> usize {
        usize::from((self.0 >> (8 * pit)) as u8)
    }

    pub fn store(self) -> i32 {
        self.pit(STORE) as i32
    }

    pub fn houses(self) -> Row {
        Row(self.0 & HOUSES)
    }

    /// In each house, the seeds in it and in those before it.
    pub fn running_totals(self) -> Row {
        Row(self.0.wrapping_mul(EACH_HOUSE))
    }

    pub fn seeds(self) -> i32 {
        self.running_totals().pit(5) as i32
    }

    fn is_empty(self) -> bool {
        self.houses().0 == 0
    }

    /// The houses that hold at least as many seeds as the same byte of `needed`.
    fn holding(self, needed: u64) -> Moves {
        Moves(((self.0 | HIGH_BITS) - needed) & HIGH_BITS)
    }

    /// The top bit of each house that holds fewer than `seeds`.
    fn with_fewer(self, seeds: u64) -> u64 {
        self.holding(seeds * EACH_HOUSE).0 ^ HIGH_BITS
    }

    /// Where the last seeds of this row's houses would fall.
    #[inline(always)]
    fn landings(self, table: &Landings) -> u64 {
        (0..6).fold(0, |all, house| all | table[house][self.pit(house)])
    }

    fn take(&mut self, house: usize) -> usize {
        let seeds = self.pit(house);
        self.0 &= !(0xff << (8 * house));
        seeds
    }

    /// What a harvest from the other player's last seed would leave of this row, and what it would take.
    #[inline]
    fn harvested(mut self, last: usize) -> (Row, usize) {
        let mut taken = 0;
        for house in (0..last.saturating_sub(STORE)).rev() {
            if self.pit(house) / 2 != 1 {
                break;
            }
            taken += self.take(house);
        }
        (self, taken)
    }

    fn keep(&mut self, seeds: usize) {
        self.0 += (seeds as u64) << (8 * STORE);
    }
}

/// A set of the mover's houses, counted from 0. It yields the one nearest the store first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves(u64);

impl Moves {
    pub fn only(house: usize) -> Moves {
        Moves(0x80 << (8 * house))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Removes `house`, and tells whether it was there.
    pub fn remove(&mut self, house: usize) -> bool {
        let found = self.0 & Moves::only(house).0;
        self.0 ^= found;
        found != 0
    }
}

impl Iterator for Moves {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub mine: Row,
    pub theirs: Row,
}

/// The board after a move, seen by whoever moves next.
#[derive(Clone, Copy, Debug, Default)]
pub struct AfterMove {
    pub board: Board,
    pub same_mover: bool,
}

impl AfterMove {
    /// Turns a value for the next mover into one for the player who has just moved, or back.
    pub fn across(&self, value: i32) -> i32 {
        if self.same_mover { value } else { -value }
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        let row = |side| {
            let [a, b, c, d, e, f] = Pit::row(side).map(|pit| position.seeds(pit));
            Row(u64::from_le_bytes([a, b, c, d, e, f, position.store(side), 0]))
        };
        Board { mine: row(position.turn()), theirs: row(!position.turn()) }
    }
}

impl Board {
    /// How many more seeds the mover's store holds than the other.
    pub fn lead(self) -> i32 {
        self.mine.store() - self.theirs.store()
    }

    /// The seeds still in play.
    pub fn seeds(self) -> i32 {
        Row(self.mine.0 + self.theirs.0).seeds()
    }

    pub fn without_stores(self) -> Board {
        Board { mine: self.mine.houses(), theirs: self.theirs.houses() }
    }

    pub fn hash(self, salt: u64) -> u64 {
        let mix = |word: u64| (word ^ (word >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mix(mix(mix(self.mine.0 ^ salt)) ^ self.theirs.0)
    }

    /// The legal moves of a game that is not over.
    #[inline]
    pub fn moves(self, rules: Rules) -> Moves {
        let must_feed = rules.must_feed() && self.theirs.is_empty();
        let mut moves = if must_feed { self.reaching_across(rules) } else { self.mine.holding(EACH_HOUSE) };
        if rules.has(Answer::SlamForbidden) {
            moves = self.without_grand_slams(moves);
        }
        if rules.single_seeds_wait() {
            let several = moves.0 & self.mine.holding(2 * EACH_HOUSE).0;
            if several != 0 {
                return Moves(several);
            }
        }
        moves
    }

    /// Leaves out the moves that would harvest the whole of the other row, unless all would.
    #[inline(never)]
    fn without_grand_slams(self, moves: Moves) -> Moves {
        let mut others = moves;
        for house in moves {
            let (sown, last) = self.sow(&PAST_THE_STORES, house);
            let (left, taken) = sown.theirs.harvested(last);
            if taken > 0 && left.is_empty() {
                others.remove(house);
            }
        }
        if others.is_empty() { moves } else { others }
    }

    /// The mover's houses that hold enough to sow into the other row.
    fn reaching_across(self, rules: Rules) -> Moves {
        self.mine.holding(if rules.sows_into_store() { 0x0203_0405_0607 } else { 0x0102_0304_0506 })
    }

    /// The mover's margin if the game ended here and came to a count.
    pub fn counted_margin(self, rules: Rules) -> i32 {
        let difference = self.mine.seeds() - self.theirs.seeds();
        match rules.leftovers() {
            Leftovers::OwnRow => self.lead() + difference,
            Leftovers::Uncounted => self.lead(),
            Leftovers::EmptyRow => self.lead() - difference,
        }
    }

    /// The mover's final margin, if the game is over.
    #[inline]
    pub fn final_margin(self, rules: Rules) -> Option<i32> {
        if self.is_won(rules) {
            return Some(self.lead());
        }
        let is_over = (self.mine.is_empty() || self.theirs.is_empty())
            && (rules.has(Answer::EndRow) || self.reaching_across(rules).is_empty());
        (is_over || self.forbidden_harvest(rules).is_some()).then(|| self.counted_margin(rules))
    }

    #[inline]
    fn is_won(self, rules: Rules) -> bool {
        rules.winning_store().is_some_and(|store| self.mine.store().max(self.theirs.store()) >= store.into())
    }

    /// If the mover's only move is forbidden for emptying their row, the seeds that it would have harvested.
    #[inline]
    pub fn forbidden_harvest(self, rules: Rules) -> Option<i32> {
        if rules.has(Answer::EmptyForbidden) { self.harvest_that_empties(rules) } else { None }
    }

    #[inline(never)]
    fn harvest_that_empties(self, rules: Rules) -> Option<i32> {
        let mut filled = self.mine.holding(EACH_HOUSE);
        let house = filled.next().filter(|_| filled.is_empty())?;
        let AfterMove { board: after, same_mover } = self.play(rules, house);
        let is_stranded = after.theirs.is_empty() && after.reaching_across(rules).is_empty();
        (is_stranded && !same_mover && !after.is_won(rules)).then(|| after.theirs.store() - self.mine.store())
    }

    #[inline]
    pub fn play(self, rules: Rules, house: usize) -> AfterMove {
        let (board, same_mover) = if rules.sows_into_store() {
            let (sown, last) = self.sow(&THROUGH_THE_STORE, house);
            (sown.capture(rules, last), last == STORE)
        } else {
            let (sown, last) = self.sow(&PAST_THE_STORES, house);
            sown.harvest(rules, last)
        };
        AfterMove { board: if same_mover { board } else { board.turned() }, same_mover }
    }

    /// The same seeds, seen by the other player.
    pub fn turned(self) -> Board {
        Board { mine: self.theirs, theirs: self.mine }
    }

    /// Also gives the pit of the last seed.
    #[inline]
    fn sow(mut self, sowings: &Sowings, house: usize) -> (Board, usize) {
        let sowing = sowings[house][self.mine.take(house)];
        self.mine.0 += sowing[0] & (u64::MAX >> 8);
        self.theirs.0 += sowing[1];
        (self, (sowing[0] >> 56) as usize)
    }

    /// Takes what a last seed in `last` earns in Oware, and tells whether the mover must now feed.
    #[inline]
    fn harvest(mut self, rules: Rules, last: usize) -> (Board, bool) {
        let (left, taken) = self.theirs.harvested(last);
        if taken == 0 || (left.is_empty() && !rules.has(Answer::SlamTaken)) {
            return (self, false);
        }
        self.theirs = left;
        self.mine.keep(taken);
        (self, left.is_empty())
    }

    /// Takes what a last seed in `last` earns in Mancala.
    #[inline]
    fn capture(mut self, rules: Rules, last: usize) -> Board {
        if last < STORE && self.mine.pit(last) == 1 && !rules.has(Answer::CaptureNone) {
            let mut taken = self.theirs.take(5 - last);
            if rules.has(Answer::CaptureAlways) || (taken > 0 && rules.has(Answer::CaptureBoth)) {
                taken += self.mine.take(last);
            }
            self.mine.keep(taken);
        }
        self
    }

    /// In Oware, a mark in each of the mover's houses that has under three seeds, and where a move of theirs would end.
    #[inline(always)]
    pub fn exposed(self) -> Row {
        let small = self.mine.with_fewer(3);
        Row(self.theirs.landings(&ACROSS) & (small | small >> 1))
    }

    /// The furthest house at which the mover could capture, and how many seeds: none if there is no such house.
    /// It is for the network, which is better served by speed than by the rare cases that this misses.
    #[inline(always)]
    pub fn threat(self, rules: Rules) -> (usize, usize) {
        let Board { mine, theirs } = self;
        let fewer = Row::with_fewer;
        let furthest = |landings: u64| {
            let bit = (landings | 1).ilog2() as usize;
            (bit / 8, u64::from(bit % 8 != 7), usize::from(landings != 0))
        };
        if !rules.sows_into_store() {
            let ripening = (fewer(theirs, 3) ^ fewer(theirs, 1)) | fewer(theirs, 2) >> 1;
            let (house, laps, found) = furthest(mine.landings(&ACROSS) & ripening);
            let sown = Row(theirs.0 + (1 + laps) * EACH_HOUSE);
            let so_far = u64::MAX >> (56 - 8 * house);
            let unripe = (fewer(sown, 4) ^ fewer(sown, 2) ^ HIGH_BITS) & so_far;
            let chain = so_far & u64::MAX << (64 - unripe.leading_zeros());
            (house, found * Row(sown.0 & chain).seeds() as usize)
        } else {
            let (empty, opposite) = (fewer(mine, 1), theirs.holding(EACH_HOUSE).0.swap_bytes() >> 16);
            let (house, laps, found) = furthest(mine.landings(&AT_HOME) & (empty & opposite | empty >> 1));
            (house, found * (theirs.pit(5 - house) + laps as usize))
        }
    }
}

/// By house and seeds, what a sowing adds to each row. The first word's spare byte is the pit of
/// the last seed: 0 to 5 the mover's houses, 6 the store, 7 to 12 the other houses.
type Sowings = [[[u64; 2]; MOST_SEEDS + 1]; 6];

static PAST_THE_STORES: Sowings = sowings(true);
static THROUGH_THE_STORE: Sowings = sowings(false);

const fn sowings(past_stores: bool) -> Sowings {
    let mut table = [[[0; 2]; MOST_SEEDS + 1]; 6];
    let mut house = 0;
    while house < 6 {
        let (mut added, mut pit, mut seeds) = ([0; 2], house, 0);
        while seeds < MOST_SEEDS {
            pit = (pit + 1) % 13;
            if past_stores && (pit == STORE || pit == house) {
                continue;
            }
            added[pit / 7] += 1 << (8 * (pit % 7));
            seeds += 1;
            table[house][seeds] = [added[0] | (pit as u64) << 56, added[1]];
        }
        house += 1;
    }
    table
}

/// By house and seeds, a bit in the byte of the house where the last seed falls: the top bit if it
/// gets there directly, the next if it goes round the board first.
type Landings = [[u64; MOST_SEEDS + 1]; 6];

/// In the other row, sowing past the stores.
static ACROSS: Landings = landings(6, 6 + 11);
/// In the mover's own row, sowing through the store.
static AT_HOME: Landings = landings(0, 13);

/// The row begins so many steps from the mover's first house, `directly` and `after_a_lap`.
const fn landings(directly: usize, after_a_lap: usize) -> Landings {
    let mut table = [[0; MOST_SEEDS + 1]; 6];
    let mut cell = 0;
    while cell < 6 * 6 {
        let (from, to) = (cell / 6, cell % 6);
        if directly + to > from {
            table[from][directly + to - from] = 0x80 << (8 * to);
        }
        table[from][after_a_lap + to - from] = 0x40 << (8 * to);
        cell += 1;
    }
    table
}
