//! Why a move is good, in terms that a child can check by counting seeds.

use serde::Serialize;

use super::lookahead::{Threat, after, each_turn};
use crate::game::Game;
use crate::rules::{House, Pit, Side, Winner};

/// A fact about a move. The first that holds is the one given.
///
/// To take is to harvest or capture, and a turn includes its extra moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    /// It ends the game, and the mover wins.
    Wins,
    /// The opponent's empty row must be fed, and no other house can be played.
    Feeds,
    /// No other house can be played.
    OnlyMove,
    /// It ends the game in a draw.
    Draws,
    /// It takes these seeds.
    Takes { seeds: u8 },
    /// The mover plays again, and `next` then takes these seeds.
    PlaysAgainToTake { next: House, seeds: u8 },
    /// The mover plays again.
    PlaysAgain,
    /// This house was in danger and no longer is, and the opponent can take less than before.
    Saves { saved: House },
    /// However the opponent answers, the mover's next move can take at least these seeds.
    Prepares { seeds: u8 },
    /// The opponent can take nothing next turn, and could have after some other house.
    LeavesNothing,
    /// If the opponent answers with `reply`, as the engine expects, `next` takes these seeds.
    Plans { reply: House, next: House, seeds: u8 },
    /// The gain lies too far ahead to be put simply.
    NothingSimple,
}

impl Reason {
    /// The reason for the first house of `line`, which goes on with best play for both.
    pub fn of(game: &Game, line: &[House]) -> Self {
        let game = &mut game.clone();
        let Some((&house, rest)) = line.split_first() else { return Self::NothingSimple };
        at_once(game, house, rest).or_else(|| next_turn(game, house, rest)).unwrap_or(Self::NothingSimple)
    }

    /// A reason to prefer the first house of `line` to that of `rival`: one that does not hold of both.
    pub fn against(game: &Game, line: &[House], rival: &[House]) -> Self {
        let game = &mut game.clone();
        let mut reasons = |line: &[House]| match line.split_first() {
            Some((&house, rest)) => [at_once(game, house, rest), next_turn(game, house, rest)],
            None => [None; 2],
        };
        let matched = reasons(rival);
        let tells_apart = |&own: &Self| !matched.iter().flatten().any(|other| other.matches(own));
        reasons(line).into_iter().flatten().find(tells_apart).unwrap_or(Self::NothingSimple)
    }

    /// Whether this says as much as `other` does.
    fn matches(self, other: Self) -> bool {
        match (self, other) {
            (Self::Takes { seeds }, Self::Takes { seeds: least })
            | (Self::Prepares { seeds }, Self::Prepares { seeds: least }) => seeds >= least,
            (Self::PlaysAgainToTake { .. }, Self::PlaysAgain) => true,
            _ => self == other,
        }
    }
}

/// Whether `house` ends the game in the mover's favour.
pub(super) fn wins(game: &mut Game, house: House) -> bool {
    let mover = match game.position().turn() {
        Side::South => Winner::South,
        Side::North => Winner::North,
    };
    after(game, house, |game, _| winner(game)) == Some(Some(mover))
}

fn winner(game: &Game) -> Option<Winner> {
    game.position().outcome().map(|outcome| outcome.winner)
}

fn taken_by(game: &mut Game, house: House) -> u8 {
    after(game, house, |_, haul| haul.total()).unwrap_or_default()
}

fn at_once(game: &mut Game, house: House, rest: &[House]) -> Option<Reason> {
    let before = game.position();
    if wins(game, house) {
        return Some(Reason::Wins);
    }
    if before.legal_moves().eq([house]) {
        let is_hungry = Pit::row(!before.turn()).into_iter().all(|pit| before.seeds(pit) == 0);
        return Some(if is_hungry && before.rules().must_feed() { Reason::Feeds } else { Reason::OnlyMove });
    }
    after(game, house, |game, haul| match winner(game) {
        Some(Winner::Draw) => Some(Reason::Draws),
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

fn next_turn(game: &mut Game, house: House, rest: &[House]) -> Option<Reason> {
    let before = game.position();
    let (threat, left) = (Threat::against(before), Threat::after(game, house)?);
    // A defence is no reason for this house if every house defends as well.
    let defends = before
        .legal_moves()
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
        let best = game.position().legal_moves().map(|house| taken_by(game, house)).max();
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
