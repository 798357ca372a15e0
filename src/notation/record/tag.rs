//! One `[Name "value"]`, read and written.

use super::text::{after_spaces, ends_line};
use crate::rules::{EarlyEnd, Rules};

/// The tags that every record is written with, in this order.
pub const ROSTER: [&str; 8] = ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];

/// Holds what is said before the first move, where a comment in braces would stop Aualé.
pub const OPENING_COMMENT: &str = "Comment";

/// Stands for `)` in a variation's comment, where Aualé would take that for the end of the variation.
pub const QUIET_BRACKET: &str = "）";

/// Names an early end that the result alone would not show, with one of [`TERMINATIONS`].
pub const TERMINATION: &str = "Termination";

pub const TERMINATIONS: [(EarlyEnd, &str); 5] = [
    (EarlyEnd::Counted, "Stopped and counted"),
    (EarlyEnd::SouthResigned, "South resigned"),
    (EarlyEnd::NorthResigned, "North resigned"),
    (EarlyEnd::SouthOutOfTime, "South lost on time"),
    (EarlyEnd::NorthOutOfTime, "North lost on time"),
];

/// Names the rules if its value is a rule set, and is otherwise any tag: `[Jogo "Final"]`.
pub const GAME: &str = "Jogo";

/// What people write for the two tags that decide the game. Ignoring one would open another game.
const ALIASES: [(&str, &[&str]); 2] =
    [("Variant", &["variante", "rules", "regras"]), ("FEN", &["position", "posicao"])];

/// The name and the value of the tag that `text` starts with, and what follows it.
pub fn read(text: &str) -> Option<(&str, String, &str)> {
    let named = after_spaces(text.strip_prefix('[')?);
    let (name, rest) = named.split_at(named.find(|c| !is_name_letter(c))?);
    let mut chars = after_spaces(rest).chars();
    let opening = chars.next().filter(|&c| is_quote(c) && !name.is_empty())?;
    let mut value = String::new();
    loop {
        let c = chars.next().filter(|&c| c != '\n')?;
        let rest = chars.as_str();
        if c == '\\' && rest.starts_with(['\\', ']', '"', '“', '”']) {
            value.extend(chars.next().map(|escaped| if is_quote(escaped) { '"' } else { escaped }));
            continue;
        }
        if is_quote(c)
            && let Some(after) = after_spaces(rest).strip_prefix(']')
        {
            // Between straight quotes a curly one is text, unless nothing else could close the tag.
            if c == '"' || opening != '"' || ends_line(after_spaces(after)) {
                return Some((name, value, after));
            }
        }
        value.push(c);
    }
}

/// Whether a line that holds no tag was meant as one.
pub fn is_broken(line: &str) -> bool {
    let named = line.trim_start_matches(['[', ' ']);
    let (name, value) = named.split_at(named.find(|c| !is_name_letter(c)).unwrap_or(named.len()));
    let names_tag = match known_name(name) {
        Some(known @ ("Variant" | "FEN")) if known.eq_ignore_ascii_case(name) || value.starts_with(':') => {
            true
        }
        _ if name.eq_ignore_ascii_case(GAME)
            && line.contains(['[', ':'])
            && Rules::from_name(value).is_ok() =>
        {
            true
        }
        known => line.starts_with('[') && (known.is_some() || value.trim_start().starts_with(is_quote)),
    };
    names_tag || line.rsplit_once(']').is_some_and(|(inside, _)| inside.ends_with(is_quote))
}

pub fn write(out: &mut String, name: &str, value: &str) {
    out.extend(["[", name, " \""]);
    let mut follows_quote = false;
    for c in value.chars() {
        // Aualé would end the tag at a quote and a bracket, even an escaped quote.
        if matches!(c, '"' | '\\') || (c == ']' && follows_quote) {
            out.push('\\');
        }
        follows_quote = c == '"' || (follows_quote && c == ' ');
        out.push(c);
    }
    out.push_str("\"]\n");
}

/// The usual spelling of a name that the format gives a meaning to.
pub fn known_name(name: &str) -> Option<&'static str> {
    let is_alias = |alias: &&str| name.chars().map(plain_letter).eq(alias.chars());
    let aliased =
        || ALIASES.into_iter().find(|(_, aliases)| aliases.iter().any(is_alias)).map(|(known, _)| known);
    ROSTER
        .into_iter()
        .chain(["FEN", OPENING_COMMENT])
        .find(|known| known.eq_ignore_ascii_case(name))
        .or_else(aliased)
}

pub fn is_name_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ')
}

/// Small, and without the accents that these names have.
fn plain_letter(c: char) -> char {
    match c {
        'ã' | 'Ã' => 'a',
        'ç' | 'Ç' => 'c',
        _ => c.to_ascii_lowercase(),
    }
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟' | '«' | '»')
}

/// Whether a tag counts towards the limit. Those that writing may add do not.
pub fn is_further(name: &str) -> bool {
    known_name(name).is_none() && !name.eq_ignore_ascii_case(TERMINATION)
}
