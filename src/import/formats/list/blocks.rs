//! Lists that give each question several lines: its answer, and perhaps its letter or options.

use super::{Separator, without_answer_label};
use crate::import::found::Found;
use crate::import::table::{self, Row, Style, Table};
use crate::import::tally::{share, usual};
use crate::import::text::{ends_as_question, numbered_lines, opening};
use crate::import::{Format, Guess, Hints, ImportError, limits};

/// `None` unless the questions come at a fixed step, which makes the lines of each block a row.
pub fn read_even(
    text: &str,
    separator: Option<&Separator>,
    hints: &Hints,
) -> Result<Option<Found>, ImportError> {
    let lines = || numbered_lines(text).filter(|(_, line)| !line.is_empty());
    let sample: Vec<_> = lines().take(300).map(|(_, line)| line).collect();
    let asking: Vec<_> = (0..sample.len()).filter(|at| ends_as_question(sample[*at])).collect();
    let [first, _, _, ..] = asking[..] else { return Ok(None) };
    let step = usual(asking.windows(2).map(|pair| pair[1] - pair[0]));
    let title_lines = lines().count() % step;
    // Pairs that open with their question have a reader that also copes with a missing answer.
    let is_plain_pair = step == 2 && first % 2 == title_lines;
    let is_even = (2..=8).contains(&step)
        && (title_lines..title_lines + step).contains(&first)
        && asking.len() * step * 10 >= sample.len() * 7
        && share(&asking, |at| at % step == first % step) > 0.95;
    if !is_even || is_plain_pair || all_parted(&sample, separator) {
        return Ok(None);
    }
    let mut rows = Vec::new();
    let mut lines = lines().skip(title_lines).peekable();
    while let Some(&(number, _)) = lines.peek() {
        limits::push(&mut rows, Row::new(number, lines.by_ref().take(step).map(|(_, it)| it)))?;
    }
    let mut found = table::read(Table::new(Format::List, Style::Table, rows), hints);
    found.guesses.push(Guess::LinesToAQuestion(step));
    Ok(Some(found))
}

fn all_parted(lines: &[&str], separator: Option<&Separator>) -> bool {
    separator.is_some_and(|mark| share(lines, |line| line.contains(mark.mark())) > 0.8)
}

/// Whether each question has a line, and its answer the next.
pub fn is_in_pairs(start: &str, separator: Option<&Separator>) -> bool {
    let lines: Vec<_> = start.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let answered = lines
        .windows(2)
        .filter(|pair| table::asks(pair[0]) && !table::asks(pair[1]) && !pair[1].contains('?'));
    let blocks: Vec<_> = start.trim().split("\n\n").collect();
    let in_blocks =
        blocks.len() > 2 && share(&blocks, |block| block.trim().lines().count() == 2) >= 0.8;
    !all_parted(&lines, separator) && (in_blocks || answered.count() * 5 >= lines.len().max(1) * 2)
}

pub fn read_pairs(text: &str, hints: &Hints) -> Result<Found, ImportError> {
    let mut rows = Vec::new();
    let is_spaced_out = !opening(text).split("\n\n").any(|block| block.trim().contains('\n'));
    let mut lines =
        numbered_lines(text).filter(|(_, line)| !is_spaced_out || !line.is_empty()).peekable();
    while let Some((number, first)) = lines.next() {
        if !first.is_empty() {
            // A question is no answer to a title or to another question.
            let second = lines.next_if(|(_, next)| !ends_as_question(next)).unwrap_or_default().1;
            limits::push(&mut rows, Row::new(number, [first, without_answer_label(second)]))?;
        }
    }
    Ok(table::read(Table::new(Format::List, Style::Cards, rows), hints))
}
