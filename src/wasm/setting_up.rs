//! What it takes to choose house rules, and to arrange seeds on a board.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, typed, typed_list};
use crate::rules::{Question, Rules, Setup, Side};

/// A question, and what may be answered.
#[derive(Serialize, Tsify)]
pub struct AskedRule {
    #[tsify(type = "RuleQuestion")]
    question: Question,
    #[tsify(type = "RuleAnswer[]")]
    answers: Vec<&'static str>,
    /// Together they tell every two answers apart. Under some, the house is refused or the game is over at once.
    examples: Vec<ExampleMove>,
}

#[derive(Serialize, Tsify)]
pub struct ExampleMove {
    position: &'static str,
    house: u8,
}

/// The questions of the family that `rules` belongs to.
#[wasm_bindgen(js_name = ruleQuestions)]
pub fn rule_questions(rules: &str) -> Result<Vec<Ts<AskedRule>>, Failure> {
    let choices = |question: Question| AskedRule {
        question,
        answers: question.answers().iter().map(|answer| answer.id()).collect(),
        examples: question
            .examples()
            .iter()
            .map(|&(position, house)| ExampleMove { position, house })
            .collect(),
    };
    Ok(typed_list(rules.parse::<Rules>()?.questions().map(choices)))
}

/// The id of the same rules with one answer changed.
#[wasm_bindgen(js_name = withAnswer, unchecked_return_type = "Rules")]
pub fn with_answer(
    rules: &str,
    #[wasm_bindgen(unchecked_param_type = "RuleQuestion")] question: &str,
    #[wasm_bindgen(unchecked_param_type = "RuleAnswer")] answer: &str,
) -> Result<String, Failure> {
    let rules: Rules = rules.parse()?;
    let wanted: Rules = format!("{}.{question}-{answer}", rules.base()).parse()?;
    let change = wanted.answers().find(|(asked, _)| asked.id() == question);
    Ok(change.map_or(rules, |(question, answer)| rules.with(question, answer)).to_string())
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
pub fn arrangement_text(seeds: &[u8], north_moves: bool) -> String {
    let pits = std::array::from_fn(|pit| seeds.get(pit).copied().unwrap_or_default());
    Setup { pits, turn: if north_moves { Side::North } else { Side::South } }.to_string()
}
