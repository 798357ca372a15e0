//! From lines to one draft for each game. A fault spoils only the game that it is in.

use std::mem::take;

use super::error::Span;
use super::lex::{Kind, Lexer, Line, Token};
use super::notes::known_value;
use super::prose::{self, Prose};
use super::{Fault, Limit, RecordError, Summary, tag};

#[derive(Clone)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: Option<String>,
    pub span: Span<'a>,
}

/// A game's text, sorted out but not yet played.
#[derive(Default)]
pub struct Draft<'a> {
    pub tags: Vec<Tag<'a>>,
    /// What follows the tags, up to the first fault.
    pub body: Vec<Token<'a>>,
    pub fault: Option<(Span<'a>, Fault)>,
    moves: usize,
    other_tags: usize,
    last_number: Option<u32>,
    result: Option<&'a str>,
}

impl<'a> Draft<'a> {
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn summary(&self) -> Summary {
        let value = |name| self.tag(name).and_then(|tag| tag.value.clone());
        let result = value("Result").or(self.result.map(String::from)).filter(|result| result != "*");
        Summary {
            event: value("Event"),
            south: value("South"),
            north: value("North"),
            result,
            moves: self.moves,
        }
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves == 0 && self.fault.is_none()
    }

    fn is_under_way(&self) -> bool {
        self.moves > 0 || self.result.is_some()
    }

    /// Whether `token` belongs to the next game.
    fn ends_before(&self, token: Token, starts_line: bool) -> bool {
        match token.kind {
            // A game without moves ends where its first tag comes round again.
            Kind::Tag => {
                let name = tag::read(token.span.text).map_or("", |(_, name, _)| name);
                self.is_under_way() || (self.tags.len() > 1 && self.tags[0].name.eq_ignore_ascii_case(name))
            }
            Kind::Number(1) => self.moves > 1 || self.result.is_some() || (self.moves > 0 && starts_line),
            Kind::Move(_) => self.result.is_some() && self.last_number.is_none() && starts_line,
            _ => false,
        }
    }

    fn refuse(&mut self, span: Span<'a>, fault: Fault) {
        self.fault.get_or_insert((span, fault));
    }

    fn add(&mut self, token: Token<'a>) -> Result<(), RecordError> {
        match token.kind {
            Kind::Tag => return self.add_tag(token.span),
            Kind::Word | Kind::Unclosed => self.refuse(token.span, token.fault()),
            Kind::Number(number) => self.last_number = Some(number),
            Kind::Result => self.result = Some(token.span.text),
            Kind::Move(_) => self.moves += 1,
            Kind::Resumed(_) | Kind::Digits(_) | Kind::Comment => {}
        }
        if self.fault.is_none() {
            self.body.push(token);
        }
        Limit::Moves.check(self.moves)
    }

    fn add_tag(&mut self, span: Span<'a>) -> Result<(), RecordError> {
        if let Some((_, name, value)) = tag::read(span.text) {
            let (name, value) = (tag::known_name(name).unwrap_or(name), known_value(&value));
            match self.tag(name) {
                None => {
                    self.other_tags += usize::from(tag::is_further(name));
                    self.tags.push(Tag { name, value, span });
                }
                Some(earlier) if earlier.value == value => {}
                Some(_) => self.refuse(span, Fault::RepeatedTag),
            }
        }
        Limit::Tags.check(self.other_tags)
    }
}

#[derive(Default)]
struct Splitter<'a> {
    done: Vec<Draft<'a>>,
    draft: Draft<'a>,
    prose: Option<Prose<'a>>,
    follows_blank_line: bool,
}

pub fn drafts(text: &str) -> Result<Vec<Draft<'_>>, RecordError> {
    let (mut lexer, mut splitter) = (Lexer::new(text), Splitter::default());
    while let Some(line) = lexer.line()? {
        splitter.line(&line)?;
        splitter.follows_blank_line = line.span.text.is_empty();
    }
    splitter.finish()
}

impl<'a> Splitter<'a> {
    fn line(&mut self, line: &Line<'a>) -> Result<(), RecordError> {
        let Some(&first) = line.tokens.first() else {
            return Ok(());
        };
        let is_between_games = self.draft.is_empty() || self.draft.result.is_some();
        let figure = (is_between_games && prose::is_figures(line)).then_some(first);
        if let Some(first_word) = prose::first_word(line).or(figure) {
            return self.hold(line, first_word);
        }
        for (index, &token) in line.tokens.iter().enumerate() {
            let is_next_game = self.draft.ends_before(token, index == 0);
            self.settle_prose(token, is_next_game);
            if is_next_game {
                self.next_game()?;
            }
            self.draft.add(token)?;
        }
        Ok(())
    }

    fn hold(&mut self, line: &Line<'a>, first_word: Token<'a>) -> Result<(), RecordError> {
        if let Some(fault) = prose::fault(line) {
            // A broken tag after a game's moves is the start of the next game.
            if self.draft.is_under_way() && line.span.text.starts_with('[') {
                self.next_game()?;
            }
            self.draft.refuse(line.span, fault);
        } else if prose::holds_a_game(line) {
            if self.draft.result.is_some() || (self.draft.is_under_way() && self.follows_blank_line) {
                self.next_game()?;
            }
            self.draft.refuse(first_word.span, first_word.fault());
        } else {
            let start = Prose { first_word, is_plain: true, follows_blank_line: self.follows_blank_line };
            self.prose.get_or_insert(start).is_plain &= prose::is_plain(line);
        }
        Ok(())
    }

    /// Prose is passed over only where a title goes, and only if no move can be lost with it.
    fn settle_prose(&mut self, next: Token, is_next_game: bool) {
        if next.kind == Kind::Comment && !self.draft.is_under_way() {
            return;
        }
        let Some(Prose { first_word, is_plain, follows_blank_line }) = self.prose.take() else {
            return;
        };
        let is_title = match next.kind {
            _ if is_next_game => is_plain || follows_blank_line || self.draft.result.is_some(),
            _ if self.draft.is_under_way() => false,
            Kind::Tag => self.draft.tags.is_empty(),
            Kind::Number(1) => true,
            _ => is_plain,
        };
        if !is_title {
            self.draft.refuse(first_word.span, first_word.fault());
        }
    }

    fn next_game(&mut self) -> Result<(), RecordError> {
        let mut draft = take(&mut self.draft);
        if !draft.is_empty() {
            // Games under one heading share its rules.
            if draft.tags.is_empty() {
                draft.tags.extend(self.done.last().and_then(|earlier| earlier.tag("Variant")).cloned());
            }
            self.done.push(draft);
        }
        Limit::Games.check(self.done.len())
    }

    fn finish(mut self) -> Result<Vec<Draft<'a>>, RecordError> {
        if let Some(Prose { first_word, is_plain, follows_blank_line }) = self.prose {
            let is_signature = follows_blank_line && self.draft.is_under_way();
            let is_outside_game =
                self.draft.result.is_some() || (is_plain && (is_signature || self.draft.is_empty()));
            if !is_outside_game {
                self.draft.refuse(first_word.span, first_word.fault());
            }
        }
        self.next_game()?;
        Ok(self.done)
    }
}
