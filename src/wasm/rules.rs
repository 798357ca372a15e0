//! What a page needs to know of a rule set, so that it never has to read an id.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Failure, typed, typed_list};
use crate::rules::{Leftovers, Question, Rules, Total};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    /// The written form of its id.
    id: Rules,
    /// The named game that its id begins with.
    #[tsify(type = "NamedRules")]
    base: Rules,
    /// The named game with the fewest other answers.
    #[tsify(type = "NamedRules")]
    nearest: Rules,
    /// The named game with the very same answers, if there is one.
    #[tsify(type = "NamedRules | undefined")]
    same_as: Option<Rules>,
    /// Its answer to each of its family's questions.
    #[tsify(type = "Partial<RuleAnswers>")]
    #[serde(serialize_with = "answers")]
    answers: Rules,
    /// The questions that it answers otherwise than its base.
    #[tsify(type = "RuleQuestion[]")]
    changes: Vec<Question>,
    /// Whether it is of Mancala's family, where a store is sown into and is called an oasis.
    oasis: bool,
    can_cycle: bool,
    has_extra_turns: bool,
    leftovers: Leftovers,
    usual_seeds: u8,
    offered_seeds: Vec<u8>,
    /// The most seeds that a position can hold.
    most_seeds: u8,
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type NamedRules = "oware" | "ouri-pt" | "mancala" | "kalah";
/** A named game, perhaps with house rules, as in `"mancala.capture-both.rest-owner"`. */
export type Rules = NamedRules | `${NamedRules}.${string}`;
export interface RuleAnswers {
    capture: "opposite" | "both" | "always" | "none";
    end: "reach" | "row";
    rest: "nobody" | "owner" | "emptier";
    slam: "spared" | "taken" | "forbidden";
    singles: "free" | "wait";
    empty: "allowed" | "forbidden";
}
export type RuleQuestion = keyof RuleAnswers;
export type RuleAnswer = RuleAnswers[RuleQuestion];
/** A question with its answer, as in an id. */
export type HouseRule = { [Asked in RuleQuestion]: `${Asked}-${RuleAnswers[Asked]}` }[RuleQuestion];
"#;

/// As a struct, since a map would become a JS `Map`.
fn answers<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Answers", 3)?;
    rules.answers().try_for_each(|(question, answer)| fields.serialize_field(question.id(), answer.id()))?;
    fields.end()
}

fn describe(rules: Rules) -> RuleSet {
    let (Total::Exactly(most_seeds) | Total::AtMost(most_seeds)) = rules.total();
    RuleSet {
        id: rules,
        base: rules.base(),
        nearest: rules.nearest(),
        same_as: rules.same_as(),
        answers: rules,
        changes: rules.changes().map(|(question, _)| question).collect(),
        oasis: rules.sows_into_store(),
        can_cycle: rules.can_cycle(),
        has_extra_turns: rules.has_extra_turns(),
        leftovers: rules.leftovers(),
        usual_seeds: rules.usual_seeds(),
        offered_seeds: rules.offered_seeds().collect(),
        most_seeds,
    }
}

/// The named games.
#[wasm_bindgen(js_name = ruleSets, unchecked_return_type = "(RuleSet & { id: NamedRules })[]")]
pub fn rule_sets() -> Vec<Ts<RuleSet>> {
    typed_list(Rules::NAMED.map(describe))
}

/// Throws, with the cause, if `id` is unknown or contradicts itself.
#[wasm_bindgen(js_name = ruleSet)]
pub fn rule_set(id: &str) -> Result<Ts<RuleSet>, Failure> {
    Ok(typed(&describe(id.parse()?)))
}
