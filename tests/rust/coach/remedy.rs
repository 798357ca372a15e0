use sementes::notation::replay;
use sementes::rules::{Position, Rules, Side};
use sementes::teach::lessons::Lesson;
use sementes::teach::remedy;

use super::random_game;
use crate::support::position;

#[test]
fn the_lesson_offered_is_about_what_lost_most_seeds() {
    for (rules, start, moves, side, lesson) in [
        ("oware", "0-2-0-0-3-0-1-2-0-0-4-0-18-18-S", "B", Side::South, "oware-harvest"),
        ("oware", "1-2-0-0-4-0-0-2-0-0-3-0-18-18-N", "b", Side::North, "oware-harvest"),
        ("oware", "0-0-0-4-0-4-1-1-2-1-0-3-14-18-S", "D", Side::South, "oware-chain"),
        ("oware", "1-2-0-0-3-0-0-0-0-0-2-2-19-19-S", "E", Side::South, "oware-defend"),
        ("oware", "0-1-0-0-3-6-0-0-0-0-16-0-11-11-S", "E", Side::South, "oware-shield"),
        ("ouri-pt", "0-2-0-0-3-6-0-0-0-0-16-0-10-11-S", "E", Side::South, "ouri-defend"),
        ("oware", "0-0-0-0-0-1-3-3-4-0-0-0-18-19-S", "F", Side::South, "oware-plan"),
        ("oware", "0-0-0-0-0-1-3-2-0-0-0-0-21-21-S", "F", Side::South, "oware-reserve"),
        ("kalah", "1-2-0-0-0-2-0-0-4-0-0-1-0-0-S", "F", Side::South, "kalah-capture"),
        ("mancala", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", "", Side::South, "mancala-plan"),
    ] {
        let game = replay(position(rules, start), moves).unwrap();
        assert_eq!(remedy(&game, side).unwrap().id, lesson, "{rules} {start}");
    }
}

#[test]
fn it_is_always_a_lesson_of_the_game_that_was_played() {
    for (rules, seed) in Rules::NAMED.into_iter().flat_map(|rules| (0..10).map(move |seed| (rules, seed))) {
        let lesson = remedy(&random_game(Position::start(rules), seed, 400), Side::North).unwrap();
        assert!(Lesson::course(rules).any(|each| each.id == lesson.id));
    }
}

#[test]
fn house_rules_that_lack_the_lesson_on_a_habit_get_another() {
    for rules in Rules::combinations().filter(|&rules| Lesson::course(rules).any(|it| it.topic() == "plan")) {
        for side in Side::BOTH {
            assert!(remedy(&random_game(Position::start(rules), 0, 400), side).is_some(), "{rules}");
        }
    }
}
