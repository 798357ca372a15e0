//! Aids, the lesson that fits a game, and what the position editor needs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameCore;
use super::{Failure, side_named, typed, typed_list};
use crate::rules::{House, Pit, Setup, Side};
use crate::teach::{aids, remedy};

#[wasm_bindgen]
impl GameCore {
    /// The pit where the last seed of a playable house would fall.
    pub fn landing(&self, house: u8) -> Option<usize> {
        aids::landing(self.game.position(), House::new(house).ok()?).map(Pit::index)
    }

    #[wasm_bindgen(js_name = inDanger)]
    pub fn in_danger(&self) -> Vec<Ts<Pit>> {
        typed_list(aids::in_danger(self.game.position()))
    }

    /// The id of the lesson that fits what went wrong for one player.
    #[wasm_bindgen(js_name = lessonFor)]
    pub fn lesson_for(&self, #[wasm_bindgen(unchecked_param_type = "Side")] player: &str) -> Option<String> {
        remedy(&self.game, side_named(player)).map(|lesson| lesson.id.into())
    }
}

/// Seeds on a board, whether or not they make a position.
#[derive(Serialize, Tsify)]
pub struct Arrangement {
    pits: Vec<u8>,
    turn: Side,
}

#[wasm_bindgen(js_name = readArrangement)]
pub fn read_arrangement(text: &str) -> Result<Ts<Arrangement>, Failure> {
    let Setup { pits, turn } = text.parse()?;
    Ok(typed(&Arrangement { pits: pits.into(), turn }))
}
