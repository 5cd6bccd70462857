//! Quizlet's cards, when the person exporting chose something other than a line break to part them.

use super::delimited::{self, detection};
use crate::import::found::Found;
use crate::import::table::{self, Row, Style, Table};
use crate::import::tally::share;
use crate::import::text::opening;
use crate::import::{Format, Hints, ImportError, limits};

/// The marks after a term and after its card, when two such as `<def>` and `<end>` take turns.
pub fn worded_marks(start: &str) -> Option<[&str; 2]> {
    let marks: Vec<_> = detection::worded_marks(start).collect();
    let [within, between, _, ..] = marks[..] else { return None };
    let takes_turns = marks.chunks(2).all(|pair| [within, between].starts_with(pair));
    (within != between && takes_turns && !start.trim_start().starts_with(within))
        .then_some([within, between])
}

pub fn read_worded(
    text: &str,
    [within, between]: [&str; 2],
    hints: &Hints,
) -> Result<Found, ImportError> {
    let mut rows = Vec::new();
    let mut line = 1;
    for card in text.split(between) {
        let blank_lines = card[..card.len() - card.trim_start().len()].matches('\n').count();
        limits::push(&mut rows, Row::new(line + blank_lines, card.splitn(2, within)))?;
        line += card.matches('\n').count();
    }
    Ok(table::read(Table::new(Format::Quizlet, Style::Cards, rows), hints))
}

/// `None` unless some run of symbols parts the text into cards.
pub fn read_parted(text: &str, hints: &Hints) -> Result<Option<Found>, ImportError> {
    let start = opening(text.trim());
    let lines = start.lines().count();
    let mut marks = detection::symbol_runs(start);
    let has_cards_in_lines = start.contains('\t')
        && (start.matches(';').count() > 2 * lines || start.matches(";\n").count() + 1 >= lines);
    if lines == 1 || has_cards_in_lines {
        marks.extend([";", "|"]);
    }
    for between in marks {
        let cards: Vec<_> =
            start.split(between).map(|card| card.trim().replace('\n', " ")).collect();
        let Some(within) = detection::detect(&cards.join("\n")).filter(|_| cards.len() > 2) else {
            continue;
        };
        let starts_with_term =
            start.split(between).next().is_some_and(|card| card.contains(within.mark()));
        let once =
            share(&cards, |card| card.is_empty() || card.matches(within.mark()).count() == 1);
        let is_cards = if lines == 1 {
            once >= 0.5
        } else {
            once >= 0.9 && !matches!(within.mark(), "," | " - " | ": " | "-")
        };
        if starts_with_term && is_cards {
            let cards =
                text.split(between).flat_map(|card| [card.trim().replace('\n', " "), "\n".into()]);
            let found = delimited::read_with(&cards.collect::<String>(), &within, hints)?;
            return Ok(Some(Found { format: Format::Quizlet, ..found }));
        }
    }
    Ok(None)
}
