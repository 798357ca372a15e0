use super::text::one_line;
use super::{Fault, LeftOut, RecordError};

/// A piece of the record's text, with the byte and the line at which it starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span<'a> {
    pub at: usize,
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    /// All but its last part, `rest`.
    pub fn before(self, rest: &str) -> Self {
        Self { text: &self.text[..self.text.len() - rest.len()], ..self }
    }

    /// Its last part, `rest`.
    pub fn ending(self, rest: &'a str) -> Self {
        let passed = self.before(rest).text;
        Self { at: self.at + passed.len(), line: self.line + passed.matches('\n').count(), text: rest }
    }

    /// Its text without the brackets around it.
    pub fn inside(self) -> &'a str {
        &self.text[1..self.text.len() - 1]
    }

    pub fn excerpt(self) -> String {
        self.text.chars().take_while(|&c| c != '\n').take(60).collect()
    }

    pub fn error(self, cause: Fault) -> RecordError {
        RecordError::RecordFault { line: self.line, token: self.excerpt(), cause }
    }

    pub fn left_out(self) -> LeftOut {
        LeftOut { line: self.line, text: one_line(&self.text.chars().take(200).collect::<String>()) }
    }
}
