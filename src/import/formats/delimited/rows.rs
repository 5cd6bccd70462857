//! Splits text into rows of cells.
//!
//! The csv crate takes one byte as its separator, and lets a stray quote swallow the rows after it.

use super::Separator;
use crate::import::table::{Budget, Row};
use crate::import::{ImportError, limits};

/// How far to look for the end of a cell whose inner quotes are not doubled.
const LONGEST_SLOPPY_CELL: usize = 2_000;

/// The rows that hold anything.
pub fn split(text: &str, separator: &Separator) -> Result<Vec<Row>, ImportError> {
    let mut rows = Vec::new();
    let mut budget = Budget::default();
    for row in Rows::new(text, separator).filter(|row| row.filled() > 0) {
        if !row.cell(limits::COLUMNS).is_empty() {
            return Err(ImportError::FarCell { row: row.line, column: limits::COLUMNS + 1 });
        }
        budget.spend_row()?;
        row.cells().filter(|cell| !cell.is_empty()).try_for_each(|cell| budget.spend_cell(cell))?;
        rows.push(row);
    }
    Ok(rows)
}

pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: &'a Separator,
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let unblank = self.rest.trim_start_matches('\n');
        self.line += self.rest.len() - unblank.len();
        self.rest = Some(unblank).filter(|rest| !rest.is_empty())?;
        let mut row = Row::new(self.line, []);
        loop {
            let end = self.quoted_cell(&mut row).unwrap_or_else(|| self.bare_cell(&mut row));
            let rest = &self.rest[end..];
            match self.separator.at_start_of(rest.as_bytes()) {
                Some(length) if row.width() <= limits::COLUMNS => self.rest = &rest[length..],
                _ => {
                    self.rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                    return Some(row);
                }
            }
        }
    }
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: &'a Separator) -> Self {
        Self { rest: text, line: 1, separator }
    }

    fn ends_cell(&self, at: usize) -> bool {
        match &self.rest.as_bytes()[at..] {
            [] | [b'\n', ..] | [b'\r', b'\n', ..] => true,
            rest => {
                self.separator.may_start_with(rest[0]) && self.separator.at_start_of(rest).is_some()
            }
        }
    }

    fn bare_cell(&self, row: &mut Row) -> usize {
        let end = (0..self.rest.len()).find(|at| self.ends_cell(*at)).unwrap_or(self.rest.len());
        row.push(&self.rest[..end]);
        end
    }

    /// Where the cell ends, if only spaces follow the quote at `quote`.
    fn end_after(&self, quote: usize) -> Option<usize> {
        let spaces = self.rest[quote + 1..].bytes().take_while(|byte| *byte == b' ').count();
        (quote + 1..=quote + 1 + spaces).find(|at| self.ends_cell(*at))
    }

    /// `None` when the cell is not quoted, as in `"Jaws" was directed by whom?`.
    fn quoted_cell(&mut self, row: &mut Row) -> Option<usize> {
        let start = self.rest.len() - self.rest.trim_start_matches(' ').strip_prefix('"')?.len();
        let mut quote = start + self.rest[start..].find('"')?;
        while self.rest[quote + 1..].starts_with('"') {
            quote += 2 + self.rest[quote + 2..].find('"')?;
        }
        let (quote, end) = match self.end_after(quote) {
            Some(end) => (quote, end),
            None => self.sloppy_end(start, quote)?,
        };
        let inside = &self.rest[start..quote];
        self.line += inside.bytes().filter(|byte| *byte == b'\n').count();
        let inside = &inside[..inside.floor_char_boundary(2 * limits::CELL_BYTES)];
        let escaped = if inside.contains("\"\"") { "\"\"" } else { "\\\"" };
        // The spaces before the quote tell how the file is written, and those inside it do not.
        let spaces = &self.rest[..(start - 1).min(limits::CELL_BYTES)];
        row.push(&[spaces, inside.replace(escaped, "\"").trim_start()].concat());
        Some(end)
    }

    /// The closing quote and the end of a cell such as `"What "B" is a fruit, and a colour?"`.
    fn sloppy_end(&self, start: usize, inner: usize) -> Option<(usize, usize)> {
        if !self.rest[start..inner].ends_with([' ', '\\']) || self.rest[start..inner].contains('\n')
        {
            return None;
        }
        let line = self.rest.bytes().enumerate().skip(inner + 1).take(LONGEST_SLOPPY_CELL);
        let quotes = line.take_while(|(_, byte)| *byte != b'\n').filter(|(_, byte)| *byte == b'"');
        // The inner quotes come in pairs.
        quotes.skip(1).step_by(2).find_map(|(quote, _)| Some((quote, self.end_after(quote)?)))
    }
}
