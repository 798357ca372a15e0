//! A game as Aualé would write it.
//!
//! Aualé ends a variation at the first `)`, so none is written inside another. Each is written whole from where it
//! leaves the game, and reading joins the moves that they share.

use std::mem::take;

use super::text::is_result;
use super::{Notes, Study, tag};
use crate::game::Game;
use crate::notation::{ListedMove, Move};
use crate::rules::Position;
use crate::tree::{NodeId, Tree};

const COLUMNS: usize = 79;

/// The record of `game`: its tags, then its moves with their comments and variations.
pub fn write(game: &Game, notes: &Notes) -> String {
    Study::new(game.clone(), notes).record()
}

impl Study {
    pub fn record(&self) -> String {
        let result = self.notes.result(&self.game);
        let mut out = header(&self.game, &self.notes, result.as_deref().unwrap_or("*"));
        let mut words = Writer::words(self);
        if words.is_empty() {
            return out;
        }
        // A result in words stays in its tag, since Aualé would take its letters for moves.
        words.extend(result.filter(|result| is_result(result)));
        let mut column = COLUMNS;
        for word in words {
            let width = word.chars().count();
            let fits = column + 1 + width <= COLUMNS;
            column = if fits { column + 1 + width } else { width };
            out.extend([if fits { " " } else { "\n" }, &word]);
        }
        out + "\n"
    }
}

struct Writer<'a> {
    tree: &'a Tree,
    /// By node. A comment is taken out when it is written, so that a repeated move does not repeat it.
    moves: Vec<Option<ListedMove>>,
    words: Vec<String>,
}

impl<'a> Writer<'a> {
    fn words(study: &'a Study) -> Vec<String> {
        let mut writer = Self { tree: &study.notes.tree, moves: Vec::new(), words: Vec::new() };
        for listed in study.moves() {
            let node = listed.node;
            writer.moves.resize(writer.moves.len().max(node + 1), None);
            writer.moves[node] = Some(listed);
        }
        let (played, ending) =
            study.played().split_at(study.played().len() - usize::from(study.game.early_end().is_some()));
        let swept = ending.first().and_then(|&end| writer.moves[end].take()).map_or(0, |end| end.taken);
        let (before_last, last) = (played[played.len().saturating_sub(2)], played[played.len() - 1]);
        for pair in played.windows(2) {
            writer.put_move(pair[1], if pair[1] == last { swept } else { 0 }, false);
            writer.put_variations(pair[0], &writer.tree.children(pair[0])[1..]);
        }
        // Moves tried after the game's last have none to stand in place of, so they begin by repeating that.
        writer.put_variations(before_last, &writer.tree.children(last)[ending.len()..]);
        writer.words
    }

    /// Writes each line that goes through one of `branches`, from the move after `from`.
    fn put_variations(&mut self, from: NodeId, branches: &[NodeId]) {
        let tree = self.tree;
        let nodes = branches.iter().flat_map(|&branch| tree.descendants(branch));
        for last in nodes.filter(|&node| tree.children(node).is_empty()) {
            let line: Vec<NodeId> = tree.ancestors(last).take_while(|&node| node != from).collect();
            let first = self.words.len();
            for &node in line.iter().rev() {
                self.put_move(node, 0, self.words.len() == first);
            }
            for word in &mut self.words[first..] {
                *word = word.replace(')', tag::QUIET_BRACKET);
            }
            if let Some(word) = self.words.get_mut(first) {
                word.insert(0, '(');
                self.words.last_mut().into_iter().for_each(|word| word.push(')'));
            }
        }
    }

    fn put_move(&mut self, node: NodeId, swept: u8, is_first: bool) {
        let Some(listed) = &mut self.moves[node] else { return };
        let Some(house) = listed.house else { return };
        if listed.starts_row || is_first {
            self.words.push(format!("{}{}", listed.row, if listed.starts_row { "." } else { "..." }));
        }
        let letter = Move { side: listed.side, house }.letter();
        self.words.push(match listed.taken + swept {
            0 => letter.into(),
            seeds => format!("{letter}+{seeds}"),
        });
        let comment = take(&mut listed.comment);
        if !comment.is_empty() {
            self.words.extend(["{"].into_iter().chain(comment.split(' ')).chain(["}"]).map(String::from));
        }
    }
}

fn header(game: &Game, notes: &Notes, result: &str) -> String {
    let start = game.start();
    let variant = start.rules().record_tag();
    let mut out = String::new();
    for name in tag::ROSTER {
        let value = match name {
            "Variant" => &variant,
            "Result" => result,
            _ => notes.tag(name).unwrap_or("?"),
        };
        tag::write(&mut out, name, value);
    }
    if start != Position::start(start.rules()) {
        tag::write(&mut out, "FEN", &start.to_string());
    }
    for (name, value) in notes.tags_for(game).filter(|(name, _)| !tag::ROSTER.contains(name)) {
        tag::write(&mut out, name, value);
    }
    out
}
