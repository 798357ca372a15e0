use super::text::one_line;
use super::{Fault, Limit, RecordError, tag};
use crate::game::Game;
use crate::notation::Move;
use crate::rules::{Ending, Position, Winner};
use crate::tree::{NodeId, Tree};

/// What a record says besides its moves. It stays true to a game that is played on or taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Sorted by name. `Variant`, `FEN` and `Result` follow from the game, and are not here.
    pub(super) tags: Vec<(String, String)>,
    /// The recorded moves, with their variations and comments.
    pub(super) tree: Tree,
    /// Where in `tree` the recorded game ends.
    pub(super) end: NodeId,
    /// A result that the board does not show, such as a win on time.
    pub(super) result: Option<String>,
}

impl Notes {
    /// The tags that have a value.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// Those tags, and the one that names how `game` ended early.
    pub fn tags_for<'a>(&'a self, game: &Game) -> impl Iterator<Item = (&'a str, &'a str)> {
        let ending = tag::TERMINATIONS.into_iter().find(|&(end, _)| Some(end) == game.early_end());
        let own = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        own.filter(move |(name, _)| ending.is_none() || !name.eq_ignore_ascii_case(tag::TERMINATION))
            .chain(ending.map(|(_, value)| (tag::TERMINATION, value)))
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// Whether `name` may be given to [`set_tag`](Self::set_tag).
    pub fn is_free_tag(name: &str) -> bool {
        let follows_game = matches!(tag::known_name(name), Some("Variant" | "FEN" | "Result"));
        !follows_game && !name.is_empty() && name.chars().all(tag::is_name_letter)
    }

    /// Sets a [free tag](Self::is_free_tag), and ignores any other. An empty value or `?` removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        if !Self::is_free_tag(name) {
            return Ok(());
        }
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        if let Some(value) = known_value(value) {
            let name = tag::known_name(name).unwrap_or(name);
            let names = self.tags.iter().map(|(other, _)| other.as_str()).chain([name]);
            Limit::Tags.check(names.filter(|name| tag::is_further(name)).count())?;
            let place = self.tags.partition_point(|(other, _)| other.as_str() < name);
            self.tags.insert(place, (name.into(), value));
        }
        Ok(())
    }

    /// `south-north` in seeds or, while `game` stands where the record left it, what the record said.
    pub fn result(&self, game: &Game) -> Option<String> {
        self.result.clone().filter(|_| self.ends_with(game)).or_else(|| score(game.position()))
    }

    /// Whether the recorded game ends just where `game` stands.
    pub(super) fn ends_with(&self, game: &Game) -> bool {
        self.tree.path(self.end).into_iter().eq(game.actions())
    }
}

/// The stores of a finished game or, since they do not decide a resignation or a loss on time, `1-0` or `0-1`.
pub(super) fn score(position: Position) -> Option<String> {
    let outcome = position.outcome()?;
    let (south, north) = match (outcome.reason, outcome.winner) {
        (Ending::Resigned | Ending::OutOfTime, Winner::South) => (1, 0),
        (Ending::Resigned | Ending::OutOfTime, _) => (0, 1),
        _ => (outcome.south, outcome.north),
    };
    Some(format!("{south}-{north}"))
}

/// A tag's value on one line with plain spaces, unless it says that it is unknown.
pub(super) fn known_value(value: &str) -> Option<String> {
    Some(one_line(value)).filter(|plain| !matches!(plain.as_str(), "" | "?"))
}

/// Adds the words of `text` to a comment.
pub(super) fn add_comment(comment: &mut String, text: &str) -> Result<(), Fault> {
    for word in one_line(text).split_whitespace() {
        // A move and then a brace: the comment was left open, and has swallowed moves up to the next.
        if word.split_once('{').is_some_and(|(before, _)| ends_with_move(comment, before)) {
            return Err(Fault::Unclosed);
        }
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(word);
    }
    Ok(())
}

/// Whether a move is the last thing in `text` and `word` together, but for a number or a mark.
fn ends_with_move(text: &str, word: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || matches!(c, '.' | '+' | '!' | '?');
    let words = [word].into_iter().chain(text.rsplit(' ').take(2));
    let letters = words.map(|word| word.trim_matches(is_mark)).find(|letters| !letters.is_empty());
    letters.and_then(|letter| Move::from_letter(letter.parse().ok()?)).is_some()
}
