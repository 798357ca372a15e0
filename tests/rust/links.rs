//! A whole game in a link.

mod check;

use check::with_check;
use proptest::prelude::*;
use sementes::notation::link::{LinkError, read, write};
use sementes::notation::replay;
use sementes::rules::{EarlyEnd, Position};

use crate::support::{any_game, position, seeded};

/// People keep links. These must open as they do in every later release.
#[test]
fn version_1_stays_readable() {
    for (link, rules, start, moves, agreed) in [
        ("1042zp698p", "oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "FfEbB", false),
        ("1104010000000000010000000000232307ug9", "ouri-pt", "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S", "AaBb", true),
        ("1230n1jii", "mancala", "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S", "DFaB", false),
        ("1361ni6", "kalah", "6-6-6-6-6-6-6-6-6-6-6-6-0-0-N", "", false),
    ] {
        let mut game = replay(position(rules, start), moves).unwrap();
        if agreed {
            game.end_cycle().unwrap();
        }
        assert_eq!(read(link), Ok(game));
    }
}

#[test]
fn house_rules_and_losses_on_time_keep_their_digits() {
    for (body, rules, moves, end) in [
        ("30406z", "oware.empty-forbidden", "Ff", None),
        ("3230nn", "mancala.capture-none.end-row.rest-emptier", "DF", None),
        ("334441", "kalah.capture-opposite.rest-nobody", "", Some(EarlyEnd::SouthResigned)),
        ("314425", "ouri-pt.slam-forbidden.singles-free", "", Some(EarlyEnd::AgreedCycle)),
        ("20444", "oware", "", Some(EarlyEnd::NorthOutOfTime)),
    ] {
        let mut game = replay(Position::start(rules.parse().unwrap()), moves).unwrap();
        end.inspect(|&end| drop(game.end_early(end).unwrap()));
        assert_eq!((write(&game), read(&with_check(body))), (with_check(body), Ok(game)));
    }
}

#[test]
fn a_newer_link_is_told_from_a_damaged_one() {
    for body in ["2040", "3040c", "4040"] {
        assert_eq!(read(&with_check(body)), Err(LinkError::NewerLink), "{body}");
    }
    for text in ["", "2040abc", "hello", "1 0 4 0", "é"] {
        assert_eq!(read(text), Err(LinkError::DamagedLink), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn links_round_trip_through_chat_apps(mut game in any_game(200), agree: bool) {
        if agree {
            game.end_cycle().ok();
        }
        let link = write(&game);
        prop_assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        for text in [format!("{link})."), link.to_uppercase(), link] {
            let opened = read(&text).unwrap();
            prop_assert_eq!(opened.history(), game.history());
            prop_assert_eq!(opened.position().pits(), game.position().pits());
        }
    }

    #[test]
    fn a_cut_or_mistyped_link_is_refused(game in any_game(60), at: prop::sample::Index, digit in "[0-9a-z]") {
        let link = write(&game);
        let at = at.index(link.len());
        prop_assert!(read(&link[..at]).is_err());
        let mistyped = format!("{}{digit}{}", &link[..at], &link[at + 1..]);
        prop_assert_eq!(read(&mistyped).is_ok(), mistyped == link);
    }

    #[test]
    fn whatever_is_accepted_round_trips(body in "1[0-4]([3-7][0-8]|0[0-8](0[0-5]){13}[0-9a-z]{2})[0-9a-z]{0,4}") {
        if let Ok(game) = read(&with_check(&body)) {
            prop_assert_eq!(write(&read(&write(&game)).unwrap()), write(&game));
        }
    }
}
