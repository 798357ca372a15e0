use sementes::ai::{Choice, Engine, Level, Strength};
use sementes::game::{Action, Game};
use sementes::notation::replay;
use sementes::rules::{Position, Rules, Side, Winner};
use sementes::teach::{KeyMove, Reason, Report, Review, Verdict};

use super::reasons::is_true;
use super::{NODES, after_moves, hint, random_game, stopped_clock};
use crate::support::{house, position};

fn review(game: &Game, judged: Option<Side>) -> Report {
    review_for(game, judged, 10, NODES)
}

fn review_for(game: &Game, judged: Option<Side>, level: u8, nodes: u32) -> Report {
    let mut review = Review::new(game, judged, Level::new(level).unwrap(), nodes);
    let (mut engine, mut done) = (Engine::new(), 0.0);
    loop {
        let report = review.step(&mut engine, &stopped_clock);
        assert!((done..=1.0).contains(&review.progress()), "progress only rises");
        done = review.progress();
        if let Some(report) = report {
            assert_eq!(done, 1.0);
            return report;
        }
    }
}

#[test]
fn a_thrown_game_is_a_key_move_of_its_player_alone() {
    // House 1 captures 9 seeds. House 6 lets North capture the 8 in house 5.
    let game = replay(position("mancala", "1-0-0-0-8-2-0-0-0-1-9-0-7-8-S"), "F").unwrap();
    let report = review(&game, None);
    let [before, after] = report.standings[..] else { panic!("{report:?}") };
    assert!(matches!(
        before.verdict,
        Verdict::Ahead { side: Side::South, .. } | Verdict::Winning { side: Side::South }
    ));
    assert!(after.height < before.height - 25, "{report:?}");
    let [KeyMove { number: 1, side: Side::South, played, gives, .. }] = report.key_moves[..] else {
        panic!("{report:?}")
    };
    assert_eq!((played, gives), (house(6), Some(8)));
    assert!(matches!(report.lost[..], [8..=36]), "{report:?}");
    assert_eq!(review(&game, Some(Side::South)), report);
    assert_eq!(review(&game, Some(Side::North)).key_moves, []);
}

#[test]
fn key_moves_are_few_in_order_and_agree_with_a_hint() {
    for rules in Rules::NAMED {
        let game = random_game(Position::start(rules), 7, 40);
        let Report { standings, lost, key_moves } = review(&game, None);
        assert_eq!(standings.len(), game.history().len() + 1);
        assert!((1..=4).contains(&key_moves.len()), "{rules}");
        assert!(key_moves.is_sorted_by_key(|key| key.number));
        for key in key_moves {
            let before = after_moves(&game, key.number - 1);
            assert_eq!(game.history()[key.number - 1].1, Action::Sow(key.played));
            assert_eq!(key.side, before.position().turn());
            assert_ne!(key.played, key.better.house);
            assert_eq!(hint(&before).house, key.better.house);
            assert!(
                is_true(key.better.reason, before.position(), key.better.house, &[key.played]),
                "{key:?}"
            );
            assert!(lost[key.number - 1] > 0, "{key:?}");
        }
    }
}

#[test]
fn under_any_house_rules_a_key_move_s_reason_is_true() {
    for rules in Rules::combinations() {
        let game = random_game(Position::start(rules), 3, 16);
        let Report { lost, key_moves, .. } = review_for(&game, Some(Side::South), 10, NODES / 4);
        assert_eq!(lost.len(), game.history().len());
        for (&(from, _), &seeds) in game.history().iter().zip(&lost) {
            assert!(seeds == 0 || from.turn() == Side::South);
        }
        for key in key_moves {
            let from = after_moves(&game, key.number - 1).position();
            assert!(
                is_true(key.better.reason, from, key.better.house, &[key.played]),
                "{rules} {from} {key:?}"
            );
        }
    }
}

#[test]
fn a_beginner_is_shown_plain_mistakes_from_the_whole_of_a_lost_game() {
    let engine = &mut Engine::new();
    let (mut plain, mut late, mut all) = (0, 0, 0);
    for seed in 0..8 {
        let mut game = Game::new(Position::start(Rules::Oware));
        let level =
            |game: &Game| Level::new(if game.position().turn() == Side::North { 1 } else { 7 }).unwrap();
        while let Ok(choice) = Choice::new(&game, Strength::Level(level(&game)), seed) {
            game.play(choice.finish(engine, &stopped_clock)).unwrap();
        }
        for key in review_for(&game, Some(Side::North), 1, NODES).key_moves {
            assert_eq!(key.side, Side::North);
            let is_seen = matches!(key.better.reason, Reason::Takes { .. } | Reason::Saves { .. });
            plain += usize::from(key.gives.is_some() || is_seen);
            late += usize::from(2 * key.number > game.history().len());
            all += 1;
        }
    }
    assert!(all >= 24 && 10 * plain >= 8 * all && 3 * late >= all, "{plain} plain and {late} late of {all}");
}

#[test]
fn a_better_move_is_not_praised_for_what_the_played_one_did_too() {
    // Houses 5 and 6 each harvest 5 seeds.
    let game = Game::new(position("oware", "1-0-2-0-3-2-1-2-0-1-2-0-18-16-S"));
    let against = |rival| Reason::against(&game, &[house(5)], &[house(rival)]);
    assert_eq!(against(1), Reason::Takes { seeds: 5 });
    assert!(!matches!(against(6), Reason::Takes { .. }));
}

#[test]
fn the_graph_ends_at_the_result() {
    let mut agreed = Game::new(position("oware", "0-0-0-1-0-2-0-0-1-1-1-2-20-20-N"));
    agreed.end_cycle().unwrap();
    let won = replay(position("oware", "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"), "F").unwrap();
    let drawn_at_once = Game::new(position("kalah", "1-0-0-0-0-0-0-0-0-0-0-0-4-5-S"));
    for (game, winner, height) in
        [(agreed, Winner::North, -100), (won, Winner::South, 100), (drawn_at_once, Winner::Draw, 0)]
    {
        assert_eq!(game.position().outcome().unwrap().winner, winner);
        assert_eq!(review(&game, None).standings.last().unwrap().height, height);
    }
}

#[test]
fn only_the_first_thousand_moves_of_a_very_long_game_are_studied() {
    let mut game = Game::new(Position::start(Rules::Oware));
    for turn in 0..1100 {
        let from = game.position();
        let mut houses: Vec<_> = from.legal_moves().collect();
        let shift = turn * turn / 7 % houses.len();
        houses.rotate_left(shift);
        let quietest = houses.into_iter().min_by_key(|&house| from.play(house).unwrap().store(from.turn()));
        game.play(quietest.unwrap()).unwrap();
    }
    assert_eq!(review(&game, None).standings.len(), 1001);
}
