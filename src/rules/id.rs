//! A rule set as text: a named game's id, then any changes, as in `mancala.capture-both.rest-owner`.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Question, RuleError, Rules};

/// What is wrong with one part of an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum IdFault {
    /// No named game has that id.
    Game,
    /// No such question is asked.
    Question,
    /// The question is asked only of the other family.
    Family,
    /// The question has no such answer.
    Answer,
    /// An earlier part gave the question another answer.
    Contradiction,
}

impl Rules {
    /// The value of a record's `Variant` tag: a named game's name, or else the id.
    pub fn record_tag(self) -> String {
        if self == self.base() { self.row().record_tag.into() } else { self.to_string() }
    }

    /// Reads rules as people write them in a `Variant` tag: any name of a named game, then any changes.
    pub fn from_name(text: &str) -> Result<Self, RuleError> {
        let named = |name: &str| {
            let wanted = plain_letters(name);
            Self::NAMED.into_iter().find(|rules| {
                let row = rules.row();
                [row.id, row.record_tag]
                    .iter()
                    .chain(row.other_names)
                    .any(|name| plain_letters(name) == wanted)
            })
        };
        named(text).map_or_else(|| parse(&text.to_ascii_lowercase().replace(' ', ""), named), Ok)
    }
}

impl FromStr for Rules {
    type Err = RuleError;

    fn from_str(id: &str) -> Result<Self, RuleError> {
        parse(id, |base| Self::NAMED.into_iter().find(|rules| rules.row().id == base))
    }
}

fn parse(id: &str, named: impl Fn(&str) -> Option<Rules>) -> Result<Rules, RuleError> {
    let refuse = |reason, part: &str| RuleError::UnknownRules { value: id.into(), part: part.into(), reason };
    let mut parts = id.split('.');
    let base = parts.next().unwrap_or_default();
    let mut rules = named(base).ok_or_else(|| refuse(IdFault::Game, base))?;
    let mut is_answered = [false; Question::ALL.len()];
    for part in parts {
        let question = question_in(part).ok_or_else(|| refuse(IdFault::Question, part))?;
        if !rules.questions().contains(&question) {
            return Err(refuse(IdFault::Family, part));
        }
        let word = part.split_once('-').map(|(_, word)| word);
        let answer = question.answers().iter().find(|answer| Some(answer.id()) == word);
        let &answer = answer.ok_or_else(|| refuse(IdFault::Answer, part))?;
        if std::mem::replace(&mut is_answered[question as usize], true) && !rules.has(answer) {
            return Err(refuse(IdFault::Contradiction, part));
        }
        rules = rules.with(question, answer);
    }
    Ok(rules)
}

fn question_in(part: &str) -> Option<Question> {
    Question::ALL.into_iter().find(|question| part.split('-').next() == Some(question.id()))
}

/// Small letters and digits alone, without the accents that the games' names have.
fn plain_letters(name: &str) -> String {
    let plain = |letter| match letter {
        'é' | 'É' | 'ê' | 'Ê' => Some('e'),
        'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' => Some(letter),
        _ => letter.is_ascii_alphanumeric().then(|| letter.to_ascii_lowercase()),
    };
    name.chars().filter_map(plain).collect()
}

impl IdFault {
    /// Says what is wrong with `part`, and what would do.
    pub(super) fn explain(self, part: &str) -> String {
        let answers = question_in(part).map_or(&[][..], Question::answers);
        match self {
            Self::Game => format!("use {}", listed(Rules::NAMED.iter().map(|rules| rules.row().id))),
            Self::Question => {
                format!("\"{part}\" is no house rule: use {}", listed(Question::ALL.iter().map(|it| it.id())))
            }
            Self::Family => format!("\"{part}\" belongs to the other family of games"),
            Self::Answer => {
                format!("\"{part}\" must end in {}", listed(answers.iter().map(|answer| answer.id())))
            }
            Self::Contradiction => format!("\"{part}\" contradicts an earlier answer"),
        }
    }
}

/// As in "a, b or c".
fn listed(words: impl Iterator<Item = &'static str>) -> String {
    let mut words: Vec<&str> = words.collect();
    let last = words.pop().unwrap_or_default();
    format!("{} or {last}", words.join(", "))
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.row().id)?;
        self.changes().try_for_each(|(question, answer)| write!(f, ".{}-{}", question.id(), answer.id()))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
