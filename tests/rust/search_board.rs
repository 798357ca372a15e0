//! The search's packed board and its endgame tables, held to the rules.

use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use sementes::ai::board::Board;
use sementes::ai::endgames::Endgames;
use sementes::rules::{Answer, House, Position, Rules, Setup, Side};

use crate::support::{any_position, seeded};

const TABLE_SEEDS: usize = 5;

static TABLES: LazyLock<HashMap<Rules, Endgames>> = LazyLock::new(|| {
    let table = |rules| {
        let mut table = Endgames::new(rules, TABLE_SEEDS as i32);
        while !table.build(1000) {}
        (rules, table)
    };
    Rules::combinations().map(table).collect()
});

pub fn combinations_where(fits: fn(&Rules) -> bool) -> impl Strategy<Value = Rules> {
    prop::sample::select(Vec::from_iter(Rules::combinations().filter(fits)))
}

pub fn lead(position: Position, side: Side) -> i32 {
    i32::from(position.store(side)) - i32::from(position.store(!side))
}

/// An unfinished position with few seeds in play, and stores that are nearly level.
pub fn any_ending(rules: impl Strategy<Value = Rules>, seeds: usize) -> impl Strategy<Value = Position> {
    (rules, prop::collection::vec(0..12usize, 2..=seeds), 0..3u8).prop_filter_map(
        "over",
        |(rules, houses, behind)| {
            let mut pits = [0; 14];
            houses.iter().for_each(|&house| pits[house] += 1);
            pits[12] = (49 - houses.len() as u8) / 2 - behind;
            pits[13] = 48 - houses.len() as u8 - pits[12];
            Setup { pits, turn: Side::South }
                .validate(rules)
                .ok()
                .filter(|position| position.outcome().is_none())
        },
    )
}

/// South's final margin by plain minimax over the rules, in a game without cycles.
pub fn south_margin(position: Position, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&margin) = known.get(&position) {
        return margin;
    }
    let margins = position.legal_moves().map(|house| south_margin(position.play(house).unwrap(), known));
    let best = if position.turn() == Side::South { margins.max() } else { margins.min() };
    let margin = best.unwrap_or(lead(position, Side::South));
    known.insert(position, margin);
    margin
}

/// Whether `side` can force a finished game with more seeds, in at most `moves`.
fn forces_win(position: Position, side: Side, moves: u8, known: &mut HashMap<(Position, u8), bool>) -> bool {
    if position.outcome().is_some() || moves == 0 {
        return position.outcome().is_some() && lead(position, side) > 0;
    }
    if let Some(&wins) = known.get(&(position, moves)) {
        return wins;
    }
    let mut wins =
        position.legal_moves().map(|house| forces_win(position.play(house).unwrap(), side, moves - 1, known));
    let wins = if position.turn() == side { wins.any(|wins| wins) } else { wins.all(|wins| wins) };
    known.insert((position, moves), wins);
    wins
}

/// Tries every house of each position along a line, which `choices` picks.
fn check_packed_board(mut position: Position, choices: &[usize]) -> Result<(), TestCaseError> {
    let rules = position.rules();
    for choice in choices {
        let legal: Vec<House> = position.legal_moves().collect();
        let Some(&chosen) = legal.get(choice % legal.len().max(1)) else { break };
        let board = Board::from(position);
        let mut packed: Vec<House> = board.moves(rules).map(|house| House::ALL[house]).collect();
        packed.reverse();
        prop_assert_eq!(&packed, &legal, "{} {}", rules, position);
        for house in legal {
            let (played, next) = (board.play(rules, house.index()), position.play(house).unwrap());
            let margin = played.board.final_margin(rules).map(|margin| played.across(margin));
            prop_assert_eq!(
                margin,
                next.outcome().map(|_| lead(next, position.turn())),
                "{} {}",
                rules,
                position
            );
            if margin.is_none() {
                prop_assert_eq!(
                    (played.board, played.same_mover),
                    (next.into(), next.turn() == position.turn())
                );
            }
        }
        position = position.play(chosen).unwrap();
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(150))]

    /// House rules differ mostly where seeds are few, so endings get a share of their own.
    #[test]
    fn the_packed_board_plays_as_the_rules_do_in_every_combination(
        positions in (any_position(), any_ending(Just(Rules::Oware), 9)),
        choices: [usize; 30],
    ) {
        for rules in Rules::combinations() {
            for position in [positions.0, positions.1].iter().filter_map(|it| it.setup().validate(rules).ok()) {
                check_packed_board(position, &choices)?;
            }
        }
    }
}

#[test]
fn a_threat_is_the_furthest_capture_and_its_size() {
    for (rules, text, threat) in [
        ("oware", "0-0-0-0-2-3-1-2-1-4-0-0-17-18-S", (2, 7)),
        ("oware", "0-0-0-0-0-3-1-4-1-0-0-2-18-19-S", (2, 2)),
        ("oware", "0-0-0-0-0-13-0-1-4-4-4-4-9-9-S", (1, 5)),
        ("oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", (0, 0)),
        ("kalah", "1-0-0-0-0-2-1-0-0-0-5-0-13-14-S", (1, 5)),
        ("kalah", "0-1-1-1-1-8-1-0-0-0-0-2-13-14-S", (0, 3)),
    ] {
        assert_eq!(
            Board::from(crate::support::position(rules, text)).threat(rules.parse().unwrap()),
            threat,
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn oasis_tables_give_the_exact_margin(
        position in any_ending(combinations_where(|rules| rules.sows_into_store()), TABLE_SEEDS),
    ) {
        let margins = TABLES[&position.rules()].probe(position.into()).unwrap();
        let exact = south_margin(position, &mut HashMap::new());
        prop_assert_eq!((margins.least, margins.most), (exact, exact));
    }

    #[test]
    fn oware_tables_promise_the_wins_that_can_be_forced(
        position in any_ending(combinations_where(|rules| rules.can_cycle()), 4),
    ) {
        let margins = TABLES[&position.rules()].probe(position.into()).unwrap();
        let promised = [margins.least > 0, margins.most < 0];
        let forced = Side::BOTH.map(|side| forces_win(position, side, 70, &mut HashMap::new()));
        prop_assert!(promised[0] <= forced[0] && promised[1] <= forced[1]);
        // Only there does a move's legality depend on the stores, which a table does not know.
        prop_assert!(promised == forced || position.rules().has(Answer::EmptyForbidden));
    }
}

#[test]
fn a_table_answers_only_for_the_seeds_that_it_has_finished() {
    let board = Board::from(crate::support::position("kalah", "1-0-0-0-0-1-1-0-0-0-0-0-5-5-S"));
    let mut table = Endgames::new(Rules::Kalah, 3);
    // There are 455 boards of at most three seeds.
    table.build(454);
    assert_eq!(table.probe(board), None);
    table.build(1);
    assert_eq!(
        table.probe(board),
        TABLES[&"mancala.capture-both.end-row.rest-owner".parse().unwrap()].probe(board)
    );
}
