//! The lesson that fits what went wrong in a game. It asks no engine, so it is there as the game ends.

use super::board::{is_kroo, lead, legal, sown, taken};
use super::lessons::Lesson;
use super::lookahead::Horizon;
use crate::game::{Action, Game};
use crate::rules::{House, Pit, Position, Side, Step};

/// The last moves that are looked at. A record can hold far more than people play.
const MOST_MOVES: usize = 300;
/// A habit that cost no more seeds than this in a whole game is not what lost it.
const TRIFLE: i16 = 2;

/// A way of losing seeds, by the topics of the lessons that teach it. The first that a course has is the one.
type Habit = &'static [&'static str];

/// The lesson on whatever cost `side` most seeds or, if nothing plain did, on thinking ahead.
/// House rules may have no lesson on a habit, which is then passed over.
pub fn remedy(game: &Game, side: Side) -> Option<Lesson> {
    let mut slips: Vec<(Habit, i16)> = Vec::new();
    for (from, action) in game.history().iter().rev().take(MOST_MOVES) {
        if let Action::Sow(house) = *action {
            slips.extend(slip(from, house, side));
        }
    }
    let course: Vec<Lesson> = Lesson::course(game.start().rules()).collect();
    let lesson_on =
        |habit: Habit| habit.iter().find_map(|&topic| course.iter().find(|it| it.topic() == topic));
    let mut worst: (Habit, i16) = (&["plan"], TRIFLE);
    for &(habit, _) in &slips {
        let cost = slips.iter().filter(|(other, _)| other[0] == habit[0]).map(|(_, seeds)| seeds).sum();
        if cost > worst.1 && lesson_on(habit).is_some() {
            worst = (habit, cost);
        }
    }
    lesson_on(worst.0).copied()
}

/// The seeds that `side` lost through `house`: by the end of the answer to it, or as the rows were swept up.
fn slip(from: &Position, house: House, side: Side) -> Option<(Habit, i16)> {
    let (to, steps) = &sown(from, house);
    if to.outcome().is_some() {
        let swept = |step: &Step| match *step {
            Step::Sweep { store, seeds, .. } => i16::from(seeds) * if store.owner() == side { -1 } else { 1 },
            _ => 0,
        };
        return Some((&["reserve", "ending", "feed"], steps.iter().map(swept).sum()));
    }
    if from.turn() != side {
        return None;
    }
    let kept = |house| Horizon::after(from, house, 1, lead);
    let best = legal(from).into_iter().max_by_key(|&other| kept(other))?;
    let fires_kroo = |reply| is_kroo(to, Pit::of(to.turn(), reply)) && taken(to, reply) > 0;
    let habit: Habit = match (taken(from, house), taken(from, best)) {
        _ if steps.iter().any(|step| matches!(step, Step::Forfeit { .. })) => &["forfeit"],
        (0, 1..) => &["harvest", "capture"],
        (some, more) if more > some => &["chain", "capture"],
        _ if sown(from, best).0.turn() == side => &["again", "slam"],
        _ if House::ALL.into_iter().any(fires_kroo) => &["shield", "defend"],
        _ => &["defend"],
    };
    Some((habit, kept(best) - kept(house)))
}
