//! Each house's worth at full strength. Clocks here are counters, so nothing is timed.

use std::collections::HashMap;

use proptest::prelude::*;
use sementes::ai::{Clock, Engine, HouseValue, Proof, Valuation};
use sementes::game::Game;
use sementes::notation::replay;
use sementes::rules::{Position, Side};

use crate::search_board::{any_ending, combinations_where, lead, south_margin};
use crate::support::{position, seeded};
use crate::tux::{stopped, ticking, unfinished};

fn values(game: &Game, millis: u32, clock: &impl Clock) -> Vec<HouseValue> {
    let (mut valuation, mut engine) = (Valuation::new(game, millis).unwrap(), Engine::new());
    while !valuation.step(&mut engine, clock) {}
    valuation.values()
}

fn end_of(from: Position, value: &HouseValue) -> Position {
    value.line.iter().copied().try_fold(from, Position::play).unwrap()
}

/// The least and the most that South's margin can be, as far as so many moves show.
fn south_bounds(from: Position, moves: u8, known: &mut HashMap<(Position, u8), [i32; 2]>) -> [i32; 2] {
    if from.outcome().is_some() || moves == 0 {
        let in_play = from.outcome().map_or(from.pits()[..12].iter().sum::<u8>().into(), |_| 0);
        return [lead(from, Side::South) - in_play, lead(from, Side::South) + in_play];
    }
    if let Some(&bounds) = known.get(&(from, moves)) {
        return bounds;
    }
    let better = if from.turn() == Side::South { i32::max } else { i32::min };
    let each = from.legal_moves().map(|house| south_bounds(from.play(house).unwrap(), moves - 1, known));
    let bounds = each.reduce(|one, other| [0, 1].map(|end| better(one[end], other[end]))).unwrap();
    known.insert((from, moves), bounds);
    bounds
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn however_short_the_time_every_house_has_a_line_and_the_best_is_first(game in unfinished(80), millis in 0..30u32) {
        let values = values(&game, millis, &ticking(1.0));
        prop_assert_eq!(values.len(), game.position().legal_moves().count());
        prop_assert!(values.is_sorted_by(|one, other| one.margin >= other.margin));
        for value in values {
            prop_assert_eq!(value.line[0], value.house);
            end_of(game.position(), &value);
        }
    }

    #[test]
    fn in_mancalas_family_each_margin_is_exact_and_its_line_ends_with_it(
        position in any_ending(combinations_where(|rules| rules.sows_into_store()), 8),
    ) {
        let mut known = HashMap::new();
        for value in values(&Game::new(position), 1, &stopped) {
            let (exact, end) = (south_margin(position.play(value.house).unwrap(), &mut known), end_of(position, &value));
            prop_assert_eq!((value.margin, value.proved), (exact.into(), true));
            prop_assert_eq!((lead(end, Side::South), end.outcome().is_some()), (exact, true));
        }
    }

    #[test]
    fn in_owares_family_a_proved_margin_is_exact(position in any_ending(combinations_where(|rules| rules.can_cycle()), 4)) {
        let mut known = HashMap::new();
        for value in values(&Game::new(position), 40, &ticking(1.0)).into_iter().filter(|value| value.proved) {
            let bounds = south_bounds(position.play(value.house).unwrap(), 60, &mut known);
            prop_assert_eq!(bounds.map(f64::from), [value.margin; 2], "{}", position);
        }
    }
}

#[test]
fn an_oware_margin_is_proved_near_the_end_and_not_at_the_start() {
    let proved = |text| -> Vec<_> {
        let values = values(&Game::new(position("oware", text)), 60, &ticking(1.0));
        values.iter().filter(|it| it.proved).map(|it| (it.house.number(), it.margin, it.result)).collect()
    };
    assert_eq!(proved("0-0-0-0-0-3-1-2-1-4-0-0-18-19-S"), [(6, 6.0, Some(Proof::Win))]);
    assert_eq!(proved("0-0-0-0-0-1-0-1-0-0-0-0-22-24-S"), [(6, -4.0, Some(Proof::Loss))]);
    assert_eq!(proved("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), []);
}

#[test]
fn a_repeated_position_is_still_valued() {
    let game = replay(position("oware", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S"), "AaBbCcDdEeFf").unwrap();
    assert_eq!(values(&game, 50, &ticking(1.0))[0].margin, 0.0);
}

#[test]
fn a_house_keeps_a_line_when_its_margin_is_proved_before_the_others() {
    let game = Game::new(position("mancala", "2-3-1-2-3-1-2-2-3-1-2-2-12-12-S"));
    let (mut valuation, mut engine, clock) =
        (Valuation::new(&game, u32::MAX).unwrap(), Engine::new(), ticking(100.0));
    let mut proved = Vec::new();
    while proved.is_empty() && !valuation.step(&mut engine, &clock) {
        proved.extend(valuation.values().into_iter().filter(|value| value.proved));
    }
    assert!(matches!(&proved[..], [first] if first.line.len() > 4), "{proved:?}");
}
