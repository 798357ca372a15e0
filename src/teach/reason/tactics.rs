//! The reasons that lie in a move, the answer to it and the move after.

use super::Reason;
use crate::game::Game;
use crate::rules::{House, Pit, Winner};
use crate::teach::board::{has_won, is_kroo, legal, row_total, taken};
use crate::teach::lookahead::{Threat, after, each_turn};

/// Whether `house` ends the game in the mover's favour.
pub fn wins(game: &mut Game, house: House) -> bool {
    let mover = game.position().turn();
    after(game, house, |game, _| has_won(&game.position(), mover)) == Some(true)
}

fn winner(game: &Game) -> Option<Winner> {
    game.position().outcome().map(|outcome| outcome.winner)
}

fn taken_by(game: &Game, house: House) -> u8 {
    taken(&game.position(), house)
}

pub fn at_once(game: &mut Game, house: House, rest: &[House]) -> Option<Reason> {
    let before = game.position();
    if wins(game, house) {
        return Some(Reason::Wins);
    }
    if legal(&before) == [house] {
        let is_hungry = row_total(&before, !before.turn()) == 0;
        return Some(if is_hungry && before.rules().must_feed() { Reason::Feeds } else { Reason::OnlyMove });
    }
    after(game, house, |game, haul| match winner(game) {
        Some(Winner::Draw) => Some(Reason::Draws),
        _ if haul.total() > 0 && is_kroo(&before, Pit::of(before.turn(), house)) => {
            Some(Reason::FiresKroo { seeds: haul.total() })
        }
        _ if haul.total() > 0 => Some(Reason::Takes { seeds: haul.total() }),
        None if game.position().turn() == before.turn() => {
            Some(match rest.first().map(|&next| (next, taken_by(game, next))) {
                Some((next, seeds @ 1..)) => Reason::PlaysAgainToTake { next, seeds },
                _ => Reason::PlaysAgain,
            })
        }
        _ => None,
    })?
}

pub fn next_turn(game: &mut Game, house: House, rest: &[House]) -> Option<Reason> {
    let before = game.position();
    let (threat, left) = (Threat::against(before), Threat::after(game, house)?);
    // A defence is no reason for this house if every house defends as well.
    let defends = legal(&before)
        .into_iter()
        .any(|other| Threat::after(game, other).is_some_and(|worse| worse.most > left.most));

    let is_saved = |&pit: &Pit| before.seeds(pit) > 0 && threat.reaches(pit) && !left.reaches(pit);
    let saved = Pit::row(before.turn()).into_iter().filter(is_saved).max_by_key(|&pit| before.seeds(pit));
    if let Some(saved) = saved.and_then(Pit::house).filter(|_| defends && left.most < threat.most) {
        return Some(Reason::Saves { saved });
    }
    let seeds = after(game, house, |game, _| sure_harvest(game))?;
    if seeds > left.most {
        return Some(Reason::Prepares { seeds });
    }
    if defends && left.most == 0 {
        return Some(Reason::LeavesNothing);
    }
    after(game, house, |game, _| plan(game, rest))?
}

/// The least that the waiting player's next move can take, whatever the mover does first.
fn sure_harvest(game: &mut Game) -> u8 {
    let mut least = u8::MAX;
    each_turn(game, &mut |game, _| {
        let best = legal(&game.position()).into_iter().map(|house| taken_by(game, house)).max();
        least = least.min(best.unwrap_or_default());
    });
    least
}

/// The harvest that follows the opponent's reply in the engine's line, if it is larger than the reply's own.
fn plan(game: &mut Game, line: &[House]) -> Option<Reason> {
    let (&[reply, next], opponent) = (line.first_chunk()?, game.position().turn());
    after(game, reply, |game, lost| {
        let seeds = taken_by(game, next);
        (game.position().turn() != opponent && seeds > lost.total()).then_some(Reason::Plans {
            reply,
            next,
            seeds,
        })
    })?
}
