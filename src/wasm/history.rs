use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::{GameCore, Line};
use super::{ending_named, side_named, typed};
use crate::game::{Relation, Reply};

/// How one game stands to another.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overlap {
    relation: Relation,
    /// The same, as if neither had been ended early.
    moves: Relation,
    shared_moves: usize,
    /// The turns that this game has after the shared moves.
    turns_ahead: usize,
}

#[derive(Serialize, Tsify)]
pub struct Received {
    reply: Reply,
    /// The game as the friend's link leaves it.
    line: Line,
}

#[wasm_bindgen]
impl GameCore {
    pub fn overlap(&self, other: &Self) -> Ts<Overlap> {
        let shared_moves = self.game.shared_moves(&other.game);
        typed(&Overlap {
            relation: self.game.compare(&other.game),
            moves: self.game.compare_moves(&other.game),
            shared_moves,
            turns_ahead: self.game.turns_after(shared_moves),
        })
    }

    /// What a friend's game brings to this one, in which we play `seat` and may have made an `offer`.
    pub fn receive(
        &self,
        sent: &Self,
        #[wasm_bindgen(unchecked_param_type = "Side")] seat: &str,
        offer: Option<String>,
    ) -> Ts<Received> {
        let offer = offer.as_deref().map(ending_named);
        let (reply, game) = self.game.receive(&sent.game, side_named(seat), offer);
        typed(&Received { reply, line: Line::from(&game) })
    }

    /// How many actions were taken since `side` last moved.
    #[wasm_bindgen(js_name = unseenBy)]
    pub fn unseen_by(&self, #[wasm_bindgen(unchecked_param_type = "Side")] side: &str) -> usize {
        self.game.unseen_by(side_named(side))
    }

    /// Whether advice about the position of `other` is advice about this game.
    #[wasm_bindgen(js_name = isAbout)]
    pub fn is_about(&self, other: &Self) -> bool {
        self.game.is_about(other.game.position())
    }
}
