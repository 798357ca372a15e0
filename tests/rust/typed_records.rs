//! Records as people really have them: each opens as the clean file does, or says what is wrong and where.

use sementes::notation::moves_text;
use sementes::notation::record::{Limit, RecordError, open, read, write};
use sementes::rules::Rules;

const TAGS: &str = "[Variant \"Oware Abapa\"]\n[Event \"Taça \\\"Sol\\\" – 5.º B\"]\n[South \"JOSÉ\"]\n";
const MOVES: &str = "1. B f 2. E c+2\n3. C f\n";

fn opened(text: impl AsRef<str>) -> String {
    let (game, notes) =
        read(text.as_ref(), None).unwrap_or_else(|error| panic!("{error}\n{}", text.as_ref()));
    write(&game, &notes)
}

fn clean() -> String {
    format!("{TAGS}\n{MOVES}")
}

fn refusal(text: &str) -> String {
    read(text, None).map(|(game, _)| moves_text(&game)).expect_err(text).to_string()
}

#[test]
fn spacing_and_line_ends() {
    for (from, to) in
        [("\n", "\r\n"), ("\n", "\r"), ("\n", " \n\n\n"), ("\n", " "), (" ", "\t"), (" ", "\u{a0}")]
    {
        assert_eq!(opened(clean().replace(from, to)), opened(clean()), "{to:?}");
    }
}

#[test]
fn tags_as_typed() {
    for tags in [
        "[Variant “Oware Abapa”]\n[Event “Taça \\“Sol\\” – 5.º B”]\n[South \"JOSÉ”]\n",
        "[SOUTH \"JOSÉ\"] [ event  \"Taça \"Sol\" – 5.º B\" ]\n[variant 'oware']\n[North \"?\"]\n",
    ] {
        assert_eq!(opened(format!("{tags}{MOVES}")), opened(clean()), "{tags}");
    }
}

#[test]
fn titles_are_passed_over() {
    for title in [
        "face",
        "cada face da casa",
        "Turma A e B",
        "Da Ana :(",
        "[Rascunho] 1.ª ronda",
        "2025",
        "Ouri\n====",
        "Turma 5-B",
        "Jogo 3 - A e B",
        "Regras do Ouri",
    ] {
        assert_eq!(opened(format!("{title}\n{}", clean())), opened(clean()), "{title}");
    }
    assert_eq!(opened(format!("{TAGS}Jogadas:\n{MOVES}*\nE a Ana ganhou")), opened(clean()));
    assert_eq!(opened(format!("A Ana e o Rui\n{MOVES}")), opened(MOVES));
    assert_eq!(opened(format!("Turma 5.B\n{MOVES}\nEnviado do meu tablet")), opened(MOVES));
    for title in ["Ana e Rui", "Jogo da Ana e do Rui", "A good game", "Ana x Bia"] {
        assert_eq!(opened(format!("{title}\nB f E c C f")), opened(MOVES), "{title}");
    }
}

#[test]
fn the_rules_and_the_start_go_by_the_names_that_the_page_uses() {
    let start = "4-4-4-4-4-4-4-4-4-4-3-5-0-0-S";
    for (typed, clean) in [
        ("[Variante \"Mancala\"]", "[Variant \"Mancala\"]"),
        ("[regras \"Ouri de torneio\"]", "[Variant \"Ouri PT\"]"),
        ("[Variant \"Awelé (Ouri)\"]", ""),
        (&format!("[POSIÇÃO \"{start}\"]"), &format!("[FEN \"{start}\"]")),
    ] {
        assert_eq!(opened(format!("{typed} F f")), opened(format!("{clean} F f")), "{typed}");
    }
    let (second, _) = read("[Variant \"Mancala\"]\n1. A a\n\n1. F f", Some(1)).unwrap();
    assert_eq!(second.position().rules().to_string(), "mancala");
}

#[test]
fn moves_as_typed() {
    for moves in [
        "1.B f 2.E c 3.C f",
        "1) B f 2) E c 3) C f",
        "1 - B, f; 2 - E, c; 3 - C, f.",
        "1 B f 2 E c 3 C f",
        "1. B 2. f 3. E 4. c 5. C 6. f",
        "1. B f E c\n3. C f",
        "B f E c C f *",
        "BfEcCf",
        "1.Bf 2.Ec+2 3.Cf 4.",
        "1. B f 2. E c + 2 3. C f",
        "1. B! f?! 2. E ?? c+9! $1 3. C f",
        "1. B (boa!) 1... f 2. E c 3. C f",
        "1. b f 2. e c+2 3. c f",
        "B F E C C F",
        "1. B 2. F 3. E 4. C 5. C 6. F",
        "1. B\n1. ... F\n2. E C 3. C F",
    ] {
        assert_eq!(opened(format!("{TAGS}{moves}")), opened(clean()), "{moves}");
    }
}

#[test]
fn one_letter_case_starts_with_the_position_s_side() {
    let (game, _) = read("[FEN \"4, 4, 4, 4, 4, 4, 4 4 4 4 4 4 0 0 n\"] 14. E A", None).unwrap();
    assert_eq!(moves_text(&game), "eA");
}

#[test]
fn words_are_never_moves() {
    for words in ["face", "cada", "da", "FACE", "Fada", "Da casa", "a casa e a face", "E a Ana ganhou"] {
        assert_eq!(read(words, None), Err(RecordError::NoGame), "{words}");
        assert!(refusal(&format!("B f\n{words}\nE c")).contains("not a move"), "{words}");
        assert_eq!(left_out(&format!("1. B f\n{words}")), ("Bf".into(), vec![format!("2: {words}")]));
    }
}

fn left_out(text: &str) -> (String, Vec<String>) {
    let opened = open(text, None, Rules::Oware).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let lines = opened.left_out.iter().map(|each| format!("{}: {}", each.line, each.text));
    (moves_text(&opened.game), lines.collect())
}

#[test]
fn whatever_is_left_out_is_reported() {
    for (text, moves, lines) in [
        ("1. 6-6 2. 5-2\n\nDepois: 3\n", "FfEb", &["3: Depois: 3"][..]),
        ("Ana começou com 1\n3 2 4 5\n", "CbDe", &["1: Ana começou com 1"]),
        ("Final\r\n2025\r\n[South \"Ana\"] B f\r\n*\r\nFim", "Bf", &["1: Final", "2: 2025", "5: Fim"]),
        ("1. B f 2. E c 1-0\n\nTurma 5.B", "BfEc", &["3: Turma 5.B"]),
        ("Turma 5.B\n2-6\n5-3\nAna, 6.A", "BfEc", &["1: Turma 5.B", "4: Ana, 6.A"]),
        ("ffbe\nB d", "Bd", &["1: ffbe"]),
        ("Primeiro jogo: F f E b\n1. A a", "Aa", &["1: Primeiro jogo: F f E b"]),
        ("B f E c 1-0\nC f antes do intervalo", "BfEc", &["2: C f antes do intervalo"]),
        ("1. B (a melhor)\nf (1... c 2. B d)", "Bf", &["1: (a melhor)", "2: B d"]),
        ("1 - 1 - 1x\nB f", "Bf", &["1: 1 - 1 - 1x"]),
        ("1. B f\n2. X y", "Bf", &["2: 2. X y"]),
        ("1. B f 1-0 Ganhou a Ana", "Bf", &["1: Ganhou a Ana"]),
        ("1. B f\n1. (A a)\nFim", "Bf", &["2: 1.", "2: (A a)", "3: Fim"]),
        ("1. 6 6\n2.", "Ff", &["2: 2."]),
        ("1. B (uma nota\nem duas linhas) f", "Bf", &["1: (uma nota em duas linhas)"]),
        ("1. B { kept } f (1... c)", "Bf", &[]),
    ] {
        assert_eq!(left_out(text), (moves.into(), lines.iter().map(|&line| line.into()).collect()), "{text}");
    }
}

#[test]
fn text_without_a_game() {
    for text in ["", " \n", "Bom dia!", "{ only a remark }", "*", "1.", "2025", "{\"moves\": 3}"] {
        assert_eq!(read(text, None), Err(RecordError::NoGame), "{text}");
    }
    for text in ["PNG\r\n\x1a\n\0\0\0\r", "PK\x03\x04", "{\\rtf1 1. F f}"] {
        assert_eq!(read(text, None), Err(RecordError::NotText));
    }
}

#[test]
fn faults_have_a_place_and_a_cause() {
    let nearly_won = "[FEN \"0-0-0-0-0-3-1-2-1-4-0-0-18-19-S\"]\n";
    for (text, message) in [
        ("\r\n\r1. A a\n2. A", "line 4, `2. A`: that house is empty"),
        ("Aa Bb B", "line 1, `3. B`: that house is empty"),
        ("[FEN \"3-0-0-1-2-0-0-0-0-0-0-0-20-22-S\"] A", "`1. A`: the opponent has no seeds"),
        ("1. F f 2. e B", "`2. e`: it is the other player's turn"),
        ("1. f F", "`1. f`: it is the other player's turn"),
        ("[Variant \"Ouri PT\"] F F", "`1. F`: it is the other player's turn"),
        ("[Variant \"Mancala\"] DFa", "`DFa`: not a move"),
        ("1. F f 2. G b", "`G`: not a move"),
        ("1. F X\n2. E b", "line 1, `X`: not a move"),
        ("1. F f\n2. X b", "line 2, `X`: not a move"),
        ("[South \"Ana\"] 1. F 6", "`6`: not a move"),
        ("F f E depois", "`depois`: not a move"),
        ("F f ) E", "`)`: not a move"),
        ("1. F f\n3. B d", "line 2, `3.`: move number 2 should come here"),
        ("1. F f 2. E b\n2. B d", "move number 3"),
        ("1. F F 2. E 3. B D", "`3.`: a move is missing or doubled"),
        ("1. F 2. E B 3. B D", "`3.`: a move is missing or doubled"),
        ("1. f f 2. e b b 3. b d", "`3.`: a move is missing or doubled"),
        ("1. F f { boa\n2. E b 3. B d{ má }", "never closed"),
        ("1. F f { boa 2. E b 3. { má } B", "never closed"),
        ("1. F-f 2. E-b\n\n1. A a", "line 1, `F-f`: not a move"),
        ("1. F f\n\n2. Exb 3. Bxd", "line 3, `Exb`: not a move"),
        ("Variante: Kalah\n1. F f", "a tag is written"),
        ("1. F f 1-0\n\nJogo 2\n1. AA 2. BB", "holds 2 games"),
        ("1. F f 1-0\nRevanche: FfEb", "line 2, `Revanche:`: not a move"),
        ("14. F f", "move number 1"),
        ("1. F { open\nf", "line 1, `{ open`: this bracket is never closed"),
        ("F { open f E { shut } f", "never closed"),
        ("1. F (1. A (1. B) f", "never closed"),
        ("[Variant \"Bao\"]", "`[Variant \"Bao\"]`: unknown rules"),
        ("[Variant Kalah]\n1. F f", "line 1, `[Variant Kalah]`: a tag is written"),
        ("Variant: Kalah\n1. F f", "a tag is written"),
        ("[South \"Ana]\n[North \"Rui\"]", "line 1, `[South \"Ana]`: a tag is written"),
        ("4-4-4-4-4-4-4-4-4-4-4-0-4-0-S\n1. F", "a tag is written"),
        (
            "[Site \"?\"][South \"Ana\"]\n[south \"Rui\"]",
            "line 2, `[south \"Rui\"]`: this tag is given twice",
        ),
        ("[FEN \"4-4-S\"]", "15 fields"),
        ("[Result \"1-0\"] F f 0-1", "two different results"),
        (&format!("{nearly_won}1. F\nd"), "line 3, `1. d`: the game had already ended, at line 2, `1. F`"),
        (&format!("{nearly_won}1. F 25-19\nd"), "the game had already ended, at line 2, `1. F`"),
        ("1. F f 1-0\n2. E", "line 2, `2. E`: the game had already ended, at line 1, `1-0`"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn several_games_are_never_cut_to_the_first() {
    let second = "[Variant \"Kalah\"]\n[South \"Rui\"]\n1. A a\n";
    for text in [
        format!("{}{second}", clean()),
        format!("{}\nTurma A e B\n{second}", clean()),
        format!("{}-----\n\u{feff}{second}", clean()),
        format!("{TAGS}{second}"),
        format!("{MOVES}{second}"),
        format!("1. F f 2. X b\n{second}"),
        format!("{MOVES}1. A a"),
        format!("Jogo 1\n{MOVES}Jogo 2\n1. A a"),
        "F f *\nA a".into(),
    ] {
        assert!(
            matches!(read(&text, None), Err(RecordError::SeveralGames { games }) if games.len() == 2),
            "{text}"
        );
        assert_eq!(moves_text(&read(&text, Some(1)).unwrap().0), "Aa");
        assert_eq!(read(&text, Some(2)), Err(RecordError::NoSuchGame { index: 2, count: 2 }));
    }
    let Err(RecordError::SeveralGames { games }) = read(&format!("{}1-0 {second}", clean()), None) else {
        panic!("one game");
    };
    let listed: Vec<_> =
        games.iter().map(|game| (game.south.as_deref(), game.result.as_deref(), game.moves)).collect();
    assert_eq!(listed, [(Some("JOSÉ"), Some("1-0"), 6), (Some("Rui"), None, 2)]);
}

#[test]
fn limits_are_exact() {
    let text = |limit, count: usize| match limit {
        Limit::Bytes => format!("F{}", " ".repeat(count - 1)),
        Limit::Games => "1. F f\n".repeat(count),
        Limit::Moves => "F ".repeat(count),
        Limit::Tags => (0..count).map(|index| format!("[T{index} \"x\"]")).collect(),
        Limit::Depth => format!("F {}{}", "(".repeat(count), ")".repeat(count)),
    };
    for limit in [Limit::Bytes, Limit::Games, Limit::Moves, Limit::Tags, Limit::Depth] {
        let (most, refuses) = (limit.most(), |count| read(&text(limit, count), Some(0)).err());
        assert_ne!(refuses(most), Some(RecordError::RecordTooLarge { limit, most }));
        assert_eq!(refuses(most + 1), Some(RecordError::RecordTooLarge { limit, most }));
    }
}
