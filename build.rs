//! Writes `puzzles.jsonl` as the Rust table of `src/teach/puzzles.rs`, so that the wasm holds neither
//! the JSON nor a parser for it.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde_json::Value;

const PUZZLES: &str = "src/teach/puzzles.jsonl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PUZZLES}");
    let mut rows = String::new();
    for line in fs::read_to_string(PUZZLES)?.lines() {
        let puzzle = serde_json::from_str(line)?;
        rows += &row(&puzzle).ok_or_else(|| format!("{PUZZLES}: a field is missing in {line}"))?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("puzzles.rs"), format!("[{rows}]"))?)
}

fn row(puzzle: &Value) -> Option<String> {
    let (rules, theme) = (variant(&puzzle["rules"])?, variant(&puzzle["theme"])?);
    let pits = puzzle["position"].as_str()?.strip_suffix("-S")?.replace('-', ",");
    let (goal, grade) = (goal(&puzzle["goal"])?, puzzle["grade"].as_u64()?);
    Some(format!("(Rules::{rules}, [{pits}], {goal}, Theme::{theme}, {grade}),\n"))
}

fn goal(goal: &Value) -> Option<String> {
    let amounts = goal.as_object()?.iter().filter(|(name, _)| *name != "kind");
    let fields: Vec<String> = amounts.map(|(name, amount)| format!("{name}: {amount}")).collect();
    Some(format!("Goal::{} {{ {} }}", variant(&goal["kind"])?, fields.join(", ")))
}

/// `take-most` becomes `TakeMost`.
fn variant(id: &Value) -> Option<String> {
    Some(id.as_str()?.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect())
}
