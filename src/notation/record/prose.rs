//! What a line is: notation, words that must be refused, or words that may be a title.
//! It goes by the order of the line's tokens, never by what its words mean.

use super::lex::{Kind, Line, Token};
use super::tag;
use super::text::{count_numbers, is_other_letter};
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
    /// They could not be moves with a slip in them.
    pub is_plain: bool,
    pub ends_in_moves: bool,
}

/// `next_number` is the one that would carry the game on.
pub fn classify<'a>(line: &Line<'a>, is_between_games: bool, next_number: Option<u32>) -> Reading<'a> {
    let letter = |token: &Token| match token.kind {
        _ if token.is_move() => 'm',
        Kind::Number(_) if token.span.text.ends_with(['.', ')']) => 'n',
        Kind::Word => 'w',
        Kind::Tag | Kind::Aside | Kind::Unclosed | Kind::Unclear => 'b',
        _ => 'f',
    };
    // A move, a number, a word, something in brackets, or another figure: "Jogo 3. C f" is "wnmm".
    let shape: String = line.tokens.iter().map(letter).collect();
    let count = |letter| shape.matches(letter).count();
    let has = |kind| line.tokens.iter().any(|token| token.kind == kind);
    let (text, notation, words) = (line.span.text, count('m') + count('n'), count('w'));

    let is_date_or_score = is_between_games && !shape.contains(['m', 'b']) && !has(Kind::Number(1));
    let Some(first_word) = shape.find('w').or(is_date_or_score.then_some(0)).map(|at| line.tokens[at]) else {
        return Reading::Notation;
    };
    let is_moves = notation > if shape.starts_with('n') { words } else { 4 * words };
    if has(Kind::Tag) || (is_moves && words > 0 && text.parse::<Setup>().is_err()) {
        return Reading::Notation;
    }
    if tag::is_broken(text) || count_numbers(text) >= 12 {
        return Reading::BrokenTag;
    }
    let carries_on =
        |pair: &[Token]| Some(pair[0].kind) == next_number.map(Kind::Number) && pair[1].is_move();
    let carry_on = line.tokens.windows(2).any(carries_on);
    let is_run =
        shape.contains("mmmm") || shape.contains("nmm") || (shape.starts_with("mm") && notation > words);
    if carry_on || is_run || (has(Kind::Number(1)) && has(Kind::Number(2))) {
        return Reading::HiddenMoves { first_word, carry_on };
    }

    let is_word = |token: &&Token| token.span.text.len() > 2 && token.span.text.contains(is_other_letter);
    // One house number is no sign of moves: "Jogo 1".
    let signs = notation - usize::from(line.tokens.iter().any(|token| matches!(token.kind, Kind::House(_))));
    let is_sentence =
        line.tokens.iter().filter(is_word).count() > signs && text.matches(is_other_letter).count() > 1;
    let is_date = !text.contains(|c: char| c.is_ascii_alphabetic()) && text.contains(['0', '7', '8', '9']);
    let is_ornament = !text.contains(|c: char| c.is_ascii_alphanumeric());
    let is_plain = is_sentence || is_ornament || (is_date && notation == 0);
    Reading::Prose(Prose { first_word, is_plain, ends_in_moves: shape.ends_with("mm") })
}
