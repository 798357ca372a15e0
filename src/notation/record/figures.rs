//! What bare figures are, now that the whole game is known: houses, a move's number or a score.

use super::lex::{Kind, Token, WORD};
use super::span::Span;
use super::text::{digits, house, is_result, numbers};

/// Among letters, a figure is the number of the move after it.
pub fn among_letters(tokens: &mut [Token]) {
    let mut is_before_move = false;
    for token in tokens.iter_mut().rev() {
        match (&mut token.kind, digits(token.span.text)) {
            (Kind::Variation(inside), _) => among_letters(inside),
            (Kind::Figures, Some((number, ""))) if is_before_move => token.kind = Kind::Number(number),
            (Kind::Figures, _) => token.kind = score_or_word(token.span),
            _ => {}
        }
        is_before_move = matches!(token.kind, Kind::Move(..));
    }
}

/// In a game without letters, figures are houses.
pub fn as_houses(mut tokens: Vec<Token>) -> Vec<Token> {
    // The `2.` that ends `6 6 5 2.` is a house and a full stop.
    for line in tokens.chunk_by_mut(|_, next| !next.starts_line) {
        if let [.., Token { kind: Kind::Figures | Kind::Number(_), .. }, last] = line
            && matches!(last.kind, Kind::Number(1..=6))
        {
            last.kind = Kind::Figures;
        }
    }
    let mut read = Vec::new();
    for Token { kind, span, starts_line } in tokens {
        let mut push = |kind, span| read.push(Token { kind, span, starts_line });
        match kind {
            Kind::Variation(inside) => push(Kind::Variation(as_houses(inside)), span),
            Kind::Figures if house(span.text).is_some() => {
                for text in numbers(span.text) {
                    push(
                        house(text).map_or(WORD, |(house, _)| Kind::Move(house, None)),
                        Span { text, ..span },
                    );
                }
            }
            Kind::Figures => push(score_or_word(span), span),
            _ => push(kind, span),
        }
    }
    read
}

/// The first figure of a game, if its lines may be those of a spreadsheet that is too short to tell, or damaged.
pub fn unclear_row<'a, 'b>(tokens: &'b mut [Token<'a>]) -> Option<&'b mut Token<'a>> {
    let is_figures = |token: &&Token| matches!(token.kind, Kind::Figures);
    let first = tokens.iter().position(|token| matches!(token.kind, Kind::Figures | Kind::Number(_)))?;
    let lines =
        tokens[first..].chunk_by(|_, next| !next.starts_line).take_while(|line| is_figures(&&line[0]));
    // How many figures each line has, or 0 if it does not start with its number. A seventh's number is no house.
    let width = |(line, number): (&[Token], u32)| {
        let count = line.iter().filter(is_figures).flat_map(|token| numbers(token.span.text)).count();
        if digits(line[0].span.text).is_some_and(|(first, _)| first == number) { count } else { 0 }
    };
    let widths: Vec<usize> = lines.zip(1..=6).map(width).collect();
    let count = |least| widths.iter().filter(|&&width| width >= least).count();
    let is_short = matches!(widths[..], [(3..), (1..), ..])
        || (count(3) > 0 && tokens[first].span.text.starts_with("1 - "));
    let has_lost_column = widths.len() >= 3 && count(2) == widths.len();
    let has_lost_number = count(3) >= 2 && count(1) + 1 == widths.len();
    (is_short || has_lost_column || has_lost_number).then(|| &mut tokens[first])
}

fn score_or_word(span: Span) -> Kind {
    if is_result(span.text) { Kind::Result } else { WORD }
}
