//! The bridge to JavaScript. `www/src/engine` wraps it, and checks the types of arguments first.
//!
//! It is built as three modules, so that a page can show a game before most of it has arrived. The core has the
//! rules, games and links. The feature `full` adds records, lessons and puzzles. With `tux` it offers only his long work.

#[cfg(feature = "tux")]
mod advice;
#[cfg(not(feature = "tux"))]
mod aids;
#[cfg(not(feature = "tux"))]
mod game;
#[cfg(not(feature = "tux"))]
mod history;
#[cfg(feature = "full")]
mod learn;
#[cfg(feature = "tux")]
mod played;
#[cfg(feature = "full")]
mod record;
#[cfg(not(feature = "tux"))]
mod rules;
#[cfg(feature = "full")]
mod setting_up;
#[cfg(feature = "tux")]
mod thinking;

use serde::Serialize;
#[cfg(not(feature = "tux"))]
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::notation::{parse_position, replay};
use crate::rules::{EarlyEnd, Side};

/// It is a sixth of the size of the usual one.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

/// Any of our errors, thrown as a JS `Error` that also carries its `code` and data.
pub struct Failure(js_sys::Error);

impl<E: std::error::Error + Serialize> From<E> for Failure {
    fn from(error: E) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        js_sys::Object::assign(&thrown, to_js(&error).unchecked_ref());
        Self(thrown)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

/// A JS value that keeps its type in the generated declarations.
#[cfg(not(feature = "tux"))]
fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

#[cfg(not(feature = "tux"))]
fn typed_list<T: Tsify + Serialize>(values: impl IntoIterator<Item = T>) -> Vec<Ts<T>> {
    values.into_iter().map(|value| typed(&value)).collect()
}

fn side_named(name: &str) -> Side {
    if name == "north" { Side::North } else { Side::South }
}

fn ending_named(name: &str) -> EarlyEnd {
    match name {
        "agreed-cycle" => EarlyEnd::AgreedCycle,
        "south-resigned" => EarlyEnd::SouthResigned,
        "north-resigned" => EarlyEnd::NorthResigned,
        "south-out-of-time" => EarlyEnd::SouthOutOfTime,
        "north-out-of-time" => EarlyEnd::NorthOutOfTime,
        _ => EarlyEnd::Counted,
    }
}

/// The game that the fields of a `Line` describe.
fn replay_line(rules: &str, start: &str, moves: &str, ending: Option<String>) -> Result<Game, Failure> {
    let mut game = replay(parse_position(rules.parse()?, start)?, moves)?;
    if let Some(ending) = ending {
        game.end_early(ending_named(&ending))?;
    }
    Ok(game)
}

#[cfg(not(feature = "tux"))]
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> u32 {
    // A device without a source of randomness still plays, with less variety.
    getrandom::u32().unwrap_or_default()
}
