//! The search of self-play: best first, in a tree that is kept from move to move.
//!
//! With a few hundred nodes a move it beats Tux's own search, which needs thousands. Having its own
//! also lets his be tuned without changing what a recipe makes.

use crate::ai::board::Board;
use crate::ai::endgames::Endgames;
use crate::ai::network::Network;
use crate::ai::score::{SEED, Score};
use crate::rules::Rules;

/// In a race to a winning store, a win is worth this at least, and more for a larger margin.
pub const WON: Score = 15 * SEED;
/// How much less inviting a move becomes each time that its visits double.
const VISIT_PENALTY: Score = 24;
const ILLEGAL: Score = -1_000_000;

/// A move, as its player sees it.
#[derive(Clone, Copy)]
struct Edge {
    worth: Score,
    /// The worth, less the penalty for its visits.
    priority: Score,
    /// The node that it leads to, or 0 if that is yet to be made.
    next: u32,
    visits: u16,
    same_mover: bool,
    is_settled: bool,
}

struct Node {
    board: Board,
    edges: [Edge; 6],
}

impl Node {
    fn best_by(&self, merit: impl Fn(&Edge) -> Score) -> usize {
        (0..6).fold(Score::MIN, |best, house| best.max(merit(&self.edges[house]) << 3 | house as Score))
            as usize
            & 7
    }
}

pub struct Tree<'a> {
    rules: Rules,
    network: &'a Network,
    endgames: &'a Endgames,
    nodes: Vec<Node>,
    root: usize,
    /// The game so far, then the line being followed.
    path: Vec<Board>,
}

impl<'a> Tree<'a> {
    pub fn new(rules: Rules, network: &'a Network, endgames: &'a Endgames) -> Self {
        Self { rules, network, endgames, nodes: Vec::new(), root: 0, path: Vec::new() }
    }

    pub fn begin(&mut self, board: Board) {
        self.nodes.clear();
        self.path = vec![board];
        self.root = self.expand(board);
    }

    /// Follows so many more lines, and gives the best house with its worth.
    pub fn search(&mut self, lines: u32) -> (usize, Score) {
        for _ in 0..lines {
            self.visit(self.root);
        }
        // Of two moves that look alike, the better explored is the safer.
        let root = &self.nodes[self.root];
        let house = root.best_by(|edge| edge.worth + (edge.worth - edge.priority) / 10);
        (house, root.edges[house].worth)
    }

    /// Plays a move of the game, and tells whether the game goes on.
    pub fn play(&mut self, house: usize) -> bool {
        let root = &self.nodes[self.root];
        let (board, next) = (root.board.play(self.rules, house).board, root.edges[house].next);
        if self.result(board).is_some() {
            return false;
        }
        self.path.push(board);
        self.root = if next == 0 { self.expand(board) } else { next as usize };
        true
    }

    /// Follows the most appealing line from a node to one new node, and revises the moves on the way.
    fn visit(&mut self, node: usize) {
        let house = self.nodes[node].best_by(|edge| edge.priority);
        let mut edge = self.nodes[node].edges[house];
        if !edge.is_settled {
            if edge.next == 0 {
                let board = self.nodes[node].board.play(self.rules, house).board;
                self.path.push(board);
                edge.next = self.expand(board) as u32;
            } else {
                self.path.push(self.nodes[edge.next as usize].board);
                self.visit(edge.next as usize);
            }
            self.path.pop();
            let replies = &self.nodes[edge.next as usize].edges;
            let best = replies.iter().fold(ILLEGAL, |best, reply| best.max(reply.worth));
            let found = if edge.same_mover { best } else { -best };
            // A young opinion moves only part of the way, which evens out the network's errors.
            edge.worth = found + (edge.worth - found) * 7 / (5 * (i32::from(edge.visits) + 2));
        }
        edge.visits = edge.visits.saturating_add(1).min(u16::MAX - 1);
        let quarter_doublings = (u64::from(edge.visits) + 1).pow(4).ilog2() as Score;
        edge.priority = edge.worth - VISIT_PENALTY / 4 * quarter_doublings;
        self.nodes[node].edges[house] = edge;
    }

    fn expand(&mut self, board: Board) -> usize {
        let illegal = Edge {
            worth: ILLEGAL,
            priority: ILLEGAL,
            next: 0,
            visits: 0,
            same_mover: false,
            is_settled: true,
        };
        let mut edges = [illegal; 6];
        for house in board.moves(self.rules) {
            let played = board.play(self.rules, house);
            let (board, same_mover) = (played.board, played.same_mover);
            let margin = self.result(board).or_else(|| {
                let margins = self.endgames.probe(board)?;
                (margins.least.signum() == margins.most.signum())
                    .then_some((margins.least + margins.most) / 2)
            });
            let worth = played.across(margin.map_or_else(|| self.guess(board), |margin| self.worth(margin)));
            edges[house] =
                Edge { worth, priority: worth, same_mover, is_settled: margin.is_some(), ..illegal };
        }
        self.nodes.push(Node { board, edges });
        self.nodes.len() - 1
    }

    /// The mover's margin, if `board` ends the line. A repetition does.
    fn result(&self, board: Board) -> Option<i32> {
        board.final_margin(self.rules).or_else(|| {
            let earlier = self.path.iter().rev().skip(11).step_by(2);
            let mut earlier = earlier.take_while(|other| other.seeds() == board.seeds());
            earlier.any(|&other| other == board).then(|| board.counted_margin(self.rules))
        })
    }

    /// A race is played for the result, and the other games for the margin.
    fn worth(&self, margin: i32) -> Score {
        margin * SEED + if self.rules.winning_store().is_some() { margin.signum() * WON } else { 0 }
    }

    fn guess(&self, board: Board) -> Score {
        let guess = board.lead() * SEED + self.network.evaluate(self.rules, board);
        if self.rules.winning_store().is_some() {
            guess.clamp(-WON - 10 * SEED, WON + 10 * SEED)
        } else {
            guess
        }
    }
}
