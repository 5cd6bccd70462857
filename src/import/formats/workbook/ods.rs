//! OpenDocument spreadsheets. Each cell holds its text as shown, which calamine would not give us.

use super::Sheets;
use crate::import::found::Found;
use crate::import::parse::xml::{self, Step, Tag};
use crate::import::{Format, Hints, ImportError, Unusable, limits};

#[derive(Default)]
struct Reader {
    sheets: Sheets,
    is_spreadsheet: bool,
    rows_done: usize,
    row_repeats: usize,
    /// The filled cells of the open row, with their columns.
    cells: Vec<(usize, String)>,
    column: usize,
    cell_repeats: usize,
    text: String,
    in_paragraph: bool,
    in_comment: bool,
}

pub fn read(content: &str, hints: &Hints) -> Result<Found, ImportError> {
    let mut reader = Reader::default();
    xml::walk(content, |step| match step {
        Step::Open(tag) => reader.open(&tag),
        Step::Text(text) => reader.add_text(text),
        Step::Close(name) => reader.close(name),
    })?;
    if !reader.is_spreadsheet {
        return Err(Unusable::Document.into());
    }
    super::read(reader.sheets, Format::Ods, hints)
}

impl Reader {
    fn open(&mut self, tag: &Tag) -> Result<(), ImportError> {
        let count = |name| tag.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match tag.name() {
            "spreadsheet" => self.is_spreadsheet = true,
            "table" => {
                self.rows_done = 0;
                self.sheets.start(&tag.attribute("name").unwrap_or_default())?;
            }
            "table-row" => (self.column, self.row_repeats) = (0, count("number-rows-repeated")),
            "table-cell" | "covered-table-cell" => {
                self.text.clear();
                self.cell_repeats = count("number-columns-repeated");
            }
            "annotation" => self.in_comment = true,
            "p" => self.in_paragraph = true,
            "s" | "tab" => self.add_text(" ")?,
            "line-break" => self.add_text("\n")?,
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) -> Result<(), ImportError> {
        if self.text.len() + text.len() > limits::TABLE_BYTES / limits::COLUMNS {
            return Err(ImportError::TooMuchInside);
        }
        if self.in_paragraph && !self.in_comment && self.is_spreadsheet {
            self.text.push_str(text);
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), ImportError> {
        match name {
            "annotation" => self.in_comment = false,
            "p" => {
                self.add_text("\n")?;
                self.in_paragraph = false;
            }
            "table-cell" | "covered-table-cell" => self.close_cell()?,
            "table-row" => self.close_row()?,
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), ImportError> {
        let columns = self.column..self.column.saturating_add(self.cell_repeats);
        self.column = columns.end;
        let text = self.text.trim();
        if text.is_empty() {
            return Ok(());
        }
        if columns.end > limits::COLUMNS {
            return Err(ImportError::FarCell {
                row: self.rows_done.saturating_add(1),
                column: columns.end,
            });
        }
        self.cells.extend(columns.map(|column| (column, text.to_owned())));
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), ImportError> {
        let rows = self.rows_done..self.rows_done.saturating_add(self.row_repeats);
        self.rows_done = rows.end;
        for row in rows.take_while(|_| !self.cells.is_empty()) {
            for (column, text) in &self.cells {
                self.sheets.set(row + 1, *column, text)?;
            }
        }
        self.cells.clear();
        Ok(())
    }
}
