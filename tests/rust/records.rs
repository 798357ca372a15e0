//! What a record keeps, and how it is written.

use proptest::prelude::*;
use sementes::game::Game;
use sementes::notation::record::{Limit, Notes, read, write};
use sementes::notation::replay;
use sementes::rules::{Ending, Position, Rules};

use crate::support::{any_game, house, position, seeded};

const CYCLE: &str = "[FEN \"1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\"]\n";

fn rewritten(text: &str) -> String {
    let (game, notes) = read(text, None).unwrap();
    write(&game, &notes)
}

fn body(text: &str) -> &str {
    text.split_once("\n\n").map_or("", |(_, body)| body)
}

#[test]
fn a_record_in_auale_s_layout_is_written_back_unchanged() {
    let text = r#"[Variant "Oware Abapa"]
[Event "Taça \"Primavera\" \\ 5.º B"]
[Site "?"]
[Date "2025.03.21"]
[Round "?"]
[South "Inês"]
[North "João"]
[Result "*"]
[Annotator "Zé"]
[Turma "5.º B"]

1. B f 2. E c+2 { Uma colheita cedo (sem risco?), e o comentário passa para a
linha seguinte: 3. A a } 3. C
"#;
    assert_eq!(rewritten(text), text);
}

#[test]
fn each_rule_set_has_its_tag_and_only_an_unusual_start_has_a_position() {
    for (rules, tag) in Rules::NAMED.into_iter().zip(["Oware Abapa", "Ouri PT", "Mancala", "Kalah"]) {
        let text = write(&Game::new(Position::start(rules)), &Notes::default());
        assert!(
            text.starts_with(&format!("[Variant \"{tag}\"]\n")) && text.ends_with("[Result \"*\"]\n"),
            "{text}"
        );
    }
    let game = replay(position("oware", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N"), "eAb").unwrap();
    let text = write(&game, &Notes::default());
    assert!(text.ends_with("[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"]\n\n1. e A 2. b\n"), "{text}");
}

#[test]
fn extra_turns_share_a_number() {
    let game = replay(Position::start(Rules::Mancala), "DFaB").unwrap();
    assert_eq!(body(&write(&game, &Notes::default())), "1. D F a 2. B\n");
}

#[test]
fn the_last_harvest_counts_the_mover_s_swept_row() {
    let text = "[Variant \"Kalah\"][FEN \"1-0-0-0-0-2-0-0-0-0-5-0-13-14-S\"] A";
    assert_eq!(body(&rewritten(text)), "1. A+8 21-14\n");
}

#[test]
fn a_result_of_swept_rows_is_an_agreed_cycle() {
    for text in [format!("{CYCLE}[Result \"24-24\"] A a"), format!("{CYCLE}A a 24 – 24")] {
        let (game, _) = read(&text, None).unwrap();
        assert_eq!(game.position().outcome().unwrap().reason, Ending::AgreedCycle);
        assert_eq!(body(&rewritten(&text)), "1. A a+1 24-24\n");
    }
    assert_eq!(read(&format!("{CYCLE}A a"), None).unwrap().0.position().outcome(), None);
}

#[test]
fn play_goes_on_past_a_repetition_and_ends_at_the_third_occurrence() {
    let ending = |moves: &str| read(&format!("{CYCLE}{moves}"), None).unwrap().0.position().outcome();
    assert_eq!(ending("AaBbCcDdEeFf Aa"), None);
    assert_eq!(ending("AaBbCcDdEeFf AaBbCcDdEeFf").unwrap().reason, Ending::ThirdOccurrence);
}

#[test]
fn any_other_result_is_kept_only_while_the_game_stands_there() {
    let (mut game, notes) = read("[Result \"1-0\"] 1. F f", None).unwrap();
    assert_eq!(game.position().outcome(), None);
    assert_eq!(body(&write(&game, &notes)), "1. F f 1-0\n");
    game.undo();
    assert!(write(&game, &notes).contains("[Result \"*\"]"));
    game.redo();
    assert!(write(&game, &notes).contains("[Result \"1-0\"]"));
    game.play(house(1)).unwrap();
    assert!(write(&game, &notes).contains("[Result \"*\"]"));
}

#[test]
fn comments_stay_with_their_moves_through_undo_and_further_play() {
    let (mut game, notes) = read("[South \"Ana\"] 1. F {one} {two} f {three}", None).unwrap();
    game.play(house(5)).unwrap();
    assert_eq!(body(&write(&game, &notes)), "1. F { one two } f { three } 2. E\n");
    game.undo();
    game.undo();
    game.play(house(1)).unwrap();
    let text = write(&game, &notes);
    assert_eq!(body(&text), "1. F { one two } a (1... f { three })\n");
    assert!(text.contains("[South \"Ana\"]"));
}

/// Aualé stops at a comment before the first move, takes any letter from a to f outside a comment
/// for a move, and ends a tag at the first `"]`.
#[test]
fn nothing_is_written_that_auale_would_misread() {
    let text = rewritten("[Result \"abandoned\"][South \"a\\\"\\] b\"] {first} 1. F (1. A (1. B) a) f!");
    assert_eq!(body(&text), "1. F (1. A a) (1. B) f\n");
    for tag in [r#"[Comment "first"]"#, r#"[Result "abandoned"]"#, r#"[South "a\"\] b"]"#] {
        assert!(text.contains(tag), "{text}");
    }
}

fn assert_round_trip(game: &Game, notes: &Notes) {
    let text = write(game, notes);
    let (again, notes_again) = read(&text, None).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(again.history(), game.history());
    assert_eq!(again.position().pits(), game.position().pits());
    assert_eq!(notes_again.tags(), notes.tags());
    assert_eq!(write(&again, &notes_again), text);
}

#[test]
fn a_record_with_the_most_tags_round_trips() {
    let tags: String = (0..Limit::Tags.most()).map(|index| format!("[T{index} \"x\"]")).collect();
    let (game, notes) = read(&format!("{tags} {{ first }} F"), None).unwrap();
    assert_round_trip(&game, &notes);
}

const PIECES: &str = r#"(\[(South|Result|x) ["“][ -~é”]{0,6}["”]\]\n|[12][.)] ?|[A-F] [a-f] |[A-F][a-f] |\{[ -z{]{0,9}\}|\([ -~]{0,5}\)|24-24|[*!+\n\r ]|\PC){0,9}"#;

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn games_and_names_round_trip(mut game in any_game(150), agree: bool, name in r#"(["\\\]\[ “”\n{}]|\PC){0,12}"#) {
        if agree {
            game.end_cycle().ok();
        }
        let mut notes = Notes::default();
        notes.set_tag("south", &name).unwrap();
        assert_round_trip(&game, &notes);
    }

    #[test]
    fn whatever_is_accepted_round_trips(text in PIECES, index in 0..2usize) {
        if let Ok((game, notes)) = read(&text, Some(index)) {
            assert_round_trip(&game, &notes);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_round_trips(game in any_game(30), at: prop::sample::Index, byte: u8) {
        let mut bytes = write(&game, &Notes::default()).into_bytes();
        *at.get_mut(&mut bytes) = byte;
        if let Ok((game, notes)) = read(&String::from_utf8_lossy(&bytes), None) {
            assert_round_trip(&game, &notes);
        }
    }
}
