//! The moves of a tree as a score sheet shows them.

use serde::Serialize;

use crate::game::{Action, Game};
use crate::rules::{House, Pit, Position, Side, Step};
use crate::tree::Tree;

/// One action of a tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    pub node: usize,
    pub parent: usize,
    /// Who sowed or, for an early end, who sowed last.
    pub side: Side,
    /// An early end has none.
    pub house: Option<House>,
    /// The seeds that `side` harvested, or swept at the end.
    pub taken: u8,
    /// Its row on the sheet, from 1. A row holds a turn of each player.
    pub row: u32,
    pub starts_row: bool,
    pub comment: String,
}

/// Every action of `tree`, each before those that follow from it.
pub fn list(start: Position, tree: &Tree) -> Vec<ListedMove> {
    let mut game = Game::new(start);
    let mut listed: Vec<ListedMove> = Vec::new();
    // The places in `listed` of the actions that `game` has taken.
    let mut path: Vec<usize> = Vec::new();
    for node in tree.descendants(Tree::ROOT) {
        let (Some(parent), Some(action)) = (tree.parent(node), tree.action(node)) else { continue };
        while path.pop_if(|last| listed[*last].node != parent).is_some() {
            game.undo();
        }
        let before = path.last().map(|&last| (listed[last].side, listed[last].row));
        let (side, house) = match action {
            Action::Sow(house) => (game.position().turn(), Some(house)),
            Action::End(_) => (before.map_or(start.turn(), |(side, _)| side), None),
        };
        let starts_row = side == start.turn() && before.is_none_or(|(other, _)| other != side);
        let row = before.map_or(0, |(_, row)| row) + u32::from(starts_row);
        let steps = game.act(action).expect("a tree holds only actions that a game has taken");
        let taken = steps.iter().map(|step| taken(step, side)).sum();
        let comment = tree.comment(node).into();
        path.push(listed.len());
        listed.push(ListedMove { node, parent, side, house, taken, row, starts_row, comment });
    }
    listed
}

fn taken(step: &Step, side: Side) -> u8 {
    match *step {
        Step::Harvest { seeds, store, .. } | Step::Sweep { seeds, store, .. }
            if store == Pit::store(side) =>
        {
            seeds
        }
        _ => 0,
    }
}
