//! Reads any supported file into a pack, with all that a host needs to check the result.

use std::collections::HashSet;
use std::mem::swap;
use std::path::Path;
use std::sync::Arc;

use super::checks::{Duplicates, check_draft};
use super::draft::{Draft, parse_difficulty};
use super::found::Found;
use super::text::{excerpt, tidy, word_count};
use super::{
    Column, Format, Media, Pack, PackError, Problem, ProblemKind, Role, formats, languages, limits,
};

/// What is known of a file besides its content. The default leaves everything to be worked out.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Names the pack when the file does not.
    pub file_name: Option<String>,
    pub language: Option<String>,
    /// A role for each of [`Reading::columns`], in their order.
    pub roles: Option<Vec<Role>>,
    /// Questions and answers change places. `roles` already say which is which, so they win.
    pub swap: bool,
    /// Whether the table has a header.
    pub header: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub format: Format,
    pub pack: Pack,
    /// In file order.
    pub problems: Vec<Problem>,
    /// The line that each of the pack's questions starts on.
    pub lines: Vec<usize>,
    /// Empty unless the file is a table or a list of records.
    pub columns: Vec<Column>,
    /// What had to be guessed, in sentences. The host should confirm a reading that has any.
    pub guesses: Vec<String>,
    /// Answers that came with no question.
    pub bare_words: Vec<BareWord>,
    /// The files that the questions name, each a picture or a sound by its content.
    pub media: Vec<Media>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BareWord {
    pub line: usize,
    pub word: String,
}

/// Reads a pack that has at least one question.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Reading, PackError> {
    let reading = preview(bytes, hints)?;
    if !reading.pack.questions.is_empty() {
        return Ok(reading);
    }
    if reading.bare_words.len() * 2 > reading.problems.len() {
        return Err(PackError::NeedsClues);
    }
    let skipped = reading.problems.iter().find(|problem| problem.kind == ProblemKind::Skipped);
    let first_problem = skipped.map(|first| format!("Line {}: {} ", first.line, first.message));
    Err(PackError::NoQuestions { first_problem: first_problem.unwrap_or_default() })
}

/// Like [`read`], but the pack may be empty: the host can still remap columns or write clues.
pub fn preview(bytes: &[u8], hints: &Hints) -> Result<Reading, PackError> {
    let mut found = formats::read(bytes, hints)?;
    if hints.swap && found.columns.is_empty() {
        for Draft { question, .. } in &mut found.drafts {
            swap(&mut question.text, &mut question.answer);
            question.accept.clear();
            question.options.clear();
        }
    }
    let pack = empty_pack(&found, hints);
    let Found { format, drafts, columns, guesses, media, .. } = found;
    let mut builder = Builder {
        media_names: media.iter().map(|file| file.name.clone()).collect(),
        duplicates: Duplicates::default(),
        odd_difficulty_reported: false,
        reading: Reading {
            format,
            pack,
            problems: Vec::new(),
            lines: Vec::new(),
            columns,
            guesses,
            bare_words: Vec::new(),
            media,
        },
    };
    let is_whole =
        |draft: &&Draft| !draft.question.text.is_empty() && !draft.question.answer.is_empty();
    if drafts.iter().filter(is_whole).count() > limits::QUESTIONS {
        return Err(PackError::TooManyQuestions);
    }
    drafts.into_iter().for_each(|draft| builder.add(draft));
    Ok(builder.reading)
}

fn empty_pack(found: &Found, hints: &Hints) -> Pack {
    let stem = hints.file_name.as_deref().and_then(|name| Path::new(name).file_stem()?.to_str());
    let names = [found.about.name.as_str(), stem.unwrap_or_default(), "My questions"];
    let name = names.map(|name| tidy(name.into())).into_iter().find(|name| !name.is_empty());

    let stated = [hints.language.as_deref().unwrap_or_default(), &found.about.language];
    let language = stated.into_iter().find_map(languages::tag).unwrap_or_else(|| {
        let questions = found.drafts.iter().map(|draft| &draft.question);
        languages::guess(questions.flat_map(|q| [q.text.as_str(), q.answer.as_str()])).into()
    });
    Pack {
        name: excerpt(&name.unwrap_or_default(), limits::NAME_CHARACTERS),
        language,
        description: excerpt(&tidy(found.about.description.clone()), limits::CHARACTERS),
        questions: Vec::new(),
    }
}

struct Builder {
    reading: Reading,
    media_names: HashSet<String>,
    duplicates: Duplicates,
    odd_difficulty_reported: bool,
}

impl Builder {
    fn add(&mut self, mut draft: Draft) {
        let (line, sheet) = (draft.line, draft.sheet.take());
        let left_out = [self.settle_difficulty(&mut draft), self.settle_media(&mut draft)];
        let answer = &draft.question.answer;
        if draft.question.text.trim().is_empty() && (1..=6).contains(&word_count(answer)) {
            self.reading.bare_words.push(BareWord { line, word: tidy(excerpt(answer, 200)) });
        }

        let mut checked = check_draft(draft, &self.reading.pack.language);
        if let Some(question) = checked.question {
            let mut report = |kind, message| checked.problems.push(Problem { line, message, kind });
            left_out.into_iter().flatten().for_each(|part| report(ProblemKind::PartLeftOut, part));
            if let Some(earlier) = self.duplicates.earlier(&question, line) {
                report(
                    ProblemKind::Duplicate,
                    format!("This repeats the question on line {earlier}."),
                );
            }
            self.reading.pack.questions.push(Arc::new(question));
            self.reading.lines.push(line);
        }
        for mut problem in checked.problems {
            if let Some(sheet) = &sheet {
                problem.message = format!("In the sheet “{sheet}”: {}", problem.message);
            }
            self.reading.problems.push(problem);
        }
    }

    /// A file on another scale would be reported on every line, so only the first is.
    fn settle_difficulty(&mut self, draft: &mut Draft) -> Option<String> {
        let stated = draft.difficulty.trim();
        if stated.is_empty() {
            return None;
        }
        draft.question.difficulty = parse_difficulty(stated);
        if draft.question.difficulty.is_some() || self.odd_difficulty_reported {
            return None;
        }
        self.odd_difficulty_reported = true;
        Some(format!(
            "The difficulty “{}” is left out, as is any other but 1, 2, 3, easy, medium and hard.",
            excerpt(stated, 20)
        ))
    }

    fn settle_media(&self, draft: &mut Draft) -> Option<String> {
        let missing = draft.question.media.take_if(|name| !self.media_names.contains(name))?;
        Some(format!(
            "“{}” is left out. It must be a picture or a sound of up to {} MB, in a zip with the questions.",
            excerpt(&missing, 60),
            limits::FILE_BYTES >> 20
        ))
    }
}
