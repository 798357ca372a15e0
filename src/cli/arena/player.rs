//! Who can take part in a match.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::outsider::{Limit, Outsider};
use crate::ai::strength::{Budget, Knowledge};
use crate::ai::{Choice, Engine, Level, Strength};
use crate::cli::{Random, wall_clock};
use crate::game::Game;
use crate::rules::{House, Rules, Side};

/// A player as the command line describes it.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Random,
    Strength(Strength),
    Budget(Budget),
    Uci { limit: Limit, command: String },
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let unlimited = Budget::UNLIMITED;
        let kind = match name.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["random"] => Kind::Random,
            ["level", level] => Kind::Strength(Strength::Level(Level::new(number(level)?)?)),
            ["millis", millis] => Kind::Strength(Strength::Millis(number(millis)?)),
            ["nodes", nodes] => Kind::Budget(Budget { nodes: number(nodes)?, ..unlimited }),
            ["book", nodes] => Kind::Budget(Budget { nodes: number(nodes)?, has_book: true, ..unlimited }),
            ["greedy", depth] => Kind::Budget(Budget {
                depth: number(depth)?,
                knowledge: Knowledge::Seeds { noise: 1 },
                ..unlimited
            }),
            [knowledge @ ("seeds" | "learned"), depth, rest] if rest.contains(':') => {
                let (nodes, noise) = rest.split_once(':').unwrap_or_default();
                let noise = number::<u16>(noise)?.into();
                let knowledge = if knowledge == "seeds" {
                    Knowledge::Seeds { noise }
                } else {
                    Knowledge::Learned { noise }
                };
                Kind::Budget(Budget { depth: number(depth)?, nodes: number(nodes)?, knowledge, ..unlimited })
            }
            ["uci", millis, command] => {
                Kind::Uci { limit: Limit::Millis(number(millis)?), command: command.into() }
            }
            ["uci-nodes", nodes, command] => {
                Kind::Uci { limit: Limit::Nodes(number(nodes)?), command: command.into() }
            }
            _ => bail!("a player is random, level:N, uci:MILLIS:COMMAND or another of those in --help"),
        };
        Ok(Self { name: name.into(), kind })
    }
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().ok().with_context(|| format!("\"{text}\" is not a whole number in range"))
}

pub enum Player {
    Random,
    Tux(Box<Engine>, Budget),
    Outsider(Outsider),
}

impl Player {
    pub fn new(entrant: &Entrant, rules: Rules) -> Result<Self> {
        let budget = match &entrant.kind {
            Kind::Random => return Ok(Self::Random),
            Kind::Uci { limit, command } => {
                return Outsider::start(command, *limit, rules).map(Self::Outsider);
            }
            Kind::Strength(strength) => Budget::of(*strength, rules),
            Kind::Budget(budget) => *budget,
        };
        let mut engine = Box::new(Engine::new());
        while budget.knowledge == Knowledge::Full && !engine.prepare(rules) {}
        Ok(Self::Tux(engine, budget))
    }

    pub fn new_game(&mut self, side: Side) -> Result<()> {
        match self {
            Self::Random => {}
            Self::Tux(engine, _) => engine.forget_searches(),
            Self::Outsider(outsider) => outsider.new_game(side)?,
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game, random: &mut Random) -> Result<House> {
        match self {
            Self::Random => game.position().legal_moves().choose(random).context("the game is over"),
            Self::Tux(engine, budget) => {
                Ok(Choice::within(game, *budget, random.random())?.finish(engine, &wall_clock()))
            }
            Self::Outsider(outsider) => outsider.choose(game),
        }
    }
}
