//! Reading what stands in round brackets. What cannot be played there is left out, and never spoils the game.

use super::error::Span;
use super::lex::{Kind, Lexer, Token};
use super::notes::add_comment;
use super::{RecordError, tag};
use crate::game::{Action, Game};
use crate::rules::House;
use crate::tree::{NodeId, Tree};

pub struct VariationReader<'a, 'b> {
    pub source: &'a str,
    /// Whether a letter's case says who moves.
    pub checks_sides: bool,
    pub game: &'b mut Game,
    pub tree: &'b mut Tree,
    pub left_out: &'b mut Vec<Span<'a>>,
}

impl<'a> VariationReader<'a, '_> {
    /// Reads other moves in place of the one that led to `node`, where the game stands and is left standing.
    pub fn read(&mut self, brackets: Span<'a>, node: NodeId) -> Result<(), RecordError> {
        let tokens = Lexer::inside(self.source, brackets)?;
        let has_letters = tokens.iter().any(|token| matches!(token.kind, Kind::Move(_)));
        if !tokens.iter().any(Token::is_move) || tokens.iter().any(Token::is_foreign) {
            self.left_out.push(brackets);
            return Ok(());
        }
        let replaced = self.game.undo();
        let (depth, first) = (self.game.history().len(), self.tree.parent(node).unwrap_or(Tree::ROOT));
        let (mut at, mut comment) = (first, String::new());
        for Token { kind, span } in tokens {
            let next = match kind {
                Kind::Move(played) if self.checks_sides && played.side != self.game.position().turn() => None,
                Kind::Move(played) => self.sow(at, played.house),
                Kind::House(house) if !has_letters => self.sow(at, house),
                Kind::Comment => add_comment(&mut comment, span.inside()).ok().map(|()| at),
                Kind::Variation if at == first => None,
                Kind::Variation => self.read(span, at).map(|()| Some(at))?,
                _ => Some(at),
            };
            let Some(next) = next else {
                self.left_out.push(Span { at: span.at, text: &self.source[span.at..brackets.end() - 1] });
                break;
            };
            at = next;
            if at != first && !comment.is_empty() {
                let text = std::mem::take(&mut comment).replace(tag::QUIET_BRACKET, ")");
                add_comment(self.tree.comment_mut(at), &text).ok();
            }
        }
        while self.game.history().len() > depth {
            self.game.undo();
        }
        replaced.inspect(|&action| drop(self.game.act(action)));
        Ok(())
    }

    fn sow(&mut self, node: NodeId, house: House) -> Option<NodeId> {
        self.game.play(house).ok().map(|_| self.tree.add(node, Action::Sow(house)))
    }
}
