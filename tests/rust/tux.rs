//! Tux's three jobs, through the public interface. Clocks here are counters, so nothing is timed.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use sementes::ai::board::Board;
use sementes::ai::{
    AiError, Analysis, Choice, Clock, CycleAnswer, CycleVerdict, Engine, Level, Proof, ScoredMove, Strength,
    book_moves,
};
use sementes::game::Game;
use sementes::notation::replay;
use sementes::rules::{House, Position, RuleError, Rules, Side};

use crate::search_board::{any_ending, combinations_where, lead, south_margin};
use crate::support::{any_game, house, json_lines, position, seeded};

pub fn stopped() -> f64 {
    0.0
}

/// A clock that moves on by `millis` each time it is read.
pub fn ticking(millis: f64) -> impl Clock {
    let now = Cell::new(0.0);
    move || now.replace(now.get() + millis)
}

fn level(number: u8) -> Strength {
    Strength::Level(Level::new(number).unwrap())
}

fn choose(game: &Game, strength: Strength, seed: u64, clock: &impl Clock) -> House {
    Choice::new(game, strength, seed).unwrap().finish(&mut Engine::new(), clock)
}

fn analyse(game: &Game, nodes: u32, clock: &impl Clock) -> Vec<ScoredMove> {
    let (mut analysis, mut engine) = (Analysis::new(game, nodes).unwrap(), Engine::new());
    std::iter::repeat_with(|| analysis.step(&mut engine, clock)).flatten().next().unwrap()
}

fn verdict(game: &Game) -> CycleVerdict {
    verdict_as(Side::North, game)
}

fn verdict_as(tux: Side, game: &Game) -> CycleVerdict {
    let (mut answer, mut engine) = (CycleAnswer::new(game, tux).unwrap(), Engine::new());
    std::iter::repeat_with(|| answer.step(&mut engine, &stopped)).flatten().next().unwrap()
}

pub fn unfinished(most_moves: usize) -> impl Strategy<Value = Game> {
    any_game(most_moves).prop_filter("over", |game| game.position().outcome().is_none())
}

proptest! {
    #![proptest_config(seeded(70))]

    #[test]
    fn a_level_plays_the_same_legal_move_however_it_is_sliced(game in unfinished(40), number in 1..10u8, seed: u64) {
        let house = choose(&game, level(number), seed, &stopped);
        prop_assert!(game.position().play(house).is_ok());

        let mut used = Engine::new();
        used.prepare(game.position().rules());
        Choice::new(&game, Strength::Millis(5), 0).unwrap().finish(&mut used, &ticking(1.0));
        prop_assert_eq!(Choice::new(&game, level(number), seed).unwrap().finish(&mut used, &ticking(4.0)), house);
    }

    #[test]
    fn when_time_is_up_he_still_has_a_legal_move(game in unfinished(40), number in 1..=10u8) {
        let clock = ticking(3000.0);
        prop_assert!(game.position().play(choose(&game, level(number), 0, &clock)).is_ok());
        prop_assert!(clock.millis() <= 4.0 * 3000.0);
    }

    #[test]
    fn analysis_gives_every_house_a_line_that_can_be_played(game in unfinished(40), nodes in 0..20_000u32) {
        let moves = analyse(&game, nodes, &stopped);
        prop_assert_eq!(&moves, &analyse(&game, nodes, &ticking(4.0)));
        prop_assert!(moves.is_sorted_by_key(|scored| -scored.score));
        let houses: HashSet<House> = moves.iter().map(|scored| scored.house).collect();
        prop_assert_eq!(houses, game.position().legal_moves().collect());
        for scored in moves {
            prop_assert_eq!(scored.line[0], scored.house);
            prop_assert!(scored.line.into_iter().try_fold(game.position(), Position::play).is_ok());
        }
    }

    #[test]
    fn analysis_expects_only_margins_that_are_possible(game in unfinished(120), nodes in 0..20_000u32) {
        let mover = game.position().turn();
        for ScoredMove { house, margin, proof, .. } in analyse(&game, nodes, &stopped) {
            let next = game.position().play(house).unwrap();
            let in_play = next.outcome().map_or(Board::from(next).seeds(), |_| 0);
            prop_assert!((margin - 100 * lead(next, mover)).abs() <= 100 * in_play, "{next}: {margin}");
            let result = [Proof::Loss, Proof::Draw, Proof::Win][(margin.signum() + 1) as usize];
            prop_assert!(proof.is_none_or(|proof| proof == result), "{next}: {margin}");
        }
    }

    #[test]
    fn what_analysis_calls_proven_is_true(
        position in any_ending(prop::sample::select(&[Rules::Mancala, Rules::Kalah]), 7),
    ) {
        let mut known = HashMap::new();
        for ScoredMove { house, proof, .. } in analyse(&Game::new(position), 100_000, &stopped) {
            let margin = south_margin(position.play(house).unwrap(), &mut known);
            let truth = [Proof::Loss, Proof::Draw, Proof::Win][(margin.signum() + 1) as usize];
            prop_assert!(proof == Some(truth) || (proof.is_none() && margin == 0), "{position}: {house}");
        }
    }
}

#[test]
fn analysis_marks_a_draw_and_a_win() {
    let proofs = |rules, text| -> Vec<_> {
        let moves = analyse(&Game::new(position(rules, text)), 10_000, &stopped);
        moves.into_iter().map(|scored| (scored.house.number(), scored.proof)).collect()
    };
    assert_eq!(proofs("oware", "0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"), [(6, Some(Proof::Win))]);
    assert_eq!(proofs("kalah", "0-0-0-0-1-0-0-0-0-0-1-0-5-5-S"), [(5, Some(Proof::Draw))]);
}

#[test]
fn every_level_varies_its_games() {
    for (rules, number) in
        Rules::NAMED.into_iter().flat_map(|rules| (1..10).map(move |number| (rules, number)))
    {
        let opening = |seed| {
            let mut game = Game::new(Position::start(rules));
            for _ in 0..10 {
                game.play(choose(&game, level(number), seed, &stopped)).unwrap();
            }
            game.position()
        };
        assert!((1..6).any(|seed| opening(seed) != opening(0)), "{rules} at level {number}");
    }
}

#[test]
fn the_master_keeps_the_best_result_in_every_solved_mancala_position() {
    let mut engine = Engine::new();
    // Enough for the boards of up to 10 seeds.
    for _ in 0..17 {
        engine.prepare(Rules::Mancala);
    }
    let solved = json_lines(include_str!("../fixtures/solved.jsonl"));
    for line in solved.iter().filter(|line| line["rules"] == "mancala") {
        let game = Game::new(position("mancala", line["position"].as_str().unwrap()));
        let results: Vec<_> =
            line["margins"].as_array().unwrap().iter().map(|m| m.as_i64().map(i64::signum)).collect();
        let house = Choice::new(&game, level(10), 0).unwrap().finish(&mut engine, &ticking(0.1));
        assert_eq!(Some(&results[house.index()]), results.iter().max(), "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// One engine meets the same seeds under rules after rules, so a proof that outlived its rules would show.
    #[test]
    fn the_master_keeps_the_best_result_under_any_house_rules(
        ending in any_ending(Just(Rules::Mancala), 8),
        many in prop::collection::vec(combinations_where(|rules| rules.sows_into_store()), 3),
    ) {
        let mut engine = Engine::new();
        let positions = many.into_iter().map(|rules| ending.setup().validate(rules).unwrap());
        for position in positions.filter(|position| position.outcome().is_none()) {
            let house = Choice::new(&Game::new(position), level(10), 0).unwrap().finish(&mut engine, &ticking(0.1));
            let mut known = HashMap::new();
            let kept = south_margin(position.play(house).unwrap(), &mut known);
            prop_assert_eq!(kept.signum(), south_margin(position, &mut known).signum());
        }
    }
}

#[test]
fn the_master_varies_among_the_books_best_moves_without_thinking() {
    let (mut games, mut engine) = (HashSet::new(), Engine::new());
    for seed in 0..60 {
        let mut game = Game::new(Position::start(Rules::Oware));
        while let [best, ..] = book_moves(game.position())[..] {
            let house = Choice::new(&game, level(10), seed).unwrap().step(&mut engine, &stopped).unwrap();
            let chosen = book_moves(game.position()).into_iter().find(|it| it.house == house).unwrap();
            assert!(best.margin - chosen.margin < 0.29);
            game.play(house).unwrap();
        }
        assert!(game.history().len() >= 3);
        games.insert(game.position());
    }
    assert!(games.len() >= 3, "{games:?}");
}

#[test]
fn the_book_values_every_reply_to_every_opening_of_two_moves_in_oware_alone() {
    let start = Position::start(Rules::Oware);
    let after = |position: Position| position.legal_moves().map(move |house| position.play(house).unwrap());
    for position in after(start).flat_map(after) {
        let moves = book_moves(position);
        assert!(moves.is_sorted_by(|one, other| one.margin >= other.margin));
        assert_eq!(
            HashSet::<House>::from_iter(moves.iter().map(|it| it.house)),
            position.legal_moves().collect()
        );
    }
    assert_eq!(book_moves(Position::start("oware.empty-forbidden".parse().unwrap())), []);
}

#[test]
fn a_winning_tux_finishes_the_game() {
    for number in 5..=10 {
        let mut game = Game::new(position("oware", "3-2-2-1-3-1-1-0-2-0-1-0-23-9-S"));
        while game.position().outcome().is_none() {
            assert!(game.history().len() < 40 && !game.repeated(), "level {number} shuffles");
            game.play(choose(&game, level(number), 1, &ticking(10.0))).unwrap();
        }
        assert!(lead(game.position(), Side::South) > 0);
    }
}

/// Whether South can win within so many moves, by the rules alone.
fn south_wins_within(from: Position, moves: usize, known: &mut HashMap<(Position, usize), bool>) -> bool {
    if from.outcome().is_some() || moves == 0 {
        return from.outcome().is_some() && lead(from, Side::South) > 0;
    }
    if let Some(&wins) = known.get(&(from, moves)) {
        return wins;
    }
    let mut ends = from.legal_moves().map(|house| {
        let mut game = Game::new(from);
        game.play(house).unwrap();
        south_wins_within(game.position(), moves - 1, known)
    });
    let wins = if from.turn() == Side::South { ends.any(|wins| wins) } else { ends.all(|wins| wins) };
    known.insert((from, moves), wins);
    wins
}

#[test]
fn the_master_takes_the_shortest_way_to_a_win_that_his_table_promises() {
    let mut engine = Engine::new();
    // Enough for the boards of up to 7 seeds.
    for _ in 0..100 {
        engine.prepare(Rules::Oware);
    }
    for ending in ["1-1-1-0-1-0-0-0-1-0-1-0-19-23-S", "0-0-3-2-1-0-0-0-0-0-0-1-21-20-S"] {
        let (mut game, mut known) = (Game::new(position("oware", ending)), HashMap::new());
        let mut distance = |from| (0..100).find(|&moves| south_wins_within(from, moves, &mut known)).unwrap();
        while game.position().outcome().is_none() {
            let from = game.position();
            let choice = Choice::new(&game, Strength::Millis(200), 0).unwrap();
            game.play(choice.finish(&mut engine, &ticking(1.0))).unwrap();
            assert!(distance(game.position()) < distance(from), "he got no nearer from {from}");
        }
    }
}

#[test]
fn he_agrees_to_end_a_repeated_position_and_still_moves_from_it() {
    let start = position("oware", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S");
    assert_eq!(verdict(&replay(start, "AaBbCcDdEeF").unwrap()), CycleVerdict::TooSoon);
    let repeated = replay(start, "AaBbCcDdEeFf").unwrap();
    assert_eq!(verdict(&repeated), CycleVerdict::Agreed);
    assert_eq!(choose(&repeated, level(10), 0, &ticking(1.0)), house(1));
}

#[test]
fn after_thirty_quiet_moves_he_agrees_unless_he_expects_better() {
    let after = |stores: &str, moves: &str| {
        let start = position("oware", &format!("2-1-1-1-0-0-1-1-1-0-0-0-{stores}-S"));
        verdict(&replay(start, moves).unwrap())
    };
    let six_seeds_in_his_row = "DcAaBdEeCfAbFbBdDaCeFbDfAaBbEb";
    assert_eq!(after("18-22", &six_seeds_in_his_row[..29]), CycleVerdict::TooSoon);
    assert_eq!(after("18-22", six_seeds_in_his_row), CycleVerdict::Agreed);

    let two_in_his_row_and_three_to_harvest = "BaAcBdCbEeDcFaEcFfAaBbCdAcDfBeE";
    assert_eq!(after("18-22", two_in_his_row_and_three_to_harvest), CycleVerdict::Hopeful);
    assert_eq!(after("24-16", two_in_his_row_and_three_to_harvest), CycleVerdict::Agreed);
}

#[test]
fn he_answers_for_the_side_that_he_plays() {
    let start = position("oware", "2-1-1-1-0-0-1-1-1-0-0-0-18-22-S");
    let north_is_about_to_win = replay(start, "BaAcBdCbEeDcFaEcFfAaBbCdAcDfBeE").unwrap();
    assert_eq!(verdict_as(Side::North, &north_is_about_to_win), CycleVerdict::Hopeful);
    assert_eq!(verdict_as(Side::South, &north_is_about_to_win), CycleVerdict::Agreed);
}

#[test]
fn what_cannot_be_asked_is_refused_with_a_code() {
    let code = |error: Option<AiError>| serde_json::to_value(error).unwrap()["code"].clone();
    let over = Game::new(position("oware", "4-2-2-2-1-0-0-0-0-0-0-0-15-22-S"));
    assert_eq!(code(Level::new(0).err()), "bad-level");
    assert_eq!(code(Level::new(11).err()), "bad-level");
    assert_eq!(code(Choice::new(&over, level(1), 0).err()), "game-over");
    assert_eq!(code(Analysis::new(&over, 1).err()), "game-over");
    assert_eq!(code(CycleAnswer::new(&over, Side::North).err()), "game-over");
    let kalah = CycleAnswer::new(&Game::new(Position::start(Rules::Kalah)), Side::North).err();
    assert_eq!(kalah, Some(RuleError::NoCycles { rules: Rules::Kalah }.into()));
}
