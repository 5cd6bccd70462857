//! What can be wrong with a question.

use serde::Serialize;

use crate::game::Letter;

/// Each text is an excerpt, short enough to quote.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Blank,
    NoQuestion {
        answer: String,
    },
    NoAnswer {
        question: String,
    },
    LongQuestion,
    LongAnswer,
    OnlyALink,
    SpreadsheetError {
        answer: String,
    },
    /// The number of the question that it repeats.
    Repeats(usize),
    GivenAway {
        answer: String,
    },
    WrongLetter {
        answer: String,
        stated: String,
        instead: Option<Letter>,
    },
    NoLetter {
        answer: String,
    },
    LongList,
    LongNote,
}

/// Only `Skipped` loses the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemKind {
    Skipped,
    Duplicate,
    GivenAway,
    WrongLetter,
    NoLetter,
    /// A picture, a difficulty or some alternatives could not be kept.
    PartLeftOut,
}

impl Flaw {
    pub fn kind(&self) -> ProblemKind {
        match self {
            Flaw::Blank
            | Flaw::NoQuestion { .. }
            | Flaw::NoAnswer { .. }
            | Flaw::LongQuestion
            | Flaw::LongAnswer
            | Flaw::OnlyALink
            | Flaw::SpreadsheetError { .. } => ProblemKind::Skipped,
            Flaw::Repeats(_) => ProblemKind::Duplicate,
            Flaw::GivenAway { .. } => ProblemKind::GivenAway,
            Flaw::WrongLetter { .. } => ProblemKind::WrongLetter,
            Flaw::NoLetter { .. } => ProblemKind::NoLetter,
            Flaw::LongList | Flaw::LongNote => ProblemKind::PartLeftOut,
        }
    }
}
