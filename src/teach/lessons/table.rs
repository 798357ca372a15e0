//! Every lesson, in teaching order.

use super::{Lesson, Part, Stage};
use crate::rules::{House, Pit, Rules, Side};
use crate::teach::exercise::Question;
use crate::teach::goal::Goal;

#[rustfmt::skip]
pub static LESSONS: &[Lesson] = &[
    lesson("oware-sow", Rules::Oware, &[
        idea([0, 3, 0, 0, 0, 0], [0, 0, 2, 0, 0, 1], [21, 21], SOW).naming(&[yours(2)]),
        task([2, 0, 3, 0, 0, 0], [0, 0, 2, 0, 0, 1], [20, 20], land(yours(6))),
        idea([0, 2, 0, 2, 4, 0], [0, 0, 0, 0, 3, 2], [17, 18], land(mine(3))),
        task([4, 4, 4, 4, 4, 4], [4, 4, 4, 4, 4, 4], [0, 0], SOW),
    ]).shared(Rules::OuriPt),
    lesson("oware-count", Rules::Oware, &[
        idea([0, 3, 0, 0, 0, 0], [0, 0, 2, 0, 0, 1], [21, 21], landing(2)),
        task([1, 0, 0, 0, 3, 0], [0, 0, 0, 4, 0, 2], [19, 19], landing(5)).naming(STORES),
        task([0, 2, 7, 0, 1, 0], [3, 0, 0, 4, 0, 1], [15, 15], landing(3)),
        task([0, 1, 0, 2, 0, 8], [0, 3, 0, 0, 4, 0], [15, 15], landing(6)),
        task([2, 0, 0, 11, 0, 1], [0, 4, 0, 4, 0, 0], [13, 13], landing(4)),
    ]).shared(Rules::OuriPt),
    lesson("oware-harvest", Rules::Oware, &[
        idea([0, 2, 0, 0, 3, 0], [0, 1, 0, 0, 4, 0], [19, 19], take(2)).naming(&[mine(2)]),
        task([0, 0, 6, 2, 0, 2], [0, 0, 2, 0, 0, 4], [16, 16], take(3)),
        task([2, 0, 2, 3, 0, 4], [3, 0, 0, 1, 0, 3], [15, 15], take(2)),
    ]).shared(Rules::OuriPt),
    lesson("ouri-single", Rules::OuriPt, &[
        idea([1, 0, 3, 0, 0, 0], [0, 0, 2, 0, 0, 2], [20, 20], SOW).naming(&[yours(1)]),
        task([0, 1, 0, 1, 0, 0], [0, 0, 2, 0, 0, 2], [21, 21], land(yours(5))),
        task([2, 0, 0, 0, 2, 1], [1, 0, 0, 4, 0, 0], [19, 19], take(2)).naming(&[yours(6)]),
    ]),
    lesson("oware-chain", Rules::Oware, &[
        idea([0, 2, 0, 0, 3, 0], [1, 2, 0, 0, 4, 0], [18, 18], take(5)).naming(&[mine(1), mine(2)]),
        task([0, 0, 0, 4, 0, 4], [1, 1, 2, 1, 0, 3], [14, 18], take(9)),
        task([0, 0, 0, 4, 0, 5], [2, 2, 4, 1, 1, 3], [13, 13], take(6)).naming(&[mine(3)]),
    ]).shared(Rules::OuriPt),
    lesson("oware-win", Rules::Oware, &[
        idea([0, 2, 0, 2, 0, 2], [0, 1, 0, 3, 0, 0], [23, 15], take(2)).scored().naming(STORE),
        task([0, 0, 4, 0, 4, 0], [1, 4, 2, 0, 0, 1], [22, 10], take(3)).scored().naming(STORE),
    ]).shared(Rules::OuriPt),
    lesson("oware-lap", Rules::Oware, &[
        idea([0, 0, 12, 0, 0, 0], [0, 4, 0, 0, 4, 0], [14, 14], SOW).naming(&[yours(3)]),
        task([0, 13, 0, 0, 0, 0], [3, 0, 0, 4, 0, 0], [14, 14], landing(2)),
        task([0, 2, 0, 0, 2, 12], [0, 0, 4, 0, 4, 0], [12, 12], take(2)),
    ]).shared(Rules::OuriPt),
    lesson("oware-forfeit", Rules::Oware, &[
        idea([2, 0, 0, 0, 0, 2], [1, 1, 0, 0, 0, 0], [21, 21], land(mine(2))).naming(&[yours(6)]),
        task([0, 0, 0, 3, 0, 2], [1, 2, 0, 0, 0, 0], [20, 20], take(2)),
        task([0, 0, 0, 4, 2, 3], [2, 1, 1, 0, 0, 0], [17, 18], take(5)),
    ]),
    lesson("oware-feed", Rules::Oware, &[
        idea([3, 0, 0, 1, 2, 0], [0, 0, 0, 0, 0, 0], [21, 21], SOW),
        task([4, 2, 5, 2, 1, 0], [0, 0, 0, 0, 0, 0], [17, 17], SOW),
        idea([3, 2, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1], [21, 21], WIN).scored(),
    ]).shared(Rules::OuriPt),
    lesson("ouri-slam", Rules::OuriPt, &[
        idea([0, 2, 0, 0, 4, 2], [1, 1, 0, 0, 0, 0], [19, 19], take(4)).naming(&[mine(1), mine(2)]),
        task([0, 2, 0, 0, 4, 0], [0, 0, 0, 0, 0, 0], [23, 19], SOW),
        task([3, 0, 0, 0, 0, 2], [1, 1, 0, 0, 0, 0], [18, 23], take(4)).scored(),
    ]),
    lesson("oware-cycle", Rules::Oware, &[
        task([1, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [23, 23], play(Goal::Repeat)),
        idea([1, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [23, 23], Question::Winner).scored(),
        task([1, 0, 2, 0, 1, 0], [0, 1, 0, 0, 0, 0], [21, 22], Question::Winner).scored().naming(STORES),
    ]).shared(Rules::OuriPt),
    lesson("oware-defend", Rules::Oware, &[
        idea([0, 1, 0, 0, 3, 0], [0, 0, 0, 0, 0, 2], [21, 21], DEFEND).naming(&[yours(2)]),
        task([1, 2, 0, 0, 3, 0], [0, 0, 0, 0, 2, 2], [19, 19], DEFEND).naming(&[yours(1), yours(2)]),
        task([2, 0, 0, 1, 0, 6], [0, 0, 0, 0, 0, 3], [18, 18], DEFEND),
    ]),
    lesson("ouri-defend", Rules::OuriPt, &[
        idea([0, 2, 0, 0, 3, 0], [0, 0, 0, 0, 0, 2], [21, 20], DEFEND).naming(&[yours(2)]),
        task([3, 2, 0, 2, 0, 0], [0, 0, 0, 0, 1, 3], [19, 18], DEFEND),
        task([2, 0, 2, 0, 6, 0], [0, 0, 0, 0, 3, 1], [17, 17], DEFEND).naming(&[mine(6)]),
    ]),
    lesson("oware-plan", Rules::Oware, &[
        idea([0, 0, 0, 1, 0, 2], [2, 0, 0, 0, 0, 0], [21, 22], plan(2)).naming(&[mine(1)]),
        task([1, 0, 0, 0, 1, 1], [2, 0, 0, 0, 0, 0], [21, 22], plan(2)).naming(&[yours(6)]),
        task([0, 1, 0, 0, 2, 2], [3, 3, 0, 0, 0, 0], [18, 19], plan(2)).naming(&[mine(1), mine(2)]),
    ]),
    lesson("ouri-plan", Rules::OuriPt, &[
        idea([0, 0, 0, 2, 3, 0], [0, 3, 0, 0, 0, 1], [17, 22], plan(2)).naming(&[mine(2)]),
        task([0, 0, 2, 3, 2, 0], [0, 0, 2, 3, 0, 0], [14, 22], plan(2)).naming(&[mine(3), mine(4)]),
    ]),
    strategy("oware-kroo", &[
        idea([2, 0, 0, 0, 0, 15], [0, 0, 0, 0, 3, 0], [14, 14], take(8)).naming(&[yours(6)]),
        idea([0, 0, 2, 2, 0, 13], [0, 0, 0, 1, 0, 2], [10, 18], plan(6)).naming(&[yours(6)]),
        task([1, 0, 0, 3, 15, 0], [0, 0, 1, 0, 0, 4], [8, 16], plan(10)).naming(&[yours(5)]),
    ]),
    strategy("oware-shield", &[
        idea([0, 1, 0, 0, 3, 6], [0, 0, 0, 0, 16, 0], [11, 11], DEFEND).naming(&[mine(5)]),
        idea([2, 0, 3, 0, 1, 0], [0, 0, 0, 0, 17, 0], [13, 12], DEFEND).naming(&[mine(5), yours(5)]),
        task([0, 4, 0, 0, 1, 2], [0, 0, 2, 18, 0, 0], [11, 10], DEFEND).naming(&[mine(4)]),
    ]),
    strategy("oware-reserve", &[
        idea([0, 0, 3, 0, 0, 2], [0, 0, 3, 0, 0, 0], [20, 20], wait(1)),
        task([0, 0, 0, 2, 1, 0], [1, 0, 0, 0, 0, 0], [22, 22], wait(3)),
        task([0, 0, 2, 1, 0, 0], [1, 0, 0, 0, 0, 1], [21, 22], wait(5)),
    ]),
    strategy("oware-starve", &[
        idea([3, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 1], [20, 23], win_in(1)).scored().naming(&[mine(6)]),
        task([1, 0, 0, 0, 1, 0], [0, 0, 0, 0, 2, 0], [21, 23], win_in(2)).scored(),
        task([1, 1, 0, 0, 0, 1], [2, 0, 0, 1, 0, 0], [20, 22], win_in(3)).scored(),
    ]),
    strategy("oware-ending", &[
        idea([2, 1, 3, 0, 0, 0], [0, 0, 0, 0, 1, 0], [19, 22], Question::Winner).scored().naming(STORES),
        task([2, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1], [23, 21], win_in(1)).scored(),
        task([1, 2, 0, 0, 0, 0], [0, 0, 0, 0, 2, 0], [21, 22], win_in(2)).scored(),
    ]),

    lesson("mancala-sow", Rules::Mancala, &[
        idea([0, 3, 0, 0, 0, 0], [0, 0, 2, 0, 0, 1], [0, 0], SOW).naming(&[yours(2)]),
        task([2, 0, 3, 0, 0, 0], [0, 2, 0, 0, 1, 0], [0, 0], land(yours(6))),
        task([3, 3, 3, 3, 3, 3], [3, 3, 3, 3, 3, 3], [0, 0], SOW),
    ]).shared(Rules::Kalah),
    lesson("mancala-oasis", Rules::Mancala, &[
        idea([1, 1, 0, 0, 3, 0], [0, 2, 0, 0, 2, 0], [0, 0], take(1)).naming(STORE),
        task([0, 0, 2, 5, 1, 2], [0, 0, 0, 2, 0, 1], [0, 0], land(mine(2))),
        idea([1, 0, 2, 0, 1, 8], [0, 1, 0, 0, 0, 1], [0, 0], land(yours(1))).naming(MY_STORE),
    ]).shared(Rules::Kalah),
    lesson("mancala-count", Rules::Mancala, &[
        idea([0, 2, 0, 1, 0, 0], [0, 2, 0, 0, 0, 1], [0, 0], landing(2)),
        task([1, 0, 0, 0, 5, 0], [0, 0, 0, 0, 2, 0], [0, 0], landing(5)).naming(STORE),
        task([1, 0, 4, 0, 0, 0], [0, 3, 0, 0, 0, 1], [0, 0], landing(3)),
        task([0, 2, 0, 1, 0, 9], [0, 0, 2, 0, 0, 0], [0, 0], landing(6)).naming(MY_STORE),
        task([2, 0, 1, 12, 0, 1], [1, 0, 0, 0, 3, 0], [0, 0], landing(4)),
    ]).shared(Rules::Kalah),
    lesson("mancala-again", Rules::Mancala, &[
        idea([1, 1, 0, 3, 0, 0], [0, 2, 0, 0, 0, 1], [0, 0], again(1)).naming(STORE),
        task([2, 5, 2, 1, 4, 0], [1, 0, 0, 0, 2, 0], [0, 0], again(1)).naming(STORE),
        task([0, 0, 0, 3, 0, 1], [0, 0, 2, 0, 0, 1], [0, 0], again(2)).naming(STORE),
        task([1, 1, 0, 0, 2, 1], [0, 0, 2, 0, 0, 1], [0, 0], again(3)).naming(STORE),
    ]).shared(Rules::Kalah),
    lesson("mancala-capture", Rules::Mancala, &[
        idea([0, 2, 0, 0, 0, 2], [0, 0, 4, 0, 1, 0], [0, 0], take(4)).naming(&[yours(4), mine(3)]),
        task([2, 0, 1, 0, 1, 0], [0, 0, 3, 5, 0, 0], [0, 0], take(3)),
        task([1, 0, 2, 0, 0, 2], [0, 5, 0, 1, 2, 0], [0, 0], take(5)),
        task([0, 1, 1, 0, 0, 8], [1, 0, 0, 0, 0, 3], [0, 0], take(5)),
    ]),
    lesson("kalah-capture", Rules::Kalah, &[
        idea([0, 2, 0, 0, 0, 2], [0, 0, 4, 0, 1, 0], [0, 0], take(5)).naming(&[yours(4), mine(3)]),
        task([2, 0, 1, 0, 1, 0], [0, 0, 3, 5, 0, 0], [0, 0], take(4)),
        task([1, 0, 2, 0, 0, 2], [0, 5, 0, 1, 2, 0], [0, 0], take(6)),
    ]),
    lesson("mancala-ending", Rules::Mancala, &[
        idea([0, 0, 0, 0, 0, 1], [0, 0, 2, 0, 0, 0], [9, 9], WIN).scored(),
        task([0, 0, 0, 0, 0, 0], [3, 0, 2, 0, 1, 0], [16, 14], Question::Winner).scored().naming(STORES),
        task([4, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0], [15, 16], Question::Winner).scored(),
        task([0, 0, 0, 0, 2, 1], [0, 0, 1, 0, 0, 0], [10, 12], WIN).scored(),
    ]),
    lesson("kalah-ending", Rules::Kalah, &[
        idea([0, 0, 0, 0, 0, 1], [0, 0, 2, 0, 0, 0], [11, 9], WIN).scored(),
        task([3, 0, 0, 0, 0, 2], [0, 0, 0, 0, 0, 1], [10, 13], win_in(1)).scored().naming(&[mine(6)]),
        task([0, 0, 0, 0, 2, 1], [0, 0, 1, 0, 0, 0], [10, 11], WIN).scored(),
    ]),
    lesson("mancala-defend", Rules::Mancala, DEFENDING_FROM_OPPOSITE),
    lesson("kalah-defend", Rules::Kalah, DEFENDING_FROM_OPPOSITE),
    lesson("mancala-plan", Rules::Mancala, &[
        idea([0, 2, 0, 0, 0, 1], [0, 0, 4, 0, 0, 1], [0, 0], combo(5)),
        task([1, 0, 3, 0, 0, 1], [5, 0, 0, 0, 0, 2], [0, 0], combo(6)),
        task([2, 1, 2, 0, 0, 0], [2, 0, 3, 0, 0, 0], [0, 0], plan(2)).naming(&[mine(1), mine(3)]),
    ]),
    lesson("kalah-plan", Rules::Kalah, &[
        idea([1, 2, 0, 0, 0, 1], [0, 0, 4, 0, 0, 1], [0, 0], combo(6)),
        task([1, 0, 3, 0, 0, 1], [5, 0, 0, 0, 0, 2], [0, 0], combo(7)),
    ]),
];

const DEFENDING_FROM_OPPOSITE: &[Stage] = &[
    idea([1, 0, 3, 0, 0, 0], [0, 0, 1, 0, 0, 2], [0, 0], DEFEND).naming(&[yours(3)]),
    task([0, 2, 2, 0, 0, 4], [1, 0, 0, 0, 0, 2], [0, 0], DEFEND),
];

const SOW: Question = play(Goal::Sow);
const DEFEND: Question = play(Goal::LeaveNothing);
const WIN: Question = play(Goal::Win);

const STORE: &[Pit] = &[Pit::store(Side::South)];
const MY_STORE: &[Pit] = &[Pit::store(Side::North)];
const STORES: &[Pit] = &[Pit::store(Side::South), Pit::store(Side::North)];

const fn lesson(id: &'static str, rules: Rules, stages: &'static [Stage]) -> Lesson {
    Lesson { id, rules, shared_with: None, part: Part::Basics, stages }
}

const fn strategy(id: &'static str, stages: &'static [Stage]) -> Lesson {
    Lesson { part: Part::Strategy, ..lesson(id, Rules::Oware, stages) }
}

impl Lesson {
    const fn shared(self, with: Rules) -> Self {
        Self { shared_with: Some(with), ..self }
    }
}

const fn task(south: [u8; 6], north: [u8; 6], stores: [u8; 2], question: Question) -> Stage {
    Stage { rows: [south, north], stores, question, named: &[], is_new: false, is_scored: false }
}

const fn idea(south: [u8; 6], north: [u8; 6], stores: [u8; 2], question: Question) -> Stage {
    Stage { is_new: true, ..task(south, north, stores, question) }
}

impl Stage {
    const fn scored(self) -> Self {
        Self { is_scored: true, ..self }
    }

    const fn naming(self, named: &'static [Pit]) -> Self {
        Self { named, ..self }
    }
}

/// A house of the pupil's, as Tux calls it.
const fn yours(house: usize) -> Pit {
    Pit::of(Side::South, House::ALL[house - 1])
}

const fn mine(house: usize) -> Pit {
    Pit::of(Side::North, House::ALL[house - 1])
}

const fn play(goal: Goal) -> Question {
    Question::Play { goal }
}

const fn land(pit: Pit) -> Question {
    play(Goal::Land { pit })
}

const fn landing(house: usize) -> Question {
    Question::Landing { house: House::ALL[house - 1] }
}

const fn take(seeds: u8) -> Question {
    play(Goal::TakeMost { seeds })
}

const fn again(count: u8) -> Question {
    play(Goal::ExtraTurns { count })
}

const fn combo(seeds: u8) -> Question {
    play(Goal::TakeInOneTurn { seeds })
}

const fn plan(seeds: u8) -> Question {
    play(Goal::TakeInTwoTurns { seeds })
}

const fn wait(count: u8) -> Question {
    play(Goal::Wait { count })
}

const fn win_in(count: u8) -> Question {
    play(Goal::WinInTurns { count })
}
