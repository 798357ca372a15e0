//! From text to lines of tokens. Marks and harvests are left out here.

use super::error::Span;
use super::text::*;
use super::{Fault, Limit, RecordError, tag};
use crate::notation::Move;
use crate::rules::House;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag,
    /// `12.`, `12)` or `12 -`.
    Number(u32),
    /// `12...`, which comes back to a number after a remark.
    Resumed(u32),
    /// `12` alone.
    Digits(u32),
    /// `6` alone: a move by whoever has the turn or, among letters, a number.
    House(House),
    /// A letter, or two squares such as `b1f1`.
    Move(Move),
    Result,
    Comment,
    /// Anything in round brackets.
    Variation,
    Unclosed,
    /// A digit that may be a house or the number of a row.
    Unclear,
    /// Anything that is not notation.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub span: Span<'a>,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::House(_))
    }

    /// Whether it has no place among moves.
    pub fn is_foreign(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Unclosed | Kind::Unclear | Kind::Tag | Kind::Digits(_))
    }

    /// What is wrong with finding this token among the moves, if it is not one of them.
    pub fn fault(&self) -> Fault {
        match self.kind {
            Kind::Unclosed => Fault::Unclosed,
            Kind::Unclear => Fault::UnclearNumber,
            _ if self.span.text.starts_with('[') => Fault::BadTag,
            _ => Fault::NotAMove,
        }
    }
}

/// A line of the text. A comment or a variation that starts in it is part of it, however long.
pub struct Line<'a> {
    pub span: Span<'a>,
    pub tokens: Vec<Token<'a>>,
}

/// A token's kind, or none for a mere mark, and the text after it.
type Piece<'a> = (Option<Kind>, &'a str);

#[derive(Default)]
pub struct Lexer<'a> {
    source: &'a str,
    rest: &'a str,
    /// Whether moves are numbered `1)`, so that not every `)` closes a variation.
    numbers_with_bracket: bool,
    /// Whether the game under way is in letters, where `2-1` is a score and `+2` a harvest.
    in_letters: bool,
    /// Whether the game under way has had a number, of a house or of a row.
    has_figures: bool,
    /// Whether each line starts with its number and no full stop, as a spreadsheet's rows do.
    in_rows: bool,
    /// The words of the `Result` tag, which Aualé repeats after the moves.
    result: String,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, rest: source, ..Self::default() }
    }

    /// The tokens between a variation's brackets.
    pub fn inside(source: &'a str, brackets: Span<'a>) -> Result<Vec<Token<'a>>, RecordError> {
        let mut lexer = Self { rest: brackets.inside(), ..Self::new(&source[..brackets.end() - 1]) };
        let mut tokens = Vec::new();
        while let Some(line) = lexer.line()? {
            tokens.extend(line.tokens);
        }
        Ok(tokens)
    }

    pub fn line(&mut self) -> Result<Option<Line<'a>>, RecordError> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        self.rest = self.rest.trim_start_matches(is_space);
        let (start, before) = (self.at(), (self.in_letters, self.has_figures));
        let head = self.row_number().or_else(|| self.damaged_sheet());
        let mut tokens = Vec::from_iter(head.and_then(|piece| self.take(piece)));
        // After a word, brackets are just punctuation: a title may end in ":(".
        let mut has_word = false;
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            let piece = match self.rest.chars().next().filter(|&c| !is_line_break(c)) {
                None => break,
                _ if has_word => None,
                Some('[') => self.tag(),
                Some('{') => Some(closed(Kind::Comment, self.rest.split_once('}').map(|(_, rest)| rest))),
                Some('(') => Some(closed(Kind::Variation, self.after_variation()?)),
                _ => self.result_in_words(),
            };
            match piece {
                Some(piece) => tokens.extend(self.take(piece)),
                None => has_word |= !self.chunk(&mut tokens),
            }
        }
        if has_word {
            (self.in_letters, self.has_figures) = before;
        }
        let span = Span { at: start, text: &self.source[start..self.at()] };
        self.rest = self.rest.strip_prefix("\r\n").or(self.rest.strip_prefix(is_line_break)).unwrap_or("");
        Ok(Some(Line { span, tokens }))
    }

    fn at(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    fn take(&mut self, (kind, rest): Piece<'a>) -> Option<Token<'a>> {
        let span = Span { at: self.at(), text: &self.rest[..self.rest.len() - rest.len()] };
        self.rest = rest;
        match kind? {
            Kind::Move(_) => self.in_letters = true,
            Kind::Tag | Kind::Result => {
                (self.in_letters, self.has_figures, self.in_rows) = (false, false, false)
            }
            Kind::House(_) => self.has_figures = true,
            Kind::Number(number) => {
                self.has_figures = true;
                self.in_letters &= number != 1;
                self.numbers_with_bracket |= span.text.ends_with(')');
            }
            _ => {}
        }
        Some(Token { kind: kind?, span })
    }

    /// In `1 6 6`, only the next two lines can tell whether the `1` is a house.
    fn row_number(&mut self) -> Option<Piece<'a>> {
        let (number, rest) = row(self.rest).filter(|_| !self.in_letters)?;
        if number == 1 {
            let mut lines = self.rest.split(is_line_break).map(str::trim).filter(|line| !line.is_empty());
            let has_room = numbers(lines.next()?).count() >= 3;
            let counted =
                lines.map_while(row).zip(2..=3).take_while(|&((number, _), next)| number == next).count();
            self.in_rows = has_room && counted == 2;
            if has_room && !self.in_rows && (counted == 1 || self.rest.starts_with("1 - ")) {
                return Some((Some(Kind::Unclear), &self.rest[1..]));
            }
        }
        self.in_rows.then_some((Some(Kind::Number(number)), rest))
    }

    fn damaged_sheet(&self) -> Option<Piece<'a>> {
        let (_, rest) = digits(self.rest.trim_start_matches(is_separator))?;
        (!self.in_letters && !self.has_figures && may_be_damaged_sheet(self.rest))
            .then(|| (Some(Kind::Unclear), rest.trim_start_matches(is_dash)))
    }

    fn tag(&mut self) -> Option<Piece<'a>> {
        let (length, name, value) = tag::read(self.rest)?;
        if name.eq_ignore_ascii_case("Result") {
            let is_in_words = value.len() < 200 && value.contains(|c| c == ':' || is_other_letter(c));
            self.result = if is_in_words { value } else { String::new() };
        }
        Some((Some(Kind::Tag), &self.rest[length..]))
    }

    fn result_in_words(&self) -> Option<Piece<'a>> {
        let after = |rest: &'a str, word| rest.trim_start().strip_prefix(word);
        let rest = self.result.split_whitespace().try_fold(self.rest, after)?;
        (rest.len() < self.rest.len() && ends_chunk(rest)).then_some((Some(Kind::Result), rest))
    }

    fn after_variation(&self) -> Result<Option<&'a str>, RecordError> {
        let (mut depth, mut in_comment) = (0, false);
        for (at, byte) in self.rest.bytes().enumerate() {
            match byte {
                b'{' | b'}' => in_comment = byte == b'{',
                b'(' if !in_comment => depth += 1,
                b')' if !in_comment && !self.ends_number(at) => depth -= 1,
                _ => continue,
            }
            Limit::Depth.check(depth)?;
            if depth == 0 {
                return Ok(Some(&self.rest[at + 1..]));
            }
        }
        Ok(None)
    }

    fn ends_number(&self, at: usize) -> bool {
        let before = self.rest[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        let is_harvest = before.trim_end_matches(is_space).ends_with('+');
        self.numbers_with_bracket && before.len() < at && !is_harvest && !before.ends_with('-')
    }

    /// Reads up to the next separator: notation throughout, such as `1.Fb+2!`, or else one word.
    fn chunk(&mut self, tokens: &mut Vec<Token<'a>>) -> bool {
        let (start, count) = (self.rest, tokens.len());
        while let Some(piece) =
            self.last_house(tokens).or_else(|| self.notation(tokens[count..].last().map(|token| token.kind)))
        {
            tokens.extend(self.take(piece));
            if ends_chunk(self.rest) {
                return true;
            }
        }
        tokens.truncate(count);
        let mut unread = self.rest.chars();
        while unread.next().is_some() && !ends_chunk(unread.as_str()) {}
        self.rest = start;
        tokens.extend(self.take((Some(Kind::Word), unread.as_str())));
        false
    }

    /// The `2.` that ends `6 6 5 2.` is a house and a full stop.
    fn last_house(&self, before: &[Token]) -> Option<Piece<'a>> {
        let (house, rest) = house(self.rest).filter(|_| !self.in_letters && !before.is_empty())?;
        let rest = rest.trim_start_matches(|c| is_space(c) || is_dash(c) || c == '.');
        ends_line(rest).then_some((Some(Kind::House(house)), rest))
    }

    /// The piece of notation that comes next in a chunk.
    fn notation(&self, previous: Option<Kind>) -> Option<Piece<'a>> {
        let (text, mut chars) = (self.rest, self.rest.chars());
        let (first, rest) = (chars.next()?, chars.as_str());
        if let Some((played, rest)) = squares(text).or_else(|| Some((Move::from_letter(first)?, rest))) {
            // Only alternating case tells run-together moves from a word such as "face".
            let repeats_side = matches!(previous, Some(Kind::Move(other)) if other.side == played.side);
            return (!repeats_side).then_some((Some(Kind::Move(played)), rest));
        }
        let follows_house = matches!(previous, Some(Kind::House(_)));
        let joined = joined_house(text).filter(|_| !self.in_letters && !text.starts_with("1/2-1/2"));
        let result = || Some((Some(Kind::Result), after_result(text).filter(|_| !follows_house)?));
        joined.or_else(result).or_else(|| match first {
            '!' | '?' | '.' | '…' => Some((None, rest)),
            _ if is_dash(first) => (previous.is_none() && ends_chunk(rest)).then_some((None, rest)),
            '$' => Some((None, digits(rest)?.1)),
            '+' if self.in_letters => {
                let spaced = digits(rest.trim_start_matches(is_space))
                    .filter(|(_, after)| !after.starts_with(['.', ')']));
                Some((None, digits(rest).or(spaced).map_or(rest, |(_, after)| after)))
            }
            _ => number(text, previous),
        })
    }
}

fn closed(kind: Kind, rest: Option<&str>) -> Piece<'_> {
    rest.map_or((Some(Kind::Unclosed), ""), |rest| (Some(kind), rest))
}

/// A number with no full stop, and the house numbers that follow it on its line.
fn row(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = digits(text)?;
    let rest = rest.trim_start_matches(|c| is_separator(c) || is_dash(c));
    (house(rest).is_some() || ends_line(rest)).then_some((number, rest))
}

/// Whether the first lines count from 1 as rows do, but with a column empty or with one row's number lost.
fn may_be_damaged_sheet(text: &str) -> bool {
    let lines =
        text.split(is_line_break).map(|line| line.trim_matches(is_separator)).filter(|line| !line.is_empty());
    // A seventh row's number is no house, and is refused as such.
    let width_if_in_place =
        |(place, line)| Some(if row(line)?.0 == place { numbers(line).count() } else { 0 });
    let widths: Vec<_> = (1..=6).zip(lines).map_while(width_if_in_place).collect();
    let count = |least| widths.iter().filter(|&&width| width >= least).count();
    (widths.len() >= 3 && count(2) == widths.len()) || (count(3) >= 2 && count(1) + 1 == widths.len())
}

/// PlayStrategy's `b1f1`: from a house to wherever its last seed fell. North's row is lettered as South sees it.
fn squares(text: &str) -> Option<(Move, &str)> {
    let letter = match *text.as_bytes() {
        [file @ b'a'..=b'f', b'1', b'a'..=b'f', b'1' | b'2', ..] => file.to_ascii_uppercase(),
        [file @ b'a'..=b'f', b'2', b'a'..=b'f', b'1' | b'2', ..] => b'f' - (file - b'a'),
        _ => return None,
    };
    Some((Move::from_letter(letter.into())?, &text[4..]))
}

/// The first house of `6-5` or `6 / 5`.
fn joined_house(text: &str) -> Option<Piece<'_>> {
    let (first, rest) = house(text)?;
    let rest = rest
        .trim_start_matches(is_space)
        .strip_prefix(|c| is_dash(c) || c == '/')?
        .trim_start_matches(is_space);
    house(rest).map(|_| (Some(Kind::House(first)), rest))
}

fn number(text: &str, previous: Option<Kind>) -> Option<Piece<'_>> {
    let (number, rest) = digits(text)?;
    let marked = rest.trim_start_matches(is_space);
    let dots = marked.strip_prefix(". ").unwrap_or(marked);
    if dots.starts_with("..") || dots.starts_with('…') {
        return Some((Some(Kind::Resumed(number)), dots));
    }
    if let Some(rest) = marked.strip_prefix(['.', ')', ':', '-', '–']) {
        // `1.6` numbers a move, and `21.03` is a date.
        return (digits(rest).is_none() || house(rest).is_some())
            .then_some((Some(Kind::Number(number)), rest));
    }
    let kind = house(text).map_or(Kind::Digits(number), |(house, _)| Kind::House(house));
    let ends = ends_chunk(rest.trim_start_matches(['!', '?']));
    (ends && !matches!(previous, Some(Kind::Move(_)))).then_some((Some(kind), rest))
}

fn ends_chunk(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| is_separator(c) || is_line_break(c) || matches!(c, '{' | '(' | '['))
}
