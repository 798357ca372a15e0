//! A rule set: a named game, and an answer to each question of its family.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::question::Family;
use super::table::{NAMED_GAMES, NamedGame};
use super::{Answer, Question};

/// How a game is played. It parses from its id, and prints as the id's written form.
///
/// ```
/// use sementes::rules::{Answer, Question, Rules};
///
/// let rules: Rules = "mancala.rest-owner.end-reach.capture-both".parse()?;
/// assert_eq!(rules.to_string(), "mancala.capture-both.rest-owner");
/// assert_eq!((rules.base(), rules.nearest()), (Rules::Mancala, Rules::Kalah));
/// assert_eq!(rules.with(Question::End, Answer::EndRow).same_as(), Some(Rules::Kalah));
/// # Ok::<(), sementes::rules::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    /// A bit for each [`Answer`], so that the search asks a question with one test.
    answers: u16,
    /// The base's row in the table.
    base: u16,
}

/// Whose the seeds are that remain in the houses at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Leftovers {
    OwnRow,
    Uncounted,
    /// The player whose row is empty takes them. If the players stop and count, each takes their own row.
    EmptyRow,
}

/// How many seeds a position holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Exactly(u8),
    AtMost(u8),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Oware
    }
}

impl Rules {
    pub(super) const fn named(row: usize) -> Self {
        Self { answers: Answer::set(&NAMED_GAMES[row].answers), base: row as u16 }
    }

    pub(super) const fn row(self) -> &'static NamedGame {
        &NAMED_GAMES[self.base_index()]
    }

    /// Each of the 36 ways to play, with `oware` or `mancala` as its base.
    pub fn combinations() -> impl Iterator<Item = Self> {
        [Self::Oware, Self::Mancala].into_iter().flat_map(Self::variants)
    }

    /// Every rule set with this one's base. Links number them in this order.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        (0..).map_while(move |mut number: usize| {
            let rules = self.questions().into_iter().fold(self, |rules, question| {
                let answers = question.answers();
                let answer = answers[number % answers.len()];
                number /= answers.len();
                rules.with(question, answer)
            });
            (number == 0).then_some(rules)
        })
    }

    /// The named game that its id begins with.
    pub const fn base(self) -> Self {
        Self::NAMED[self.base_index()]
    }

    /// The base's place among the named games.
    #[inline]
    pub const fn base_index(self) -> usize {
        self.base as usize
    }

    /// The named game with the fewest other answers. It has the lessons and puzzles that may suit this one.
    pub fn nearest(self) -> Self {
        let distance = |named: Self| (named.answers ^ self.answers).count_ones();
        let nearer = |best, named| if distance(named) < distance(best) { named } else { best };
        Self::NAMED.into_iter().fold(self.base(), nearer)
    }

    /// The named game with the very same answers, if there is one.
    pub fn same_as(self) -> Option<Self> {
        Self::NAMED.into_iter().find(|named| named.answers == self.answers)
    }

    pub const fn questions(self) -> [Question; 3] {
        (if self.sows_into_store() { Family::Mancala } else { Family::Oware }).questions()
    }

    /// Each question with its answer, in the order of an id.
    pub fn answers(self) -> impl Iterator<Item = (Question, Answer)> {
        self.questions().into_iter().filter_map(move |question| {
            question.answers().iter().find(|&&answer| self.has(answer)).map(|&answer| (question, answer))
        })
    }

    /// The answers that are not the base's.
    pub fn changes(self) -> impl Iterator<Item = (Question, Answer)> {
        self.answers().filter(move |&(_, answer)| !self.base().has(answer))
    }

    #[inline]
    pub const fn has(self, answer: Answer) -> bool {
        self.answers & 1 << answer as u16 != 0
    }

    /// The same rules with one answer changed.
    ///
    /// # Panics
    /// If `question` is not one of its [`questions`](Self::questions), or `answer` not one of that question's.
    pub fn with(self, question: Question, answer: Answer) -> Self {
        assert!(self.questions().contains(&question) && question.answers().contains(&answer));
        Self { answers: self.answers & !Answer::set(question.answers()) | Answer::set(&[answer]), ..self }
    }

    /// Whether it is of Mancala's family: sowing passes through the mover's store, where a last seed earns
    /// another move. In Oware's, it passes both stores by, and a lap skips the house that it came from.
    #[inline]
    pub const fn sows_into_store(self) -> bool {
        self.answers & const { Answer::set(Question::Capture.answers()) } != 0
    }

    /// Whether a position can come back. It cannot if every lap leaves a seed in a store.
    #[inline]
    pub const fn can_cycle(self) -> bool {
        !self.sows_into_store()
    }

    /// Whether a player who faces an empty row must sow into it.
    #[inline]
    pub const fn must_feed(self) -> bool {
        !self.sows_into_store()
    }

    /// Whether a player can ever move twice running.
    pub const fn has_extra_turns(self) -> bool {
        self.sows_into_store() || self.has(Answer::SlamTaken)
    }

    #[inline]
    pub const fn single_seeds_wait(self) -> bool {
        self.has(Answer::SinglesWait)
    }

    /// The seeds in a store that end the game at once, with the houses left as they are.
    #[inline]
    pub const fn winning_store(self) -> Option<u8> {
        if self.sows_into_store() { None } else { Some(25) }
    }

    #[inline]
    pub const fn leftovers(self) -> Leftovers {
        match (self.has(Answer::RestNobody), self.has(Answer::RestEmptier)) {
            (true, _) => Leftovers::Uncounted,
            (_, true) => Leftovers::EmptyRow,
            _ => Leftovers::OwnRow,
        }
    }

    /// The seeds in each house at the usual start.
    pub const fn usual_seeds(self) -> u8 {
        self.row().usual_seeds
    }

    /// The seeds in each house that a game may start with.
    pub const fn offered_seeds(self) -> RangeInclusive<u8> {
        let (least, most) = self.row().offered_seeds;
        least..=most
    }

    pub const fn total(self) -> Total {
        self.row().total
    }
}
