//! What a position is worth to the player to move.

/// Hundredths of a seed. Beyond [`PROVEN`] either way, the result is certain.
pub type Score = i32;

pub const SEED: Score = 100;
/// No guess is larger than this.
pub const LARGEST_GUESS: Score = 7_200;
pub const PROVEN: Score = 10_000;
pub const INFINITE: Score = 20_000;
/// The longest line searched. It is under [`SEED`], so that margin counts before haste.
pub const MAX_PLY: usize = 96;

pub fn in_seeds(score: Score) -> f64 {
    f64::from(score) / f64::from(SEED)
}

pub fn is_proven(score: Score) -> bool {
    score.abs() >= PROVEN
}

/// A certain result, `ply` moves from the root: a larger margin is better, then a quicker win.
pub fn proven(margin: i32, ply: usize) -> Score {
    margin.signum() * (PROVEN + margin.abs() * SEED + (MAX_PLY - ply) as Score)
}

/// The margin that [`proven`] was given.
pub fn proven_margin(score: Score) -> i32 {
    score.signum() * ((score.abs() - PROVEN) / SEED).max(1)
}

/// The same result, had it been `plies` moves nearer.
pub fn nearer(score: Score, plies: i32) -> Score {
    if !is_proven(score) {
        return score;
    }
    score + score.signum() * plies
}
