//! From lines to the text of each game. A fault spoils only the game that it is in.

use std::mem::take;

use super::lex::{Kind, Lexer, Token, WORD};
use super::notes::known_value;
use super::span::Span;
use super::text::house;
use super::words::{Words, words};
use super::{Fault, Limit, RecordError, Summary, figures, tag};
use crate::rules::{Rules, Setup};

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
    pub body: Vec<Token<'a>>,
    pub left_out: Vec<Span<'a>>,
    /// The lines above and below it.
    words: Vec<Words<'a>>,
    /// How many moves are letters. With none, the game is in house numbers.
    pub letters: usize,
    further_tags: usize,
    is_under_way: bool,
    has_numbers: bool,
    has_result: bool,
}

pub fn games(text: &str) -> Result<Vec<GameText<'_>>, RecordError> {
    let (mut lexer, mut games, mut game) = (Lexer::new(text), Vec::new(), GameText::default());
    // The lines of words since the last token.
    let mut waiting = Vec::new();
    while let Some((span, mut line)) = lexer.line()? {
        let is_between_games = game.has_result || (game.tags.is_empty() && !game.is_under_way);
        if let Some(words) = words(span, &line, is_between_games) {
            if !tag::is_broken(span.text) && span.text.parse::<Setup>().is_err() {
                waiting.push(words);
                continue;
            }
            // Leaving out a broken tag or a bare position would open another game.
            line = vec![Token { kind: Kind::Bad(&Fault::BadTag), span, starts_line: true }];
        }
        for token in line {
            if matches!(token.kind, Kind::Tag(..) | Kind::Number(1)) {
                // A game starts here, and what stands above is its title.
                waiting
                    .iter_mut()
                    .for_each(|words| (words.holds_letters, words.holds_houses) = (false, false));
            }
            if game.ends_before(&token) {
                // Between two games, the words may be about either.
                game.words.extend(&waiting);
                take(&mut game).finish(&mut games)?;
            }
            if let Some(words) = waiting.first().filter(|_| game.is_under_way) {
                game.refuse(words.first, WORD);
            }
            game.words.append(&mut waiting);
            game.add(token)?;
        }
    }
    game.words.extend(waiting);
    game.finish(&mut games)?;
    Ok(games)
}

impl<'a> GameText<'a> {
    pub fn tag(&self, name: &str) -> Option<&Tag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.tag(name)?.value.as_deref()
    }

    /// The tag that chooses the rules.
    pub fn variant(&self) -> Option<&Tag<'a>> {
        match (self.value("Variant"), self.value(tag::GAME).map(Rules::from_name)) {
            (Some(_), _) => self.tag("Variant"),
            (None, Some(Ok(_))) => self.tag(tag::GAME),
            _ => None,
        }
    }

    pub fn summary(&self) -> Summary {
        let [event, south, north] =
            ["Event", "South", "North"].map(|name| self.value(name).map(String::from));
        let last = self.body.iter().rfind(|token| matches!(token.kind, Kind::Result));
        let result = self.value("Result").or(last.map(|token| token.span.text)).filter(|&text| text != "*");
        Summary { event, south, north, result: result.map(String::from), moves: self.moves() }
    }

    fn moves(&self) -> usize {
        self.body.iter().filter(|token| matches!(token.kind, Kind::Move(..))).count()
    }

    fn ends_before(&self, token: &Token) -> bool {
        match token.kind {
            // A game without moves ends where its first tag comes round again.
            Kind::Tag(name, _) => {
                self.is_under_way || (self.tags.len() > 1 && self.tags[0].name.eq_ignore_ascii_case(name))
            }
            Kind::Bad(Fault::BadTag) => {
                self.is_under_way && token.starts_line && token.span.text.starts_with('[')
            }
            Kind::Number(1) => self.letters > 1 || (self.is_under_way && token.starts_line),
            Kind::Move(..) | Kind::Figures => self.has_result && !self.has_numbers && token.starts_line,
            _ => false,
        }
    }

    fn add(&mut self, token: Token<'a>) -> Result<(), RecordError> {
        match token.kind {
            Kind::Tag(name, value) => return self.add_tag(name, &value, token.span),
            Kind::Number(_) => self.has_numbers = true,
            Kind::Result => (self.has_result, self.is_under_way) = (true, true),
            Kind::Move(..) => (self.letters, self.is_under_way) = (self.letters + 1, true),
            Kind::Figures => self.is_under_way |= house(token.span.text).is_some(),
            _ => {}
        }
        self.body.push(token);
        Limit::Moves.check(self.letters)
    }

    fn add_tag(&mut self, name: &'a str, value: &str, span: Span<'a>) -> Result<(), RecordError> {
        let (name, value) = (tag::known_name(name).unwrap_or(name), known_value(value));
        match self.tag(name) {
            None => {
                self.further_tags += usize::from(tag::is_further(name));
                self.tags.push(Tag { name, value, span });
            }
            Some(earlier) if earlier.value == value => {}
            Some(_) => self.refuse(span, Kind::Bad(&Fault::RepeatedTag)),
        }
        Limit::Tags.check(self.further_tags)
    }

    fn refuse(&mut self, span: Span<'a>, kind: Kind<'a>) {
        let place = self.body.partition_point(|token| token.span.at < span.at);
        self.body.insert(place, Token { kind, span, starts_line: true });
    }

    /// Adds it to `games`, unless it has nothing to open or to refuse. Then it is left out of the game before it.
    fn finish(mut self, games: &mut Vec<Self>) -> Result<(), RecordError> {
        if self.letters > 0 {
            figures::among_letters(&mut self.body);
        } else {
            if let Some(token) = figures::unclear_row(&mut self.body) {
                token.kind = Kind::Bad(&Fault::UnclearNumber);
            }
            self.body = figures::as_houses(self.body);
        }
        let hides_moves = |words: &&Words| words.holds_letters || (words.holds_houses && self.letters == 0);
        if let Some(words) = self.words.iter().find(hides_moves) {
            self.refuse(words.first, WORD);
        }
        self.left_out.extend(self.words.iter().map(|words| words.span));
        Limit::Moves.check(self.moves())?;
        if self.tags.is_empty() {
            if !self.body.iter().any(|token| matches!(token.kind, Kind::Move(..) | Kind::Bad(_))) {
                let spans = self.body.iter().map(|token| token.span).chain(self.left_out);
                if let Some(before) = games.last_mut() {
                    before.left_out.extend(spans);
                }
                return Ok(());
            }
            // Games under one heading share its rules.
            self.tags.extend(games.last().and_then(Self::variant).cloned());
        }
        games.push(self);
        Limit::Games.check(games.len())
    }
}
