//! Takes off what a chat or a spreadsheet has put around a whole file.

use std::borrow::Cow;

use crate::import::tally::share;
use crate::import::text::opening;

/// Text copied from a chat or a README comes with its fence. The lines keep their numbers.
pub fn without_code_fence(text: &str) -> Cow<'_, str> {
    let is_fence = |line: &str| {
        line.strip_prefix("```").is_some_and(|name| name.trim().chars().all(char::is_alphanumeric))
    };
    let body = text.trim();
    let (first, rest) = body.split_once('\n').unwrap_or_default();
    if !is_fence(first) {
        return text.into();
    }
    let blank_lines = text[..text.len() - text.trim_start().len()].matches('\n').count();
    ("\n".repeat(blank_lines + 1) + rest.strip_suffix("```").unwrap_or(rest)).into()
}

/// A CSV that was opened with the wrong separator is saved again with each line as one quoted cell.
pub fn without_line_quotes(text: &str) -> Cow<'_, str> {
    let inside = |line| {
        let inside =
            str::trim_end_matches(line, [';', ' ']).strip_prefix('"')?.strip_suffix('"')?;
        Some(inside).filter(|inside| !inside.split("\"\"").any(|part| part.contains('"')))
    };
    let lines: Vec<_> = opening(text).lines().filter(|line| !line.trim().is_empty()).collect();
    let is_row = |line: &str| line.contains([',', ';', '\t', '|']);
    if lines.len() < 2 || share(&lines, |line| inside(line).is_some_and(is_row)) < 0.9 {
        return text.into();
    }
    let unwrap = |line| inside(line).map_or(line.into(), |inside| inside.replace("\"\"", "\""));
    text.lines().map(|line| unwrap(line) + "\n").collect()
}
