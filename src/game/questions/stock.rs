//! The questions that a room can draw, and those it should not.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Moment, Question, QuestionId, Serial};

/// What a hex shows: a letter, an answer's initials, or a number.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Label(Arc<str>);

impl Label {
    pub fn new(text: impl fmt::Display) -> Label {
        Label(text.to_string().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Stocked {
    pub id: QuestionId,
    pub question: Arc<Question>,
    /// From a top-up pack, so drawn only when the host's own choice is spent.
    pub reserve: bool,
    pub(in crate::game) language: Arc<str>,
}

/// Questions by the label they play under. On a numbered board they share the empty label.
#[derive(Clone, Debug, Default)]
pub struct Stock {
    pub(in crate::game) shelves: BTreeMap<Label, Vec<Stocked>>,
}

impl Stock {
    /// Each item is a label, a question, and whether it is held in reserve. Repeats are dropped.
    pub fn new(questions: impl IntoIterator<Item = (Label, Arc<Question>, bool)>) -> Stock {
        let mut stock = Stock::default();
        stock.add("", questions);
        stock
    }

    /// Adds questions that are all in one language.
    pub fn add(
        &mut self,
        language: &str,
        questions: impl IntoIterator<Item = (Label, Arc<Question>, bool)>,
    ) {
        let language = Arc::<str>::from(language);
        let mut known: HashSet<_> = self.questions().map(|stocked| stocked.id).collect();
        for (label, question, reserve) in questions {
            let id = question.id();
            if known.insert(id) {
                let stocked = Stocked { id, question, reserve, language: language.clone() };
                self.shelves.entry(label).or_default().push(stocked);
            }
        }
    }

    pub fn questions(&self) -> impl Iterator<Item = &Stocked> {
        self.shelves.values().flatten()
    }
}

/// What a host has met on any night, and what they never want again.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub seen: HashMap<QuestionId, Moment>,
    pub flagged: HashSet<QuestionId>,
}

/// The questions that have been on this room's screen, and in which order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spent {
    asked_as: HashMap<QuestionId, Serial>,
    /// The questions ran out at least once, so some are being asked again.
    pub(in crate::game) ran_dry: bool,
}

impl Spent {
    pub(in crate::game) fn add(&mut self, id: QuestionId, serial: Serial) {
        self.asked_as.insert(id, serial);
    }

    pub(in crate::game) fn take_back(&mut self, ids: &[QuestionId]) {
        self.ran_dry = true;
        for id in ids {
            self.asked_as.remove(id);
        }
    }

    pub(in crate::game) fn serial(&self, id: QuestionId) -> Option<Serial> {
        self.asked_as.get(&id).copied()
    }
}
