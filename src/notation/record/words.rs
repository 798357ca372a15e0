//! Telling a line of words, such as a title, from a line of the game.

use super::Fault;
use super::lex::{Kind, Token};
use super::span::Span;
use super::text::{DASHES, house};

/// A line that is left out, unless it holds moves of the game's kind.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub span: Span<'a>,
    pub first: Span<'a>,
    pub holds_letters: bool,
    pub holds_houses: bool,
}

/// The line as words, unless it is part of a game. Any word in that is a slip, and is refused.
pub fn words<'a>(span: Span<'a>, line: &[Token<'a>], is_between_games: bool) -> Option<Words<'a>> {
    let (first, shape) = (line.first()?, line.iter().map(symbols).collect::<String>());
    let word = line.iter().find(|token| symbols(token) == "w");
    let is_part_of_game = match word {
        Some(_) => {
            shape.starts_with('t')
                || shape.starts_with("nwn")
                || shape.contains("nmm")
                || shape.contains("nhh")
        }
        // Between games, a line of other figures is a date or a score.
        None => {
            !is_between_games || shape.contains(['t', 'b', 'm', 'h']) || matches!(first.kind, Kind::Number(1))
        }
    };
    // A title may have a letter or a figure, as "Jogo 3" has, or two before a word: "o Rui e a Ana".
    let holds = |[one, two, three, numbered]: [&str; 4]| {
        let ends_in_moves = shape.ends_with(one) && (shape.contains(two) || shape.contains('n'));
        ends_in_moves || shape.contains(three) || shape.starts_with(numbered)
    };
    let is_run_of_houses =
        span.text.contains(|c| c != '-') && span.text.chars().all(|c| "123456- ".contains(c));
    // A class is named as in "Turma 5.B", with no space.
    let names_class = shape.ends_with("wnm")
        && shape.matches('m').count() == 1
        && matches!(line, [.., number, letter] if number.span.at + number.span.text.len() == letter.span.at);
    (!is_part_of_game).then(|| Words {
        span,
        first: word.unwrap_or(first).span,
        holds_letters: !names_class && holds(["m", "mm", "mmm", "nm"]),
        holds_houses: holds(["h", "hh", "hhh", "nh"]) || is_run_of_houses,
    })
}

/// A tag, a move's letter, a house, a number, a word, something in brackets or another figure: "Jogo 3. C f" is "wnmm".
fn symbols(Token { kind, span, starts_line }: &Token) -> &'static str {
    match kind {
        Kind::Tag(..) => "t",
        Kind::Move(..) => "m",
        Kind::Figures if house(span.text).is_some() => {
            if span.text.contains(DASHES) {
                "hh"
            } else {
                "h"
            }
        }
        Kind::Number(_) if *starts_line || span.text.ends_with(['.', ')']) => "n",
        Kind::Comment | Kind::Variation(_) | Kind::Bad(Fault::Unclosed) => "b",
        Kind::Bad(_) => "w",
        _ => "f",
    }
}
