//! Playing a draft through, and saying where it goes wrong.

use super::error::Span;
use super::lex::{Kind, Token, after_result, is_dash, is_line_break, is_space};
use super::notes::{known_value, score};
use super::split::Draft;
use super::{Fault, Notes, RecordError, tag};
use crate::game::{Action, Game};
use crate::notation::{Move, parse_position};
use crate::rules::{EarlyEnd, Position, RuleError, Rules, Side};

struct Player<'a> {
    source: &'a str,
    game: Game,
    notes: Notes,
    opening_comment: String,
    /// In `oware` turns alternate, so letters all in one case need not say who moves.
    ignores_case: bool,
    /// The last move number, which a set-up position lacks until it is given one.
    number: Option<u32>,
    turns_since_number: u32,
    has_moved_since_number: bool,
    /// The turns that each number has had so far: one or two.
    pace: Option<u32>,
    /// Whether the last number may have just North's half of its turns.
    is_half_number: bool,
    /// Where the last move or the result stands, with the move's number.
    last: Option<(Span<'a>, Option<u32>)>,
    is_closed: bool,
}

pub fn play(source: &str, draft: Draft, rules: Rules) -> Result<(Game, Notes), RecordError> {
    let start = start(source, &draft, rules)?;
    let value = |name| draft.tag(name).and_then(|tag| tag.value.as_deref());
    let has_case = |is_case: fn(char) -> bool| {
        draft.body.iter().any(|t| t.is_move() && t.span.text.starts_with(is_case))
    };
    let is_mixed = has_case(|c| c.is_ascii_uppercase()) && has_case(|c| c.is_ascii_lowercase());
    let mut player = Player {
        source,
        game: Game::new(start),
        notes: Notes { result: value("Result").and_then(plain_result), ..Notes::default() },
        opening_comment: value(tag::OPENING_COMMENT).unwrap_or_default().into(),
        ignores_case: !start.rules().has_extra_turns() && !is_mixed,
        number: value("FEN").is_none().then_some(1),
        turns_since_number: 0,
        has_moved_since_number: false,
        pace: None,
        is_half_number: start.turn() == Side::North,
        last: draft.tag("FEN").map(|tag| (tag.span, None)),
        is_closed: false,
    };
    for tag in &draft.tags {
        player.notes.set_tag(tag.name, tag.value.as_deref().unwrap_or_default())?;
    }
    for (index, &token) in draft.body.iter().enumerate() {
        player.take(token, draft.body.get(index + 1))?;
    }
    match draft.fault {
        Some((span, fault)) => Err(span.error(source, fault)),
        None => player.finish(),
    }
}

fn start(source: &str, draft: &Draft, unnamed: Rules) -> Result<Position, RecordError> {
    let given = |name| draft.tag(name).and_then(|tag| Some((tag.value.as_deref()?, tag.span)));
    let rules = match given("Variant") {
        Some((value, span)) => tag::rules(value).ok_or_else(|| span.error(source, Fault::UnknownVariant))?,
        None => unnamed,
    };
    given("FEN").map_or(Ok(Position::start(rules)), |(value, span)| {
        parse_position(rules, value).map_err(|error| span.error(source, Fault::BadStart { error }))
    })
}

impl<'a> Player<'a> {
    fn take(&mut self, Token { kind, span }: Token<'a>, next: Option<&Token>) -> Result<(), RecordError> {
        let done = match kind {
            Kind::Move(played) => return self.sow(played, span),
            Kind::Digits(_) if !next.is_some_and(Token::is_move) => Err(Fault::NotAMove),
            Kind::Number(number) | Kind::Digits(number) => self.renumber(number, false),
            Kind::Resumed(number) => self.renumber(number, true),
            Kind::Comment => self.comment(&span.text[1..span.text.len() - 1]),
            Kind::Result => self.close(span),
            Kind::Tag | Kind::Unclosed | Kind::Word => Err(Fault::NotAMove),
        };
        done.map_err(|fault| span.error(self.source, fault))
    }

    fn is_over(&self) -> bool {
        self.is_closed || self.game.position().outcome().is_some()
    }

    /// The number that the next move would have in a record that numbers each pair of turns.
    fn next_number(&self) -> u32 {
        self.number.unwrap_or(1).saturating_add(self.turns_since_number / 2)
    }

    /// A skipped or repeated number means a lost or doubled line, whose moves may be legal by chance.
    fn renumber(&mut self, number: u32, is_resumed: bool) -> Result<(), Fault> {
        let expected = self.next_number();
        let follows = |last: u32| {
            (is_resumed && number == last)
                || (self.has_moved_since_number && number.checked_sub(1) == Some(last))
        };
        if !self.is_over() && number != expected && !self.number.is_none_or(follows) {
            return Err(Fault::WrongNumber { expected });
        }
        if self.has_moved_since_number {
            if self.ignores_case && !is_resumed && !self.is_half_number && !self.is_over() {
                self.keep_pace(number)?;
            }
            self.is_half_number = false;
        }
        self.is_half_number |= is_resumed;
        self.number = Some(number);
        self.turns_since_number = 0;
        self.has_moved_since_number = false;
        Ok(())
    }

    /// Where case does not say who moves, only the numbers can show that a move was lost.
    fn keep_pace(&mut self, number: u32) -> Result<(), Fault> {
        let Some(last) = self.number else { return Ok(()) };
        let fits = |pace: &u32| number.saturating_sub(last) * pace == self.turns_since_number;
        let pace = [1, 2].into_iter().find(fits).filter(|&pace| self.pace.is_none_or(|kept| kept == pace));
        self.pace = Some(pace.ok_or(Fault::UnevenMoves)?);
        Ok(())
    }

    fn sow(&mut self, Move { side, house }: Move, span: Span<'a>) -> Result<(), RecordError> {
        let (turn, here) = (self.game.position().turn(), (span, Some(self.next_number())));
        let played = if self.is_over() {
            let (line, token) = self.place(self.last.unwrap_or(here));
            Err(Fault::AfterTheEnd { line, token })
        } else if side != turn && !self.ignores_case {
            Err(Fault::OutOfTurn)
        } else {
            self.game.play(house).map_err(|error| match error {
                RuleError::IllegalMove { reason, .. } => Fault::IllegalMove { reason },
                _ => Fault::NotAMove,
            })
        };
        if let Err(cause) = played {
            let (line, token) = self.place(here);
            return Err(RecordError::RecordFault { line, token, cause });
        }
        self.notes.line.push((Action::Sow(house), String::new()));
        self.turns_since_number += u32::from(self.game.position().turn() != turn);
        self.has_moved_since_number = true;
        self.last = Some(here);
        Ok(())
    }

    fn place(&self, (span, number): (Span, Option<u32>)) -> (usize, String) {
        let token = number.map_or_else(|| span.excerpt(), |number| format!("{number}. {}", span.text));
        (span.line(self.source), token)
    }

    fn comment(&mut self, text: &str) -> Result<(), Fault> {
        let comment = self.notes.line.last_mut().map_or(&mut self.opening_comment, |(_, comment)| comment);
        for word in text.split(|c| is_space(c) || is_line_break(c)).filter(|word| !word.is_empty()) {
            // A move and then a brace: the comment was left open, and has swallowed moves up to the next.
            if word.split_once('{').is_some_and(|(before, _)| ends_with_move(comment, before)) {
                return Err(Fault::Unclosed);
            }
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(word);
        }
        Ok(())
    }

    fn close(&mut self, span: Span<'a>) -> Result<(), Fault> {
        if let Some(result) = plain_result(span.text) {
            let stated = self.notes.result.get_or_insert_with(|| result.clone());
            if *stated != result && after_result(stated) == Some("") {
                return Err(Fault::TwoResults);
            }
        }
        if !self.is_over() {
            self.last = Some((span, None));
        }
        self.is_closed = true;
        Ok(())
    }

    fn finish(mut self) -> Result<(Game, Notes), RecordError> {
        self.notes.set_tag(tag::OPENING_COMMENT, &self.opening_comment)?;
        // An early end needs the result that it would give. Only an agreed cycle goes without its name.
        let named =
            tag::TERMINATIONS.into_iter().find(|&(_, value)| Some(value) == self.notes.tag(tag::TERMINATION));
        let end = named.map_or(EarlyEnd::AgreedCycle, |(end, _)| end);
        let result = self.game.position().end_early(end, &mut ()).ok().and_then(score);
        if result == self.notes.result && self.game.end_early(end).is_ok() {
            self.notes.line.push((Action::End(end), String::new()));
            if named.is_some() {
                self.notes.set_tag(tag::TERMINATION, "")?;
            }
        }
        self.notes.result.take_if(|result| Some(&*result) == score(self.game.position()).as_ref());
        Ok((self.game, self.notes))
    }
}

/// Whether a move is the last thing in `text` and `word` together, but for a number or a mark.
fn ends_with_move(text: &str, word: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || matches!(c, '.' | '+' | '!' | '?');
    let words = [word].into_iter().chain(text.rsplit(' ').take(2));
    let letters = words.map(|word| word.trim_matches(is_mark)).find(|letters| !letters.is_empty());
    letters.and_then(|letter| Move::from_letter(letter.parse().ok()?)).is_some()
}

/// A result with a score's dash made plain, unless it is `*`.
fn plain_result(text: &str) -> Option<String> {
    let plain = |c| if is_dash(c) { '-' } else { c };
    match after_result(text) {
        _ if text == "*" => None,
        Some("") => Some(text.chars().filter(|&c| !is_space(c)).map(plain).collect()),
        _ => known_value(text),
    }
}
