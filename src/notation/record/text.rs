//! The kinds of character that people's editors produce, and the smallest pieces of a record.

use crate::rules::House;

pub const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
pub const SEPARATORS: [char; 4] = [' ', ',', ';', '|'];

/// `text` with one kind of line break and one kind of space, which also stands for the invisible marks of chat apps.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(plain).collect()
}

pub fn one_line(text: &str) -> String {
    tidy(text).chars().map(|c| if c.is_control() { ' ' } else { c }).collect::<String>().trim().into()
}

pub fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(' ')
}

pub fn ends_line(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('\n')
}

/// The number that `text` starts with, and what follows it.
pub fn digits(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((number.parse().ok()?, rest))
}

/// The lone digit from 1 to 6 that `text` starts with, and what follows it.
pub fn house(text: &str) -> Option<(House, &str)> {
    let (number, rest) = digits(text).filter(|(_, rest)| rest.len() + 1 == text.len())?;
    Some((House::new(number as u8).ok()?, rest))
}

pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// What follows the `*`, `26-14` or `1/2-1/2` that `text` starts with.
pub fn after_result(text: &str) -> Option<&str> {
    fn after_score(text: &str) -> Option<&str> {
        text.strip_prefix("1/2").or(text.strip_prefix('½')).or_else(|| Some(digits(text)?.1))
    }
    text.strip_prefix('*')
        .or_else(|| after_score(after_spaces(after_spaces(after_score(text)?).strip_prefix(DASHES)?)))
}

pub fn is_result(text: &str) -> bool {
    after_result(text) == Some("")
}
