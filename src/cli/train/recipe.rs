//! How each shipped network was made. With these and no other flag, `train` writes the same bytes again.

use crate::rules::Rules;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub blocks: u8,
    pub rounds: u32,
    pub lines: u32,
    pub endgame_seeds: u8,
    pub decay: f32,
}

const RECIPES: &[(Rules, Recipe)] = &[
    (Rules::Oware, Recipe { blocks: 3, rounds: 140, lines: 70, endgame_seeds: 12, decay: 0.025 }),
    (Rules::OuriPt, Recipe { blocks: 2, rounds: 36, lines: 40, endgame_seeds: 11, decay: 0.07 }),
    (Rules::Mancala, Recipe { rounds: 70, ..SMALL }),
];

/// For `kalah`, and for a rule set with no recipe of its own.
const SMALL: Recipe = Recipe { blocks: 1, rounds: 30, lines: 40, endgame_seeds: 11, decay: 0.02 };

impl Recipe {
    pub fn of(rules: Rules) -> Recipe {
        RECIPES.iter().find(|&&(owner, _)| owner == rules).map_or(SMALL, |&(_, recipe)| recipe)
    }
}
