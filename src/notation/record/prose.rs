//! What a line is: notation, a broken tag, or words. It goes by the order of the line's tokens.

use super::error::Span;
use super::lex::{Kind, Line, Token};
use super::tag;
use super::text::numbers;
use crate::rules::Setup;

pub enum Reading<'a> {
    /// Any word in it is a slip, and is refused.
    Notation,
    /// Leaving out a broken tag or a bare position would open another game.
    BrokenTag,
    Prose(Prose<'a>),
}

/// A line of words, such as a title.
#[derive(Clone, Copy)]
pub struct Prose<'a> {
    pub span: Span<'a>,
    pub first_word: Token<'a>,
    /// It ends in moves, as "Then: C f" and "Then: 3. C" do, so the game may begin or go on there.
    pub ends_in_letters: bool,
    pub ends_in_houses: bool,
}

pub fn classify<'a>(line: &Line<'a>, is_between_games: bool) -> Reading<'a> {
    let shape: String = line.tokens.iter().map(symbol).collect();
    let count = |symbols: &str| shape.chars().filter(|&symbol| symbols.contains(symbol)).count();
    let has = |kind| line.tokens.iter().any(|token| token.kind == kind);
    let (text, words) = (line.span.text, count("w"));

    let is_date_or_score = is_between_games && count("mhb") == 0 && !has(Kind::Number(1));
    let Some(first_word) = shape.find('w').or(is_date_or_score.then_some(0)).map(|at| line.tokens[at]) else {
        return Reading::Notation;
    };
    // Within a game, even "2. X y" is a row.
    let is_row =
        shape.starts_with('n') && (count("mhn") >= words.max(2) || (!is_between_games && words <= 2));
    let starts_as_moves = (shape.starts_with("mm") || shape.starts_with("hh")) && count("mhn") > words + 1;
    let is_mostly_moves = starts_as_moves || count("m").max(count("h")) > 4 * words;
    if has(Kind::Tag) || (words > 0 && (is_row || is_mostly_moves) && text.parse::<Setup>().is_err()) {
        return Reading::Notation;
    }
    if tag::is_broken(text) || numbers(text).count() >= 12 {
        return Reading::BrokenTag;
    }
    let ends_in = |ends: [&str; 2]| ends.into_iter().any(|end| shape.ends_with(end));
    let is_houses_run_together =
        numbers(text).count() > 0 && text.chars().all(|c| matches!(c, '1'..='6' | '-' | ' '));
    Reading::Prose(Prose {
        span: line.span,
        first_word,
        ends_in_letters: ends_in(["mm", "nm"]),
        ends_in_houses: ends_in(["hh", "nh"]) || is_houses_run_together,
    })
}

/// A move's letter, a house, a number, a word, something in brackets or another figure: "Jogo 3. C f" is "wnmm".
fn symbol(token: &Token) -> char {
    match token.kind {
        Kind::Move(_) => 'm',
        Kind::House(_) | Kind::Unclear => 'h',
        Kind::Number(_) if token.span.text.ends_with(['.', ')']) => 'n',
        Kind::Word => 'w',
        Kind::Tag | Kind::Comment | Kind::Variation | Kind::Unclosed => 'b',
        _ => 'f',
    }
}
