use wasm_bindgen::prelude::*;

use super::Failure;
use crate::game::Game;
use crate::notation::{parse_position, replay};
use crate::rules::EarlyEnd;

/// A game for Tux to think about, made from the fields of a `Line`.
#[wasm_bindgen]
pub struct Played(pub(super) Game);

#[wasm_bindgen]
impl Played {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, start: &str, moves: &str, ending: Option<String>) -> Result<Self, Failure> {
        let mut game = replay(parse_position(rules.parse()?, start)?, moves)?;
        if let Some(ending) = ending {
            game.end_early(match ending.as_str() {
                "agreed-cycle" => EarlyEnd::AgreedCycle,
                "south-resigned" => EarlyEnd::SouthResigned,
                "north-resigned" => EarlyEnd::NorthResigned,
                "south-out-of-time" => EarlyEnd::SouthOutOfTime,
                "north-out-of-time" => EarlyEnd::NorthOutOfTime,
                _ => EarlyEnd::Counted,
            })?;
        }
        Ok(Self(game))
    }
}
