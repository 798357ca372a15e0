//! Playing one game's text through, and saying where it goes wrong.

use super::error::Span;
use super::lex::{Kind, Token};
use super::notes::{add_comment, known_value, score};
use super::numbering::Numbering;
use super::split::{GameText, Tag};
use super::text::{after_result, digits, is_dash, is_other_letter, is_space, numbers};
use super::variation::VariationReader;
use super::{Fault, LeftOut, Notes, Opened, RecordError, Study, tag};
use crate::game::{Action, Game};
use crate::notation::{Move, parse_position};
use crate::rules::{EarlyEnd, House, Position, RuleError, Rules, Side};
use crate::tree::Tree;

/// How a game's moves are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// The letter's case says who moves.
    Letters,
    /// Letters all in one case, where turns always alternate.
    OneCase,
    Houses,
}

struct Player<'a> {
    source: &'a str,
    style: Style,
    game: Game,
    notes: Notes,
    opening_comment: String,
    numbering: Numbering,
    last_number: Option<Span<'a>>,
    /// Where the last move or the result stands, with the move's number.
    last: Option<(Span<'a>, Option<u32>)>,
    is_closed: bool,
    left_out: Vec<Span<'a>>,
}

pub fn play(source: &str, text: GameText, unnamed: Rules) -> Result<Opened, RecordError> {
    let start = start(source, &text, unnamed)?;
    let value = |name| text.tag(name).and_then(|tag| tag.value.as_deref());
    let style = style(&text, start.rules());
    let first_number = value("FEN").is_none().then_some(1);
    let mut player = Player {
        source,
        style,
        game: Game::new(start),
        notes: Notes { result: value("Result").and_then(plain_result), ..Notes::default() },
        opening_comment: value(tag::OPENING_COMMENT).unwrap_or_default().into(),
        numbering: Numbering::new(first_number, style != Style::Letters, start.turn() == Side::North),
        last_number: None,
        last: text.tag("FEN").map(|tag| (tag.span, None)),
        is_closed: false,
        left_out: text.prose.iter().map(|prose| prose.span).collect(),
    };
    for tag in &text.tags {
        player.notes.set_tag(tag.name, tag.value.as_deref().unwrap_or_default())?;
    }
    for (index, &token) in text.body.iter().enumerate() {
        player.take(token, text.body.get(index + 1).is_some_and(Token::is_move))?;
    }
    let overflow = player.last_number.filter(|_| style == Style::Houses && player.numbering.overflows());
    let hidden = text.hidden_moves().map(|span| (span, Fault::NotAMove));
    let names_rules = text.variant().is_some();
    match text.fault.or(hidden).or(overflow.map(|span| (span, Fault::UnevenMoves))) {
        Some((span, fault)) => Err(span.error(source, fault)),
        None => player.finish(names_rules),
    }
}

fn start(source: &str, text: &GameText, unnamed: Rules) -> Result<Position, RecordError> {
    let rules = match text.variant() {
        Some(Tag { value: Some(name), span, .. }) => {
            Rules::from_name(name).map_err(|error| span.error(source, Fault::UnknownVariant { error }))?
        }
        _ => unnamed,
    };
    match text.tag("FEN") {
        Some(Tag { value: Some(value), span, .. }) => {
            parse_position(rules, value).map_err(|error| span.error(source, Fault::BadStart { error }))
        }
        _ => Ok(Position::start(rules)),
    }
}

fn style(text: &GameText, rules: Rules) -> Style {
    let count =
        |is_counted: &dyn Fn(&Token) -> bool| text.body.iter().filter(|token| is_counted(token)).count();
    let capitals =
        count(&|token| token.is_move() && token.span.text.starts_with(|c: char| c.is_ascii_uppercase()));
    let small = count(&|token| token.is_move() && matches!(token.span.text.as_bytes(), [b'a'..=b'f']));
    // In "F (f) E (b)" the brackets hold the other player's moves.
    let has_both_sides = 2 * count(&may_be_bracketed_move) > text.letters;
    match text.letters {
        0 => Style::Houses,
        all if (all == capitals || all == small) && !has_both_sides && !rules.has_extra_turns() => {
            Style::OneCase
        }
        _ => Style::Letters,
    }
}

fn may_be_bracketed_move(token: &Token) -> bool {
    let inside = token.span.text.trim_start_matches(['(', '{', ' ']);
    let starts_with_house = inside.starts_with(|c| matches!(c, '1'..='6') || Move::from_letter(c).is_some());
    matches!(token.kind, Kind::Comment | Kind::Variation)
        && starts_with_house
        && !inside.contains(|c| c == '.' || is_other_letter(c))
}

impl<'a> Player<'a> {
    fn take(&mut self, token: Token<'a>, is_before_move: bool) -> Result<(), RecordError> {
        let (Token { kind, span }, in_houses) = (token, self.style == Style::Houses);
        let has_moved = self.numbering.moves_again.is_some();
        let done = match kind {
            Kind::Move(Move { side, house }) => {
                return self.sow(house, (self.style == Style::Letters).then_some(side), span);
            }
            Kind::House(house) if in_houses => return self.sow(house, None, span),
            Kind::Number(number) => self.renumber(number, false, span),
            Kind::Resumed(number) => self.renumber(number, true, span),
            Kind::House(house) if is_before_move => self.renumber(house.number().into(), false, span),
            Kind::Digits(number) if is_before_move && !in_houses => self.renumber(number, false, span),
            _ if in_houses && has_moved && may_be_bracketed_move(&token) => Err(Fault::NotAMove),
            Kind::Comment if self.notes.end == Tree::ROOT => {
                add_comment(&mut self.opening_comment, span.inside())
            }
            Kind::Comment => add_comment(self.notes.tree.comment_mut(self.notes.end), span.inside()),
            Kind::Variation => {
                let Self { source, game, notes, left_out, .. } = self;
                let checks_sides = self.style != Style::OneCase;
                return VariationReader { source, checks_sides, game, tree: &mut notes.tree, left_out }
                    .read(span, notes.end);
            }
            Kind::Result if !(in_houses && self.may_be_houses(span.text)) => self.close(span),
            _ => Err(Fault::NotAMove),
        };
        done.map_err(|fault| span.error(self.source, fault))
    }

    /// Whether a score may be a row with a slip in it, as "5-7" and "36-21" may, but not "1-0" or "25-23".
    fn may_be_houses(&self, score: &str) -> bool {
        let sum =
            numbers(score).filter_map(digits).fold(0, |sum: u32, (number, _)| sum.saturating_add(number));
        let seeds = self.game.position().pits().into_iter().map(u32::from).sum();
        let is_stated = plain_result(score) == self.notes.result;
        let fills_row = self.last_number.is_some() && self.numbering.moves_again.is_none();
        let is_score = is_stated || sum <= 1 || sum == seeds || score == "1/2-1/2";
        !self.is_over() && score.starts_with(|c: char| c.is_ascii_digit()) && (fills_row || !is_score)
    }

    fn is_over(&self) -> bool {
        self.is_closed || self.game.position().outcome().is_some()
    }

    fn renumber(&mut self, number: u32, is_resumed: bool, span: Span<'a>) -> Result<(), Fault> {
        if self.is_over() {
            self.numbering = Numbering::new(Some(number), false, false);
        }
        self.last_number = Some(span);
        self.numbering.renumber(number, is_resumed)
    }

    fn sow(&mut self, house: House, side: Option<Side>, span: Span<'a>) -> Result<(), RecordError> {
        let (turn, here) = (self.game.position().turn(), (span, Some(self.numbering.next())));
        let played = if self.is_over() {
            let (line, token) = self.place(self.last.unwrap_or(here));
            Err(Fault::AfterTheEnd { line, token })
        } else if side == Some(!turn) {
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
        self.notes.end = self.notes.tree.add(self.notes.end, Action::Sow(house));
        self.numbering.count_move(self.game.position().turn() == turn);
        self.last = Some(here);
        Ok(())
    }

    fn place(&self, (span, number): (Span, Option<u32>)) -> (usize, String) {
        let token = number.map_or_else(
            || span.excerpt(),
            |number| {
                format!("{number}. {}", span.text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))
            },
        );
        (span.line(self.source), token)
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

    fn finish(mut self, names_rules: bool) -> Result<Opened, RecordError> {
        self.notes.set_tag(tag::OPENING_COMMENT, &self.opening_comment)?;
        // An early end needs the result that it would give. Only an agreed cycle goes without its name.
        let named =
            tag::TERMINATIONS.into_iter().find(|&(_, value)| Some(value) == self.notes.tag(tag::TERMINATION));
        let end = named.map_or(EarlyEnd::AgreedCycle, |(end, _)| end);
        let result = self.game.position().end_early(end, &mut ()).ok().and_then(score);
        if result == self.notes.result && self.game.end_early(end).is_ok() {
            self.notes.end = self.notes.tree.add(self.notes.end, Action::End(end));
            if named.is_some() {
                self.notes.set_tag(tag::TERMINATION, "")?;
            }
        }
        self.notes.result.take_if(|result| Some(&*result) == score(self.game.position()).as_ref());
        let study = Study::new(self.game, &self.notes);
        study.check_size()?;
        let left_out = LeftOut::of_each(self.source, &mut self.left_out);
        Ok(Opened { game: study.game, notes: study.notes, names_rules, left_out })
    }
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
