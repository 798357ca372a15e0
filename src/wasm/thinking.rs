//! Long work, done a slice at a time.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow::{self, Break, Continue};

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::played::Played;
use super::{Failure, side_named, to_js};
use crate::ai::{self, Choice, CycleAnswer, Engine, Level, Strength, Valuation};
use crate::rules::Rules;

/// Interim answers come no more often than a person can read them.
const INTERIM_MILLIS: f64 = 150.0;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    /// The rules last played at full strength, which alone uses endgame tables.
    static WANTS_TABLES: Cell<Option<Rules>> = const { Cell::new(None) };
    /// A window, a worker and Node each have one, on different kinds of global object.
    static PERFORMANCE: Performance =
        Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into();
}

/// The [`ai::Clock`] of every job.
pub(super) fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

type Step = dyn FnMut(&mut Engine) -> ControlFlow<JsValue, Progress>;

#[derive(Default)]
struct Progress {
    share: f64,
    /// A provisional answer that has not been handed over yet.
    interim: Option<JsValue>,
}

#[wasm_bindgen]
pub struct Task {
    step: Box<Step>,
    progress: Progress,
}

impl Task {
    /// Each call of `step` breaks with the answer, or continues with the share that is done.
    pub(super) fn stepping(mut step: impl FnMut(&mut Engine) -> ControlFlow<JsValue, f64> + 'static) -> Self {
        Self::reporting(move |engine| step(engine).map_continue(|share| Progress { share, interim: None }))
    }

    fn reporting(step: impl FnMut(&mut Engine) -> ControlFlow<JsValue, Progress> + 'static) -> Self {
        Self { step: Box::new(step), progress: Progress::default() }
    }

    /// For a job too short to show its progress.
    pub(super) fn answering<T: Serialize>(mut step: impl FnMut(&mut Engine) -> Option<T> + 'static) -> Self {
        Self::stepping(move |engine| step(engine).map_or(Continue(0.0), |answer| Break(to_js(&answer))))
    }

    fn choosing(played: &Played, strength: Strength, seed: f64) -> Result<Self, Failure> {
        let mut choice = Choice::new(&played.0, strength, seed as u64)?;
        if matches!(strength, Strength::Millis(_) | Strength::Level(Level::MASTER)) {
            WANTS_TABLES.set(Some(played.0.position().rules()));
        }
        Ok(Self::answering(move |engine| choice.step(engine, &now)))
    }
}

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(js_name = atLevel)]
    pub fn at_level(played: &Played, level: u8, seed: f64) -> Result<Self, Failure> {
        Self::choosing(played, Strength::Level(Level::new(level)?), seed)
    }

    pub fn timed(played: &Played, millis: u32, seed: f64) -> Result<Self, Failure> {
        Self::choosing(played, Strength::Millis(millis), seed)
    }

    /// Each house's worth at full strength, with interim answers as it deepens.
    pub fn valuation(played: &Played, millis: u32) -> Result<Self, Failure> {
        let mut valuation = Valuation::new(&played.0, millis)?;
        WANTS_TABLES.set(Some(played.0.position().rules()));
        let (mut told, mut told_at, started) = (Vec::new(), f64::NEG_INFINITY, now());
        Ok(Self::reporting(move |engine| {
            if valuation.step(engine, &now) {
                return Break(to_js(&valuation.values()));
            }
            let values = (now() - told_at >= INTERIM_MILLIS).then(|| valuation.values());
            let interim = values.filter(|values| *values != told).map(|values| {
                (told, told_at) = (values, now());
                to_js(&told)
            });
            Continue(Progress { share: ((now() - started) / f64::from(millis)).min(1.0), interim })
        }))
    }

    pub fn book(played: &Played) -> Self {
        let position = played.0.position();
        Self::answering(move |_| Some(ai::book_moves(position)))
    }

    pub fn cycle(
        played: &Played,
        #[wasm_bindgen(unchecked_param_type = "Side")] tux: &str,
    ) -> Result<Self, Failure> {
        let mut answer = CycleAnswer::new(&played.0, side_named(tux))?;
        Ok(Self::answering(move |engine| answer.step(engine, &now)))
    }

    /// Works for about `millis`. Gives the answer, or `undefined` if there is more to do.
    pub fn work(&mut self, millis: f64) -> JsValue {
        let deadline = now() + millis;
        loop {
            match ENGINE.with_borrow_mut(&mut self.step) {
                Break(answer) => return answer,
                Continue(Progress { share, interim }) => {
                    self.progress = Progress { share, interim: interim.or(self.progress.interim.take()) };
                }
            }
            if now() >= deadline {
                return JsValue::UNDEFINED;
            }
        }
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress.share
    }

    /// A better provisional answer than the last one taken, or `undefined`.
    pub fn interim(&mut self) -> JsValue {
        self.progress.interim.take().unwrap_or(JsValue::UNDEFINED)
    }
}

/// Builds, for about `millis`, the table that the last search could have used. True once it is done.
#[wasm_bindgen(js_name = prepareTables)]
pub fn prepare_tables(millis: f64) -> bool {
    let deadline = now() + millis;
    while WANTS_TABLES.get().is_some_and(|rules| !ENGINE.with_borrow_mut(|engine| engine.prepare(rules))) {
        if now() >= deadline {
            return false;
        }
    }
    true
}

/// The nodes of `sementes-engine bench` for one rule set, which every build must count alike.
#[wasm_bindgen(js_name = benchNodes)]
pub fn bench_nodes(rules: &str) -> Result<f64, Failure> {
    Ok(ai::bench(rules.parse()?) as f64)
}
