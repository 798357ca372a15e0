//! The lesson that fits what went wrong in a game. It asks no engine, so it is there as the game ends.

use super::lessons::Lesson;
use super::lookahead::{Horizon, is_kroo, lead, taken};
use crate::game::{Action, Game};
use crate::rules::{House, Pit, Position, Side, Step};

/// The last moves that are looked at. A record can hold far more than people play.
const MOST_MOVES: usize = 300;
/// A habit that cost fewer seeds than this in a whole game is not what lost it.
const LEAST_COST: i16 = 4;

/// The lesson on whatever cost `side` most seeds or, if nothing plain did, on thinking ahead.
pub fn remedy(game: &Game, side: Side) -> Option<Lesson> {
    let sown = game.history().iter().rev().take(MOST_MOVES).filter_map(|&(from, action)| match action {
        Action::Sow(house) => Some((from, house)),
        Action::End(_) => None,
    });
    let own = sown.clone().filter(|(from, _)| from.turn() == side);
    let mut slips: Vec<(&str, i16)> = own.filter_map(|(from, house)| slip(from, house)).collect();
    slips.extend(sown.take(1).map(|(from, house)| ("reserve", swept_from(from, house, side))));

    let cost = |lesson: Lesson| -> i16 {
        let is_taught = |topic| match (topic, lesson.topic()) {
            ("harvest", "capture") | ("shield", "defend") | ("reserve", "ending") => true,
            (topic, taught) => topic == taught,
        };
        let least = if lesson.topic() == "plan" { LEAST_COST - 1 } else { 0 };
        least + slips.iter().filter(|&&(topic, _)| is_taught(topic)).map(|&(_, seeds)| seeds).sum::<i16>()
    };
    // Of equals the earlier is taken, except that a kroo has a lesson of its own, later than `defend`.
    Lesson::course(game.start().rules()).min_by_key(|&lesson| (-cost(lesson), lesson.topic() != "shield"))
}

/// The topic that `house` shows a need of, and the seeds that it lost by the end of the answer.
fn slip(from: Position, house: House) -> Option<(&'static str, i16)> {
    let kept = |house| Horizon::after(from, house, 1, lead);
    let best = from.legal_moves().max_by_key(|&other| kept(other))?;
    let (to, steps) = played(from, house);
    let fires_kroo = |reply| is_kroo(to, Pit::of(to.turn(), reply)) && taken(to, reply) > 0;
    let topic = if steps.iter().any(|step| matches!(step, Step::Forfeit { .. })) {
        "forfeit"
    } else if taken(from, best) > taken(from, house) {
        if taken(from, house) > 0 && from.rules().must_feed() { "chain" } else { "harvest" }
    } else if from.rules().sows_into_store() && played(from, best).0.turn() == from.turn() {
        "again"
    } else if to.legal_moves().any(fires_kroo) {
        "shield"
    } else {
        "defend"
    };
    // What the last move gives away is the rows, which are counted apart.
    to.outcome().is_none().then(|| (topic, kept(best) - kept(house)))
}

/// How many more seeds than `side` the opponent swept up, if `house` ended the game.
fn swept_from(from: Position, house: House, side: Side) -> i16 {
    let swept = |step: &Step| match *step {
        Step::Sweep { pit, seeds, .. } => i16::from(seeds) * if pit.owner() == side { -1 } else { 1 },
        _ => 0,
    };
    played(from, house).1.iter().map(swept).sum()
}

fn played(from: Position, house: House) -> (Position, Vec<Step>) {
    let mut steps = Vec::new();
    (from.play_observed(house, &mut steps).unwrap_or(from), steps)
}
