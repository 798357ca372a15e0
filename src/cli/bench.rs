//! `bench`: the search's fingerprint and its speed. `npm run bench wasm` prints the same lines.

use std::time::Instant;

use anyhow::Result;

use super::{print, progress_bar};
use crate::ai::bench;
use crate::rules::Rules;

pub fn run() -> Result<()> {
    let progress = progress_bar(Rules::NAMED.len());
    let mut total = 0;
    for rules in Rules::NAMED {
        let started = Instant::now();
        let nodes = bench(rules);
        let speed = nodes as f64 / started.elapsed().as_secs_f64() / 1e6;
        print(&progress, format_args!("{rules}: {nodes} nodes, {speed:.1} million a second"))?;
        progress.inc(1);
        total += nodes;
    }
    progress.finish_and_clear();
    Ok(print(&progress, format_args!("total: {total} nodes"))?)
}
