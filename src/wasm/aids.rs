//! The aids that a pupil may switch on.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::game::GameCore;
use super::typed_list;
use crate::rules::{House, Pit};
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
