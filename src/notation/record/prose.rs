//! What a line is: notation, words that must be refused, or words that may be a title.
//! It goes by the order of the line's tokens.

use super::lex::{Kind, Line, Token};
use super::tag;
use super::text::{is_other_letter, numbers};
use crate::rules::Setup;

pub enum Reading<'a> {
    Notation,
    /// Passing over a broken tag or a bare position would open another game.
    BrokenTag,
    /// Moves behind a word, which are never passed over.
    HiddenMoves {
        first_word: Token<'a>,
        carry_on: bool,
    },
    Prose(Prose<'a>),
}

/// Words that are passed over or refused, depending on where they stand.
#[derive(Clone, Copy)]
pub struct Prose<'a> {
    pub first_word: Token<'a>,
    /// They could not be letters with a slip in them.
    pub is_plain: bool,
    /// Two letters stand side by side as moves do, other than the "e a" of "o Rui e a Ana".
    pub has_letters: bool,
    /// They could be moves of a game in house numbers, though not of one in letters.
    pub has_houses: bool,
}

/// `next_number` is the one that would carry the game on.
pub fn classify<'a>(line: &Line<'a>, is_between_games: bool, next_number: Option<u32>) -> Reading<'a> {
    let shape: String = line.tokens.iter().map(symbol).collect();
    let count = |symbol| shape.chars().filter(|&other| other == symbol).count();
    let has = |kind| line.tokens.iter().any(|token| token.kind == kind);
    let (text, words) = (line.span.text, count('w'));
    let notation = count('m') + count('h') + count('n');

    let is_date_or_score = is_between_games && !shape.contains(['m', 'h', 'b']) && !has(Kind::Number(1));
    let Some(first_word) = shape.find('w').or(is_date_or_score.then_some(0)).map(|at| line.tokens[at]) else {
        return Reading::Notation;
    };
    let is_mostly_moves = count('m').max(count('h')) > 4 * words;
    let has_slip = words > 0 && (is_mostly_moves || (shape.starts_with('n') && notation > words));
    if has(Kind::Tag) || (has_slip && text.parse::<Setup>().is_err()) {
        return Reading::Notation;
    }
    if tag::is_broken(text) || numbers(text).count() >= 12 {
        return Reading::BrokenTag;
    }

    let has_run = |run: &str| shape.as_bytes().windows(run.len()).any(|part| part == run.as_bytes());
    let carries_on =
        |pair: &[Token]| Some(pair[0].kind) == next_number.map(Kind::Number) && pair[1].is_move();
    let carry_on = line.tokens.windows(2).any(carries_on);
    let starts_with_moves = (shape.starts_with("mm") || shape.starts_with("hh")) && notation > words;
    let is_numbered = has(Kind::Number(1)) && has(Kind::Number(2));
    if carry_on || starts_with_moves || is_numbered || ["mmmm", "hhhh", "nmm", "nhh"].into_iter().any(has_run)
    {
        return Reading::HiddenMoves { first_word, carry_on };
    }

    let is_of_word = |c| is_other_letter(c) || matches!(c, 'º' | 'ª');
    let is_word = |token: &&Token| token.span.text.len() > 2 && token.span.text.contains(is_of_word);
    let has_more_words = line.tokens.iter().filter(is_word).count() > count('m') + count('n');
    let is_and_the = |at: usize| {
        line.tokens[at].span.text.eq_ignore_ascii_case("e")
            && line.tokens[at + 1].span.text == "a"
            && shape[at..].starts_with("mmw")
    };
    let is_figures = !text.contains(|c: char| c.is_ascii_alphabetic());
    let is_date = text.contains(['0', '7', '8', '9']) && count('h') == 0;
    Reading::Prose(Prose {
        first_word,
        is_plain: is_figures || (has_more_words && text.chars().filter(|&c| is_other_letter(c)).count() > 1),
        has_letters: (0..shape.len()).any(|at| shape[at..].starts_with("mm") && !is_and_the(at)),
        has_houses: has_run("hh") || (is_figures && numbers(text).count() > 0 && !is_date),
    })
}

/// A move's letter, a house, a number, a word, something in brackets or another figure: "Jogo 3. C f" is "wnmm".
fn symbol(token: &Token) -> char {
    match token.kind {
        Kind::Move(_) => 'm',
        Kind::House(_) | Kind::Unclear => 'h',
        Kind::Number(_) if token.span.text.ends_with(['.', ')']) => 'n',
        Kind::Word => 'w',
        Kind::Tag | Kind::Aside | Kind::Unclosed => 'b',
        _ => 'f',
    }
}
