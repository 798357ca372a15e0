//! Positions as `A-B-C-D-E-F-a-b-c-d-e-f-southStore-northStore-S|N`.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use thiserror::Error;

use crate::rules::{Pit, Position, RuleError, Rules, Setup, Side};

/// Why a text is not a position. Fields are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PositionError {
    #[error("a position has 15 fields (12 houses, 2 stores, then S or N), not {found}")]
    PositionFields { found: usize },
    #[error("field {field} of the position must be a number of seeds, not \"{value}\"")]
    PositionCount { field: usize, value: String },
    #[error("a position ends with S or N, not \"{value}\"")]
    PositionSide { value: String },
    #[error(transparent)]
    #[serde(untagged)]
    Impossible(#[from] RuleError),
}

/// Reads a position, with dashes, commas or spaces between its fields.
pub fn parse_position(rules: Rules, text: &str) -> Result<Position, PositionError> {
    Ok(text.parse::<Setup>()?.validate(rules)?)
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let fields = fields(text);
        let Some((side, counts)) = fields.split_last().filter(|(_, counts)| counts.len() == Pit::COUNT)
        else {
            return Err(PositionError::PositionFields { found: fields.len() });
        };
        let mut pits = [0; Pit::COUNT];
        for (index, count) in counts.iter().enumerate() {
            let not_a_count = |_| PositionError::PositionCount { field: index + 1, value: excerpt(count) };
            pits[index] = count.parse().map_err(not_a_count)?;
        }
        let turn = match *side {
            "S" | "s" => Side::South,
            "N" | "n" => Side::North,
            other => return Err(PositionError::PositionSide { value: excerpt(other) }),
        };
        Ok(Self { pits, turn })
    }
}

/// Two marks in a row make an empty field, so that a negative count is refused and never read as positive.
fn fields(text: &str) -> Vec<&str> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_empty() {
        return Vec::new();
    }
    let mut fields = Vec::new();
    for part in text.split(['-', ',', ';', '–', '—', '‑']).map(str::trim) {
        match part {
            "" => fields.push(part),
            _ => fields.extend(part.split_whitespace()),
        }
    }
    fields
}

fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seeds in self.pits {
            write!(f, "{seeds}-")?;
        }
        f.write_str(match self.turn {
            Side::South => "S",
            Side::North => "N",
        })
    }
}
