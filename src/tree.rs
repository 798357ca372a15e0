//! The moves that were played or tried from one start, with their comments.
//!
//! ```
//! use sementes::game::Action::Sow;
//! use sementes::rules::House;
//! use sementes::tree::Tree;
//!
//! let [one, two] = [Sow(House::new(1)?), Sow(House::new(2)?)];
//! let mut tree = Tree::default();
//! let first = tree.add(Tree::ROOT, one);
//! let other = tree.add(Tree::ROOT, two);
//! let answer = tree.add(other, one);
//! assert_eq!(tree.path(answer), [two, one]);
//! tree.promote(answer);
//! assert_eq!(tree.children(Tree::ROOT), [other, first]);
//! # Ok::<(), sementes::rules::RuleError>(())
//! ```

use std::iter::successors;

use crate::game::Action;

/// Names a node of one tree. It stays the same while others are added or removed.
pub type NodeId = usize;

/// It knows no rules: a [`Game`](crate::game::Game) checks an action before it is added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    /// The parent, and the action that leads here from it. The root has none.
    from: Option<(NodeId, Action)>,
    children: Vec<NodeId>,
    comment: String,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl Tree {
    /// The start, before any action.
    pub const ROOT: NodeId = 0;

    /// The node that `action` leads to from `parent`. A new one comes last among the children.
    pub fn add(&mut self, parent: NodeId, action: Action) -> NodeId {
        self.child(parent, action).unwrap_or_else(|| {
            let node = self.nodes.len();
            self.nodes.push(Node { from: Some((parent, action)), ..Node::default() });
            self.nodes[parent].children.push(node);
            node
        })
    }

    /// Adds actions one after another from the root, and gives the root and each of their nodes.
    pub fn add_path(&mut self, actions: impl IntoIterator<Item = Action>) -> Vec<NodeId> {
        let mut nodes = vec![Self::ROOT];
        for action in actions {
            nodes.push(self.add(nodes[nodes.len() - 1], action));
        }
        nodes
    }

    pub fn child(&self, parent: NodeId, action: Action) -> Option<NodeId> {
        self.children(parent).iter().copied().find(|&child| self.action(child) == Some(action))
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].from.map(|(parent, _)| parent)
    }

    pub fn action(&self, node: NodeId) -> Option<Action> {
        self.nodes[node].from.map(|(_, action)| action)
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The actions from the start to `node`.
    pub fn path(&self, node: NodeId) -> Vec<Action> {
        let mut actions: Vec<Action> = self.ancestors(node).filter_map(|each| self.action(each)).collect();
        actions.reverse();
        actions
    }

    /// `node` and all that follow from it, each before its children.
    pub fn descendants(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(self.children(next).iter().rev());
            Some(next)
        })
    }

    /// Makes the way to `node` the first choice at every branch.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            let children = &mut self.nodes[parent].children;
            children.retain(|&child| child != node);
            children.insert(0, node);
            node = parent;
        }
    }

    /// Removes `node`, with all that follows from it.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent].children.retain(|&child| child != node);
        }
    }

    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node].comment
    }

    pub fn comment_mut(&mut self, node: NodeId) -> &mut String {
        &mut self.nodes[node].comment
    }
}
