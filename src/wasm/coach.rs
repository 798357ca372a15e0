//! Aids, and what the position editor needs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameCore;
use super::{Failure, typed, typed_list};
use crate::rules::{House, Pit, Setup, Side};
use crate::teach::aids;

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
