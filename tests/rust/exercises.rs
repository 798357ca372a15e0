//! How lessons and puzzles answer a pupil.

use sementes::notation::Move;
use sementes::rules::{Ending, House, Outcome, Pit, Position, Refusal, Rules, Side, Step, Winner};
use sementes::teach::exercise::{Answer, Exercise, Feedback, Judgement, Question, Shown};
use sementes::teach::feat::Feat;
use sementes::teach::flaw::Flaw;
use sementes::teach::goal::Goal;
use sementes::teach::lessons::{LESSONS, Lesson};
use sementes::teach::puzzles::Puzzle;

use crate::support::house;

pub fn answers() -> impl Iterator<Item = Answer> {
    let houses = House::ALL.map(Answer::House);
    let winners = [Winner::South, Winner::North, Winner::Draw].map(Answer::Winner);
    houses.into_iter().chain((0..Pit::COUNT).map(Answer::Pit)).chain(winners)
}

/// Gives every answer at every step, checks what is said of the wrong ones, and returns the lines that solve.
fn solve(exercise: Exercise, lines: &mut Vec<String>, so_far: &str) {
    let start = exercise.position();
    for answer in answers() {
        let mut tried = exercise;
        let Some(Feedback { judgement, line }) = tried.answer(answer) else {
            let is_play = matches!((exercise.question(), answer), (Question::Play { .. }, Answer::House(_)));
            assert!(!is_play, "no feedback on {answer:?} in {}", exercise.position());
            continue;
        };
        let mut position = exercise.position();
        let mut letters = so_far.to_owned();
        for shown in &line {
            if let Some(played) = shown.played {
                assert_eq!((played.side, Ok(shown.after)), (position.turn(), position.play(played.house)));
                letters.push(played.letter());
            }
            position = shown.after;
        }
        match judgement {
            Judgement::Solved { feat } => {
                assert!(was_achieved(feat, exercise, position, &line), "{feat:?} after {letters} in {start}");
                lines.push(letters);
            }
            Judgement::GoOn => solve(tried, lines, &letters),
            Judgement::Wrong { flaw } => {
                assert_eq!(tried.position(), exercise.position());
                let steps: Vec<Step> = line.iter().flat_map(|shown| shown.steps.clone()).collect();
                assert!(is_true(flaw, start, position, &steps), "{flaw:?} after {letters} in {start}");
            }
        }
    }
}

/// Whether a flaw is what the refutation shows, from `start` to `end`.
fn is_true(flaw: Flaw, start: Position, end: Position, steps: &[Step]) -> bool {
    let gain = |side| end.store(side) - start.store(side);
    let landing =
        steps.iter().rev().find_map(|step| if let Step::Drop { pit } = step { Some(*pit) } else { None });
    let at_home = landing.filter(|pit| pit.owner() == Side::South && pit.house().is_some());
    match flaw {
        Flaw::Refused { .. } => steps.is_empty(),
        Flaw::Landed { pit } => landing == Some(pit),
        Flaw::OwnRow => at_home.is_some(),
        Flaw::NotTwoOrThree { seeds } => !(2..=3).contains(&seeds) && gain(Side::South) == 0,
        Flaw::Forfeited => steps.iter().any(|step| matches!(step, Step::Forfeit { .. })),
        Flaw::NotEmpty => at_home.is_some_and(|pit| end.seeds(pit) > 1),
        Flaw::NothingOpposite => at_home.is_some_and(|pit| end.pits()[11 - pit.index()] == 0),
        Flaw::TooFew { seeds } => gain(Side::South) == seeds,
        Flaw::FallsShort { seeds, needed } => gain(Side::South) == seeds && seeds < needed,
        Flaw::Exposed { seeds } => {
            steps.iter().any(|it| matches!(it, Step::Harvest { .. })) && gain(Side::North) >= seeds
        }
        Flaw::TurnEnds { count, needed } => count < needed && end.turn() == Side::North,
        Flaw::GivesAway => landing.is_some_and(|pit| pit.owner() == Side::North),
        Flaw::RunsOut { count, needed } => {
            let lifts =
                steps.iter().filter(|it| matches!(it, Step::Lift { pit, .. } if pit.owner() == Side::South));
            count < needed && lifts.count() == usize::from(count) + 1
        }
        Flaw::MustNowFeed => {
            end.outcome().is_none() && Pit::row(Side::North).iter().all(|&pit| end.seeds(pit) == 0)
        }
        Flaw::TooSlow { .. } => end.outcome().is_none() && !matches!(start.rules(), Rules::Mancala),
        Flaw::Ends { outcome } => end.outcome() == Some(outcome),
    }
}

/// Whether the praise is for the question that was put, and for what the last `line` shows on its way to `end`.
fn was_achieved(feat: Feat, asked: Exercise, end: Position, line: &[Shown]) -> bool {
    let (start, steps) = (asked.position(), Vec::from_iter(line.iter().flat_map(|shown| &shown.steps)));
    let has = |test: fn(&Step) -> bool| steps.iter().any(|step| test(step));
    let row = |at: Position, side| Pit::row(side).map(|pit| at.seeds(pit)).iter().sum::<u8>();
    let goal = match asked.question() {
        Question::Play { goal } => goal,
        _ => Goal::Sow,
    };
    let is_in_store = |seeds| asked.shown_pits(end)[12] == seeds;
    match (feat, goal) {
        (Feat::Ends { outcome }, _) => end.outcome() == Some(outcome),
        _ if end.outcome().is_some() => false,
        (Feat::Landed { pit }, Goal::Sow | Goal::Land { .. }) => {
            steps.iter().rfind(|step| matches!(step, Step::Drop { .. })) == Some(&&Step::Drop { pit })
        }
        (Feat::Fed, Goal::Sow) => row(start, Side::North) == 0 && row(end, Side::North) > 0,
        (Feat::Forfeited, Goal::Land { .. }) => has(|step| matches!(step, Step::Forfeit { .. })),
        (Feat::Took { seeds }, Goal::TakeMost { seeds: needed } | Goal::TakeInOneTurn { seeds: needed }) => {
            seeds >= needed && is_in_store(seeds) && has(|step| matches!(step, Step::Harvest { .. }))
        }
        (
            Feat::Stored { seeds },
            Goal::TakeMost { seeds: needed } | Goal::TakeInOneTurn { seeds: needed },
        ) => seeds >= needed && is_in_store(seeds) && start.rules().sows_into_store(),
        (Feat::PlayedAgain { .. }, Goal::ExtraTurns { count: 1 }) => end.turn() == Side::South,
        (Feat::Waited { .. }, Goal::Wait { count: 1 }) => row(end, Side::South) == row(start, Side::South),
        (Feat::Safe, Goal::LeaveNothing) | (Feat::Repeated, Goal::Repeat) => true,
        _ => false,
    }
}

fn solutions(exercise: Exercise) -> Vec<String> {
    let mut lines = Vec::new();
    solve(exercise, &mut lines, "");
    lines
}

#[test]
fn a_puzzle_accepts_its_solution_alone_and_refutes_the_rest_truly() {
    for puzzle in Puzzle::all() {
        let solution = String::from_iter(puzzle.solution().into_iter().map(Move::letter));
        assert_eq!(solutions(puzzle.exercise().without_score()), [solution], "puzzle {}", puzzle.id);
    }
}

/// Each stage's solutions. The lessons' sentences are written for these.
#[test]
fn each_lesson_is_solved_as_its_sentences_say() {
    let solved = |lesson: &Lesson| {
        let stages = lesson.exercises().map(|exercise| match exercise.question() {
            Question::Winner => format!("({})", solutions(exercise).len()),
            _ => solutions(exercise).join("/"),
        });
        format!("{}: {}", lesson.id, Vec::from_iter(stages).join(" "))
    };
    let expected = [
        "oware-sow: B C E A/B/C/D/E/F",
        "oware-count: B E C F D",
        "oware-harvest: E C F",
        "ouri-single: C D E",
        "oware-chain: E F D",
        "oware-win: F E",
        "oware-lap: C B F",
        "oware-forfeit: F D D",
        "oware-feed: E C Af/Bf",
        "ouri-slam: F E F",
        "oware-cycle: AaBbCcDdEeFf (1) (1)",
        "oware-defend: B A D",
        "ouri-defend: B D C",
        "oware-plan: DaF EaF EaF",
        "ouri-plan: DbE EcD",
        "oware-kroo: F DdF DaE",
        "oware-shield: F C B",
        "oware-reserve: C EaDbE DaEbCcEdD",
        "oware-starve: Af AeAf FdAeBf/FdBeAf",
        "oware-ending: (1) Af AeAf",
        "mancala-sow: B C A/B/C/D/E/F",
        "mancala-oasis: E D F",
        "mancala-count: B E C F D",
        "mancala-again: D B FD FEF",
        "mancala-capture: B C C F",
        "kalah-capture: B C C",
        "mancala-ending: F (1) (1) FEF",
        "kalah-ending: F Af FEF",
        "mancala-defend: C B",
        "kalah-defend: C B",
        "mancala-plan: FB FC AcC",
        "kalah-plan: FB FC",
    ];
    assert_eq!(Vec::from_iter(LESSONS.iter().map(solved)), expected);
}

#[test]
fn a_lesson_names_the_rule_that_a_wrong_answer_forgot() {
    let pit = |side, number| Pit::of(side, house(number));
    let leftovers_ignored = Outcome { winner: Winner::South, reason: Ending::EmptyRow, south: 16, north: 14 };
    let play = |number| Answer::House(house(number));
    for (id, stage, answer, flaw) in [
        ("oware-sow", 0, play(1), Flaw::Refused { reason: Refusal::Empty }),
        ("oware-lap", 1, Answer::Pit(2), Flaw::Landed { pit: pit(Side::South, 4) }),
        ("oware-harvest", 2, play(1), Flaw::OwnRow),
        ("oware-harvest", 2, play(4), Flaw::NotTwoOrThree { seeds: 4 }),
        ("oware-chain", 2, play(6), Flaw::TooFew { seeds: 4 }),
        ("oware-forfeit", 1, play(6), Flaw::Forfeited),
        ("oware-feed", 0, play(1), Flaw::Refused { reason: Refusal::MustFeed }),
        ("oware-defend", 2, play(6), Flaw::Exposed { seeds: 2 }),
        ("oware-plan", 0, play(6), Flaw::FallsShort { seeds: 0, needed: 2 }),
        ("ouri-single", 2, play(6), Flaw::Refused { reason: Refusal::SingleSeed }),
        ("oware-reserve", 0, play(6), Flaw::GivesAway),
        ("oware-reserve", 2, play(3), Flaw::RunsOut { count: 4, needed: 5 }),
        ("oware-starve", 0, play(5), Flaw::MustNowFeed),
        ("kalah-ending", 1, play(6), Flaw::TooSlow { count: 1 }),
        ("mancala-again", 2, play(4), Flaw::TurnEnds { count: 1, needed: 2 }),
        ("mancala-capture", 1, play(1), Flaw::NotEmpty),
        ("mancala-capture", 1, play(5), Flaw::NothingOpposite),
        ("mancala-ending", 1, Answer::Winner(Winner::North), Flaw::Ends { outcome: leftovers_ignored }),
    ] {
        let mut exercise = Lesson::find(id).unwrap().exercises().nth(stage).unwrap();
        assert_eq!(exercise.answer(answer).unwrap().judgement, Judgement::Wrong { flaw }, "{id}");
    }
}

#[test]
fn after_a_right_move_the_question_is_what_remains() {
    let remaining = |id, stage, number| {
        let mut exercise = Lesson::find(id).unwrap().exercises().nth(stage).unwrap();
        exercise.answer(Answer::House(house(number))).unwrap();
        exercise.question()
    };
    assert_eq!(remaining("mancala-plan", 0, 6), Question::Play { goal: Goal::TakeInOneTurn { seeds: 4 } });
    assert_eq!(remaining("oware-plan", 0, 4), Question::Play { goal: Goal::TakeInOneTurn { seeds: 2 } });
    assert_eq!(remaining("mancala-again", 3, 6), Question::Play { goal: Goal::ExtraTurns { count: 2 } });
}

#[test]
fn a_solved_puzzle_takes_no_more_moves() {
    let puzzle = Puzzle::all().find(|puzzle| puzzle.goal == Goal::LeaveNothing).unwrap();
    let mut exercise = puzzle.exercise();
    exercise.answer(Answer::House(puzzle.solution()[0].house)).unwrap();
    assert!(answers().all(|answer| exercise.answer(answer).is_none()));
    assert_eq!((Puzzle::find(0), Puzzle::find(u16::MAX)), (None, None));
}
