//! Ids with house rules, and what each answer does.

use sementes::rules::{EarlyEnd, Ending, IdFault, RuleError, Rules, Winner};

use crate::support::{house, position};

fn rules(id: &str) -> Rules {
    id.parse().unwrap()
}

#[test]
fn an_id_is_written_in_order_without_its_bases_own_answers() {
    for (given, written) in [
        ("mancala.rest-owner.capture-both", "mancala.capture-both.rest-owner"),
        ("kalah.capture-both.end-row", "kalah"),
        ("oware.empty-forbidden.slam-spared.empty-forbidden", "oware.empty-forbidden"),
        ("ouri-pt.singles-free.slam-spared", "ouri-pt.slam-spared.singles-free"),
    ] {
        assert_eq!(rules(given).to_string(), written);
    }
    for rules in Rules::NAMED.into_iter().flat_map(Rules::variants) {
        assert_eq!(
            (rules.to_string().parse(), Rules::from_name(&rules.record_tag())),
            (Ok(rules), Ok(rules))
        );
    }
}

#[test]
fn a_bad_id_is_refused_with_its_cause() {
    for (id, faulty, fault, words) in [
        ("chess.end-row", "chess", IdFault::Game, "use oware, ouri-pt, mancala or kalah"),
        ("mancala.", "", IdFault::Question, "is no house rule"),
        ("mancala.relay-on", "relay-on", IdFault::Question, "use capture, end, rest, slam, singles or empty"),
        ("oware.capture-both", "capture-both", IdFault::Family, "other family"),
        ("mancala.rest", "rest", IdFault::Answer, "nobody, owner or emptier"),
        ("oware.singles-forbidden", "singles-forbidden", IdFault::Answer, "free or wait"),
        ("mancala.end-reach.rest-owner.end-row", "end-row", IdFault::Contradiction, "contradicts"),
    ] {
        let error = id.parse::<Rules>().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error, RuleError::UnknownRules { value: id.into(), part: faulty.into(), reason: fault });
    }
}

#[test]
fn a_variant_tag_may_name_its_base_as_people_do() {
    assert_eq!(Rules::from_name("Awelé. Empty-Forbidden"), Ok(rules("oware.empty-forbidden")));
    assert_eq!(Rules::from_name("Ouri P.T."), Ok(Rules::OuriPt));
}

#[test]
fn house_rules_keep_their_bases_seeds_and_know_the_nearest_named_game() {
    let kalah_by_answers = rules("mancala.capture-both.end-row.rest-owner");
    assert_eq!((kalah_by_answers.same_as(), kalah_by_answers.usual_seeds()), (Some(Rules::Kalah), 3));
    for (id, nearest) in [
        ("mancala.end-row.rest-owner", Rules::Kalah),
        ("oware.slam-taken", Rules::Oware),
        ("ouri-pt.singles-free", Rules::OuriPt),
    ] {
        assert_eq!((rules(id).same_as(), rules(id).nearest()), (None, nearest));
    }
}

#[test]
fn a_questions_examples_tell_every_two_answers_apart_whatever_the_other_answers() {
    for rules in Rules::combinations() {
        for (question, _) in rules.answers() {
            let shown = |rules: Rules| -> Vec<_> {
                let after = |&(text, number)| position(&rules.to_string(), text).play(house(number));
                let seen = |example| after(example).map(|it| (it.pits(), it.outcome().is_some()));
                question.examples().iter().map(seen).collect()
            };
            for &other in question.answers().iter().filter(|&&answer| !rules.has(answer)) {
                assert_ne!(shown(rules), shown(rules.with(question, other)), "{rules} and {other:?}");
            }
        }
    }
}

#[test]
fn a_row_may_be_emptied_only_to_win_to_clear_the_board_or_to_be_fed() {
    let over = position("oware.empty-forbidden", "0-0-0-0-0-1-0-1-0-0-0-0-22-24-S").outcome().unwrap();
    assert_eq!((over.reason, over.south, over.north), (Ending::CannotEmpty, 23, 25));
    for (id, text, winner) in [
        ("oware.empty-forbidden", "0-0-0-0-0-1-2-1-0-0-0-0-22-22-S", Some(Winner::South)),
        ("oware.slam-taken.empty-forbidden", "0-0-0-0-0-1-1-0-0-0-0-0-22-24-S", Some(Winner::Draw)),
        ("oware.empty-forbidden", "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S", None),
    ] {
        assert_eq!(
            position(id, text).play(house(6)).unwrap().outcome().map(|it| it.winner),
            winner,
            "{text}"
        );
    }
}

#[test]
fn the_empty_row_takes_the_rest_unless_the_players_stop_and_count() {
    let before = position("mancala.end-row.rest-emptier", "0-0-0-0-0-1-1-0-2-0-0-3-14-15-S");
    assert_eq!(before.play(house(6)).unwrap().pits()[12..], [21, 15]);
    assert_eq!(before.end_early(EarlyEnd::Counted, &mut ()).unwrap().pits()[12..], [15, 21]);
}

#[test]
fn a_player_who_runs_out_of_time_loses_and_no_seed_moves() {
    let before = position("oware", "1-0-0-0-0-3-1-2-1-4-0-0-24-12-S");
    let after = before.end_early(EarlyEnd::SouthOutOfTime, &mut ()).unwrap();
    assert_eq!(after.outcome().map(|it| (it.winner, it.reason)), Some((Winner::North, Ending::OutOfTime)));
    assert_eq!(after.pits(), before.pits());
}
