//! The reasons that compare a house with the others by some measure. One is given only if no other house
//! measures better and at least half measure worse, so that it is never something true of any move.

use super::Reason;
use crate::ai::board::Board;
use crate::ai::network::waiting_moves;
use crate::game::Game;
use crate::rules::{House, Leftovers, Pit, Position, Side};
use crate::teach::board::{KROO, has_won, is_kroo, lead, legal, next, row, row_total, taken};
use crate::teach::lookahead::Horizon;

/// A house with this many seeds is well on its way to being a kroo.
const NEARLY_A_KROO: u8 = KROO - 2;
/// A row with no more seeds than this is running out.
const HUNGRY: u8 = 4;
/// With no more seeds than this in the houses, the game is an ending.
const ENDING: u8 = 16;
/// With more than this, nobody is about to run short of moves.
const THINNING: u8 = 28;
/// The least that a harvest can be.
const A_HARVEST: i16 = 2;

/// A house, and the others that could be played instead.
pub struct Choice<'a> {
    from: Position,
    to: Position,
    mover: Side,
    house: House,
    others: &'a [House],
    /// The turns that can be searched: none if a position might come up for the third time, which a
    /// [`Horizon`] does not see, and fewer where a turn can be many moves.
    most_turns: u8,
}

impl<'a> Choice<'a> {
    pub fn new(game: &Game, house: House, others: &'a [House]) -> Self {
        let from = game.position();
        let most_turns = match from.rules().sows_into_store() {
            true => 2,
            false if is_going_round(game) => 0,
            false => 3,
        };
        Self { from, to: next(&from, house), mover: from.turn(), house, others, most_turns }
    }

    /// What matters more than the seeds that the next turn may win or lose.
    pub fn urgent(&self) -> Option<Reason> {
        let wins = (1..=self.most_turns).find_map(|turns| self.wins_within(turns));
        wins.or_else(|| self.stops_kroo())
    }

    /// The plainest first.
    pub fn lasting(&self) -> Option<Reason> {
        let is_theirs = self.to.turn() != self.mover && self.to.outcome().is_none();
        let quiet = || {
            (self.builds_kroo())
                .or_else(|| self.counts())
                .or_else(|| self.starves())
                .or_else(|| self.reserves())
                .or_else(|| self.outscores(3, A_HARVEST))
                .or_else(|| self.spreads())
                .or_else(|| self.squeezes())
                // Where seeds are sown into the stores, games are won a seed at a time.
                .or_else(|| {
                    (1..=2)
                        .find_map(|turns| self.outscores(turns, 1))
                        .filter(|_| self.from.rules().sows_into_store())
                })
        };
        self.outscores(1, A_HARVEST)
            .or_else(|| self.outscores(2, A_HARVEST))
            .or_else(|| is_theirs.then(quiet)?)
    }

    /// The house's measure and the worst of the others with its own, if the house stands out.
    #[inline(never)]
    fn stands_out(&self, measure: &dyn Fn(House) -> i16) -> Option<(i16, House, i16)> {
        let own = measure(self.house);
        let (mut worse, mut worst) = (0, (self.house, own));
        for &other in self.others {
            let theirs = measure(other);
            if theirs > own {
                return None;
            }
            worse += usize::from(theirs < own);
            if theirs < worst.1 {
                worst = (other, theirs);
            }
        }
        (worse > 0 && 2 * worse >= self.others.len()).then_some((own, worst.0, worst.1))
    }

    /// The measure of the position after the house, if it stands out.
    #[inline(never)]
    fn leaves_most(&self, measure: &dyn Fn(&Position) -> u8) -> Option<u8> {
        let (own, ..) = self.stands_out(&|house| measure(&next(&self.from, house)).into())?;
        Some(own as u8)
    }

    fn wins_within(&self, turns: u8) -> Option<Reason> {
        let has_won = |at: &Position, side| has_won(at, side).into();
        self.stands_out(&|house| Horizon::after(&self.from, house, turns, has_won))?;
        Some(Reason::WinsSoon { turns })
    }

    #[inline(never)]
    fn outscores(&self, turns: u8, least: i16) -> Option<Reason> {
        if turns > self.most_turns {
            return None;
        }
        let (own, other, theirs) =
            self.stands_out(&|house| Horizon::after(&self.from, house, turns, lead))?;
        match own - lead(&self.from, self.mover) {
            _ if own - theirs < least => None,
            gain @ A_HARVEST.. => Some(Reason::Gains { seeds: gain as u8, turns }),
            _ => Some(Reason::Avoids { other, seeds: (own - theirs) as u8, turns }),
        }
    }

    fn stops_kroo(&self) -> Option<Reason> {
        let is_stopped = |&kroo: &House| {
            let is_harmless = |at: &Position| {
                u8::from(at.turn() != self.mover && legal(at).contains(&kroo) && taken(at, kroo) == 0)
            };
            is_kroo(&self.from, Pit::of(!self.mover, kroo)) && self.leaves_most(&is_harmless).is_some()
        };
        House::ALL.into_iter().find(is_stopped).map(|kroo| Reason::StopsKroo { kroo })
    }

    fn builds_kroo(&self) -> Option<Reason> {
        let fullest = Pit::row(self.mover).into_iter().max_by_key(|&pit| self.from.seeds(pit))?;
        let seeds = self.leaves_most(&|at| at.seeds(fullest))?;
        let is_growing = seeds > self.from.seeds(fullest) && seeds >= NEARLY_A_KROO;
        (is_growing && !self.from.rules().sows_into_store())
            .then_some(Reason::BuildsKroo { kroo: fullest.house()?, seeds })
    }

    fn counts(&self) -> Option<Reason> {
        let share = |at: &Position, side| at.store(side) + row_total(at, side);
        let seeds = self.leaves_most(&|at| share(at, self.mover))?;
        let is_ending = self.in_play() <= ENDING;
        let is_counted = self.from.rules().leftovers() == Leftovers::OwnRow;
        (is_ending && is_counted && seeds > share(&self.to, !self.mover)).then_some(Reason::Counts { seeds })
    }

    fn starves(&self) -> Option<Reason> {
        let seeds = row_total(&self.from, !self.mover);
        self.leaves_most(&|at| (row_total(at, !self.mover) == seeds).into())?;
        ((1..=HUNGRY).contains(&seeds) && self.from.rules().must_feed()).then_some(Reason::Starves { seeds })
    }

    fn reserves(&self) -> Option<Reason> {
        let both = |at: &Position| (reserve(at, self.mover), reserve(at, !self.mover));
        let edge = |(moves, against): (u8, u8)| i16::from(moves) - i16::from(against);
        self.stands_out(&|house| edge(both(&next(&self.from, house))))?;
        let (moves, against) = both(&self.to);
        (moves > 0 && self.in_play() <= THINNING && self.has_reserves())
            .then_some(Reason::Reserves { moves, against })
    }

    fn squeezes(&self) -> Option<Reason> {
        self.leaves_most(&|at| u8::MAX - reserve(at, !self.mover))?;
        self.has_reserves().then(|| Reason::Squeezes { moves: reserve(&self.to, !self.mover) })
    }

    /// Where single seeds must wait, most moves within a row could not be played.
    fn has_reserves(&self) -> bool {
        self.from.rules().must_feed() && !self.from.rules().single_seeds_wait()
    }

    fn spreads(&self) -> Option<Reason> {
        let filled = |at: &Position| row(at, self.mover).into_iter().filter(|&seeds| seeds > 0).count();
        let houses = self.leaves_most(&|at| filled(at) as u8)?;
        (self.in_play() <= THINNING || self.from.rules().must_feed()).then_some(Reason::Spreads { houses })
    }

    fn in_play(&self) -> u8 {
        row_total(&self.to, Side::South) + row_total(&self.to, Side::North)
    }
}

/// The most moves in a row that `side` could make without sowing beyond its own row.
fn reserve(position: &Position, side: Side) -> u8 {
    let board = Board::from(*position);
    waiting_moves(if side == position.turn() { board.mine } else { board.theirs }) as u8
}

/// Whether any position has come up twice since the stores last changed.
fn is_going_round(game: &Game) -> bool {
    let now = game.position();
    let past = game.history().iter().rev().map(|&(before, _)| before);
    let mut since = past.take_while(|before| before.pits()[12..] == now.pits()[12..]);
    while let Some(position) = since.next() {
        if since.clone().any(|earlier| earlier == position) {
            return true;
        }
    }
    game.repeated()
}
