//! The mark that parts the cells of a line.

pub const DASHES: [&str; 8] = [" - ", " – ", " — ", " -- ", " − ", "—", "– ", " –"];

#[derive(Clone, Debug, PartialEq)]
pub struct Separator(String);

impl Separator {
    pub fn new(mark: &str) -> Self {
        Self(mark.to_owned())
    }

    pub fn mark(&self) -> &str {
        &self.0
    }

    /// The separator's length, if the text starts with it. Word processors vary a list's dashes.
    pub fn at_start_of(&self, text: &[u8]) -> Option<usize> {
        let length = |mark: &str| text.starts_with(mark.as_bytes()).then_some(mark.len());
        if self.0 == DASHES[0] { DASHES.into_iter().find_map(length) } else { length(&self.0) }
    }

    /// Whether a separator could start with this byte.
    pub fn may_start_with(&self, byte: u8) -> bool {
        self.0.as_bytes().first() == Some(&byte) || (byte == 0xe2 && self.0 == DASHES[0])
    }

    /// Whether people type it between a word and its clue, where programs write tables.
    pub fn is_prose(&self) -> bool {
        !matches!(self.mark(), "\t" | "," | ";" | "|" | "*" | "`" | "؛")
    }
}
