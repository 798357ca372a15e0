//! A position with a question, as a puzzle or a lesson's stage puts it: judges each answer and shows why.

use serde::Serialize;

use super::feat::Feat;
use super::flaw::Flaw;
use super::goal::{Attempt, Goal};
use crate::notation::Move;
use crate::rules::{Ending, House, Pit, Position, Refusal, RuleError, Rules, Side, Step, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Question {
    /// Which house reaches the goal?
    Play { goal: Goal },
    /// In which pit will the last seed of South's `house` fall?
    Landing { house: House },
    /// Who wins, if the game stops here?
    Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Answer {
    House(House),
    /// The index of a [`Pit`].
    Pit(usize),
    Winner(Winner),
}

/// Something to show on the board: a move or, with none, the agreed end of a cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub played: Option<Move>,
    pub steps: Vec<Step>,
    pub after: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Judgement {
    Solved {
        feat: Feat,
    },
    /// Right so far, and South is to move again.
    GoOn,
    Wrong {
        flaw: Flaw,
    },
}

/// What an answer leads to. The `line` is a right move with North's reply, or a wrong one with its refutation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feedback {
    pub judgement: Judgement,
    pub line: Vec<Shown>,
}

/// A wrong answer leaves the exercise as it was, to be tried again.
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    question: Question,
    attempt: Attempt,
    /// The seeds in the two stores that the pupil is not shown.
    unshown: [u8; 2],
}

impl Exercise {
    pub const fn new(position: Position, question: Question) -> Self {
        let goal = match question {
            Question::Play { goal } => goal,
            Question::Landing { .. } | Question::Winner => Goal::Sow,
        };
        Self { question, attempt: Attempt::new(position, goal), unshown: [0; 2] }
    }

    /// For a question in which the score plays no part: the stores will show only what is taken from now on.
    pub fn without_score(self) -> Self {
        Self { unshown: Side::BOTH.map(|side| self.position().store(side)), ..self }
    }

    /// The seeds to draw for a position that this exercise has reached.
    pub fn shown_pits(&self, position: Position) -> [u8; Pit::COUNT] {
        let mut pits = position.pits();
        for (side, unshown) in Side::BOTH.into_iter().zip(self.unshown) {
            pits[Pit::store(side).index()] -= unshown;
        }
        pits
    }

    /// A right answer to what is asked now, until the last move is played.
    pub fn right_answer(&self) -> Option<Answer> {
        Some(match self.question {
            Question::Play { .. } => Answer::House(self.attempt.best()?.0),
            Question::Landing { house } => Answer::Pit(self.attempt.play(house).ok()?.landing?.index()),
            Question::Winner => Answer::Winner(self.stopped().0.outcome()?.winner),
        })
    }

    /// Everything that right answers would show, from here to the goal.
    pub fn demonstration(mut self) -> Vec<Shown> {
        let mut shown = Vec::new();
        while let Some(feedback) = self.right_answer().and_then(|answer| self.answer(answer)) {
            shown.extend(feedback.line);
            if feedback.judgement != Judgement::GoOn {
                break;
            }
        }
        shown
    }

    /// Whether every answer, at every step, is judged and played out just the same under `rules`.
    pub fn is_same_under(&self, rules: Rules) -> bool {
        let position = self.position().setup().validate(rules);
        position.is_ok_and(|position| self.answers_as(&Self::new(position, self.question)))
    }

    fn answers_as(&self, other: &Self) -> bool {
        let answers = match self.question {
            Question::Play { .. } => House::ALL.map(Answer::House).to_vec(),
            Question::Landing { .. } | Question::Winner => Vec::from_iter(self.right_answer()),
        };
        answers.into_iter().all(|answer| {
            let (mut one, mut other) = (*self, *other);
            let (Some(here), Some(there)) = (one.answer(answer), other.answer(answer)) else { return false };
            here.looks_like(&there) && (here.judgement != Judgement::GoOn || one.answers_as(&other))
        })
    }

    /// What is asked now. After a right move, that is the rest of the goal.
    pub fn question(&self) -> Question {
        match self.question {
            Question::Play { .. } => Question::Play { goal: self.attempt.remaining() },
            question => question,
        }
    }

    pub const fn position(&self) -> Position {
        self.attempt.position
    }

    /// Judges an answer. There is no feedback on one of the wrong kind, nor once the last move is played.
    pub fn answer(&mut self, answer: Answer) -> Option<Feedback> {
        match (self.question, answer) {
            (Question::Play { .. }, Answer::House(house)) => self.play(house),
            (Question::Landing { house }, Answer::Pit(guess)) => self.check_landing(house, guess),
            (Question::Winner, Answer::Winner(guess)) => self.check_winner(guess),
            _ => None,
        }
    }

    fn play(&mut self, house: House) -> Option<Feedback> {
        self.attempt.best()?;
        let tried = match self.attempt.play(house) {
            Err(RuleError::IllegalMove { reason, .. }) => {
                return Some(Feedback::wrong(Flaw::Refused { reason }, Vec::new()));
            }
            result => result.ok()?,
        };
        let is_right = tried.succeeds();
        let mut line = vec![show(self.position(), house)?];
        let mut end = tried;
        for (house, next) in tried.line() {
            if is_right && end.position.turn() == Side::South {
                self.attempt = end;
                return Some(Feedback { judgement: Judgement::GoOn, line });
            }
            line.push(show(end.position, house)?);
            end = next;
        }
        if is_right {
            let feat = Feat::of(self.position(), &line[0].steps, &end)?;
            self.attempt = end;
            return Some(Feedback::solved(feat, line));
        }
        Some(Feedback::wrong(Flaw::of(&self.attempt, &line[0].steps, &end)?, line))
    }

    fn check_landing(&self, house: House, guess: usize) -> Option<Feedback> {
        let pit: Pit = self.attempt.play(house).ok()?.landing?;
        let line = vec![show(self.position(), house)?];
        Some(if pit.index() == guess {
            Feedback::solved(Feat::Landed { pit }, line)
        } else {
            Feedback::wrong(Flaw::Landed { pit }, line)
        })
    }

    fn check_winner(&self, guess: Winner) -> Option<Feedback> {
        let (end, line) = self.stopped();
        let outcome = end.outcome()?;
        Some(if outcome.winner == guess {
            Feedback::solved(Feat::Ends { outcome }, line)
        } else {
            Feedback::wrong(Flaw::Ends { outcome }, line)
        })
    }

    /// The end of the game if it stops here, and the way to it. One that is already over has nothing to show.
    fn stopped(&self) -> (Position, Vec<Shown>) {
        let mut steps = Vec::new();
        match self.position().end_cycle(Ending::AgreedCycle, &mut steps) {
            Ok(after) => (after, vec![Shown { played: None, steps, after }]),
            Err(_) => (self.position(), Vec::new()),
        }
    }
}

impl Judgement {
    /// A house that cannot be played is no answer. But a lesson may be about the very rule that refuses it, so there
    /// trying them all is no first try.
    pub fn costs_first_try(self, is_lesson: bool) -> bool {
        match self {
            Self::Wrong { flaw: Flaw::Refused { reason } } => is_lesson && reason != Refusal::Empty,
            Self::Wrong { .. } => true,
            Self::Solved { .. } | Self::GoOn => false,
        }
    }
}

impl Feedback {
    fn looks_like(&self, other: &Self) -> bool {
        let seen = |shown: &Shown| (shown.played, shown.after.setup(), shown.after.outcome());
        self.judgement == other.judgement && self.line.iter().map(seen).eq(other.line.iter().map(seen))
    }

    const fn solved(feat: Feat, line: Vec<Shown>) -> Self {
        Self { judgement: Judgement::Solved { feat }, line }
    }

    const fn wrong(flaw: Flaw, line: Vec<Shown>) -> Self {
        Self { judgement: Judgement::Wrong { flaw }, line }
    }
}

fn show(before: Position, house: House) -> Option<Shown> {
    let mut steps = Vec::new();
    let after = before.play_observed(house, &mut steps).ok()?;
    Some(Shown { played: Some(Move { side: before.turn(), house }), steps, after })
}
