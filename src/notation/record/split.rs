//! From lines to the text of each game. A fault spoils only the game that it is in.

use std::mem::take;

use super::error::Span;
use super::lex::{Kind, Lexer, Line, Token};
use super::notes::known_value;
use super::prose::{Prose, Reading, classify};
use super::{Fault, Limit, RecordError, Summary, tag};
use crate::rules::Rules;

#[derive(Clone)]
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: Option<String>,
    pub span: Span<'a>,
}

/// A game's text, sorted out but not yet played.
#[derive(Default)]
pub struct GameText<'a> {
    pub tags: Vec<Tag<'a>>,
    /// What follows the tags, up to the first fault.
    pub body: Vec<Token<'a>>,
    pub fault: Option<(Span<'a>, Fault)>,
    /// The lines of words above and below it.
    pub prose: Vec<Prose<'a>>,
    pub letters: usize,
    houses: usize,
    other_tags: usize,
    last_number: Option<u32>,
    result: Option<&'a str>,
}

impl<'a> GameText<'a> {
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The tag that chooses the rules.
    pub fn variant(&self) -> Option<&Tag<'a>> {
        let game = self
            .tag(tag::GAME)
            .filter(|game| game.value.as_deref().is_some_and(|name| Rules::from_name(name).is_ok()));
        self.tag("Variant").filter(|variant| variant.value.is_some()).or(game)
    }

    pub fn summary(&self) -> Summary {
        let value = |name| self.tag(name).and_then(|tag| tag.value.clone());
        let result = value("Result").or(self.result.map(String::from)).filter(|result| result != "*");
        Summary {
            event: value("Event"),
            south: value("South"),
            north: value("North"),
            result,
            moves: self.moves(),
        }
    }

    /// Among letters, a lone digit is a move's number.
    fn moves(&self) -> usize {
        if self.letters > 0 { self.letters } else { self.houses }
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves() == 0 && self.fault.is_none() && self.hidden_moves().is_none()
    }

    /// The first word of a line that cannot be left out, because it ends in moves of this game's kind.
    pub fn hidden_moves(&self) -> Option<Span<'a>> {
        let hides = |prose: &&Prose| prose.ends_in_letters || (prose.ends_in_houses && self.letters == 0);
        self.prose.iter().find(hides).map(|prose| prose.first_word.span)
    }

    fn is_under_way(&self) -> bool {
        self.moves() > 0 || self.result.is_some()
    }

    /// Whether `token` belongs to the next game.
    fn ends_before(&self, token: Token, starts_line: bool) -> bool {
        match token.kind {
            // A game without moves ends where its first tag comes round again.
            Kind::Tag => {
                let name = tag::read(token.span.text).map_or("", |(_, name, _)| name);
                self.is_under_way() || (self.tags.len() > 1 && self.tags[0].name.eq_ignore_ascii_case(name))
            }
            Kind::Number(1) => self.letters > 1 || self.result.is_some() || (self.moves() > 0 && starts_line),
            _ => token.is_move() && self.result.is_some() && self.last_number.is_none() && starts_line,
        }
    }

    fn refuse(&mut self, span: Span<'a>, fault: Fault) {
        self.fault.get_or_insert((span, fault));
    }

    fn add(&mut self, token: Token<'a>) -> Result<(), RecordError> {
        match token.kind {
            Kind::Tag => return self.add_tag(token.span),
            Kind::Word | Kind::Unclosed | Kind::Unclear => self.refuse(token.span, token.fault()),
            Kind::Number(number) => self.last_number = Some(number),
            Kind::Result => self.result = Some(token.span.text),
            Kind::Move(_) => self.letters += 1,
            Kind::House(_) => self.houses += 1,
            Kind::Resumed(_) | Kind::Digits(_) | Kind::Comment | Kind::Variation => {}
        }
        if self.fault.is_none() {
            self.body.push(token);
        }
        Limit::Moves.check(self.moves())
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
    done: Vec<GameText<'a>>,
    game: GameText<'a>,
    /// Lines of words that wait for what follows them.
    prose: Vec<Prose<'a>>,
}

pub fn games(text: &str) -> Result<Vec<GameText<'_>>, RecordError> {
    let (mut lexer, mut splitter) = (Lexer::new(text), Splitter::default());
    while let Some(line) = lexer.line()? {
        splitter.line(&line)?;
    }
    splitter.game.prose.append(&mut splitter.prose);
    splitter.next_game_if(true)?;
    Ok(splitter.done)
}

impl<'a> Splitter<'a> {
    fn line(&mut self, line: &Line<'a>) -> Result<(), RecordError> {
        if line.tokens.is_empty() {
            return Ok(());
        }
        match classify(line, self.game.is_empty() || self.game.result.is_some()) {
            Reading::Notation => {
                for (index, &token) in line.tokens.iter().enumerate() {
                    let is_next_game = self.game.ends_before(token, index == 0);
                    let mut prose = take(&mut self.prose);
                    match prose.first().map(|first| first.first_word) {
                        // Between two games, the words may be about either.
                        _ if is_next_game => self.game.prose.extend(&prose),
                        Some(word) if self.game.is_under_way() => self.game.refuse(word.span, word.fault()),
                        _ => {}
                    }
                    self.next_game_if(is_next_game)?;
                    // A game starts afresh at a tag or a `1.`, so no move of it can stand above.
                    if matches!(token.kind, Kind::Tag | Kind::Number(1)) {
                        for each in &mut prose {
                            (each.ends_in_letters, each.ends_in_houses) = (false, false);
                        }
                    }
                    self.game.prose.append(&mut prose);
                    self.game.add(token)?;
                }
            }
            Reading::BrokenTag => {
                self.next_game_if(self.game.is_under_way() && line.span.text.starts_with('['))?;
                self.game.refuse(line.span, Fault::BadTag);
            }
            Reading::Prose(prose) => self.prose.push(prose),
        }
        Ok(())
    }

    fn next_game_if(&mut self, is_due: bool) -> Result<(), RecordError> {
        if let Some(mut game) = is_due.then(|| take(&mut self.game)).filter(|game| !game.is_empty()) {
            // Games under one heading share its rules.
            if game.tags.is_empty() {
                game.tags.extend(self.done.last().and_then(GameText::variant).cloned());
            }
            self.done.push(game);
        }
        Limit::Games.check(self.done.len())
    }
}
