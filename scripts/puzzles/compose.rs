//! Makes a puzzle of a position, if it holds a sound one, and grades it.

use std::iter::once;

use sementes::rules::{Pit, Position, Side};
use sementes::teach::goal::{Attempt, Goal, UNDECIDED};
use sementes::teach::puzzles::{Puzzle, Theme};

/// The most effort that grades 1, 2 and 3 ask for.
const GRADE_LIMITS: [usize; 3] = [7, 13, 20];
const LONGEST_SOLUTION: usize = 7;
/// A Mancala ending has at most this many seeds left in play.
const ENDING_SEEDS: u8 = 10;
/// In an Oware ending, South's store holds at least this many.
const NEARLY_WON: u8 = 18;

/// The puzzle has no id yet.
pub fn compose(position: Position, theme: Theme) -> Option<Puzzle> {
    let fewest_choices = if theme == Theme::Ending { 2 } else { 3 };
    if position.legal_moves().count() < fewest_choices {
        return None;
    }
    let start = Attempt::new(position, goal(position, theme)?);
    if !has_one_way(start) {
        return None;
    }
    let line: Vec<Attempt> = once(start).chain(start.line().map(|(_, next)| next)).collect();
    if line.len() > LONGEST_SOLUTION + 1 || !fits(theme, &line) || !reads_one_way(start) {
        return None;
    }
    let effort = effort(&line);
    let grade = 1 + GRADE_LIMITS.iter().filter(|&&limit| effort > limit).count() as u8;
    Some(Puzzle { id: 0, position, goal: start.goal, theme, grade })
}

/// The theme's goal, asking for the most that South can force.
fn goal(position: Position, theme: Theme) -> Option<Goal> {
    let utmost = |least: u8, goal: fn(u8) -> Goal| {
        let shortfall = Attempt::new(position, goal(u8::MAX)).value();
        u8::try_from(shortfall + i16::from(u8::MAX)).ok().filter(|&amount| amount >= least).map(goal)
    };
    match theme {
        Theme::Take => utmost(2, |seeds| Goal::TakeMost { seeds }),
        Theme::Again => utmost(2, |count| Goal::ExtraTurns { count }),
        Theme::Defend => Some(Goal::LeaveNothing),
        Theme::Combo => utmost(4, |seeds| Goal::TakeInOneTurn { seeds }),
        Theme::Plan => utmost(2, |seeds| Goal::TakeInTwoTurns { seeds }),
        Theme::Ending if !position.rules().can_cycle() => is_close_ending(position).then_some(Goal::Win),
        // Oware's endings can run for ever, so these have a limit: the fewest turns that win.
        Theme::Ending => (1..=3)
            .filter(|_| position.store(Side::South) >= NEARLY_WON)
            .map(|count| Goal::WinInTurns { count })
            .find(|&goal| Attempt::new(position, goal).succeeds())
            .filter(|&goal| goal != Goal::WinInTurns { count: 1 }),
    }
}

fn is_close_ending(position: Position) -> bool {
    let in_play: u8 = position.pits()[..12].iter().sum();
    in_play <= ENDING_SEEDS && position.store(Side::South).abs_diff(position.store(Side::North)) < in_play
}

/// Whatever North replies, South has exactly one right move at each step, and every other is refuted.
fn has_one_way(attempt: Attempt) -> bool {
    if let Some(margin) = attempt.margin() {
        // A win within some turns ends on South's move, so nobody need wonder whether North's reply counts.
        let is_timed = matches!(attempt.goal, Goal::WinInTurns { .. });
        return margin >= 0 && !(is_timed && attempt.position.turn() == Side::South);
    }
    // Where an extra move is a rarity, "in two turns" would mislead.
    if attempt.position.rules().must_feed() && attempt.options().any(|(_, next)| plays_again(attempt, next)) {
        return false;
    }
    if attempt.position.turn() == Side::North {
        return attempt.options().all(|(_, next)| has_one_way(next));
    }
    let (right, wrong): (Vec<_>, Vec<_>) =
        attempt.options().map(|(_, next)| next).partition(|next| next.succeeds());
    let is_refuted = |next: &Attempt| attempt.goal != Goal::Win || next.value() < UNDECIDED;
    matches!(right[..], [next] if has_one_way(next)) && wrong.iter().all(is_refuted)
}

fn plays_again(before: Attempt, after: Attempt) -> bool {
    after.position.turn() == before.position.turn()
}

/// Whether the solution shows what its theme promises.
fn fits(theme: Theme, line: &[Attempt]) -> bool {
    let [.., before_last, last] = line else { return false };
    let ends_turn_with_a_catch =
        last.position.turn() == Side::North && last.taken() >= before_last.taken() + 2;
    let steps = line[..line.len() - 1].iter().filter(|attempt| attempt.position.turn() == Side::South);
    match theme {
        Theme::Take => ends_turn_with_a_catch,
        Theme::Again | Theme::Defend => true,
        Theme::Combo => ends_turn_with_a_catch && line.len() > 2,
        Theme::Plan => ends_turn_with_a_catch && has_reply(line),
        // Pressing the only house that has seeds is no puzzle, so one such step is the most.
        Theme::Ending => steps.filter(|attempt| attempt.options().count() == 1).count() <= 1,
    }
}

fn has_reply(line: &[Attempt]) -> bool {
    line[..line.len() - 1].iter().any(|attempt| attempt.position.turn() == Side::North)
}

/// Keeps out the positions where a goal's small print would matter: no line of play ends the game, and
/// where the goal speaks of one move, none earns another.
fn reads_one_way(attempt: Attempt) -> bool {
    let is_about_one_move = matches!(attempt.goal, Goal::TakeMost { .. } | Goal::LeaveNothing);
    let is_plain = |next: Attempt| {
        let is_two_moves = is_about_one_move && plays_again(attempt, next);
        next.position.outcome().is_none() && !is_two_moves && reads_one_way(next)
    };
    let is_about_the_end = matches!(attempt.goal, Goal::Win | Goal::WinInTurns { .. });
    is_about_the_end || attempt.margin().is_some() || attempt.options().all(|(_, next)| is_plain(next))
}

/// How much a solver has to see: the moves to look ahead, the heaps too big to take in at a glance, the seeds
/// to count, the houses to rule out, and the wrong moves that tempt by taking something at once.
fn effort(line: &[Attempt]) -> usize {
    let unplayed_reply = usize::from(line[0].goal == Goal::LeaveNothing);
    let biggest_heap = line[0].position.pits().into_iter().take(12).max().unwrap_or_default();
    let mut effort = 2 * (line.len() - 2 + unplayed_reply) + usize::from(biggest_heap.saturating_sub(5));
    for (attempt, next) in line.iter().zip(&line[1..]) {
        let Some((house, _)) = attempt.best() else { continue };
        let side = attempt.position.turn();
        effort += usize::from(attempt.position.seeds(Pit::of(side, house))).div_ceil(2);
        if side == Side::South {
            let wrong = || attempt.options().filter(|(_, other)| other.position != next.position);
            let tempts = wrong().any(|(_, other)| other.taken() >= attempt.taken() + 2);
            effort += wrong().count() + 3 * usize::from(tempts);
        }
    }
    effort
}
