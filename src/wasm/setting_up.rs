//! What it takes to explain rules, to choose house rules, and to arrange seeds on a board.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, side_named, typed, typed_list};
use crate::rules::{House, Outcome, Question, Rules, Setup, Side, Step};
use crate::teach::house_rules::{Trial, answered};
use crate::teach::rulebook::{RuleSection, sections};

/// The sections of the rules page.
#[wasm_bindgen(js_name = ruleSections)]
pub fn rule_sections(rules: &str) -> Result<Vec<Ts<RuleSection>>, Failure> {
    Ok(typed_list(sections(rules.parse()?)))
}

/// A question, and what may be answered.
#[derive(Serialize, Tsify)]
pub struct AskedRule {
    #[tsify(type = "RuleQuestion")]
    question: Question,
    answers: Vec<ShownAnswer>,
}

/// An answer, with the move of South's that shows what it does.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownAnswer {
    #[tsify(type = "RuleAnswer")]
    answer: &'static str,
    /// What the rules become if it is chosen.
    rules: Rules,
    before: Vec<u8>,
    house: House,
    is_refused: bool,
    steps: Vec<Step>,
    after: Vec<u8>,
    taken: u8,
    outcome: Option<Outcome>,
}

/// The questions of the family that `rules` belongs to.
#[wasm_bindgen(js_name = ruleQuestions)]
pub fn rule_questions(rules: &str) -> Result<Vec<Ts<AskedRule>>, Failure> {
    let rules: Rules = rules.parse()?;
    let asked = |question: Question| {
        let shown = |&answer| {
            let Trial { before, house, steps, after, taken } = Trial::of(rules, question, answer)?;
            Some(ShownAnswer {
                answer: answer.id(),
                rules: answered(rules, question, answer),
                before: before.pits.into(),
                house,
                is_refused: steps.is_empty(),
                steps,
                after: after.pits().into(),
                taken,
                outcome: after.outcome(),
            })
        };
        AskedRule { question, answers: question.answers().iter().filter_map(shown).collect() }
    };
    Ok(typed_list(rules.questions().map(asked)))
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

/// The text of any seeds on a board, whether or not they make a position.
#[wasm_bindgen(js_name = arrangementText)]
pub fn arrangement_text(seeds: &[u8], #[wasm_bindgen(unchecked_param_type = "Side")] turn: &str) -> String {
    let pits = std::array::from_fn(|pit| seeds.get(pit).copied().unwrap_or_default());
    Setup { pits, turn: side_named(turn) }.to_string()
}
