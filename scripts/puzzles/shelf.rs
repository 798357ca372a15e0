//! Collects puzzles by theme and grade, keeping them varied.

use std::fmt;
use std::ops::RangeInclusive;

use sementes::rules::{Pit, Position, Rules, Side};
use sementes::teach::puzzles::{Puzzle, Theme};

use crate::compose::compose;

/// Two puzzles differ by at least this many seeds, summed over the twelve houses.
const LEAST_DISTANCE: u8 = 5;

/// How many puzzles a shelf holds, and the grades of each theme. The rarest themes have first pick of a game.
fn plan(rules: Rules) -> (usize, Vec<(Theme, RangeInclusive<u8>)>) {
    use Theme::{Again, Combo, Defend, Ending, Plan, Take};
    let size = if rules == Rules::Oware { 20 } else { 12 };
    let themes = match rules {
        Rules::Mancala => {
            vec![
                (Ending, 2..=4),
                (Plan, 3..=4),
                (Combo, 2..=4),
                (Defend, 1..=2),
                (Again, 2..=4),
                (Take, 1..=2),
            ]
        }
        Rules::Kalah => {
            vec![
                (Ending, 3..=3),
                (Plan, 4..=4),
                (Combo, 3..=3),
                (Defend, 2..=2),
                (Again, 2..=2),
                (Take, 1..=1),
            ]
        }
        _ => vec![(Ending, 2..=4), (Plan, 2..=4), (Defend, 1..=3), (Take, 1..=3)],
    };
    (size, themes)
}

struct Shelf {
    theme: Theme,
    grade: u8,
    puzzles: Vec<Puzzle>,
}

pub struct Shelves {
    size: usize,
    shelves: Vec<Shelf>,
}

impl Shelves {
    pub fn new(rules: Rules) -> Self {
        let (size, themes) = plan(rules);
        let shelves = themes
            .into_iter()
            .flat_map(|(theme, grades)| grades.map(move |grade| Shelf { theme, grade, puzzles: Vec::new() }));
        Self { size, shelves: shelves.collect() }
    }

    pub fn are_full(&self) -> bool {
        self.shelves.iter().all(|shelf| shelf.puzzles.len() == self.size)
    }

    /// Shelves at most one puzzle, since the positions of one game resemble each other.
    pub fn take_one_from(&mut self, game: &[Position]) {
        let wanting = self.shelves.iter().filter(|shelf| shelf.puzzles.len() < self.size);
        let mut themes: Vec<Theme> = wanting.map(|shelf| shelf.theme).collect();
        themes.dedup();
        let found = themes
            .into_iter()
            .flat_map(|theme| game.iter().filter_map(move |&position| compose(position, theme)))
            .find_map(|puzzle| Some((self.shelf_for(&puzzle)?, puzzle)));
        if let Some((shelf, puzzle)) = found {
            self.shelves[shelf].puzzles.push(puzzle);
        }
    }

    /// One from each shelf in turn, easiest theme first, so that any run of ids is a fair mix.
    pub fn dealt(&self) -> impl Iterator<Item = Puzzle> {
        let mut order: Vec<&Shelf> = self.shelves.iter().rev().collect();
        order.sort_by_key(|shelf| shelf.grade);
        (0..self.size).flat_map(move |round| Vec::from_iter(order.iter().map(|shelf| shelf.puzzles[round])))
    }

    fn shelf_for(&self, puzzle: &Puzzle) -> Option<usize> {
        let index =
            self.shelves.iter().position(|it| (it.theme, it.grade) == (puzzle.theme, puzzle.grade))?;
        let shelved = &self.shelves[index].puzzles;
        if shelved.len() == self.size {
            return None;
        }
        // No house is the answer so often that pressing it blindly would pay.
        let first = puzzle.solution()[0];
        let has_room = shelved.iter().filter(|other| other.solution()[0] == first).count() < self.size / 3;
        let mut all = self.shelves.iter().flat_map(|shelf| &shelf.puzzles);
        (has_room && !all.any(|other| are_alike(puzzle, other))).then_some(index)
    }
}

/// Nearly the same board, or the same goal met by the same moves with the same first handful.
fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let houses = one.position.pits().into_iter().zip(other.position.pits()).take(12);
    let idea = |puzzle: &Puzzle| {
        let solution = puzzle.solution();
        (puzzle.position.seeds(Pit::of(Side::South, solution[0].house)), solution)
    };
    houses.map(|(a, b)| a.abs_diff(b)).sum::<u8>() < LEAST_DISTANCE
        || ((one.goal, one.grade) == (other.goal, other.grade) && idea(one) == idea(other))
}

impl fmt::Display for Shelves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shelves
            .iter()
            .try_for_each(|it| writeln!(f, "  {:?} {}: {}", it.theme, it.grade, it.puzzles.len()))
    }
}
