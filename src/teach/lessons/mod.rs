//! The lessons, and the course that they make for each rule set.

mod table;

use serde::Serialize;
pub use table::LESSONS;

use super::exercise::{Exercise, Question};
use super::goal::Goal;
use crate::rules::{Pit, Rules, Setup, Side};

/// One idea, in a few stages. Their sentences are in the page's words, by lesson id and stage.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Links and saved progress rely on it never changing.
    pub id: &'static str,
    pub rules: Rules,
    /// Another course that has this lesson, because every answer does the same under its rules.
    pub shared_with: Option<Rules>,
    pub part: Part,
    pub stages: &'static [Stage],
}

/// A course's `Basics` are what `lesson=all` assigns, so a finished task stays finished as `Strategy` grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Basics,
    Strategy,
}

/// A position with South to move, and what is asked of it.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// South's houses, then North's.
    rows: [[u8; 6]; 2],
    stores: [u8; 2],
    question: Question,
    named: &'static [Pit],
    /// Whether it brings an idea that the pupil should be shown first.
    pub is_new: bool,
    /// Whether the score matters. If not, the stores are shown empty at the start.
    pub is_scored: bool,
}

impl Lesson {
    pub fn find(id: &str) -> Option<Self> {
        LESSONS.iter().copied().find(|lesson| lesson.id == id)
    }

    /// The lessons for `rules`, in teaching order.
    ///
    /// House rules get those of their family that are true of them: one for each topic, the nearest game's if it can be.
    ///
    /// ```
    /// use sementes::teach::lessons::Lesson;
    ///
    /// let topics: Vec<_> = Lesson::course("mancala.capture-none".parse()?).map(Lesson::topic).collect();
    /// assert!(topics.contains(&"ending") && !topics.contains(&"capture"));
    /// # Ok::<(), sementes::rules::RuleError>(())
    /// ```
    pub fn course(rules: Rules) -> impl Iterator<Item = Self> {
        let nearest = rules.nearest();
        let is_nearest = move |lesson: &Self| lesson.rules == nearest || lesson.shared_with == Some(nearest);
        let is_outdone = move |lesson: &Self| {
            let rival = LESSONS.iter().find(|other| is_nearest(other) && other.topic() == lesson.topic());
            rival.is_some_and(|rival| rival.id != lesson.id && rival.is_true_under(rules))
        };
        LESSONS.iter().copied().filter(move |lesson| match rules.same_as() {
            Some(_) => is_nearest(lesson),
            None => lesson.is_true_under(rules) && !is_outdone(lesson),
        })
    }

    fn is_true_under(self, rules: Rules) -> bool {
        self.rules.sows_into_store() == rules.sows_into_store()
            && self.exercises().all(|exercise| exercise.is_same_under(rules))
    }

    /// What it is about: its id, less the game's name.
    #[inline(never)]
    pub fn topic(self) -> &'static str {
        self.id.split_once('-').map_or(self.id, |(_, topic)| topic)
    }

    pub fn exercises(self) -> impl Iterator<Item = Exercise> {
        self.stages.iter().filter_map(move |stage| stage.exercise(self.rules))
    }
}

impl Stage {
    pub fn exercise(&self, rules: Rules) -> Option<Exercise> {
        let pits = [self.rows.as_flattened(), &self.stores].concat().try_into().ok()?;
        let position = Setup { pits, turn: Side::South }.validate(rules).ok()?;
        let exercise = Exercise::new(position, self.question);
        Some(if self.is_scored { exercise } else { exercise.without_score() })
    }

    pub const fn is_any_move_right(&self) -> bool {
        matches!(self.question, Question::Play { goal: Goal::Sow | Goal::Repeat })
    }

    /// The pits that the stage's sentences speak of, to be marked while they are said.
    pub fn named(&self) -> impl Iterator<Item = Pit> {
        let asked = match self.question {
            Question::Landing { house } => Some(Pit::of(Side::South, house)),
            Question::Play { goal: Goal::Land { pit } } => Some(pit),
            _ => None,
        };
        asked.into_iter().chain(self.named.iter().copied())
    }
}
