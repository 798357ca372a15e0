//! Playing one game's text through, and saying where it goes wrong.

use std::mem::take;

use super::lex::{Kind, Token};
use super::notes::{add_comment, known_value, score};
use super::numbering::Numbering;
use super::span::Span;
use super::split::{GameText, Tag};
use super::text::{DASHES, SEPARATORS, is_result, numbers};
use super::{Fault, Notes, Opened, RecordError, tag};
use crate::game::{Action, Game};
use crate::notation::parse_position;
use crate::rules::{EarlyEnd, House, Position, RuleError, Rules, Side};
use crate::tree::{NodeId, Tree};

struct Reader<'a> {
    in_houses: bool,
    /// Whether a letter's case says who moves.
    checks_sides: bool,
    game: Game,
    notes: Notes,
    numbering: Numbering<'a>,
    /// Once the game is over, the fault of any further move.
    end: Option<Fault>,
    left_out: Vec<Span<'a>>,
}

pub fn play(text: &GameText, unnamed: Rules) -> Result<Opened, RecordError> {
    let start = start(text, unnamed)?;
    let checks_sides = text.letters > 0 && (start.rules().has_extra_turns() || !is_in_one_case(text));
    let first_number = text.value("FEN").is_none().then_some(1);
    let mut reader = Reader {
        in_houses: text.letters == 0,
        checks_sides,
        game: Game::new(start),
        notes: Notes { result: text.value("Result").and_then(plain_result), ..Notes::default() },
        numbering: Numbering::new(first_number, !checks_sides, start.turn() == Side::North),
        end: start.outcome().and(text.tag("FEN")).map(|tag| ended_at(tag.span, tag.span.excerpt())),
        left_out: text.left_out.clone(),
    };
    for tag in &text.tags {
        reader.notes.set_tag(tag.name, tag.value.as_deref().unwrap_or_default())?;
    }
    *reader.notes.tree.comment_mut(Tree::ROOT) = text.value(tag::OPENING_COMMENT).unwrap_or_default().into();
    for token in &text.body {
        reader.read(token).map_err(|cause| RecordError::RecordFault {
            line: token.span.line,
            token: reader.quote(token),
            cause,
        })?;
    }
    reader.finish(text.variant().is_some())
}

fn start(text: &GameText, unnamed: Rules) -> Result<Position, RecordError> {
    let rules = match text.variant() {
        Some(Tag { value: Some(name), span, .. }) => {
            Rules::from_name(name).map_err(|error| span.error(Fault::UnknownVariant { error }))?
        }
        _ => unnamed,
    };
    match text.tag("FEN") {
        Some(Tag { value: Some(value), span, .. }) => {
            parse_position(rules, value).map_err(|error| span.error(Fault::BadStart { error }))
        }
        _ => Ok(Position::start(rules)),
    }
}

fn is_in_one_case(text: &GameText) -> bool {
    let moves = || text.body.iter().filter(|token| matches!(token.kind, Kind::Move(..)));
    let are_all_in = |letters: &str| moves().all(|token| letters.contains(token.span.text));
    // In "F (f) E (b)" the brackets may hold the other player's moves.
    (are_all_in("ABCDEF") || are_all_in("abcdef")) && !text.body.iter().any(is_move_in_brackets)
}

/// Whether it is `(6)` or `{f}`, which may be a move of the game itself.
fn is_move_in_brackets(token: &Token) -> bool {
    let is_move = |c: char| matches!(c, '1'..='6' | 'A'..='F' | 'a'..='f');
    let only_moves =
        |text: &str| text.starts_with(is_move) && text.chars().all(|c| is_move(c) || SEPARATORS.contains(&c));
    matches!(token.kind, Kind::Comment | Kind::Variation(_)) && only_moves(token.span.inside().trim())
}

impl<'a> Reader<'a> {
    fn read(&mut self, token: &Token<'a>) -> Result<(), Fault> {
        match (&token.kind, &self.end) {
            (Kind::Move(..), Some(end)) => return Err(end.clone()),
            (&Kind::Move(house, side), None) => {
                let turn = self.game.position().turn();
                self.notes.end = self.sow(self.notes.end, house, side)?;
                if self.game.position().outcome().is_some() {
                    self.end = Some(ended_at(token.span, self.quote(token)));
                }
                self.numbering.count_move(self.game.position().turn() == turn);
            }
            (Kind::Number(_) | Kind::Resumed(_), Some(_)) => {}
            (&Kind::Number(number), None) => self.numbering.renumber(number, false, token.span)?,
            (&Kind::Resumed(number), None) => self.numbering.renumber(number, true, token.span)?,
            _ if self.in_houses && self.notes.end != Tree::ROOT && is_move_in_brackets(token) => {
                return Err(Fault::NotAMove);
            }
            (Kind::Comment, _) => {
                add_comment(self.notes.tree.comment_mut(self.notes.end), token.span.inside())?
            }
            (Kind::Variation(tokens), _) => self.read_variation(tokens, token.span, self.notes.end),
            (Kind::Result, None) if self.in_houses && self.may_be_houses(token.span.text) => {
                return Err(Fault::NotAMove);
            }
            (Kind::Result, _) => self.close(token.span)?,
            (&Kind::Bad(fault), _) => return Err(fault.clone()),
            (Kind::Tag(..) | Kind::Figures, _) => return Err(Fault::NotAMove),
        }
        Ok(())
    }

    fn sow(&mut self, node: NodeId, house: House, side: Option<Side>) -> Result<NodeId, Fault> {
        if self.checks_sides && side != Some(self.game.position().turn()) {
            return Err(Fault::OutOfTurn);
        }
        match self.game.play(house) {
            Ok(_) => Ok(self.notes.tree.add(node, Action::Sow(house))),
            Err(RuleError::IllegalMove { reason, .. }) => Err(Fault::IllegalMove { reason }),
            Err(_) => Err(Fault::NotAMove),
        }
    }

    /// Reads other moves in place of the one that led to `node`, where the game stands and is left standing.
    /// What cannot be played is left out, and never spoils the game.
    fn read_variation(&mut self, tokens: &[Token<'a>], brackets: Span<'a>, node: NodeId) {
        let has_words = tokens.iter().any(|token| matches!(token.kind, Kind::Bad(_)));
        let replaced = self.game.undo();
        let (depth, fork) = (self.game.history().len(), self.notes.tree.parent(node).unwrap_or(Tree::ROOT));
        // A comment before its first move waits for that move.
        let (mut at, mut comment) = (fork, String::new());
        let unread = tokens.iter().find(|Token { kind, span, .. }| {
            let is_read = match kind {
                _ if has_words => false,
                &Kind::Move(house, side) => self.sow(at, house, side).map(|next| at = next).is_ok(),
                Kind::Comment => {
                    add_comment(&mut comment, &span.inside().replace(tag::QUIET_BRACKET, ")")).is_ok()
                }
                Kind::Variation(inner) if at != fork => {
                    self.read_variation(inner, *span, at);
                    true
                }
                _ => matches!(kind, Kind::Number(_) | Kind::Resumed(_)),
            };
            if is_read && at != fork {
                add_comment(self.notes.tree.comment_mut(at), &take(&mut comment)).ok();
            }
            !is_read
        });
        let rest = |token: &Token<'a>| Span {
            text: &brackets.inside()[token.span.at - brackets.at - 1..],
            ..token.span
        };
        self.left_out.extend(if at == fork { Some(brackets) } else { unread.map(rest) });
        while self.game.history().len() > depth {
            self.game.undo();
        }
        if let Some(action) = replaced {
            self.game.act(action).ok();
        }
    }

    /// Whether a score may be a row with a slip in it, as "5-7" and "36-21" may, but not "1-0" or "25-23".
    fn may_be_houses(&self, score: &str) -> bool {
        let sum: u32 = numbers(score).map(|number| number.parse::<u8>().map_or(1000, u32::from)).sum();
        let seeds: u32 = self.game.position().pits().into_iter().map(u32::from).sum();
        let is_score =
            plain_result(score) == self.notes.result || sum <= 1 || sum == seeds || score == "1/2-1/2";
        score.starts_with(|c: char| c.is_ascii_digit()) && (!is_score || self.numbering.empty_row().is_some())
    }

    fn close(&mut self, span: Span<'a>) -> Result<(), Fault> {
        if let Some(result) = plain_result(span.text) {
            let stated = self.notes.result.get_or_insert_with(|| result.clone());
            if *stated != result && is_result(stated) {
                return Err(Fault::TwoResults);
            }
        }
        self.end.get_or_insert_with(|| ended_at(span, span.excerpt()));
        Ok(())
    }

    /// A token as an error shows it. A move has its number.
    fn quote(&self, token: &Token) -> String {
        match token.kind {
            Kind::Move(..) => format!("{}. {}", self.numbering.next(), token.span.text),
            _ => token.span.excerpt(),
        }
    }

    fn finish(mut self, names_rules: bool) -> Result<Opened, RecordError> {
        if self.in_houses {
            if let Some(span) = self.numbering.overfull_row() {
                return Err(span.error(Fault::UnevenMoves));
            }
            // A last `2.` with nothing after it may be a house and a full stop.
            self.left_out.extend(self.numbering.empty_row());
        }
        let opening_comment = take(self.notes.tree.comment_mut(Tree::ROOT));
        self.notes.set_tag(tag::OPENING_COMMENT, &opening_comment)?;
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
        self.left_out.sort_by_key(|span| span.at);
        self.left_out.dedup_by_key(|span| span.at);
        let left_out = self.left_out.into_iter().map(Span::left_out).collect();
        Ok(Opened { game: self.game, notes: self.notes, names_rules, left_out })
    }
}

fn ended_at(span: Span, token: String) -> Fault {
    Fault::AfterTheEnd { line: span.line, token }
}

/// A result with a score's dash made plain, unless it is `*`.
fn plain_result(text: &str) -> Option<String> {
    let plain = |c| if DASHES.contains(&c) { '-' } else { c };
    match text {
        "*" => None,
        _ if is_result(text) => Some(text.chars().filter(|&c| c != ' ').map(plain).collect()),
        _ => known_value(text),
    }
}
