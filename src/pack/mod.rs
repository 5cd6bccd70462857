//! Packs of questions: their letters, their checks, and the files that they come from and go to.
//!
//! A file comes in through `reading`: a reader in `formats` makes drafts of it, with the help of
//! `parse` and `table`, and `checks` makes a question of each draft. It goes out through `export`.

pub mod built_in;
mod checks;
mod choices;
mod draft;
mod error;
pub mod export;
mod formats;
mod found;
pub mod languages;
pub mod letters;
pub mod limits;
mod media;
mod parse;
mod reading;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Letter, Question};
pub use checks::{Checked, Problem, ProblemKind, check_pack, check_question};
pub use error::PackError;
pub use found::Format;
pub use letters::initials;
pub use media::{Media, media_type};
pub use reading::{BareWord, Hints, Reading, preview, read};
pub use table::{Column, Role};
pub use text::{fold, tidy};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: String,
    /// A tag such as `en` or `pt-BR`.
    pub language: String,
    pub description: String,
    pub questions: Vec<Arc<Question>>,
}

/// How a pack's questions fall over the alphabet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    /// Only the letters that have a question.
    pub by_letter: BTreeMap<Letter, usize>,
    /// The questions that play on numbered boards only.
    pub without_letter: usize,
}

impl Pack {
    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::default();
        for question in &self.questions {
            match question.letter {
                Some(letter) => *coverage.by_letter.entry(letter).or_default() += 1,
                None => coverage.without_letter += 1,
            }
        }
        coverage
    }
}
