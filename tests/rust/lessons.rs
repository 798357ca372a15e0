//! What every stage of every lesson must be, so that nothing on its board goes unexplained.

use std::collections::HashSet;

use sementes::rules::{Position, Rules, Side, Step};
use sementes::teach::exercise::{Answer, Exercise, Feedback, Judgement, Question};
use sementes::teach::feat::Feat;
use sementes::teach::goal::Goal;
use sementes::teach::lessons::{LESSONS, Lesson, Part, Stage};

use crate::exercises::answers;

fn stages() -> impl Iterator<Item = (String, Lesson, Stage, Exercise)> {
    LESSONS.iter().flat_map(|&lesson| {
        lesson.stages.iter().zip(1..).map(move |(&stage, number)| {
            let name = format!("{} {number}", lesson.id);
            let exercise = stage.exercise(lesson.rules).expect(&name);
            (name, lesson, stage, exercise)
        })
    })
}

/// The feedback on every answer, at every step that right answers reach.
fn all_feedback(exercise: Exercise) -> Vec<(Answer, Feedback)> {
    let mut all = Vec::new();
    for answer in answers() {
        let mut tried = exercise;
        let Some(feedback) = tried.answer(answer) else { continue };
        if feedback.judgement == Judgement::GoOn {
            all.extend(all_feedback(tried));
        }
        all.push((answer, feedback));
    }
    all
}

fn feats(exercise: Exercise) -> Vec<Feat> {
    let feat = |(_, feedback): (_, Feedback)| match feedback.judgement {
        Judgement::Solved { feat } => Some(feat),
        _ => None,
    };
    all_feedback(exercise).into_iter().filter_map(feat).collect()
}

#[test]
fn a_game_ends_only_in_a_stage_about_the_score_and_each_of_those_ends_one() {
    for (name, _, stage, exercise) in stages() {
        let lines = all_feedback(exercise).into_iter().flat_map(|(_, feedback)| feedback.line);
        if stage.is_scored {
            assert!(feats(exercise).iter().all(|feat| matches!(feat, Feat::Ends { .. })), "{name}");
            assert_eq!(exercise.shown_pits(exercise.position()), exercise.position().pits());
        } else {
            assert_eq!(lines.filter_map(|shown| shown.after.outcome()).next(), None, "{name}");
            assert_eq!(exercise.shown_pits(exercise.position())[12..], [0, 0]);
        }
    }
}

#[test]
fn a_right_answer_takes_seeds_only_where_that_was_asked() {
    for (name, _, _, exercise) in stages() {
        let is_about_taking = matches!(
            exercise.question(),
            Question::Play {
                goal: Goal::TakeMost { .. }
                    | Goal::TakeInOneTurn { .. }
                    | Goal::TakeInTwoTurns { .. }
                    | Goal::WinInTurns { .. }
            }
        );
        let right = all_feedback(exercise).into_iter().map(|(_, feedback)| feedback);
        let right = right.filter(|feedback| !matches!(feedback.judgement, Judgement::Wrong { .. }));
        for step in right.flat_map(|feedback| feedback.line).flat_map(|shown| shown.steps) {
            if let Step::Harvest { store, .. } = step {
                assert!(is_about_taking && store.owner() == Side::South, "{name}");
            }
        }
    }
}

#[test]
fn the_oasis_is_praised_for_its_seed_wherever_the_last_one_falls() {
    let exercise = Lesson::find("mancala-oasis").unwrap().exercises().next().unwrap();
    assert_eq!(feats(exercise), [Feat::Stored { seeds: 1 }]);
}

#[test]
fn a_shared_lesson_shows_and_says_the_same_under_both_rules() {
    let seen = |exercise| {
        let bare = |at: Position| (at.setup(), at.outcome(), Vec::from_iter(at.legal_moves()));
        let told = all_feedback(exercise).into_iter().map(|(answer, Feedback { judgement, mut line })| {
            let end = line.last().map(|shown| (shown.after.setup(), shown.after.outcome()));
            (answer, judgement, Vec::from_iter(line.drain(..).map(|shown| shown.steps)), end)
        });
        let is_played = matches!(exercise.question(), Question::Play { .. });
        (is_played.then(|| bare(exercise.position())), Vec::from_iter(told))
    };
    for (name, lesson, stage, exercise) in stages() {
        if let Some(other) = lesson.shared_with {
            assert_eq!(seen(exercise), seen(stage.exercise(other).unwrap()), "{name}");
        }
    }
}

#[test]
fn a_demonstration_is_what_right_answers_show() {
    for (name, _, _, exercise) in stages() {
        let (mut tried, mut shown) = (exercise, Vec::new());
        loop {
            let feedback = tried.answer(tried.right_answer().expect(&name)).unwrap();
            shown.extend(feedback.line);
            match feedback.judgement {
                Judgement::GoOn => {}
                Judgement::Solved { .. } => break,
                Judgement::Wrong { flaw } => panic!("{name}: {flaw:?}"),
            }
        }
        assert_eq!(exercise.demonstration(), shown, "{name}");
    }
    assert!(LESSONS.iter().all(|lesson| lesson.stages.iter().any(|stage| stage.is_new)));
}

/// `lesson=all` assigns these, so a new lesson among them would reopen finished tasks.
#[test]
fn the_basics_of_each_course_never_change() {
    for (rules, expected) in [
        (Rules::Oware, "sow count harvest chain win lap forfeit feed cycle defend plan"),
        (Rules::Mancala, "sow oasis count again capture ending defend plan"),
        (Rules::OuriPt, "sow count harvest single chain win lap feed slam cycle defend plan"),
        (Rules::Kalah, "sow oasis count again capture ending defend plan"),
    ] {
        let basics = Lesson::course(rules).filter(|lesson| lesson.part == Part::Basics);
        let topics = Vec::from_iter(basics.map(Lesson::topic));
        assert_eq!(topics.join(" "), expected);
    }
}

/// A lesson's sentences may state a rule outright. It must never be offered where that rule is another.
#[test]
fn house_rules_get_one_lesson_a_topic_and_none_that_states_another_rule() {
    use sementes::rules::Answer::*;
    let stated = |id| match id {
        "oware-forfeit" => &[SlamSpared][..],
        "oware-feed" | "oware-starve" | "oware-ending" => &[EmptyAllowed],
        "ouri-slam" => &[SlamTaken],
        "ouri-single" | "ouri-defend" => &[SinglesWait],
        "mancala-capture" | "mancala-defend" | "mancala-plan" => &[CaptureOpposite],
        "kalah-capture" | "kalah-defend" | "kalah-plan" => &[CaptureBoth],
        "mancala-ending" => &[EndReach, RestNobody],
        "kalah-ending" => &[EndRow, RestOwner],
        _ => &[],
    };
    for rules in Rules::NAMED.into_iter().flat_map(Rules::variants) {
        let course = Vec::from_iter(Lesson::course(rules));
        let topics = HashSet::<_>::from_iter(course.iter().map(|lesson| lesson.topic()));
        assert!(!course.is_empty() && topics.len() == course.len(), "{rules}");
        for lesson in course {
            assert!(stated(lesson.id).iter().all(|&answer| rules.has(answer)), "{rules}: {}", lesson.id);
        }
    }
}

#[test]
fn house_rules_draw_on_both_games_of_their_family() {
    let ids = |id: &str| Vec::from_iter(Lesson::course(id.parse().unwrap()).map(|lesson| lesson.id));
    let mixed = ids("mancala.capture-both");
    assert!(mixed.contains(&"kalah-capture") && mixed.contains(&"mancala-ending"));
    assert_eq!(ids("mancala.capture-both.end-row.rest-owner"), ids("kalah"));
}
