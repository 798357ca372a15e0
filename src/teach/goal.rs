//! What South is asked to achieve, and the exact search that says whether it still can.

use serde::Serialize;

use super::board::{legal, row_total};
use crate::rules::{House, Observer, Pit, Position, RuleError, Side, Step, Winner};

/// A *turn* is a move with the extra moves that it earns. To *take* is to add to South's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Goal {
    /// Make any legal move.
    Sow,
    /// Make the last seed fall in `pit`.
    Land { pit: Pit },
    /// Play until the first position comes round again.
    Repeat,
    /// Take `seeds`, the most that one move can.
    TakeMost { seeds: u8 },
    /// Take at least `seeds` before North moves.
    TakeInOneTurn { seeds: u8 },
    /// Take at least `seeds` in this turn and the next together.
    TakeInTwoTurns { seeds: u8 },
    /// Move so that North can harvest or capture nothing in its next turn.
    LeaveNothing,
    /// End `count` moves in a row in South's oasis.
    ExtraTurns { count: u8 },
    /// Make `count` moves in a row that sow nothing beyond South's own row.
    Wait { count: u8 },
    /// Win the game. A draw is not enough.
    Win,
    /// Win the game with at most `count` more turns.
    WinInTurns { count: u8 },
}

/// Every ending that is set is decided within this many moves, of both sides together.
pub(super) const ENDING_MOVES: i16 = 10;
/// Every cycle that is set comes round within this many.
const CYCLE_MOVES: i16 = 12;

/// The margin of an ending that is still open at the last move searched. Draws and losses score lower.
pub const UNDECIDED: i16 = -1;

/// A goal, with the play towards it so far.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub goal: Goal,
    pub position: Position,
    /// The seeds that South has harvested or captured.
    pub harvested: u8,
    /// The seeds that North has harvested or captured.
    pub lost: u8,
    /// How many of South's moves earned another.
    pub extra_turns: u8,
    /// Where the last seed sown fell.
    pub landing: Option<Pit>,
    start: Position,
    moves: i16,
    turns_ended: u8,
    /// Whether a move of South's has sown beyond its row.
    has_crossed: bool,
}

impl Attempt {
    pub const fn new(start: Position, goal: Goal) -> Self {
        Self {
            goal,
            position: start,
            harvested: 0,
            lost: 0,
            extra_turns: 0,
            landing: None,
            start,
            moves: 0,
            turns_ended: 0,
            has_crossed: false,
        }
    }

    pub fn play(mut self, house: House) -> Result<Self, RuleError> {
        let before = self.position;
        self.position = before.play_observed(house, &mut self)?;
        self.moves += 1;
        if matches!(self.goal, Goal::Wait { .. }) && before.turn() == Side::South {
            self.has_crossed |= row_total(&self.position, Side::South) < row_total(&before, Side::South);
        }
        if self.position.turn() != before.turn() {
            self.turns_ended += 1;
        } else if before.turn() == Side::South {
            self.extra_turns += 1;
        }
        Ok(self)
    }

    /// Each legal move, with the attempt after it.
    pub fn options(self) -> impl Iterator<Item = (House, Self)> {
        legal(&self.position).into_iter().filter_map(move |house| Some((house, self.play(house).ok()?)))
    }

    /// The seeds added to South's store.
    pub fn taken(&self) -> u8 {
        self.position.store(Side::South) - self.start.store(Side::South)
    }

    /// The moves of South's that sowed nothing beyond its row.
    pub fn moves_waited(&self) -> u8 {
        self.turns_ended.div_ceil(2) - u8::from(self.has_crossed)
    }

    /// The goal as it stands now, with South to move: what is left to do, in the turns that are left.
    pub fn remaining(&self) -> Goal {
        let turns_played = self.turns_ended / 2;
        let more = |seeds: u8| seeds.saturating_sub(self.taken());
        match self.goal {
            Goal::TakeInTwoTurns { seeds } if turns_played == 0 => {
                Goal::TakeInTwoTurns { seeds: more(seeds) }
            }
            Goal::TakeInTwoTurns { seeds } | Goal::TakeInOneTurn { seeds } => {
                Goal::TakeInOneTurn { seeds: more(seeds) }
            }
            Goal::ExtraTurns { count } => Goal::ExtraTurns { count: count - self.extra_turns },
            Goal::Wait { count } => Goal::Wait { count: count - turns_played },
            Goal::WinInTurns { count } => Goal::WinInTurns { count: count - turns_played },
            goal => goal,
        }
    }

    /// Once the goal is met or missed, by how much: zero or more if it is met.
    pub fn margin(&self) -> Option<i16> {
        let outcome = self.position.outcome();
        let pass = |met: bool| i16::from(met) - 1;
        let reach = |got: u8, needed: u8, is_last_chance: bool| {
            (i16::from(got) - i16::from(needed), got >= needed || is_last_chance)
        };
        // Whoever gets their way hurries, and the other holds out.
        let result = || match outcome.map(|outcome| outcome.winner) {
            Some(Winner::South) => ENDING_MOVES - self.moves,
            None => UNDECIDED,
            Some(Winner::Draw) => self.moves - 50,
            Some(Winner::North) => self.moves - 100,
        };
        let (margin, is_settled) = match self.goal {
            Goal::Sow => (0, self.moves > 0),
            Goal::Land { pit } => (pass(self.landing == Some(pit)), self.moves > 0),
            Goal::Repeat => {
                let is_back = self.moves > 0 && self.position == self.start;
                (pass(is_back), is_back || self.moves == CYCLE_MOVES)
            }
            Goal::TakeMost { seeds } => reach(self.taken(), seeds, self.moves > 0),
            Goal::TakeInOneTurn { seeds } => reach(self.taken(), seeds, self.turns_ended == 1),
            Goal::TakeInTwoTurns { seeds } => reach(self.taken(), seeds, self.turns_ended == 3),
            Goal::LeaveNothing => (-i16::from(self.lost), self.lost > 0 || self.turns_ended == 2),
            Goal::ExtraTurns { count } => reach(self.extra_turns, count, self.turns_ended == 1),
            Goal::Wait { count } => reach(self.moves_waited(), count, self.has_crossed),
            Goal::Win => (result(), self.moves == ENDING_MOVES),
            Goal::WinInTurns { count } => (result(), self.turns_ended == 2 * count),
        };
        (is_settled || outcome.is_some()).then_some(margin)
    }

    /// The margin that best play by both sides leads to.
    pub fn value(self) -> i16 {
        self.search(i16::MIN, i16::MAX)
    }

    /// Whether South can meet the goal against every defence.
    pub fn succeeds(self) -> bool {
        self.search(-1, 0) >= 0
    }

    /// The mover's best move, the lowest house among equals, until there is nothing left to show.
    pub fn best(self) -> Option<(House, Self)> {
        let is_safe = self.goal == Goal::LeaveNothing && self.turns_ended > 0 && self.succeeds();
        if is_safe || self.margin().is_some() {
            return None;
        }
        let sign = if self.position.turn() == Side::South { -1 } else { 1 };
        self.options().min_by_key(|(_, next)| sign * next.value())
    }

    /// Best play by both sides from here.
    pub fn line(self) -> impl Iterator<Item = (House, Self)> {
        std::iter::successors(self.best(), |(_, attempt)| attempt.best())
    }

    fn search(self, mut floor: i16, mut ceiling: i16) -> i16 {
        if let Some(margin) = self.margin() {
            return margin;
        }
        let is_south = self.position.turn() == Side::South;
        for (_, next) in self.options() {
            let value = next.search(floor, ceiling);
            if is_south {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        if is_south { floor } else { ceiling }
    }
}

impl Observer for Attempt {
    fn see(&mut self, step: Step) {
        match step {
            Step::Drop { pit } => self.landing = Some(pit),
            Step::Harvest { seeds, store, .. } if store.owner() == Side::North => self.lost += seeds,
            Step::Harvest { seeds, .. } => self.harvested += seeds,
            _ => {}
        }
    }
}
