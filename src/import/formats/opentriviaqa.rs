//! OpenTriviaQA: `#Q question`, `^ answer`, then the options as `A text`.

use crate::import::draft::Draft;
use crate::import::found::Found;
use crate::import::text::numbered_lines;
use crate::import::{Format, ImportError, limits};

pub fn recognises(start: &str) -> bool {
    let has = |mark| start.lines().any(|line| line.trim_start().starts_with(mark));
    has("#Q") && has("^")
}

pub fn read(text: &str) -> Result<Found, ImportError> {
    let mut drafts: Vec<Draft> = Vec::new();
    let mut is_answered = false;
    for (number, line) in numbered_lines(text) {
        if let Some(text) = line.strip_prefix("#Q") {
            limits::push(&mut drafts, Draft::new(number, text))?;
            is_answered = false;
        } else if let Some(draft) = drafts.last_mut() {
            if let Some(answer) = line.strip_prefix('^') {
                draft.question.answer = answer.into();
                is_answered = true;
            } else if !is_answered {
                draft.question.text.extend(["\n", line]);
            } else if let [b'A'..=b'Z', b' ', ..] = line.as_bytes()
                && draft.question.options.len() <= limits::COLUMNS
            {
                draft.question.options.push(line[2..].into());
            }
        }
    }
    Ok(Found::new(Format::OpenTriviaQa, drafts))
}
