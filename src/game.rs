//! A position with its history: undo, redo and repetition.
//!
//! ```
//! use sementes::game::{Game, Relation};
//! use sementes::rules::{EarlyEnd, House, Position, Rules, Winner};
//!
//! let mut game = Game::new(Position::start(Rules::Kalah));
//! game.play(House::new(1)?)?;
//! let before = game.clone();
//! game.end_early(EarlyEnd::NorthResigned)?;
//! assert_eq!(game.position().outcome().map(|outcome| outcome.winner), Some(Winner::South));
//! assert_eq!(game.compare(&before), Relation::Later);
//! game.undo();
//! assert_eq!(game.position(), before.position());
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```

mod account;
mod handicap;
mod history;

use std::collections::HashMap;

pub use account::{Effect, Rest};
pub use handicap::Handicap;
pub use history::{Relation, Reply};

use crate::rules::{EarlyEnd, Ending, House, Position, RuleError, Step};

/// What takes a game from one position to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sow(House),
    End(EarlyEnd),
}

/// A game of any length. A call that fails leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    history: Vec<(Position, Action)>,
    /// The next action to redo comes last.
    undone: Vec<Action>,
    /// How often each position stands in `history`, so that long games stay linear.
    occurrences: HashMap<Position, u8>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { position: start, history: Vec::new(), undone: Vec::new(), occurrences: HashMap::new() }
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    pub fn start(&self) -> Position {
        self.history.first().map_or(self.position, |&(start, _)| start)
    }

    /// Each action so far, with the position that it was taken in.
    pub fn history(&self) -> &[(Position, Action)] {
        &self.history
    }

    /// Each action so far.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.history.iter().map(|&(_, action)| action)
    }

    /// How the players ended the game, if they did.
    pub fn early_end(&self) -> Option<EarlyEnd> {
        match self.history.last() {
            Some(&(_, Action::End(end))) => Some(end),
            _ => None,
        }
    }

    /// Whether the current position has occurred before.
    pub fn repeated(&self) -> bool {
        self.occurrences_of(&self.position) > 0
    }

    pub fn play(&mut self, house: House) -> Result<Vec<Step>, RuleError> {
        self.act(Action::Sow(house))
    }

    pub fn end_cycle(&mut self) -> Result<Vec<Step>, RuleError> {
        self.end_early(EarlyEnd::AgreedCycle)
    }

    pub fn end_early(&mut self, end: EarlyEnd) -> Result<Vec<Step>, RuleError> {
        self.act(Action::End(end))
    }

    /// Takes an action, and forgets those that could have been redone.
    pub fn act(&mut self, action: Action) -> Result<Vec<Step>, RuleError> {
        let steps = self.advance(action)?;
        self.undone.clear();
        Ok(steps)
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self) -> Option<Action> {
        let (before, action) = self.history.pop()?;
        match self.occurrences_of(&before) {
            1 => self.occurrences.remove(&before),
            count => self.occurrences.insert(before, count - 1),
        };
        self.position = before;
        self.undone.push(action);
        Some(action)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes the last undone action again, if there is one.
    pub fn redo(&mut self) -> Option<Vec<Step>> {
        let action = self.undone.pop()?;
        self.advance(action).ok()
    }

    fn advance(&mut self, action: Action) -> Result<Vec<Step>, RuleError> {
        let mut steps = Vec::new();
        let mut next = match action {
            Action::Sow(house) => self.position.play_observed(house, &mut steps)?,
            Action::End(end) => self.position.end_early(end, &mut steps)?,
        };
        if self.occurrences_of(&next) == 2 {
            next = next.end_cycle(Ending::ThirdOccurrence, &mut steps)?;
        }
        *self.occurrences.entry(self.position).or_default() += 1;
        self.history.push((self.position, action));
        self.position = next;
        Ok(steps)
    }

    fn occurrences_of(&self, position: &Position) -> u8 {
        self.occurrences.get(position).copied().unwrap_or_default()
    }
}
