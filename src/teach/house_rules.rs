//! Shows what each answer to a question of house rules does, by playing a move under it.

use super::board::{sown, taken};
use crate::rules::{Answer, House, Position, Question, Rules, Setup, Step};

/// South tries a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// As it was set up. Under some answers the game is then over at once.
    pub before: Setup,
    pub house: House,
    /// There are none if the house cannot be played.
    pub steps: Vec<Step>,
    pub after: Position,
    /// The seeds harvested or captured.
    pub taken: u8,
}

impl Trial {
    /// The first of the question's examples that no other answer plays alike, or else the first.
    ///
    /// ```
    /// use sementes::rules::{Answer, Question, Rules};
    /// use sementes::teach::house_rules::Trial;
    ///
    /// let taken = |answer| Trial::of(Rules::Mancala, Question::Capture, answer).map(|trial| trial.taken);
    /// assert_eq!((taken(Answer::CaptureBoth), taken(Answer::CaptureAlways)), (Some(4), Some(1)));
    /// ```
    pub fn of(rules: Rules, question: Question, answer: Answer) -> Option<Self> {
        let tried = |answer, (position, house): (&str, u8)| {
            Self::new(rules.with(question, answer), position.parse().ok()?, House::new(house).ok()?)
        };
        let is_telling = |example: &&_| {
            let seen = |answer| tried(answer, **example).map(|it| (it.steps, it.after.outcome()));
            question.answers().iter().all(|&other| other == answer || seen(other) != seen(answer))
        };
        let examples = question.examples();
        tried(answer, *examples.iter().find(is_telling).or(examples.first())?)
    }

    #[inline(never)]
    pub(super) fn new(rules: Rules, before: Setup, house: House) -> Option<Self> {
        let start = before.validate(rules).ok()?;
        let (after, steps) = sown(&start, house);
        Some(Self { before, house, steps, after, taken: taken(&start, house) })
    }
}

/// The rules once `answer` is chosen. A named game with the same answers takes over, unless it has other seeds.
pub fn answered(rules: Rules, question: Question, answer: Answer) -> Rules {
    let changed = rules.with(question, answer);
    changed.same_as().filter(|named| named.usual_seeds() == rules.usual_seeds()).unwrap_or(changed)
}
