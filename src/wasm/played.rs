use wasm_bindgen::prelude::*;

use super::{Failure, replay_line};
use crate::game::Game;

/// A game for Tux to think about, made from the fields of a `Line`.
#[wasm_bindgen]
pub struct Played(pub(super) Game);

#[wasm_bindgen]
impl Played {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &str, start: &str, moves: &str, ending: Option<String>) -> Result<Self, Failure> {
        replay_line(rules, start, moves, ending).map(Self)
    }
}
