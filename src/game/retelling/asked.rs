//! A question that has been settled, and what each player made of it.

use std::sync::Arc;
use std::time::Duration;

use crate::game::groups::grouped;
use crate::game::{Label, PlayerId, Question, TeamCard};

/// Longer than any clock, so the game was put aside rather than thought about.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

pub struct Asked {
    pub label: Label,
    pub question: Arc<Question>,
    pub responses: Vec<Response>,
    /// How many teams had their chance and missed it.
    pub misses: usize,
}

pub struct Response {
    pub player: PlayerId,
    pub card: Arc<TeamCard>,
    /// `None` for a pass, or an answer given aloud.
    pub typed: Option<String>,
    pub right: bool,
    /// Their team stole the hex.
    pub stole: bool,
    pub after: Option<Duration>,
}

impl Asked {
    /// How many of its responses were right.
    pub fn right(&self) -> usize {
        self.responses.iter().filter(|response| response.right).count()
    }

    /// Each with how many gave it, the commonest first.
    pub fn wrong_answers(&self) -> Vec<(&str, usize)> {
        let wrong = self.responses.iter().filter(|it| !it.right);
        let alike = grouped(wrong.filter_map(|it| it.typed.as_deref()), |it| it.to_lowercase());
        alike.into_iter().map(|texts| (texts[0], texts.len())).collect()
    }

    /// By players where each had a say, and otherwise by teams.
    pub(super) fn times_missed(&self) -> usize {
        self.misses.max(self.responses.len() - self.right())
    }
}

pub(super) fn time_taken(after: Duration) -> Option<Duration> {
    (after <= LONGEST_THOUGHT).then_some(after)
}
