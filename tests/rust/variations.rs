//! Variations and their comments: in a study, and through a record.

use proptest::prelude::*;
use sementes::notation::record::{Limit, Notes, RecordError, Study, open, read, write};
use sementes::notation::{Move, moves_text};
use sementes::rules::{EarlyEnd, House, Rules};

use crate::support::{any_game, house, seeded};

fn study(text: &str) -> Study {
    let (game, notes) = read(text, None).unwrap();
    Study::new(game, &notes)
}

fn body(study: &Study) -> String {
    study.record().split_once("\n\n").map_or("", |(_, body)| body).trim().replace('\n', " ")
}

/// Each move as the letters that lead to it, with its comment.
fn lines(study: &Study) -> Vec<(String, String)> {
    study.moves().into_iter().map(|each| (moves_text(&study.game_at(each.node)), each.comment)).collect()
}

/// The letters that are left when a comment ends at the first `}` and a variation at the first `)`, as in Aualé.
fn letters_outside_brackets(body: &str) -> String {
    let (mut letters, mut chars) = (String::new(), body.chars());
    while let Some(c) = chars.next() {
        match c {
            '{' => drop(chars.find(|&c| c == '}')),
            '(' => drop(chars.find(|&c| c == ')')),
            _ => letters.extend(Move::from_letter(c).map(Move::letter)),
        }
    }
    letters
}

#[test]
fn variations_are_kept_however_they_were_typed() {
    for (typed, written) in [
        ("1. B f 2. E (2. A { Melhor! } b) c 3. C", "1. B f 2. E (2. A { Melhor! } b) c+2 3. C"),
        ("1. B (1. A a (1... b { :) } 2. C) 2. F) 1... f", "1. B (1. A a 2. F) (1. A b { :） } 2. C) f"),
        ("1) B f (1) a + 2) 2) E (2) F (2) A) b) c", "1. B f (1... a) 2. E (2. F b) (2. A) c+2"),
        ("1. 2 6 (1... 1 2. 3) 2. 5", "1. B f (1... a 2. C) 2. E"),
        ("(1. A { first } a) 1. B f", "1. B (1. A { first } a) f"),
        ("b ({ first } a a) f", "1. B (1. A { first } a) f"),
    ] {
        assert_eq!(body(&study(typed)), written);
        assert_eq!(lines(&study(written)), lines(&study(typed)));
    }
}

#[test]
fn variations_nest_to_the_limit() {
    // Each level has another move in place of the one before it, so the same two houses can go on for ever.
    let nested = |depth: usize| {
        format!("1. B {}{}", "(1. A { x } (1. B ".repeat(depth / 2), ")".repeat(depth / 2 * 2))
    };
    let (limit, most) = (Limit::Depth, Limit::Depth.most());
    let deepest = study(&nested(most).replacen("(1. B )", "(1. C { deepest })", 1));
    assert_eq!(lines(&deepest).last(), Some(&("C".into(), "deepest".into())));
    assert_eq!(read(&nested(most + 2), None), Err(RecordError::RecordTooLarge { limit, most }));
}

#[test]
fn studying_never_changes_the_moves_that_were_played() {
    let mut study = study("1. B f");
    let played = study.played().to_vec();
    let [one, two] = [1, 3].map(|number| study.play(played[1], house(number)).unwrap());
    study.play(played[2], house(5)).unwrap();
    assert_eq!(study.play(played[1], house(6)), Ok(played[2]));
    study.promote(two);
    study.remove(played[2]);
    assert_eq!(body(&study), "1. B f (1... c) (1... a) (1... f 2. E)");
    study.remove(one);
    study.set_comment(two, " {a}\n b ").unwrap();
    assert_eq!(study.comment(two), "(a) b");
    assert!(study.play(two, house(2)).is_err());
    assert_eq!(moves_text(&read(&study.record(), None).unwrap().0), "Bf");
}

#[test]
fn a_study_stops_growing_while_its_record_still_opens() {
    let mut study = study("1. B f");
    let (limit, most) = (Limit::Bytes, Limit::Bytes.most());
    let [_, first, second] = study.played()[..] else { panic!("two moves") };
    let half = "é".repeat(most / 4);
    study.set_comment(first, &half).unwrap();
    study.set_comment(second, "short").unwrap();
    assert_eq!(study.set_comment(second, &half), Err(RecordError::RecordTooLarge { limit, most }));
    assert_eq!(study.comment(second), "short");
    assert!(read(&study.record(), None).is_ok());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_study_comes_back_whole_and_hides_no_move_of_its_game(
        mut game in any_game(12),
        resigns: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9u8, "[a-f(){} 1.é]{0,9}"), 0..40),
    ) {
        if resigns {
            game.end_early(EarlyEnd::SouthResigned).ok();
        }
        let mut study = Study::new(game.clone(), &Notes::default());
        for (index, edit, comment) in edits {
            let sown = study.moves().into_iter().filter(|each| each.house.is_some());
            let nodes: Vec<_> = sown.map(|each| each.node).chain([0]).collect();
            let node = *index.get(&nodes);
            match House::new(edit) {
                Ok(house) => drop(study.play(node, house)),
                _ if edit == 0 => study.promote(node),
                _ if edit == 7 => study.remove(node),
                _ => study.set_comment(node, &comment).unwrap(),
            }
        }
        let text = study.record();
        let opened = open(&text, None, Rules::Oware).unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!((opened.game.history(), &opened.left_out[..]), (game.history(), &[][..]), "{}", text);
        prop_assert_eq!(write(&opened.game, &opened.notes), &text[..]);
        prop_assert_eq!(lines(&Study::new(opened.game, &opened.notes)), lines(&study), "{}", text);
        prop_assert_eq!(letters_outside_brackets(&body(&study)), moves_text(&game));
    }
}
