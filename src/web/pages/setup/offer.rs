//! A pack as set-up offers it.

use std::sync::Arc;

use crate::game::{Difficulty, Memory, Question};
use crate::pack::Pack;
use crate::words::{Text, Words};

const SAMPLES: usize = 3;

pub struct Offer {
    pub id: String,
    pub pack: Arc<Pack>,
    pub fresh: usize,
    pub seen: usize,
    pub flagged: Vec<Arc<Question>>,
}

impl Offer {
    pub fn new(id: String, pack: Arc<Pack>, memory: &Memory) -> Offer {
        let (mut fresh, mut seen, mut flagged) = (0, 0, Vec::new());
        for question in &pack.questions {
            let id = question.id();
            if memory.flagged.contains(&id) {
                flagged.push(question.clone());
            } else if memory.seen.contains_key(&id) {
                seen += 1;
            } else {
                fresh += 1;
            }
        }
        Offer { id, pack, fresh, seen, flagged }
    }

    pub fn samples(&self) -> Vec<&str> {
        let spread =
            self.pack.questions.iter().step_by((self.pack.questions.len() / SAMPLES).max(1));
        spread.take(SAMPLES).map(|question| question.text.as_str()).collect()
    }

    /// The level of most of its questions, if they say.
    pub fn difficulty(&self, words: &Words) -> Option<Text> {
        let levels = || self.pack.questions.iter().filter_map(|question| question.difficulty);
        let stated = Some(levels().count()).filter(|&count| count > 0)?;
        let is_most =
            |level: &Difficulty| 5 * levels().filter(|l| l == level).count() >= 3 * stated;
        Some(match Difficulty::ALL.into_iter().find(is_most) {
            Some(level) => words.picker_mostly(level.level()),
            None => words.picker_mixed(),
        })
    }
}
