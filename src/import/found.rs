//! What a reader makes of a file, before its questions are checked.

use super::draft::Draft;
use super::{Column, Format, Guess};
use crate::pack::Media;

#[derive(Debug, Default)]
pub struct Found {
    pub format: Format,
    pub about: About,
    pub drafts: Vec<Draft>,
    pub columns: Vec<Column>,
    pub guesses: Vec<Guess>,
    pub media: Vec<Media>,
}

/// What a file says of its pack. Any of it may be empty.
#[derive(Debug, Default)]
pub struct About {
    pub name: String,
    pub language: String,
    pub description: String,
}

impl Found {
    pub fn new(format: Format, drafts: Vec<Draft>) -> Self {
        Self { format, drafts, ..Self::default() }
    }
}
