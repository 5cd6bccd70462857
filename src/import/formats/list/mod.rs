//! Text with no format of its own: pasted lists with their numbering and bullets.

mod answer_sheet;
mod blocks;

use super::delimited::{self, Separator, detection};
use super::quizlet;
use crate::import::found::Found;
use crate::import::parse::numbering::without_markers;
use crate::import::table::{self, Label, Labels, Row, Style, Table};
use crate::import::tally::share;
use crate::import::text::{numbered_lines, opening, word_count};
use crate::import::{Format, Hints, ImportError, limits};
use crate::pack::letters;

pub fn read(text: &str, hints: &Hints) -> Result<Found, ImportError> {
    if text.lines().filter(|line| !line.is_empty()).nth(4 * limits::RECORDS).is_some() {
        return Err(ImportError::TooManyQuestions);
    }
    if let Some(found) = answer_sheet::read(text)? {
        return Ok(found);
    }
    let text = without_markers(text);
    if let Some(found) = quizlet::read_parted(&text, hints)? {
        return Ok(found);
    }
    if is_run_of_words(opening(text.trim())) {
        return read_lines(&text.replace([',', ';', '،'], "\n"), hints);
    }
    let separator = detection::detect(opening(&text));
    let is_table = separator.as_ref().is_some_and(|mark| mark.mark() == "\t");
    if !is_table && let Some(found) = blocks::read_even(&text, separator.as_ref(), hints)? {
        return Ok(found);
    }
    if !is_table && blocks::is_in_pairs(opening(&text), separator.as_ref()) {
        return blocks::read_pairs(&text, hints);
    }
    match separator.filter(|_| !asks_then_answers(opening(&text))) {
        Some(mark) if matches!(mark.mark(), " - " | ": " | " = ") => {
            delimited::read_with(&with_one_separator(&text, &mark), &mark, hints)
        }
        Some(mark) if mark.mark() == ":" && lists_answers(opening(&text)) => {
            delimited::read_with(&with_backticks(&text), &Separator::new("`"), hints)
        }
        Some(mark) => delimited::read_with(&text, &mark, hints),
        None => read_lines(&text, hints),
    }
}

/// People who type a list change between dashes and colons, and forget the spaces.
fn with_one_separator(text: &str, separator: &Separator) -> String {
    let mut evened = String::with_capacity(text.len());
    for line in text.lines() {
        let has_it =
            (0..line.len()).any(|at| separator.at_start_of(&line.as_bytes()[at..]).is_some());
        let others = ["\t", " - ", " – ", "—", ": ", " = ", "- ", " -", "–"];
        // A title comes first, and may hold a colon.
        let parts = others
            .iter()
            .find_map(|other| line.split_once(other))
            .filter(|_| !has_it && !evened.trim_start().is_empty());
        match parts {
            Some((word, clue)) => evened.extend([word, separator.mark(), clue, "\n"]),
            None => evened.extend([line, "\n"]),
        }
    }
    evened
}

fn is_run_of_words(start: &str) -> bool {
    let words: Vec<_> = start.split([',', ';', '،']).collect();
    !start.contains('\n')
        && words.len() > 3
        && words.iter().all(|word| word_count(word) <= 3 && !word.contains('?'))
}

/// Some bots write `question?:answer:alternative`.
fn lists_answers(start: &str) -> bool {
    start.matches("?:").count() * 2 > start.lines().count()
}

/// A colon in a sentence or a time stays.
fn with_backticks(text: &str) -> String {
    let mut pieces = text.split(':');
    let mut parted = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_time = parted.ends_with(char::is_numeric) && piece.starts_with(char::is_numeric);
        let is_text = is_time || (piece.starts_with(' ') && !parted.ends_with('?'));
        parted.extend([if is_text { ":" } else { "`" }, piece]);
    }
    parted
}

/// `Tiber`, from `Answer: Tiber` or `Answer - Tiber`.
fn without_answer_label(text: &str) -> &str {
    let parts = text.split_once(": ").or(text.split_once(" - "));
    parts.filter(|(label, _)| table::announces_answer(label)).map_or(text, |(_, answer)| answer)
}

/// Parts `Which river runs through Rome? Tiber` after the question mark.
fn after_question(line: &str) -> Option<(&str, &str)> {
    let (at, mark) = line.rmatch_indices(['?', '؟', '？']).next()?;
    let (question, answer) = line.split_at(at + mark.len());
    let bracketed =
        answer.trim().strip_prefix(['(', '[']).and_then(|inside| inside.strip_suffix([')', ']']));
    let is_apart =
        answer.starts_with(' ') || (mark != "?" && answer.starts_with(char::is_alphabetic));
    is_apart.then(|| (question, without_answer_label(bracketed.unwrap_or(answer))))
}

/// Whether most lines have an answer straight after their question mark.
fn asks_then_answers(start: &str) -> bool {
    let lines: Vec<_> = start.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_answer = |answer: &str| {
        answer.trim_start().starts_with(char::is_alphanumeric) && !answer.contains([':', '\t'])
    };
    share(&lines, |line| after_question(line).is_some_and(|(_, answer)| is_answer(answer))) > 0.6
}

/// Parts `otter (a furry swimmer)`, or columns lined up with spaces.
fn word_and_clue(line: &str) -> Option<(&str, &str)> {
    line.split_once("  ").or_else(|| line.strip_suffix(')')?.split_once(" ("))
}

/// The rest of `T - Which river runs through Rome? Tiber`.
fn after_letter(line: &str) -> Option<&str> {
    let (letter, rest) = line.split_once(' ')?;
    let fits = letters::fits(letters::parse(letter, "")?, after_question(rest)?.1, "");
    fits.then(|| rest.trim_start_matches(['-', '–', ' ']))
}

/// Lines with no separator: bare words, or questions followed by their answers.
fn read_lines(text: &str, hints: &Hints) -> Result<Found, ImportError> {
    let lines = || {
        let filled = numbered_lines(text).filter(|(_, line)| !line.is_empty());
        filled.map(|(number, line)| (number, &line[..line.floor_char_boundary(limits::CELL_BYTES)]))
    };
    let sample: Vec<_> = lines().take(200).collect();
    let has_clues = share(&sample, |(_, line)| word_and_clue(line).is_some()) > 0.7;
    let has_letters = share(&sample, |(_, line)| after_letter(line).is_some()) > 0.7;
    let mut labels = Labels::default();
    let mut rows = Vec::new();
    for (number, line) in lines() {
        let line = after_letter(line).filter(|_| has_letters).unwrap_or(line);
        let labelled = labels.of_line(line).filter(|(label, _)| *label == Label::Question);
        let line = labelled.map_or(line, |(_, rest)| rest);
        let row = match after_question(line).or(word_and_clue(line).filter(|_| has_clues)) {
            Some((first, second)) => Row::new(number, [first, second]),
            None => Row::new(number, [line]),
        };
        limits::push(&mut rows, row)?;
    }
    Ok(table::read(Table::new(Format::List, Style::Cards, rows), hints))
}
