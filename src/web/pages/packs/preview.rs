//! What was read from a file, for its host to check before it is saved.

use askama::Template;

use super::upload::Upload;
use super::{choices, language_name, questions_needed};
use crate::game::{BestOf, Letter, Question, Size};
use crate::import::{Problem, Reading, Role};
use crate::pack::{Coverage, languages};
use crate::web::kit::address;
use crate::words::{Text, Words};

const QUESTIONS_SHOWN: usize = 100;
const PROBLEMS_SHOWN: usize = 500;
const CLUES_ASKED: usize = 300;
/// The steps of height that packs.css draws.
const BAR_STEPS: usize = 8;

#[derive(Template)]
#[template(path = "packs/preview.html")]
pub struct Preview<'a> {
    words: Words,
    reading: &'a Reading,
    upload: &'a Upload,
    coverage: Coverage,
    /// Those that lose a question come first.
    problems: Vec<&'a Problem>,
}

struct Bar {
    letter: Letter,
    count: usize,
    height: usize,
}

impl<'a> Preview<'a> {
    pub fn new(words: Words, reading: &'a Reading, upload: &'a Upload) -> Preview<'a> {
        let mut problems: Vec<_> = reading.problems.iter().collect();
        problems.sort_by_key(|problem| (!problem.loses_question(), problem.line));
        Preview { words, reading, upload, coverage: reading.pack.coverage(), problems }
    }

    fn questions(&self) -> Vec<(usize, &Question)> {
        let questions = self.reading.pack.questions.iter().map(|question| &**question);
        self.reading.lines.iter().copied().zip(questions).take(QUESTIONS_SHOWN).collect()
    }

    fn left_out(&self) -> usize {
        self.problems.iter().filter(|problem| problem.loses_question()).count()
    }

    /// Each word that came with no question, and the clue written for it so far.
    fn clues(&self) -> Vec<(&str, &str)> {
        let written = choices::clues(self.upload);
        let words = self.reading.bare_words.iter().take(CLUES_ASKED).map(|bare| bare.word.as_str());
        words.map(|word| (word, written.get(word).copied().unwrap_or_default())).collect()
    }

    fn guessed_roles(&self) -> String {
        if choices::remapped_roles(self.upload).is_some() {
            return self.upload.field("guessed").to_owned();
        }
        self.reading.columns.iter().map(|column| column.role.id()).collect::<Vec<_>>().join(",")
    }

    /// In the Latin alphabet, the letters that have no question are drawn too.
    fn bars(&self) -> Vec<Bar> {
        let mut counts = self.coverage.by_letter.clone();
        if counts.keys().any(|letter| letter.0.is_ascii()) {
            for letter in 'A'..='Z' {
                counts.entry(Letter(letter)).or_default();
            }
        }
        let most = counts.values().copied().max().unwrap_or(1);
        let bar = |(letter, count): (Letter, usize)| Bar {
            letter,
            count,
            height: (count * BAR_STEPS).div_ceil(most),
        };
        counts.into_iter().map(bar).collect()
    }

    /// For each board, the longest series that the pack fills without repeating a question.
    fn boards(&self) -> Vec<(Size, bool, Text)> {
        let all = self.reading.pack.questions.len();
        let lettered = all - self.coverage.without_letter;
        let describe = |size: Size| {
            let longest = |count: usize| {
                let mut series = BestOf::ALL.into_iter();
                series.rfind(|&best_of| questions_needed(size, best_of) <= count)
            };
            match (longest(lettered), longest(all)) {
                (Some(best_of), _) => (size, true, self.words.import_fills(best_of.games())),
                (None, Some(best_of)) => {
                    (size, true, self.words.import_fills_numbered(best_of.games()))
                }
                (None, None) => {
                    (size, false, self.words.import_needs_more(size.cell_count() - all))
                }
            }
        };
        Size::ALL.into_iter().map(describe).collect()
    }
}
