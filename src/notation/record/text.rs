//! The kinds of character that people's editors produce, and the smallest pieces of a record.

use crate::rules::House;

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='—' | '−')
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Space within a line, including the invisible marks that editors and chat apps leave.
pub fn is_space(c: char) -> bool {
    let is_invisible = matches!(c, '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}');
    (c.is_whitespace() || is_invisible) && !is_line_break(c)
}

pub fn is_blank(c: char) -> bool {
    is_space(c) || is_line_break(c) || c.is_control()
}

pub fn ends_line(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_line_break)
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '|')
}

/// A letter that names no house.
pub fn is_other_letter(c: char) -> bool {
    (c.is_ascii_alphabetic() || c >= 'À') && !c.is_ascii_hexdigit()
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
    text.strip_prefix('*').or_else(|| {
        let second = after_score(text)?.trim_start_matches(is_space).strip_prefix(is_dash)?;
        after_score(second.trim_start_matches(is_space))
    })
}
