//! How the histories of two games stand to each other.

use serde::Serialize;

use super::{Action, Game};
use crate::rules::{EarlyEnd, Position, Side};

/// How one game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    Same,
    /// The other goes on from where this one stands.
    Earlier,
    /// This one goes on from where the other stands.
    Later,
    /// From one start, each has taken an action that the other has not.
    Diverged,
    /// Their rules or their starts differ.
    Unrelated,
}

/// What a game that a friend sent brings to our own copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Same,
    /// Only what the friend may do: their moves, their resignation, or a yes to our offer.
    Turn,
    /// Our copy has gone further.
    Old,
    /// It also moves, resigns or agrees for us.
    Oversteps,
    Differs,
}

/// So many moves ahead, advice about a position is still advice about the game.
const NEAR_MOVES: u8 = 4;

impl Game {
    pub fn compare(&self, other: &Self) -> Relation {
        self.relation(self.history(), other, other.history())
    }

    /// The same, as if neither game had been ended early.
    pub fn compare_moves(&self, other: &Self) -> Relation {
        self.relation(self.sowings(), other, other.sowings())
    }

    /// How many moves the two games have in common.
    pub fn shared_moves(&self, other: &Self) -> usize {
        shared(self.sowings(), other.sowings())
    }

    /// The turns taken after the first `moves`. An extra move belongs to the turn that earned it.
    pub fn turns_after(&self, moves: usize) -> usize {
        let later = self.sowings().get(moves..).unwrap_or_default();
        later.chunk_by(|(one, _), (next, _)| one.turn() == next.turn()).count()
    }

    /// The actions since `side` last moved.
    pub fn unseen_by(&self, side: Side) -> usize {
        let is_others = |(before, action): &&(Position, Action)| {
            before.turn() != side || matches!(action, Action::End(_))
        };
        self.history().iter().rev().take_while(is_others).count()
    }

    /// What `sent` brings to this game, in which we play `seat` and may have made an `offer` to end,
    /// and the game as it then stands.
    ///
    /// ```
    /// use sementes::game::{Game, Reply};
    /// use sementes::rules::{House, Position, Rules, Side};
    ///
    /// let mut ours = Game::new(Position::start(Rules::default()));
    /// ours.play(House::new(1)?)?;
    /// let mut sent = ours.clone();
    /// sent.play(House::new(2)?)?;
    /// assert_eq!(ours.receive(&sent, Side::South, None).0, Reply::Turn);
    /// sent.play(House::new(3)?)?;
    /// assert_eq!(ours.receive(&sent, Side::South, None).0, Reply::Oversteps);
    /// # Ok::<(), sementes::rules::RuleError>(())
    /// ```
    pub fn receive(&self, sent: &Self, seat: Side, offer: Option<EarlyEnd>) -> (Reply, Self) {
        let resignation = EarlyEnd::resignation(!seat);
        let has_resigned = sent.early_end() == Some(resignation);
        let moves = sent.compare_moves(self);
        // A resignation may cross a move on its way, and then stands on both devices.
        if has_resigned && moves == Relation::Earlier {
            let mut ours = self.clone();
            if self.early_end() == Some(resignation) {
                return (Reply::Same, ours);
            }
            if ours.end_early(resignation).is_ok() {
                return (Reply::Turn, ours);
            }
        }
        let reply = match sent.compare(self) {
            _ if moves == Relation::Later && self.early_end() == Some(EarlyEnd::resignation(seat)) => {
                Reply::Old
            }
            Relation::Same => Reply::Same,
            Relation::Earlier => Reply::Old,
            Relation::Diverged | Relation::Unrelated => Reply::Differs,
            Relation::Later => {
                let mut added = sent.sowings().iter().skip(self.sowings().len());
                let may_end = has_resigned || sent.early_end().is_none() || sent.early_end() == offer;
                if may_end && added.all(|(before, _)| before.turn() != seat) {
                    Reply::Turn
                } else {
                    Reply::Oversteps
                }
            }
        };
        (reply, sent.clone())
    }

    /// Whether advice about `position` is advice about this game: its houses have stood so, or soon can.
    pub fn is_about(&self, position: Position) -> bool {
        fn reaches(from: Position, wanted: Position, moves: u8) -> bool {
            let mut next = from.legal_moves().filter_map(|house| from.play(house).ok());
            from.pits()[..12] == wanted.pits()[..12]
                || (moves > 0 && next.any(|next| reaches(next, wanted, moves - 1)))
        }
        position.rules() == self.position().rules()
            && (reaches(self.position(), position, NEAR_MOVES)
                || self.history().iter().any(|&(before, _)| reaches(before, position, 0)))
    }

    fn sowings(&self) -> &[(Position, Action)] {
        &self.history()[..self.history().len() - usize::from(self.early_end().is_some())]
    }

    fn relation(&self, ours: &[(Position, Action)], other: &Self, theirs: &[(Position, Action)]) -> Relation {
        let shared = shared(ours, theirs);
        match (ours.len() > shared, theirs.len() > shared) {
            _ if self.start() != other.start() => Relation::Unrelated,
            (false, false) => Relation::Same,
            (false, true) => Relation::Earlier,
            (true, false) => Relation::Later,
            (true, true) => Relation::Diverged,
        }
    }
}

fn shared(one: &[(Position, Action)], other: &[(Position, Action)]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
