//! Each reason is checked on bare positions, with nothing of `teach`'s own way of looking ahead.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;
use sementes::ai::Engine;
use sementes::game::Game;
use sementes::notation::replay;
use sementes::rules::{House, Pit, Position, Rules, Setup, Step, Winner};
use sementes::teach::{Hint, Reason, Standing, Verdict, aids};

use super::strategy::{is_kroo, sets_apart};
use super::{analyse, hint, is_possible_lead, random_game};
use crate::support::{any_position, house, position, seeded};

/// A position, and the pit of each seed taken on the way to it.
type Way = (Position, Vec<Pit>);

fn sow(from: Position, house: House) -> Way {
    let mut steps = Vec::new();
    let to = from.play_observed(house, &mut steps).unwrap();
    let taken = steps.iter().flat_map(|step| match *step {
        Step::Harvest { pit, seeds, .. } => vec![pit; seeds.into()],
        _ => Vec::new(),
    });
    (to, taken.collect())
}

pub fn takes(from: Position, house: House) -> u8 {
    sow(from, house).1.len() as u8
}

fn keeps_turn(from: Position, to: Position) -> bool {
    to.turn() == from.turn() && to.outcome().is_none()
}

fn whole_turns(from: Position) -> Vec<Way> {
    let (mut open, mut done) = (vec![(from, Vec::new())], Vec::new());
    while let Some((at, taken)) = open.pop() {
        for (to, more) in at.legal_moves().map(|house| sow(at, house)) {
            if keeps_turn(from, to) { &mut open } else { &mut done }.push((to, [&taken[..], &more].concat()));
        }
    }
    done
}

fn most_taken(from: Position) -> usize {
    whole_turns(from).iter().map(|(_, taken)| taken.len()).max().unwrap_or(0)
}

fn can_take_from(from: Position, pit: Pit) -> bool {
    whole_turns(from).iter().any(|(_, taken)| taken.contains(&pit))
}

fn passed(from: Position) -> Position {
    Setup { pits: from.pits(), turn: !from.turn() }.validate(from.rules()).unwrap()
}

pub fn is_true(reason: Reason, from: Position, house: House, others: &[House]) -> bool {
    let (mover, to) = (from.turn(), from.play(house).unwrap());
    let is_theirs = to.turn() != mover && to.outcome().is_none();
    let their_seeds = |at: Position| Pit::row(!mover).map(|pit| at.seeds(pit)).iter().sum::<u8>();
    match reason {
        Reason::Wins => to.outcome().is_some() && to.store(mover) > to.store(!mover),
        Reason::Draws => to.outcome().is_some_and(|outcome| outcome.winner == Winner::Draw),
        Reason::OnlyMove => from.legal_moves().count() == 1,
        Reason::Feeds => {
            let reaches = from.seeds(Pit::of(mover, house)) + house.number() > 6;
            their_seeds(from) == 0 && reaches && from.legal_moves().count() == 1
        }
        Reason::Takes { seeds } => seeds > 0 && takes(from, house) == seeds,
        Reason::FiresKroo { seeds } => {
            is_kroo(from, Pit::of(mover, house)) && seeds > 0 && takes(from, house) == seeds
        }
        Reason::PlaysAgain => keeps_turn(from, to) && last_pit(from, house) == Pit::store(mover),
        Reason::PlaysAgainToTake { next, seeds } => {
            keeps_turn(from, to) && seeds > 0 && takes(to, next) == seeds
        }
        Reason::Saves { saved } => {
            let pit = Pit::of(mover, saved);
            let is_better = most_taken(to) < most_taken(passed(from));
            is_theirs && is_better && can_take_from(passed(from), pit) && !can_take_from(to, pit)
        }
        Reason::Prepares { seeds } => {
            let still_takes = |&(at, _): &Way| at.legal_moves().any(|next| takes(at, next) >= seeds);
            is_theirs && seeds > 0 && whole_turns(to).iter().all(still_takes)
        }
        Reason::LeavesNothing => is_theirs && most_taken(to) == 0,
        Reason::Plans { reply, next, seeds } => {
            let answered = to.play(reply).unwrap();
            is_theirs && answered.turn() == mover && seeds > 0 && takes(answered, next) == seeds
        }
        Reason::WinsSoon { .. }
        | Reason::StopsKroo { .. }
        | Reason::Gains { .. }
        | Reason::Avoids { .. }
        | Reason::BuildsKroo { .. }
        | Reason::Starves { .. }
        | Reason::Counts { .. }
        | Reason::Reserves { .. }
        | Reason::Squeezes { .. }
        | Reason::Spreads { .. } => sets_apart(reason, from, house, others),
        // It would be false modesty to say so of a move that takes or plays again.
        Reason::NothingSimple => {
            others.len() + 1 < from.legal_moves().count()
                || (takes(from, house) == 0 && !keeps_turn(from, to))
        }
    }
}

/// Counts round the board, as a child would.
fn last_pit(from: Position, house: House) -> Pit {
    let mover = from.turn();
    let oasis = from.rules().sows_into_store().then_some(Pit::store(mover));
    let mut path: Vec<Pit> = Pit::row(mover).into_iter().chain(oasis).chain(Pit::row(!mover)).collect();
    path.rotate_left(house.index() + 1);
    if oasis.is_none() {
        path.pop();
    }
    path[usize::from(from.seeds(Pit::of(mover, house)) - 1) % path.len()]
}

/// Checks the reason for every house, good or bad, along the engine's line for it.
fn checked_reasons(from: Position, engine: &mut Engine) -> Vec<Reason> {
    let game = Game::new(from);
    let scored = analyse(&game, 1000, engine);
    assert_eq!(scored.len(), from.legal_moves().count());
    let reasons = scored.iter().map(|each| {
        let reason = Reason::of(&game, &each.line);
        let others = Vec::from_iter(from.legal_moves().filter(|&other| other != each.house));
        assert!(
            is_true(reason, from, each.house, &others),
            "{} {from}, house {}: {reason:?}",
            from.rules(),
            each.house
        );
        reason
    });
    reasons.collect()
}

#[test]
fn every_reason_in_played_games_is_true_and_every_kind_occurs() {
    let (mut engine, mut all_kinds) = (Engine::new(), HashSet::new());
    for rules in Rules::NAMED {
        let games = (0..15).map(|seed| random_game(Position::start(rules), seed, 200));
        let positions = games.flat_map(|game| game.history().to_vec());
        let reasons = positions.flat_map(|(from, _)| checked_reasons(from, &mut engine));
        let kinds: HashSet<_> = reasons.map(|reason| discriminant(&reason)).collect();
        assert!(kinds.len() >= if rules.sows_into_store() { 13 } else { 16 }, "{rules}: {kinds:?}");
        all_kinds.extend(kinds);
    }
    assert_eq!(all_kinds.len(), 23);
}

/// Checks the lead that Tux expects after each house.
fn check_figures(from: Position) {
    for scored in analyse(&Game::new(from), 1000, &mut Engine::new()) {
        if let Verdict::Ahead { side, seeds } = Standing::after(from.turn(), &scored).verdict {
            assert!(is_possible_lead(from, side, seeds.into()), "{} {from}: {scored:?}", from.rules());
        }
    }
}

#[test]
fn with_ten_seeds_left_nobody_is_ahead_by_thirty_two() {
    check_figures(position("oware", "0-2-0-0-3-0-0-1-0-0-4-0-19-19-N"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_reason_in_any_position_is_true(from in any_position()) {
        checked_reasons(from, &mut Engine::new());
    }

    #[test]
    fn every_figure_is_one_that_the_seeds_in_play_could_bring_about(from in any_position()) {
        check_figures(from);
    }

    #[test]
    fn the_last_seed_lands_where_counting_says(from in any_position()) {
        for house in House::ALL {
            let expected = from.play(house).ok().map(|_| last_pit(from, house));
            prop_assert_eq!(aids::landing(from, house), expected);
        }
    }

    #[test]
    fn a_house_is_in_danger_when_the_opponent_could_take_from_it(from in any_position()) {
        let is_in_danger = |&pit: &Pit| from.outcome().is_none() && can_take_from(passed(from), pit);
        let expected: Vec<Pit> = Pit::row(from.turn()).into_iter().filter(is_in_danger).collect();
        prop_assert_eq!(aids::in_danger(from), expected);
    }
}

#[test]
fn a_hint_finds_the_plain_best_move_in_every_rule_set() {
    for (rules, text, number, reason) in [
        ("oware", "1-0-0-0-0-3-1-2-1-4-0-0-18-18-S", 6, Reason::Wins),
        ("oware", "3-0-0-1-2-0-0-0-0-0-0-0-20-22-S", 5, Reason::Feeds),
        ("ouri-pt", "1-2-0-0-0-1-1-1-0-0-0-0-20-22-S", 2, Reason::OnlyMove),
        ("mancala", "1-0-0-0-0-2-1-0-0-0-9-0-11-12-S", 1, Reason::Takes { seeds: 9 }),
        ("kalah", "1-0-0-0-0-2-1-0-0-0-9-0-11-12-S", 1, Reason::Takes { seeds: 10 }),
    ] {
        assert_eq!(
            hint(&Game::new(position(rules, text))),
            Hint { house: house(number), reason },
            "{rules} {text}"
        );
    }
}

#[test]
fn a_reason_knows_that_a_third_occurrence_ends_the_game() {
    let start = position("oware", "1-0-0-0-0-0-1-0-0-0-0-0-24-22-S");
    let north_ahead = position("oware", "1-0-0-0-0-0-1-0-0-0-0-0-22-24-S");
    let before_the_third = |start| replay(start, "AaBbCcDdEeFfAaBbCcDdEeF").unwrap();
    assert_eq!(hint(&before_the_third(north_ahead)).reason, Reason::Wins);
    assert_eq!(hint(&before_the_third(start)).reason, Reason::Feeds);
}
