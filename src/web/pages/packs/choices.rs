//! Reads an upload in the way that its host has chosen in the preview.

use std::collections::HashMap;
use std::sync::Arc;

use actix_web::http::StatusCode;

use super::unusable;
use super::upload::Upload;
use crate::game::Question;
use crate::pack::{self, Hints, PackError, Reading, Role, limits};
use crate::web::WebError;
use crate::web::error::Result;

pub fn read(upload: &Upload) -> Result<Reading> {
    let bytes = match &upload.file {
        Some((_, bytes)) => bytes,
        None if upload.pasted.trim().is_empty() => {
            return Err(unusable("Paste a list or choose a file first."));
        }
        None => upload.pasted.as_bytes(),
    };
    let mut reading = pack::preview(bytes, &hints(upload))?;
    add_clues(&mut reading, upload);
    if reading.pack.questions.len() > limits::QUESTIONS {
        return Err(PackError::TooManyQuestions.into());
    }
    Ok(reading)
}

fn hints(upload: &Upload) -> Hints {
    Hints {
        file_name: upload.file.as_ref().map(|(name, _)| name.clone()),
        language: Some(upload.field("language").to_owned()).filter(|tag| !tag.is_empty()),
        roles: remapped_roles(upload),
        swap: !upload.field("swap").is_empty(),
        header: upload.field("header").parse().ok(),
    }
}

/// `None` while the roles are still those that were worked out, which `guessed` lists.
pub fn remapped_roles(upload: &Upload) -> Option<Vec<Role>> {
    let ids: Vec<_> = upload.all("role").collect();
    if ids.is_empty() || ids.join(",") == upload.field("guessed") {
        return None;
    }
    ids.into_iter().map(|id| Role::ALL.into_iter().find(|role| role.id() == id)).collect()
}

/// The clues that the host has written, by word.
pub fn clues(upload: &Upload) -> HashMap<&str, &str> {
    upload.all("word").zip(upload.all("clue")).filter(|(_, clue)| !clue.is_empty()).collect()
}

fn add_clues(reading: &mut Reading, upload: &Upload) {
    let mut clues = clues(upload);
    for bare in &reading.bare_words {
        let Some(clue) = clues.remove(bare.word.as_str()) else { continue };
        let question =
            Question { text: clue.to_owned(), answer: bare.word.clone(), ..Question::default() };
        let checked = pack::check_question(question, &reading.pack.language);
        reading.problems.retain(|problem| problem.line != bare.line);
        let at_its_line = |problem| pack::Problem { line: bare.line, ..problem };
        reading.problems.extend(checked.problems.into_iter().map(at_its_line));
        if let Some(question) = checked.question {
            let index = reading.lines.partition_point(|&line| line <= bare.line);
            reading.lines.insert(index, bare.line);
            reading.pack.questions.insert(index, Arc::new(question));
        }
    }
}

impl From<PackError> for WebError {
    fn from(error: PackError) -> WebError {
        match error {
            PackError::TooLarge { .. } | PackError::TooMuchInside | PackError::TooManyQuestions => {
                WebError::new(StatusCode::PAYLOAD_TOO_LARGE, error)
            }
            _ => unusable(error),
        }
    }
}
