//! The numbers and bullets that people put before the lines of a list.

use std::borrow::Cow;

use crate::import::tally::share;
use crate::import::text::opening;

const BULLETS: [char; 12] =
    ['•', '◦', '▪', '■', '●', '○', '‣', '·', '➢', '✓', '\u{f0b7}', '\u{f0a7}'];

/// Without `1.`, `2)` or `(3)`. The 1 of `1.5 litres` stays.
pub fn without_number(line: &str) -> &str {
    let digits = line.strip_prefix(['(', '#', 'Q']).unwrap_or(line);
    let after = digits.trim_start_matches(char::is_numeric);
    let text = after.strip_prefix(['.', ')', ':']).or(after.strip_prefix("- "));
    let is_number = (1..=8).contains(&(digits.len() - after.len()));
    let text = text.filter(|text| is_number && !text.starts_with(char::is_numeric));
    text.map_or(line, |text| text.trim_start_matches(['-', ')']).trim_start())
}

fn without_marker(line: &str) -> &str {
    let line = line.trim_start_matches(' ');
    let mut characters = line.chars();
    let marked = match (characters.next(), characters.next(), characters.next()) {
        (Some(bullet), ..) if BULLETS.contains(&bullet) => &line[bullet.len_utf8()..],
        (Some(dash @ ('-' | '–' | '—' | '*' | '+')), Some(' ' | '\t'), _) => {
            &line[dash.len_utf8()..]
        }
        (Some('a'..='z' | 'A'..='Z'), Some('.' | ')' | ':'), Some(' ' | '\t')) => &line[2..],
        _ => return without_number(line),
    };
    without_number(marked.trim_start())
}

/// Markers are taken off only where many lines have one, so that `3. Mai` alone is safe.
pub fn without_markers(text: &str) -> Cow<'_, str> {
    let lines: Vec<_> = opening(text).lines().filter(|line| !line.trim().is_empty()).collect();
    let is_marked =
        share(&lines, |line| without_marker(line).len() < line.trim_start().len()) >= 0.4;
    let is_bold = share(&lines, |line| line.matches("**").count() == 2) >= 0.4;
    if !is_marked && !is_bold && !opening(text).contains('\u{a0}') {
        return text.into();
    }
    let text = text.replace('\u{a0}', " ");
    let text = if is_bold { text.replace("**", "") } else { text };
    text.lines()
        .flat_map(|line| [if is_marked { without_marker(line) } else { line }, "\n"])
        .collect()
}
