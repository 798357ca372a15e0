//! Hints, aids, the review of a game, and what the position editor needs.

use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameCore;
use super::thinking::{Task, now};
use super::{Failure, to_js, typed, typed_list};
use crate::ai::{Analysis, Level};
use crate::rules::{House, Pit, Setup, Side};
use crate::teach::{Hint, Review, Standing, aids, remedy};

/// What Tux says of a position.
#[derive(Serialize, Tsify)]
pub struct Advice {
    hint: Hint,
    standing: Standing,
}

#[wasm_bindgen]
impl Task {
    pub fn hint(core: &GameCore) -> Result<Self, Failure> {
        let (game, mut analysis) = (core.game.clone(), Analysis::new(&core.game, Hint::NODES)?);
        Ok(Self::answering(move |engine| {
            let scored = analysis.step(engine, &now)?;
            let hint = Hint::pick(&game, &scored).expect("an unfinished game has a house to play");
            Some(Advice { hint, standing: Standing::after(game.position().turn(), &scored[0]) })
        }))
    }

    /// Looks for the mistakes of one side, or of both, that a pupil who plays at `level` can understand.
    pub fn review(
        core: &GameCore,
        #[wasm_bindgen(unchecked_param_type = "Side | undefined")] judged: Option<String>,
        level: u8,
    ) -> Result<Self, Failure> {
        let mut review =
            Review::new(&core.game, judged.as_deref().map(side), Level::new(level)?, Hint::NODES);
        Ok(Self::stepping(move |engine| match review.step(engine, &now) {
            Some(report) => Break(to_js(&report)),
            None => Continue(review.progress()),
        }))
    }
}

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
        remedy(&self.game, side(player)).map(|lesson| lesson.id.into())
    }
}

fn side(name: &str) -> Side {
    if name == "north" { Side::North } else { Side::South }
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
