//! Referees the games of one thread.

use std::time::Instant;

use anyhow::{Context, Result};
use rand::SeedableRng;

use super::habits::Habits;
use super::player::{Entrant, Player};
use crate::cli::Random;
use crate::game::Game;
use crate::notation::moves_text;
use crate::rules::{Position, Side, Winner};

/// Two games from one opening, in which the first player was South and then North.
#[derive(Default)]
pub struct Pair {
    pub opening: String,
    pub half_points: [usize; 2],
    pub habits: [Habits; 2],
}

pub struct Table<'a> {
    players: [(&'a str, Player); 2],
}

impl<'a> Table<'a> {
    pub fn new([first, second]: [&'a Entrant; 2], start: Position) -> Result<Self> {
        let seat = |entrant: &'a Entrant| -> Result<_> {
            let player = Player::new(entrant, start.rules()).with_context(|| entrant.name.clone())?;
            Ok((entrant.name.as_str(), player))
        };
        let mut table = Self { players: [seat(first)?, seat(second)?] };
        // An unscored game lets a program on a virtual machine get up to speed.
        if table.players.iter().any(|(_, player)| matches!(player, Player::Outsider(_))) {
            table.play(Game::new(start), Side::South, 0, &mut Default::default())?;
        }
        Ok(table)
    }

    pub fn play_pair(&mut self, opening: &Game, seed: u64) -> Result<Pair> {
        let mut pair = Pair { opening: moves_text(opening), ..Pair::default() };
        for side in Side::BOTH {
            let seed = seed ^ side as u64;
            pair.half_points[side as usize] = self.play(opening.clone(), side, seed, &mut pair.habits)?;
        }
        Ok(pair)
    }

    /// Gives the half points of the first player, who plays `side`. A repetition ends the game.
    fn play(&mut self, mut game: Game, side: Side, seed: u64, habits: &mut [Habits; 2]) -> Result<usize> {
        let mut random = Random::seed_from_u64(seed);
        for ((name, player), side) in self.players.iter_mut().zip([side, !side]) {
            player.new_game(side).with_context(|| name.to_string())?;
        }
        loop {
            match game.position().outcome().map(|outcome| outcome.winner) {
                Some(Winner::Draw) => return Ok(1),
                Some(winner) => {
                    let first_won = (winner == Winner::South) == (side == Side::South);
                    habits[usize::from(!first_won)].add_win(&game);
                    return Ok(2 * usize::from(first_won));
                }
                None if game.repeated() => drop(game.end_cycle()?),
                None => {
                    let mover = usize::from(game.position().turn() != side);
                    let (name, player) = &mut self.players[mover];
                    let started = Instant::now();
                    let house = player.choose(&game, &mut random).with_context(|| name.to_string())?;
                    habits[mover].times.push(started.elapsed());
                    game.play(house).with_context(|| format!("{name}, in {}", game.position()))?;
                }
            }
        }
    }
}
