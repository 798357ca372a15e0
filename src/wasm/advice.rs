//! The long work of coaching: hints, and the review of a game.

use std::ops::ControlFlow::{Break, Continue};

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::played::Played;
use super::thinking::{Task, now};
use super::{Failure, side_named, to_js};
use crate::ai::{Analysis, Level};
use crate::teach::{Hint, Review, Standing};

/// What Tux says of a position.
#[derive(Serialize, Tsify)]
pub struct Advice {
    hint: Hint,
    standing: Standing,
}

#[wasm_bindgen]
impl Task {
    pub fn hint(played: &Played) -> Result<Self, Failure> {
        let (game, mut analysis) = (played.0.clone(), Analysis::new(&played.0, Hint::NODES)?);
        Ok(Self::answering(move |engine| {
            let scored = analysis.step(engine, &now)?;
            let hint = Hint::pick(&game, &scored).expect("an unfinished game has a house to play");
            Some(Advice { hint, standing: Standing::after(game.position().turn(), &scored[0]) })
        }))
    }

    /// Looks for the mistakes of one side, or of both, that a pupil who plays at `level` can understand.
    pub fn review(
        played: &Played,
        #[wasm_bindgen(unchecked_param_type = "Side | undefined")] judged: Option<String>,
        level: u8,
    ) -> Result<Self, Failure> {
        let mut review =
            Review::new(&played.0, judged.as_deref().map(side_named), Level::new(level)?, Hint::NODES);
        Ok(Self::stepping(move |engine| match review.step(engine, &now) {
            Some(report) => Break(to_js(&report)),
            None => Continue(review.progress()),
        }))
    }
}
