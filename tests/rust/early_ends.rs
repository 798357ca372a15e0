//! Resigning, and stopping to count.

use proptest::prelude::*;
use sementes::game::{Game, Relation};
use sementes::notation::record::{self, Notes};
use sementes::notation::{link, replay};
use sementes::rules::{EarlyEnd, Ending, Outcome, Position, RuleError, Rules, Winner};

use crate::support::{any_game, position, seeded};

const SOUTH_LEADS: &str = "0-0-0-1-0-2-0-0-1-3-1-2-20-18-N";
const ENDS: [EarlyEnd; 6] = [
    EarlyEnd::AgreedCycle,
    EarlyEnd::Counted,
    EarlyEnd::SouthResigned,
    EarlyEnd::NorthResigned,
    EarlyEnd::SouthOutOfTime,
    EarlyEnd::NorthOutOfTime,
];

fn ended(rules: Rules, end: EarlyEnd) -> Game {
    let mut game = Game::new(position(&rules.to_string(), SOUTH_LEADS));
    game.end_early(end).unwrap();
    game
}

#[test]
fn whoever_resigns_loses_and_no_seed_moves() {
    for rules in Rules::NAMED {
        for (end, winner) in
            [(EarlyEnd::SouthResigned, Winner::North), (EarlyEnd::NorthResigned, Winner::South)]
        {
            let mut game = ended(rules, end);
            assert_eq!(
                game.position().outcome(),
                Some(Outcome { winner, reason: Ending::Resigned, south: 20, north: 18 })
            );
            assert_eq!(
                (game.position().to_string(), game.position().uncounted()),
                (SOUTH_LEADS.into(), None)
            );
            assert_eq!(game.end_early(EarlyEnd::Counted), Err(RuleError::GameOver));
        }
    }
}

#[test]
fn a_count_gives_each_their_own_row_except_in_mancala() {
    for (rules, winner, south, north, uncounted) in [
        (Rules::Oware, Winner::North, 23, 25, None),
        (Rules::OuriPt, Winner::North, 23, 25, None),
        (Rules::Kalah, Winner::North, 23, 25, None),
        (Rules::Mancala, Winner::South, 20, 18, Some(10)),
    ] {
        let end = ended(rules, EarlyEnd::Counted).position();
        assert_eq!(end.outcome(), Some(Outcome { winner, reason: Ending::Counted, south, north }));
        assert_eq!(end.uncounted(), uncounted);
    }
}

#[test]
fn a_record_s_ending_needs_both_its_tag_and_its_result() {
    let end = |tags: &str| record::read(&format!("{tags} 1. F f"), None).unwrap().0.early_end();
    assert_eq!(end("[Termination \"North resigned\"][Result \"1-0\"]"), Some(EarlyEnd::NorthResigned));
    assert_eq!(end("[Termination \"North resigned\"][Result \"0-1\"]"), None);
    assert_eq!(end("[Termination \"North resigned\"]"), None);
    assert_eq!(end("[Termination \"Normal\"][Result \"24-24\"]"), Some(EarlyEnd::AgreedCycle));
}

#[test]
fn games_compare_by_their_actions() {
    let game = |rules, moves| replay(Position::start(rules), moves).unwrap();
    let mut resigned = game(Rules::Oware, "Ff");
    resigned.end_early(EarlyEnd::SouthResigned).unwrap();
    for (other, relation) in [
        (game(Rules::Oware, "FfE"), Relation::Same),
        (game(Rules::Oware, "FfEb"), Relation::Earlier),
        (game(Rules::Oware, "Ff"), Relation::Later),
        (game(Rules::Oware, "FfAb"), Relation::Diverged),
        (resigned, Relation::Diverged),
        (game(Rules::OuriPt, "FfE"), Relation::Unrelated),
    ] {
        assert_eq!(game(Rules::Oware, "FfE").compare(&other), relation);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn early_ends_survive_records_links_and_undo(mut game in any_game(20), end in prop::sample::select(&ENDS)) {
        let before = game.clone();
        if game.end_early(end).is_ok() {
            let code = link::write(&game);
            prop_assert!(link::is_code(&code));
            let rules = game.start().rules();
            prop_assert_eq!(code.starts_with('1'), end == EarlyEnd::AgreedCycle && rules == rules.base());
            prop_assert_eq!(link::read(&code), Ok(game.clone()));

            let (mut opened, notes) = record::read(&record::write(&game, &Notes::default()), None).unwrap();
            prop_assert_eq!(&opened, &game);
            opened.undo();
            prop_assert_eq!(record::write(&opened, &notes), record::write(&before, &Notes::default()));
            opened.redo();
            prop_assert_eq!(opened, game);
        }
    }
}
