//! Aiken, and quizzes typed like it: a question, any options as `A.` or `A)`, then `ANSWER: B`.

use crate::game::Question;
use crate::import::draft::{Draft, no_such_option};
use crate::import::found::Found;
use crate::import::parse::numbering::without_number;
use crate::import::parse::options::{is_key_of, labelled, option, split_lettered};
use crate::import::table::{self, Label, Labels};
use crate::import::text::{numbered_lines, opening};
use crate::import::{Format, ImportError, Role, limits};

pub fn recognises(start: &str) -> bool {
    let mut labels = Labels::default();
    let lines = || start.lines().map(str::trim).filter(|line| !line.is_empty());
    let answers = lines().filter(|line| stated_answer(line, &mut labels).is_some()).count();
    let option_lists = lines().filter(|line| option(line, 0).is_some()).count();
    let has_second = lines().any(|line| option(line, 1).is_some());
    // In a list by letter, `A:` is followed by `B:`.
    let opens_with_letter = |line: &str| matches!(line.as_bytes(), [b'B'..=b'Z', b':', b' ', ..]);
    let others = lines().filter(|line| opens_with_letter(line) && !line.starts_with('Q')).count();
    let is_by_letter = others >= answers && !has_worded_answers(start);
    (answers > 0 && answers * 15 >= lines().count() && !is_by_letter)
        || (has_second && option_lists > 1 && option_lists * 9 >= lines().count())
}

/// Aiken to the letter, whose text may then hold any other format's marks.
pub fn is_strict(start: &str) -> bool {
    let lines = || start.lines().map(str::trim).filter(|line| !line.is_empty());
    let keys =
        lines().filter_map(|line| line.strip_prefix("ANSWER: ")).filter(|key| key.len() == 1);
    keys.count() * 8 > lines().count()
}

/// Where answers are announced in words, a line that opens with `A:` is an option.
fn has_worded_answers(start: &str) -> bool {
    let lines = start.lines().filter_map(|line| line.split_once(':'));
    lines.filter(|(label, _)| table::announces_answer(label)).count() * 15 > start.lines().count()
}

pub fn read(text: &str) -> Result<Found, ImportError> {
    let mut labels = Labels::default();
    let mut drafts = Vec::new();
    let mut open: Option<Draft> = None;
    let mut after_blank = false;
    let is_worded = has_worded_answers(opening(text));
    let mut lines = numbered_lines(text).filter(|(_, line)| !is_heading(line)).peekable();
    while let Some((number, line)) = lines.next() {
        if line.is_empty() {
            after_blank = true;
            continue;
        }
        let count = open.as_ref().map_or(0, |draft| draft.question.options.len());
        let answer = stated_answer(line, &mut labels)
            .filter(|_| !(is_worded && line.starts_with("A:")))
            .or_else(|| bare_key(line).filter(|_| count > 1));
        let next = lines.peek().map_or("", |(_, next)| next);
        match (&mut open, option(line, count), answer) {
            (Some(draft), Some(option), _) => add_option(draft, option),
            (Some(draft), _, Some(answer)) => {
                set_answer(draft, answer);
                limits::push(&mut drafts, open.take().unwrap_or_default())?;
            }
            (Some(draft), ..) if count == 0 && !after_blank => {
                draft.question.text.extend(["\n", line])
            }
            (Some(draft), ..)
                if !after_blank
                    && (option(next, count).is_some()
                        || stated_answer(next, &mut labels).and_then(bare_key).is_some()) =>
            {
                if let Some(wrapped) = draft.question.options.last_mut() {
                    wrapped.extend([" ", line]);
                }
            }
            _ => {
                let (label, rest) = labels.of_line(line).unwrap_or((Label::Unknown, line));
                match drafts
                    .last_mut()
                    .filter(|_| label == Label::Detail(Role::Note) && open.is_none())
                {
                    Some(last) => last.question.note = rest.into(),
                    None => {
                        let text =
                            if label == Label::Question { rest } else { without_number(line) };
                        if let Some(unanswered) = open.replace(Draft::new(number, text)) {
                            limits::push(&mut drafts, unanswered)?;
                        }
                    }
                }
            }
        }
        after_blank = false;
    }
    drafts.extend(open);
    Ok(Found::new(Format::Aiken, drafts))
}

/// `B` or `ANSWER B` on a line of its own.
fn bare_key(line: &str) -> Option<&str> {
    let (label, key) = line.rsplit_once(' ').unwrap_or(("", line));
    let is_key = matches!(key.as_bytes(), [b'A'..=b'H' | b'a'..=b'h']);
    (is_key && (label.is_empty() || table::announces_answer(label))).then_some(key)
}

/// `Question 3` on a line of its own.
fn is_heading(line: &str) -> bool {
    let number = line.strip_prefix("Question ").map(|rest| rest.trim_end_matches([':', '.']));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Finds options that stand on one line, or whose labels could as well have been text.
fn settle_options(Question { text, options, .. }: &mut Question) {
    if let [only] = &options[..] {
        *options = split_lettered(only);
    } else if options.is_empty() {
        let lines: Vec<_> = text.rsplit('\n').take(10).collect();
        let last_lines = |count: usize| -> Option<Vec<String>> {
            let lines = lines[..count].iter().rev().enumerate();
            lines.map(|(place, line)| labelled(line, place).map(String::from)).collect()
        };
        if let Some(found) = (2..lines.len()).find_map(last_lines) {
            let length: usize = lines[..found.len()].iter().map(|line| line.len() + 1).sum();
            text.truncate(text.len() - length);
            *options = found;
        }
    }
}

fn add_option(draft: &mut Draft, (text, is_right): (&str, bool)) {
    draft.question.options.push(text.into());
    if is_right {
        draft.add_answer(text);
    }
}

fn stated_answer<'a>(line: &'a str, labels: &mut Labels) -> Option<&'a str> {
    let (label, answer) = labels.of_line(line).filter(|(_, answer)| !answer.is_empty())?;
    matches!(label, Label::Answer | Label::Correct | Label::Single('a')).then_some(answer)
}

fn set_answer(draft: &mut Draft, answer: &str) {
    settle_options(&mut draft.question);
    let options = draft.question.options.clone();
    // A number that is itself an option is no key.
    let is_option = options.iter().any(|option| option == answer) && answer.parse::<u32>().is_ok();
    let names = |place: usize, key: &str| {
        labelled(key, place).is_some() || (!is_option && is_key_of(key, place))
    };
    let chosen = |key: &str| (0..options.len()).find(|place| names(*place, key.trim()));
    let places: Option<Vec<_>> = answer.split(',').map(chosen).collect();
    match places.or(chosen(answer).map(|place| vec![place])) {
        Some(places) => places.into_iter().for_each(|place| draft.add_answer(&options[place])),
        None if answer.len() == 1
            && !options.is_empty()
            && !options.iter().any(|it| it == answer) =>
        {
            draft.fault = Some(no_such_option(answer));
        }
        None => draft.add_answer(answer),
    }
}
