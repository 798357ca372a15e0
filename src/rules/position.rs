use serde::Serialize;
use thiserror::Error;

use super::board::Board;
use super::play::{is_grand_slam, play};
use super::{
    Answer, EarlyEnd, Ending, House, Leftovers, Observer, Outcome, Pit, RuleError, Rules, Setup, Side, Step,
};

/// A valid state of play, without its history. Make one with [`Position::start`] or [`Setup::validate`].
///
/// ```
/// use sementes::notation::parse_position;
/// use sementes::rules::{House, Refusal, RuleError};
///
/// let position = parse_position("oware.slam-forbidden".parse()?, "0-0-0-0-2-2-1-1-0-0-0-0-20-22-S")?;
/// let (five, six) = (House::new(5)?, House::new(6)?);
/// assert_eq!(position.play(six), Err(RuleError::IllegalMove { house: six, reason: Refusal::GrandSlam }));
/// assert_eq!(position.play(five)?.to_string(), "0-0-0-0-0-3-0-1-0-0-0-0-22-22-N");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    turn: Side,
    ending: Option<Ending>,
    /// Who lost by resigning or on time, whatever the stores hold.
    loser: Option<Side>,
}

/// Why a house cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("that house is empty")]
    Empty,
    #[error("the opponent has no seeds, and must be fed")]
    MustFeed,
    #[error("a single seed waits while another house holds more")]
    SingleSeed,
    #[error("it would harvest all the opponent's seeds, and another house would not")]
    GrandSlam,
}

impl Position {
    /// The usual start, with South to move.
    pub fn start(rules: Rules) -> Self {
        Self::settled(rules, Setup::filled(rules.usual_seeds(), Side::South))
    }

    pub(super) fn settled(rules: Rules, Setup { pits, turn }: Setup) -> Self {
        let mut position = Self { rules, board: Board(pits), turn, ending: None, loser: None };
        position.settle(&mut ());
        position
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Who moves or, in a finished game, who would have moved next.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The seeds in each [`Pit`].
    pub const fn pits(&self) -> [u8; Pit::COUNT] {
        self.board.0
    }

    pub const fn setup(&self) -> Setup {
        Setup { pits: self.pits(), turn: self.turn }
    }

    pub fn seeds(&self, pit: Pit) -> u8 {
        self.board[pit]
    }

    pub fn store(&self, side: Side) -> u8 {
        self.seeds(Pit::store(side))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let [south, north] = Side::BOTH.map(|side| self.store(side));
        self.ending.map(|reason| Outcome::new(reason, self.loser, south, north))
    }

    /// The seeds left in the houses, if the game came to a count and they belong to nobody.
    pub fn uncounted(&self) -> Option<u8> {
        let was_counted = self.ending.is_some() && self.loser.is_none();
        let left = Side::BOTH.map(|side| self.board.row_total(side)).iter().sum();
        (was_counted && self.rules.leftovers() == Leftovers::Uncounted).then_some(left)
    }

    /// The mover's playable houses, in order. Only a finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = House> + use<> {
        let position = *self;
        let is_legal = move |&house: &House| position.ending.is_none() && position.refusal(house).is_none();
        House::ALL.into_iter().filter(is_legal)
    }

    /// The position after the mover sows `house`.
    pub fn play(self, house: House) -> Result<Self, RuleError> {
        self.play_observed(house, &mut ())
    }

    /// As [`play`](Self::play), telling `observer` each step.
    pub fn play_observed(mut self, house: House, observer: &mut impl Observer) -> Result<Self, RuleError> {
        self.check_unfinished()?;
        if let Some(reason) = self.refusal(house) {
            return Err(RuleError::IllegalMove { house, reason });
        }
        let origin = Pit::of(self.turn, house);
        let extra_turn = play(self.rules, &mut self.board, origin, observer);
        if extra_turn.is_none() {
            self.turn = !self.turn;
        }
        self.settle(observer);
        if let (Some(reason), None) = (extra_turn, self.ending) {
            observer.see(Step::ExtraTurn { reason });
        }
        Ok(self)
    }

    /// The position once the players have ended the game themselves.
    pub fn end_early(mut self, end: EarlyEnd, observer: &mut impl Observer) -> Result<Self, RuleError> {
        let (reason, loser) = match end {
            EarlyEnd::AgreedCycle => return self.end_cycle(Ending::AgreedCycle, observer),
            EarlyEnd::Counted => (Ending::Counted, None),
            EarlyEnd::SouthResigned => (Ending::Resigned, Some(Side::South)),
            EarlyEnd::NorthResigned => (Ending::Resigned, Some(Side::North)),
            EarlyEnd::SouthOutOfTime => (Ending::OutOfTime, Some(Side::South)),
            EarlyEnd::NorthOutOfTime => (Ending::OutOfTime, Some(Side::North)),
        };
        self.check_unfinished()?;
        self.loser = loser;
        self.finish(reason, observer);
        Ok(self)
    }

    /// Ends an endless cycle: each player takes their own row.
    pub(crate) fn end_cycle(
        mut self,
        reason: Ending,
        observer: &mut impl Observer,
    ) -> Result<Self, RuleError> {
        if !self.rules.can_cycle() {
            return Err(RuleError::NoCycles { rules: self.rules });
        }
        self.check_unfinished()?;
        self.finish(reason, observer);
        Ok(self)
    }

    fn check_unfinished(&self) -> Result<(), RuleError> {
        self.ending.map_or(Ok(()), |_| Err(RuleError::GameOver))
    }

    /// Each rule rules houses out from among those that the rules before it allow.
    fn refusal(&self, house: House) -> Option<Refusal> {
        let seeds = |house| self.seeds(Pit::of(self.turn, house));
        let starves =
            |house| self.rules.must_feed() && self.board.is_row_empty(!self.turn) && !self.feeds(house);
        let is_slam = |house| is_grand_slam(self.board, Pit::of(self.turn, house));
        let is_gentler_choice = |other| seeds(other) > 0 && !starves(other) && !is_slam(other);
        let slams = |house| {
            self.rules.has(Answer::SlamForbidden)
                && is_slam(house)
                && House::ALL.into_iter().any(is_gentler_choice)
        };
        let is_fuller_choice = |other| seeds(other) > 1 && !starves(other) && !slams(other);
        let waits = || self.rules.single_seeds_wait() && House::ALL.into_iter().any(is_fuller_choice);
        match seeds(house) {
            0 => Some(Refusal::Empty),
            _ if starves(house) => Some(Refusal::MustFeed),
            _ if slams(house) => Some(Refusal::GrandSlam),
            1 if waits() => Some(Refusal::SingleSeed),
            _ => None,
        }
    }

    fn feeds(&self, house: House) -> bool {
        self.board.reaches_across(self.rules, self.turn, house)
    }

    fn settle(&mut self, observer: &mut impl Observer) {
        let ending = self.board.decided(self.rules).or_else(|| self.empty_row_ending());
        if let Some(reason) = ending.or_else(|| self.cannot_empty().then_some(Ending::CannotEmpty)) {
            self.finish(reason, observer);
        }
    }

    fn empty_row_ending(&self) -> Option<Ending> {
        match (self.board.is_row_empty(self.turn), self.board.is_row_empty(!self.turn)) {
            (false, false) => None,
            (true, _) => Some(Ending::EmptyRow),
            _ if self.rules.has(Answer::EndRow) => Some(Ending::EmptyRow),
            _ if House::ALL.into_iter().any(|house| self.feeds(house)) => None,
            _ if self.rules.must_feed() => Some(Ending::CannotFeed),
            _ => Some(Ending::CannotReach),
        }
    }

    /// A move that empties the mover's row is their only one, so where it is forbidden the game is over.
    fn cannot_empty(&self) -> bool {
        let is_forbidden = |origin| {
            let mut after = self.board;
            play(self.rules, &mut after, origin, &mut ()).is_none()
                && after.is_row_empty(self.turn)
                && after.decided(self.rules).is_none()
                && !House::ALL.into_iter().any(|house| after.reaches_across(self.rules, !self.turn, house))
        };
        let holds_the_row = |&pit: &Pit| self.seeds(pit) == self.board.row_total(self.turn);
        self.rules.has(Answer::EmptyForbidden)
            && Pit::row(self.turn).into_iter().find(holds_the_row).is_some_and(is_forbidden)
    }

    fn finish(&mut self, reason: Ending, observer: &mut impl Observer) {
        self.ending = Some(reason);
        match self.rules.leftovers() {
            _ if reason == Ending::Majority || self.loser.is_some() => {}
            Leftovers::Uncounted => {}
            Leftovers::EmptyRow if reason != Ending::Counted => self.board.sweep(|owner| !owner, observer),
            _ => self.board.sweep(|owner| owner, observer),
        }
    }
}
