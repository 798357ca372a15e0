//! A game that was played, with the variations and comments around it.
//!
//! ```
//! use sementes::notation::record::{Study, read};
//! use sementes::rules::House;
//!
//! let (game, notes) = read("1. B f", None)?;
//! let mut study = Study::new(game, &notes);
//! let other = study.play(study.played()[1], House::new(3)?)?;
//! study.set_comment(other, "Safer.")?;
//! assert!(study.record().ends_with("1. B f (1... c { Safer. })\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::Serialize;
use thiserror::Error;

use super::notes::add_comment;
use super::{Limit, Notes, RecordError, tag};
use crate::game::{Action, Game};
use crate::notation::{ListedMove, list};
use crate::rules::{House, RuleError};
use crate::tree::{NodeId, Tree};

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(untagged)]
pub enum StudyError {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// The bytes that studying leaves free in a record, for the players' names and for playing on.
const ROOM: usize = 16 << 10;

/// Nothing done to it changes the moves that were played.
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) game: Game,
    pub(super) notes: Notes,
    /// The root, and the node of each of the game's actions.
    played: Vec<NodeId>,
}

impl Study {
    /// `game` may have left the moves that `notes` recorded. Those stay as a variation, as far as anything was
    /// said about them.
    pub fn new(game: Game, notes: &Notes) -> Self {
        let mut notes = notes.clone();
        if !notes.ends_with(&game) {
            notes.result = None;
        }
        let played = notes.tree.add_path(game.actions());
        let end = played[played.len() - 1];
        let mut left = std::mem::replace(&mut notes.end, end);
        while left != end && notes.tree.children(left).is_empty() && notes.tree.comment(left).is_empty() {
            notes.tree.remove(left);
            left = notes.tree.parent(left).unwrap_or(end);
        }
        notes.tree.promote(end);
        Self { game, notes, played }
    }

    /// The tags that have a value, with those that say how the game ended.
    pub fn tags(&self) -> Vec<(String, String)> {
        let tags = self.notes.tags_for(&self.game).map(|(name, value)| (name.into(), value.into()));
        tags.chain(self.notes.result(&self.game).map(|result| ("Result".into(), result))).collect()
    }

    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.notes.set_tag(name, value)
    }

    pub fn played(&self) -> &[NodeId] {
        &self.played
    }

    pub fn moves(&self) -> Vec<ListedMove> {
        list(self.game.start(), &self.notes.tree)
    }

    /// The game as it stands at `node`.
    pub fn game_at(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.game.start());
        for action in self.notes.tree.path(node) {
            game.act(action).expect("a tree holds only actions that a game has taken");
        }
        game
    }

    /// The node that sowing `house` leads to from `node`. It is a new branch, unless the move is there already.
    pub fn play(&mut self, node: NodeId, house: House) -> Result<NodeId, StudyError> {
        self.game_at(node).play(house)?;
        if let Some(next) = self.notes.tree.child(node, Action::Sow(house)) {
            return Ok(next);
        }
        let next = self.notes.tree.add(node, Action::Sow(house));
        self.check_size(ROOM).inspect_err(|_| self.notes.tree.remove(next))?;
        Ok(next)
    }

    /// Puts the variation of `node` before the others. The moves that were played stay first.
    pub fn promote(&mut self, node: NodeId) {
        self.notes.tree.promote(node);
        self.notes.tree.promote(self.notes.end);
    }

    /// Removes a move that was not played, and all that follows from it.
    pub fn remove(&mut self, node: NodeId) {
        if !self.played.contains(&node) {
            self.notes.tree.remove(node);
        }
    }

    pub fn comment(&self, node: NodeId) -> &str {
        match node {
            Tree::ROOT => self.notes.tag(tag::OPENING_COMMENT).unwrap_or_default(),
            _ => self.notes.tree.comment(node),
        }
    }

    /// A record ends a comment at a brace, so braces become round brackets.
    pub fn set_comment(&mut self, node: NodeId, text: &str) -> Result<(), RecordError> {
        let mut comment = String::new();
        add_comment(&mut comment, &text.replace('{', "(").replace('}', ")")).ok();
        let before = self.comment(node).to_owned();
        self.put_comment(node, &comment)?;
        if comment.len() > before.len()
            && let Err(error) = self.check_size(ROOM)
        {
            return self.put_comment(node, &before).and(Err(error));
        }
        Ok(())
    }

    fn put_comment(&mut self, node: NodeId, comment: &str) -> Result<(), RecordError> {
        match node {
            Tree::ROOT => self.notes.set_tag(tag::OPENING_COMMENT, comment)?,
            _ => *self.notes.tree.comment_mut(node) = comment.into(),
        }
        Ok(())
    }

    /// Whether its record would open again, with `room` bytes to spare. The moves of the variations are counted first,
    /// as they are written: each from where it leaves the game.
    pub(super) fn check_size(&self, room: usize) -> Result<(), RecordError> {
        let tree = &self.notes.tree;
        let mut written = 0;
        for (index, &node) in self.played.iter().enumerate() {
            let next = self.played.get(index + 1);
            for &first in tree.children(node).iter().filter(|&child| Some(child) != next) {
                for last in tree.descendants(first).filter(|&each| tree.children(each).is_empty()) {
                    written += 1 + tree.ancestors(last).take_while(|&each| each != node).count();
                    Limit::Moves.check(written)?;
                }
            }
        }
        Limit::Bytes.check(self.record().len() + room)
    }
}
