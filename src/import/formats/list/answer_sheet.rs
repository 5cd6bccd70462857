//! A quiz as it is printed: numbered questions, then their answers under a heading.

use crate::import::draft::Draft;
use crate::import::found::Found;
use crate::import::parse::numbering::without_number;
use crate::import::table::{Label, Labels};
use crate::import::text::numbered_lines;
use crate::import::{Format, ImportError, limits};

/// `None` when the text is not laid out so. Each round may have its own answers.
pub fn read(text: &str) -> Result<Option<Found>, ImportError> {
    let mut labels = Labels::default();
    let mut drafts: Vec<Draft> = Vec::new();
    let mut numbers = Vec::new();
    let (mut unanswered, mut in_answers) = (0, false);
    for (line, content) in numbered_lines(text).filter(|(_, content)| !content.is_empty()) {
        let item = without_number(content);
        let number: String =
            content[..content.len() - item.len()].matches(char::is_numeric).collect();
        if number.is_empty() {
            if drafts.is_empty() && line > 50 {
                return Ok(None);
            }
            let label = labels.of_key(content.trim_matches([':', '#', '*', ' ']));
            in_answers |= matches!(label, Label::Answer | Label::Correct);
        } else if in_answers && unanswered < drafts.len() {
            // Going by number, a missing answer does not shift the rest.
            let place = numbers[unanswered..].iter().take(20).position(|asked| *asked == number);
            let Some(place) = place else { continue };
            drafts[unanswered + place].add_answer(item);
            unanswered += place + 1;
            in_answers = unanswered < drafts.len();
        } else {
            in_answers = false;
            limits::push(&mut drafts, Draft::new(line, item))?;
            numbers.push(number);
        }
    }
    Ok((unanswered * 2 > drafts.len()).then(|| Found::new(Format::List, drafts)))
}
