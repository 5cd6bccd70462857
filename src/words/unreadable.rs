//! What a deserializer could not read, in words.

use std::fmt::Display;

use super::{Complaint, Text, Worded, Words};
use crate::game::Invalid;

/// One of our own values that is out of range, or else the library's account.
pub enum Reason {
    Invalid(Invalid),
    Syntax(String),
}

/// A request that is not what its route reads.
pub enum Unreadable {
    Form { field: String, reason: Reason },
    Body { field: String, reason: Reason },
    Command { kind: String, reason: Reason },
}

impl Reason {
    pub fn of(error: &impl Display) -> Reason {
        let text = error.to_string();
        Invalid::carried_by(&text).map_or(Reason::Syntax(format!("{text:.300}")), Reason::Invalid)
    }

    pub fn say(&self, words: Words) -> Text {
        match self {
            Reason::Invalid(invalid) => invalid.complaint(words).text,
            Reason::Syntax(account) => words.syntax_fault(account),
        }
    }
}

impl Unreadable {
    pub fn form(error: &serde_path_to_error::Error<impl Display>) -> Unreadable {
        Unreadable::Form { field: error.path().to_string(), reason: Reason::of(error.inner()) }
    }

    pub fn body(error: &serde_path_to_error::Error<impl Display>) -> Unreadable {
        Unreadable::Body { field: error.path().to_string(), reason: Reason::of(error.inner()) }
    }

    pub fn command(kind: &str, error: &impl Display) -> Unreadable {
        Unreadable::Command { kind: format!("{kind:.20}"), reason: Reason::of(error) }
    }
}

impl Worded for Unreadable {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            Unreadable::Form { field, reason } => words.error_bad_form(field, reason.say(words)),
            Unreadable::Body { field, reason } => words.error_bad_body(field, reason.say(words)),
            Unreadable::Command { reason: Reason::Invalid(invalid), .. } => {
                invalid.complaint(words)
            }
            Unreadable::Command { kind, reason } => {
                words.error_bad_command(kind, reason.say(words))
            }
        }
    }
}
