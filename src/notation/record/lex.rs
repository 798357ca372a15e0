//! From tidy text to lines of tokens. Marks and harvests make no token.

use std::iter::successors;

use super::span::Span;
use super::text::*;
use super::{Fault, Limit, RecordError, tag};
use crate::notation::Move;
use crate::rules::{House, Side};

#[derive(Debug)]
pub enum Kind<'a> {
    Tag(&'a str, String),
    /// `12.`, `12)` or `12 -`.
    Number(u32),
    /// `12...`, which comes back to a number after a remark.
    Resumed(u32),
    /// A house, and who plays it if the text says so.
    Move(House, Option<Side>),
    /// `6`, `12` or `6-5`. Only the whole game can tell whether they are houses, a number or a score.
    Figures,
    Result,
    Comment,
    Variation(Vec<Token<'a>>),
    /// Anything that is not notation.
    Bad(&'static Fault),
}

pub const WORD: Kind = Kind::Bad(&Fault::NotAMove);

#[derive(Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub span: Span<'a>,
    pub starts_line: bool,
}

/// A token's kind, or none for a mere mark, and the text after it.
type Piece<'a> = (Option<Kind<'a>>, &'a str);

#[derive(Default)]
pub struct Lexer<'a> {
    /// The text that is still to be read.
    rest: Span<'a>,
    /// Whether moves are numbered `1)`, so that not every `)` closes a variation.
    numbers_with_bracket: bool,
    /// Whether each line starts with its number and no full stop, as a spreadsheet's rows do.
    is_in_rows: bool,
    /// A `Result` tag's value, if it is in words. Aualé repeats it after the moves.
    result: String,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: Span { at: 0, line: 1, text }, ..Self::default() }
    }

    /// The next line that is not blank. A bracket that opens in it is part of it, however long, and a result ends it.
    pub fn line(&mut self) -> Result<Option<(Span<'a>, Vec<Token<'a>>)>, RecordError> {
        self.skip_separators(true);
        let (start, mut tokens) = (self.rest, Vec::new());
        if let Some(piece) = self.row_number() {
            self.push(&mut tokens, start, piece);
        }
        let tokens = self.tokens(tokens, 0)?;
        self.is_in_rows &= !tokens.iter().any(|token| matches!(token.kind, Kind::Tag(..) | Kind::Result));
        Ok((!start.text.is_empty()).then_some((start.before(self.rest.text), tokens)))
    }

    /// The `1` of `1 6 6` numbers a row if the next two lines count on from it.
    fn row_number(&mut self) -> Option<Piece<'a>> {
        let text = self.rest.text;
        // The first row may have a slip in any cell, which must not make it a title.
        let (number, rest) = row(text)
            .or(text.strip_prefix('1').filter(|rest| rest.starts_with(SEPARATORS)).map(|rest| (1, rest)))?;
        if number == 1 {
            let mut lines = text.split('\n').map(after_spaces).filter(|line| !line.is_empty());
            let cells =
                lines.next()?.split(|c| is_between_cells(c) || c == '/').filter(|cell| !cell.is_empty());
            self.is_in_rows =
                cells.count() >= 3 && lines.map_while(row).take(2).map(|(number, _)| number).eq([2, 3]);
        }
        self.is_in_rows.then_some((Some(Kind::Number(number)), rest))
    }

    /// Reads to the end of the line or, at a `depth` of brackets, to the one that closes.
    fn tokens(&mut self, mut tokens: Vec<Token<'a>>, depth: usize) -> Result<Vec<Token<'a>>, RecordError> {
        Limit::Depth.check(depth)?;
        let is_inside = depth > 0;
        // After a word, brackets are just punctuation: a title may end in ":(".
        let mut is_in_words = false;
        loop {
            self.skip_separators(is_inside);
            let start = self.rest;
            let has_result = !is_in_words && matches!(tokens[..], [.., Token { kind: Kind::Result, .. }]);
            if ends_line(start.text) || if is_inside { start.text.starts_with(')') } else { has_result } {
                return Ok(tokens);
            }
            match if is_in_words { None } else { self.enclosed(depth)? } {
                Some(piece) => self.push(&mut tokens, start, piece),
                None => is_in_words |= !self.chunk(&mut tokens, is_inside) && !is_inside,
            }
        }
    }

    fn skip_separators(&mut self, and_lines: bool) {
        let is_skipped = |c| SEPARATORS.contains(&c) || (and_lines && c == '\n');
        self.rest = self.rest.ending(self.rest.text.trim_start_matches(is_skipped));
    }

    fn push(&mut self, tokens: &mut Vec<Token<'a>>, start: Span<'a>, (kind, rest): Piece<'a>) {
        tokens.extend(kind.map(|kind| Token {
            kind,
            span: start.before(rest),
            starts_line: tokens.is_empty(),
        }));
        self.rest = start.ending(rest);
    }

    /// What may have spaces in it: a comment, a variation, a tag or a result in words.
    fn enclosed(&mut self, depth: usize) -> Result<Option<Piece<'a>>, RecordError> {
        let text = self.rest.text;
        let (kind, rest) = if text.starts_with('{') {
            (Kind::Comment, text.split_once('}').map(|(_, rest)| rest))
        } else if let Some(inside) = text.strip_prefix('(') {
            self.rest = self.rest.ending(inside);
            (Kind::Variation(self.tokens(Vec::new(), depth + 1)?), self.rest.text.strip_prefix(')'))
        } else if let Some((name, value, rest)) = tag::read(text) {
            if name.eq_ignore_ascii_case("Result") {
                let is_of_word = |c: char| c == ':' || (c >= 'G' && !c.is_ascii_hexdigit() && c != '½');
                let is_in_words = value.len() < 200 && value.contains(is_of_word) && !is_result(&value);
                self.result = if is_in_words { value.clone() } else { String::new() };
            }
            (Kind::Tag(name, value), Some(rest))
        } else {
            let after = |rest: &'a str, word| rest.trim_start().strip_prefix(word);
            let rest = self.result.split_whitespace().try_fold(text, after);
            let rest = rest.filter(|rest| rest.len() < text.len() && ends_chunk(rest, false));
            return Ok(rest.map(|rest| (Some(Kind::Result), rest)));
        };
        Ok(Some(rest.map_or((Some(Kind::Bad(&Fault::Unclosed)), ""), |rest| (Some(kind), rest))))
    }

    /// Reads up to the next separator, and says whether that was notation throughout, such as `1.Fb+2!`.
    fn chunk(&mut self, tokens: &mut Vec<Token<'a>>, is_inside: bool) -> bool {
        let (start, count) = (self.rest, tokens.len());
        while let Some(piece) = self.notation(tokens.last(), tokens.len() > count, is_inside) {
            self.push(tokens, self.rest, piece);
            if ends_chunk(self.rest.text, is_inside) {
                return true;
            }
        }
        tokens.truncate(count);
        // The word takes in all that was looked at, so that nothing is looked at twice.
        let mut unread = self.rest.text.chars();
        while (unread.as_str().len() == start.text.len() || !ends_chunk(unread.as_str(), is_inside))
            && unread.next().is_some()
        {}
        let kind = if start.text.starts_with('[') { Kind::Bad(&Fault::BadTag) } else { WORD };
        self.push(tokens, start, (Some(kind), unread.as_str()));
        false
    }

    /// The next piece of a chunk. `is_joined` if the token before it is of the same chunk.
    fn notation(&mut self, before: Option<&Token>, is_joined: bool, is_inside: bool) -> Option<Piece<'a>> {
        let (text, mut chars) = (self.rest.text, self.rest.text.chars());
        let (first, rest) = (chars.next()?, chars.as_str());
        let mover = before.and_then(|token| if let Kind::Move(_, side) = token.kind { side } else { None });
        if let Some((played, rest)) = squares(text).or_else(|| Some((Move::from_letter(first)?, rest))) {
            // Only alternating case tells run-together moves from a word such as "face".
            let is_move = !is_joined || mover != Some(played.side);
            return is_move.then_some((Some(Kind::Move(played.house, Some(played.side))), rest));
        }
        match first {
            '!' | '?' | '.' | '…' => Some((None, rest)),
            '$' => Some((None, digits(rest)?.1)),
            '+' if mover.is_some() => Some((None, after_harvest(rest))),
            _ if DASHES.contains(&first) => {
                (!is_joined && ends_chunk(rest, is_inside)).then_some((None, rest))
            }
            _ => {
                let (kind, rest) = figures(text, mover.is_some(), self.numbers_with_bracket || !is_inside)?;
                self.numbers_with_bracket |= self.rest.before(rest).text.ends_with(')');
                // In `F2` and `5b`, the figures are part of a word.
                let is_apart = !(is_joined && mover.is_some())
                    && ends_chunk(rest.trim_start_matches(['!', '?', '.', '…']), is_inside);
                if matches!(kind, Kind::Figures) && !is_apart {
                    self.rest = self.rest.ending(rest);
                    return None;
                }
                Some((Some(kind), rest))
            }
        }
    }
}

/// A number with no full stop, and the houses that follow it on its line.
fn row(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = digits(text)?;
    let rest = rest.trim_start_matches(is_between_cells);
    (house(rest).is_some() || ends_line(rest)).then_some((number, rest))
}

fn is_between_cells(c: char) -> bool {
    SEPARATORS.contains(&c) || DASHES.contains(&c)
}

/// The result, number or bare figures that `text` starts with.
fn figures(text: &str, follows_letter: bool, may_end_in_bracket: bool) -> Option<(Kind<'_>, &str)> {
    let after_houses = successors(digits(text).map(|(_, rest)| rest), |rest| after_joined_house(rest)).last();
    if let Some(rest) = after_result(text) {
        let may_be_houses = after_houses.is_some_and(|after| after.len() <= rest.len());
        if follows_letter || !may_be_houses || text.starts_with('0') || text.starts_with("1/2-1/2") {
            return Some((Kind::Result, rest));
        }
    }
    let (number, rest) = digits(text)?;
    let marked = after_spaces(rest);
    let dots = marked.strip_prefix(". ").unwrap_or(marked);
    let is_mark = |c| matches!(c, '.' | ':' | '-' | '–') || (c == ')' && may_end_in_bracket);
    match marked.strip_prefix(is_mark).filter(|_| after_joined_house(rest).is_none()) {
        _ if dots.starts_with("..") || dots.starts_with('…') => Some((Kind::Resumed(number), dots)),
        // `1.6` numbers a move, and `21.03` is a date.
        Some(rest) => {
            (digits(rest).is_none() || house(rest).is_some()).then_some((Kind::Number(number), rest))
        }
        None => Some((Kind::Figures, after_houses?)),
    }
}

/// What follows the `-5` of `6-5` or `6 / 5`.
fn after_joined_house(text: &str) -> Option<&str> {
    let joined = after_spaces(text).strip_prefix(|c| c == '/' || DASHES.contains(&c))?;
    Some(house(after_spaces(joined))?.1)
}

/// What follows the seeds of `+2` or `+ 2`. In `+ 2.` they are missing, and that is the next number.
fn after_harvest(text: &str) -> &str {
    let spaced = digits(after_spaces(text)).filter(|(_, rest)| !rest.starts_with('.'));
    digits(text).or(spaced).map_or(text, |(_, rest)| rest)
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

fn ends_chunk(rest: &str, is_inside: bool) -> bool {
    ends_line(rest)
        || rest.starts_with(SEPARATORS)
        || rest.starts_with(['{', '(', '['])
        || (is_inside && rest.starts_with(')'))
}
