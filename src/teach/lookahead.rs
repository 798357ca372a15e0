//! Trying moves out, and measuring what they lead to.

use super::board::{legal, next};
use crate::game::Game;
use crate::rules::{House, Pit, Position, Setup, Side, Step};

/// An exact search of a few turns, in which `side` wants `worth` high and the opponent wants it low.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    side: Side,
    worth: fn(&Position, Side) -> i16,
}

impl Horizon {
    /// The `worth` that the mover can force by playing `house`, once each player has had `turns`.
    pub fn after(from: &Position, house: House, turns: u8, worth: fn(&Position, Side) -> i16) -> i16 {
        Self { side: from.turn(), worth }.play(from, house, 2 * turns, i16::MIN, i16::MAX)
    }

    fn play(self, from: &Position, house: House, turns: u8, mut floor: i16, mut ceiling: i16) -> i16 {
        let to = &next(from, house);
        let turns = turns - u8::from(to.turn() != from.turn());
        if turns == 0 || to.outcome().is_some() {
            return (self.worth)(to, self.side);
        }
        let is_own = to.turn() == self.side;
        for house in legal(to) {
            let value = self.play(to, house, turns, floor, ceiling);
            if is_own {
                floor = floor.max(value);
            } else {
                ceiling = ceiling.min(value);
            }
            if floor >= ceiling {
                break;
            }
        }
        if is_own { floor } else { ceiling }
    }
}

/// The seeds harvested or captured from each pit. Those sown into an oasis, or swept up at the end, are not.
#[derive(Clone, Copy, Default)]
pub(super) struct Haul([u8; Pit::COUNT]);

impl Haul {
    fn with(mut self, steps: &[Step]) -> Self {
        for step in steps {
            if let Step::Harvest { pit, seeds, .. } = step {
                self.0[pit.index()] += seeds;
            }
        }
        self
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }
}

/// Shows `look` the game after `house`, unless that cannot be played.
pub(super) fn after<T>(game: &mut Game, house: House, look: impl FnOnce(&mut Game, Haul) -> T) -> Option<T> {
    let steps = game.play(house).ok()?;
    let seen = look(game, Haul::default().with(&steps));
    game.undo();
    Some(seen)
}

/// Shows `look` the end of every turn that the mover could take, extra moves included.
pub(super) fn each_turn(game: &mut Game, look: &mut dyn FnMut(&mut Game, Haul)) {
    go_on(game, Haul::default(), look);
}

fn go_on(game: &mut Game, so_far: Haul, look: &mut dyn FnMut(&mut Game, Haul)) {
    for house in legal(&game.position()) {
        let Ok(steps) = game.play(house) else { continue };
        if matches!(steps.last(), Some(Step::ExtraTurn { .. })) {
            go_on(game, so_far.with(&steps), look);
        } else {
            look(game, so_far.with(&steps));
        }
        game.undo();
    }
}

/// What the mover could take in one turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Threat {
    pub most: u8,
    reached: [bool; Pit::COUNT],
}

impl Threat {
    fn of(game: &mut Game) -> Self {
        let mut threat = Self::default();
        each_turn(game, &mut |_, haul| {
            threat.most = threat.most.max(haul.total());
            for (reached, seeds) in threat.reached.iter_mut().zip(haul.0) {
                *reached |= seeds > 0;
            }
        });
        threat
    }

    /// What the opponent could take if the mover were to pass.
    pub fn against(position: Position) -> Self {
        let passed = Setup { pits: position.pits(), turn: !position.turn() }.validate(position.rules());
        passed.map_or(Self::default(), |passed| Self::of(&mut Game::new(passed)))
    }

    /// What the opponent could take once `house` is played, if it is then their turn.
    pub fn after(game: &mut Game, house: House) -> Option<Self> {
        let mover = game.position().turn();
        after(game, house, |game, _| {
            let position = game.position();
            (position.turn() != mover && position.outcome().is_none()).then(|| Self::of(game))
        })?
    }

    pub fn reaches(self, pit: Pit) -> bool {
        self.reached[pit.index()]
    }
}
