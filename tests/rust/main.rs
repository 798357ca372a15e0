//! The Rust tests, as one binary so that they link once.

mod accounts;
mod coach;
mod early_ends;
mod exercises;
mod fixtures;
mod house_rules;
mod lessons;
mod links;
mod positions;
mod properties;
mod puzzles;
mod records;
mod rules;
mod score_sheets;
mod search_board;
mod support;
mod tool;
mod tux;
mod typed_records;
mod uci;
mod valuation;
mod variations;
