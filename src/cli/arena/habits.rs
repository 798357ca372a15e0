//! How a player goes about a match: the time that it takes over a move, and the moves that it takes to win.

use std::time::Duration;

use crate::ai::board::Board;
use crate::game::Game;

#[derive(Default)]
pub struct Habits {
    pub times: Vec<Duration>,
    /// For each game won, its moves, and the most of them in a row that put nothing in a store.
    wins: Vec<(usize, usize)>,
}

impl Habits {
    pub fn add_win(&mut self, game: &Game) {
        let in_play: Vec<i32> =
            game.history().iter().map(|&(position, _)| Board::from(position).seeds()).collect();
        let longest_wait = in_play.chunk_by(i32::eq).map(|run| run.len() - 1).max();
        self.wins.push((in_play.len(), longest_wait.unwrap_or_default()));
    }

    pub fn extend(&mut self, more: Habits) {
        self.times.extend(more.times);
        self.wins.extend(more.wins);
    }

    pub fn speed(&self) -> String {
        let [half, most, all] = spread(self.times.clone());
        format!("{} moves, half within {half:.1?}, 95% {most:.1?}, all {all:.1?}", self.times.len())
    }

    pub fn wins(&self) -> String {
        let (moves, waits) = self.wins.iter().copied().unzip();
        let [moves, waits] = [moves, waits]
            .map(spread)
            .map(|[half, most, all]| format!("half within {half}, 95% {most}, all {all}"));
        format!("{} wins. Their moves: {moves}. Their longest wait for a capture: {waits}", self.wins.len())
    }
}

/// The median, the 95th percentile and the largest.
fn spread<T: Copy + Default + Ord>(mut values: Vec<T>) -> [T; 3] {
    values.sort();
    [50, 95, 100].map(|percent| {
        values.get((values.len() * percent).saturating_sub(1) / 100).copied().unwrap_or_default()
    })
}
