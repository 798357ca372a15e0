//! The puzzles of `puzzles.jsonl`, which the build turns into a table of 19 bytes a puzzle.

use serde::Serialize;

use super::exercise::{Exercise, Question};
use super::goal::{Attempt, Goal};
use crate::notation::Move;
use crate::rules::{Position, Rules, Setup, Side};

/// The skill that a puzzle trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Take,
    Again,
    Defend,
    Combo,
    Plan,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its line in `puzzles.jsonl`, from 1. Links and saved progress rely on it never changing.
    pub id: u16,
    /// South is to move.
    pub position: Position,
    pub goal: Goal,
    pub theme: Theme,
    /// From 1, first steps, to 4, hard.
    pub grade: u8,
}

type Row = (Rules, [u8; 14], Goal, Theme, u8);

static TABLE: &[Row] = &include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::find)
    }

    /// A named game's own puzzles, by id. House rules get those of their family that are just the same under them.
    pub fn for_rules(rules: Rules) -> impl Iterator<Item = Self> {
        Self::all().filter(move |puzzle| {
            let own = puzzle.position.rules();
            let is_same =
                || own.sows_into_store() == rules.sows_into_store() && puzzle.exercise().is_same_under(rules);
            rules.same_as().map_or_else(is_same, |named| own == named)
        })
    }

    pub fn find(id: u16) -> Option<Self> {
        let &(rules, pits, goal, theme, grade) = TABLE.get(usize::from(id).checked_sub(1)?)?;
        let position = Setup { pits, turn: Side::South }.validate(rules).ok()?;
        Some(Self { id, position, goal, theme, grade })
    }

    pub const fn exercise(&self) -> Exercise {
        Exercise::new(self.position, Question::Play { goal: self.goal })
    }

    /// The right moves, with North's best replies.
    pub fn solution(&self) -> Vec<Move> {
        let mut side = Side::South;
        let line = Attempt::new(self.position, self.goal).line();
        line.map(|(house, next)| Move { side: std::mem::replace(&mut side, next.position.turn()), house })
            .collect()
    }
}
