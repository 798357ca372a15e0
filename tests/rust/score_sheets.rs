//! Games in house numbers, and other text that may be moves: it is read, or refused with its cause.

use proptest::prelude::*;
use sementes::game::Game;
use sementes::notation::record::{Opened, open, read};
use sementes::notation::{Move, moves, moves_text};
use sementes::rules::{Position, Rules, Side};

use crate::support::{any_rules, played_out, seeded};

fn letters(text: &str, rules: Rules) -> String {
    moves_text(&open(text, None, rules).unwrap_or_else(|error| panic!("{error}\n{text}")).game)
}

#[test]
fn house_numbers_as_typed() {
    for text in [
        "6 6 5 2 2 4",
        "6, 6, 5, 2, 2, 4.",
        "6-6-5-2-2-4",
        "6-6 5-2 2-4 *",
        "6 – 6\n5 – 2\n2 – 4",
        "6\n6\n5\n2\n2\n4",
        "1. 6 6 2. 5 2 3. 2 4",
        "1. 6-6\n2. 5-2\n3. 2-4\n4.",
        "1.6/6 2.5/2 3.2/4",
        "1) 6, 6.\n2) 5, 2.\n3) 2, 4.",
        "1: 6 | 6\n2: 5 | 2\n3: 2 | 4",
        "1. 6 2. 6 3. 5 4. 2 5. 2 6. 4",
        "1 - 6 6\n2 - 5 2\n3 - 2 4",
        "N.º\tSul\tNorte\r\n1\t6\t6\r\n2\t5\t2\r\n3\t2\t4\r\n4\t\t\r\n",
        "1;6;6\n2;5;2\n3;2;4",
        "Jogo 1\n21/03/2025\n6 6 5 2 2 4\n\nEnviado do meu tablet",
        "[South \"Ana\"]\n\n1. 6! { boa } 6 2. 5 2 3. 2 4 1-0",
    ] {
        assert_eq!(letters(text, Rules::Oware), "FfEbBd", "{text}");
    }
}

#[test]
fn each_sheet_of_a_spreadsheet_is_a_game() {
    let text = "Jogo 1\n1;6;6\n2;5;2\n3;2;4\n\nJogo 2\n1;2;6\n2;5;3\n3;3;6";
    assert_eq!([0, 1].map(|index| moves_text(&read(text, Some(index)).unwrap().0)), ["FfEbBd", "BfEcCf"]);
}

#[test]
fn extra_turns_share_a_cell_or_take_a_row() {
    for text in [
        "3 6 2 1 5 4",
        "3-6\n2-1\n5\n4",
        "1. 3,6  2,1\n2. 5  4",
        "1. 3-6 / 2-1\n2. 5 / 4",
        "1. 3 -\n2. 6 2\n3. - 1\n4. 5 4",
        "1. 3 6\n2. 2 1\n3. 5\n4. 4",
    ] {
        assert_eq!(letters(text, Rules::Kalah), "CFbaEd", "{text}");
    }
}

#[test]
fn what_may_be_moves_is_never_passed_over() {
    for (text, message) in [
        ("1. 6 6\n2. 5 7", "line 2, `7`: not a move"),
        ("6 6 7 5 2", "`7`: not a move"),
        ("6-6\n5-7", "`5-7`: not a move"),
        ("[South \"Ana\"] 1. 36-21", "`36-21`: not a move"),
        ("665224", "`665224`: not a move"),
        ("66\n5 2", "`66`: not a move"),
        ("1. 3+6 2", "`3+6`: not a move"),
        ("1. 6 (6) 2. 5 (2)", "`(6)`: not a move"),
        ("6 6\nE b", "line 1, `6`"),
        ("1. F f\n\n5 2", "line 3, `5`"),
        ("Jogadas: 6 6 5 2", "`Jogadas:`: not a move"),
        ("1. 6 6\n2. 6 2", "line 2, `2. 6`: that house is empty"),
        ("1. 6 6\n3. 2 4", "move number 2 should come here"),
        ("1. 6 6\n2. 5\n3. 2 4", "`3.`: a move is missing or doubled"),
        ("1. 6\n2. 5 2", "`2.`: a move is missing or doubled"),
        ("1 6 6\n2 5 2", "line 1, `1`: this may be a house or the number of a row"),
        (",6,6\n2,5,2\n3,2,4", "line 1, `6`: this may be a house or the number of a row"),
        ("N.º\tSul\tNorte\n\t6\t6\n2\t5\t2\n3\t2\t4", "line 2, `6`: this may be a house or the number"),
        ("1;6;6\n;5;2\n3;2;4", "this may be a house or the number of a row"),
        ("1,6,\n2,5,\n3,2,", "line 1, `1`: this may be a house or the number of a row"),
        (",1,6,6\n,2,5,2\n,3,2,4", "this may be a house or the number of a row"),
        ("1,,6\n2,,2\n3,,4", "this may be a house or the number of a row"),
        ("1,x,6\n2,5,2\n3,2,4", "line 1, `x`: not a move"),
        ("1,6,6,boa\n2,5,2,\n3,2,4,", "line 1, `boa`: not a move"),
        ("6-6\n52-24", "`52-24`: not a move"),
        ("[Variant \"Kalah\"]\n36-21", "`36-21`: not a move"),
        ("Começo do nosso jogo: B f\nE c", "line 1, `Começo`: not a move"),
        ("1 - 6 6 2 - 5 2", "this may be a house or the number of a row"),
        ("1. 6 6 2. 5 2 3.", "`2.`: a move is missing or doubled"),
        ("4 4 4 4 4 4 4 4 4 4 4 4 0 0 S\n1. 6 6", "a tag is written"),
        ("1. B f 2. E c 0-2\nDepois do intervalo: 3. C f", "line 2, `Depois`: not a move"),
        ("1. B f 2. E c 0-2\nDepois: 3. C", "`Depois:`: not a move"),
        ("B f E c 0-2\nDepois: C f", "`Depois:`: not a move"),
        ("6 6 5 2\n\nDepois do intervalo: 2 4", "`Depois`: not a move"),
        ("1. F (f) 2. E (b) 3. B (d)", "`2. E`: it is the other player's turn"),
        ("F {F} E {B}", "it is the other player's turn"),
        ("1. b1f1 e1c2", "it is the other player's turn"),
        ("Jogo: Kalah\n1. F f", "a tag is written"),
    ] {
        let refusal = read(text, None).map(|(game, _)| moves_text(&game)).expect_err(text).to_string();
        assert!(refusal.contains(message), "{text}: {refusal}");
    }
}

#[test]
fn figures_around_a_game_in_letters_are_not_its_moves() {
    for line in ["Ganhou 3-2", "25-23", "Página 1 de 2", "Ronda 2, mesa 3", "5/3/2025"] {
        assert_eq!(letters(&format!("{line}\nB f E c 1-0\n{line}"), Rules::Oware), "BfEc", "{line}");
    }
    assert_eq!(letters("Alunos 1, 2, 3 e 4\n1. B f", Rules::Oware), "Bf");
}

#[test]
fn lines_that_only_begin_like_rows_are_moves() {
    for (text, moves) in [("6 6\n2 5\n3 2", "FfBeCb"), ("1 1\n2 2\n3 3\n6 6", "AaBbCcFf"), ("1\n2\n3", "AbC")]
    {
        assert_eq!(letters(text, Rules::Oware), moves, "{text}");
    }
}

#[test]
fn ordinary_titles_and_signatures_are_passed_over() {
    for line in [
        "Turma 5.º B, 21/03/2025",
        "Ana e Rui",
        "Jogo 3",
        "Escola EB 2/3",
        "Resultado: 25-23",
        "Enviado do meu iPhone",
        "----",
        "1. Jogo da Ana",
    ] {
        for game in ["1. B f 2. E c", "B f E c", "2 6 5 3", "1. 2-6\n2. 5-3", "B f E c 1-0"] {
            assert_eq!(letters(&format!("{line}\n{game}\n\n{line}"), Rules::Oware), "BfEc", "{line} {game}");
        }
    }
}

#[test]
fn a_score_among_house_numbers_is_one_that_no_row_could_be() {
    for (text, moves, result) in [
        ("6 6 5 2 0-1", "FfEb", "0-1"),
        ("6 6 5 2 25-23", "FfEb", "25-23"),
        ("[Result \"12-14\"] 6 6 5 2 12-14", "FfEb", "12-14"),
        ("[Result \"2-1\"] 6-6 2-1", "FfBa", "2-1"),
    ] {
        let (game, notes) = read(text, None).unwrap();
        assert_eq!((moves_text(&game), notes.result(&game)), (moves.into(), Some(result.into())), "{text}");
    }
}

#[test]
fn squares_name_the_house_first() {
    let text = "[P1 \"Rita\"]\n[Variant \"Oware\"]\n\n1. b1f1 a2d1 2. e1c2 d2b1 3. c1d2 f2a1 4. a1e2 e2d1 *";
    assert_eq!(read(text, None).unwrap().0.position().to_string(), "1-2-2-9-2-8-1-0-3-8-7-3-0-2-S");
}

#[test]
fn a_result_in_words_may_be_repeated_after_the_moves() {
    for (result, repeated) in [("Abandono", "Abandono"), ("1:0", "1:0"), ("A Ana ganhou", "A Ana\nganhou")] {
        let (game, notes) =
            read(&format!("[Result \"{result}\"]\n1. B f 2. E c+2 {repeated}"), None).unwrap();
        assert_eq!((moves_text(&game), notes.result(&game)), ("BfEc".into(), Some(result.into())));
    }
}

#[test]
fn only_a_record_that_names_no_rules_takes_the_reader_s() {
    for (tags, rules, is_named) in [
        ("", Rules::Mancala, false),
        ("[Variant \"?\"]", Rules::Mancala, false),
        ("[Jogo \"Final\"]", Rules::Mancala, false),
        ("Jogo: Ana contra Rui\n", Rules::Mancala, false),
        ("[Jogo \"Kalaha\"]", Rules::Kalah, true),
        ("[Variant \"Ouri PT\"][Jogo \"Kalah\"]", Rules::OuriPt, true),
        ("[Variant \"AWALÉ\"]", Rules::Oware, true),
        ("[Variant \"Abapa\"]", Rules::Oware, true),
        ("[Variant \"Wari\"]", Rules::Oware, true),
    ] {
        let Opened { game, names_rules, .. } = open(&format!("{tags}1. A a"), None, Rules::Mancala).unwrap();
        assert_eq!((game.position().rules(), names_rules), (rules, is_named), "{tags}");
    }
}

/// A numbered row for each of South's turns and North's reply.
fn sheet(game: &Game, [after_number, between_cells, within_cell]: [&str; 3]) -> String {
    let played: Vec<Move> = moves(game).collect();
    let cell =
        |turn: &[Move]| turn.iter().map(|each| each.house.to_string()).collect::<Vec<_>>().join(within_cell);
    let cells: Vec<String> = played.chunk_by(|one, next| one.side == next.side).map(cell).collect();
    assert!(played.first().is_none_or(|first| first.side == Side::South));
    (1..)
        .zip(cells.chunks(2))
        .map(|(number, row)| format!("{number}{after_number}{}\n", row.join(between_cells)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_reads_back_from_its_score_sheet(
        rules in any_rules(),
        choices in prop::collection::vec(0..60usize, 12..150),
        marks in prop::sample::select(&[[". ", " ", ","], [". ", "-", "-"], [") ", " / ", " "], [".", ";", ", "], ["\t", "\t", ","], [" - ", " - ", " "]]),
    ) {
        let game = played_out(Position::start(rules), &choices);
        let text = sheet(&game, marks);
        prop_assert_eq!(letters(&text, rules), moves_text(&game), "{}", text);
    }

    #[test]
    fn a_line_with_a_word_is_refused_or_reported_wherever_it_stands(
        mut lines in prop::sample::select(&["1. B f\n2. E c", "B f\nE c\n1-0", "2 6\n5 3", "[South \"Ana\"]\n1. 2-6\n*"])
            .prop_map(|game| Vec::from_iter(game.lines().map(String::from))),
        stray in "([1-6aeCF] |[1-3][.] ){0,3}Ana( [1-6aeCF]| [1-3][.]){0,3}",
        at: prop::sample::Index,
    ) {
        let at = at.index(lines.len() + 1);
        lines.insert(at, stray.clone());
        if let Ok(Opened { left_out, .. }) = open(&lines.join("\n"), None, Rules::Oware) {
            prop_assert!(left_out.iter().any(|each| each.line == at + 1 && each.text == stray), "{:?}", lines);
        }
    }
}
