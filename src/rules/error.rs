use std::fmt;

use serde::Serialize;
use thiserror::Error;

use super::{House, IdFault, Refusal, Rules};

/// Something that the rules do not allow.
#[derive(Clone, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RuleError {
    #[error("unknown rules \"{value}\": {}", reason.explain(part))]
    UnknownRules { value: String, part: String, reason: IdFault },
    #[error("a house is a whole number from 1 to 6, not {value}")]
    BadHouse { value: String },
    #[error("{rules} starts with {} seeds a house, not {value}", offered(*rules))]
    BadSeeds { rules: Rules, value: String },
    #[error("the position holds {total} seeds, and must hold exactly {needed}")]
    WrongTotal { total: u32, needed: u32 },
    #[error("the position holds {total} seeds, and may hold at most {most}")]
    TooManySeeds { total: u32, most: u32 },
    #[error("house {house} cannot be played: {reason}")]
    IllegalMove { house: House, reason: Refusal },
    #[error("the game is over")]
    GameOver,
    #[error("{rules} has no cycles to end")]
    NoCycles { rules: Rules },
}

/// A derived one would put tables for escaping text in every wasm module that can panic with this error.
impl fmt::Debug for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn offered(rules: Rules) -> String {
    match rules.offered_seeds().into_inner() {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}
