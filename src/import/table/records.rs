//! Lays records out as a table.

use std::collections::HashMap;

use super::{Budget, Row, Style, Table};
use crate::import::{Format, ImportError, limits};

/// Records of keys and values. Each key has a column, or several if a record repeats it.
#[derive(Default)]
pub struct Records {
    keys: Row,
    columns: HashMap<String, Vec<usize>>,
    rows: Vec<Row>,
    budget: Budget,
}

impl Records {
    pub fn add(
        &mut self,
        line: usize,
        fields: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<(), ImportError> {
        let mut cells: Vec<Option<&str>> = vec![None; self.keys.width()];
        for (key, value) in fields.iter().map(|(key, value)| (key.as_ref(), value.as_ref())) {
            self.budget.spend_cell(value)?;
            let known = self.columns.get(key).map_or(&[][..], Vec::as_slice);
            match known.iter().find(|column| cells[**column].is_none()) {
                Some(column) => cells[*column] = Some(value),
                None if cells.len() < limits::COLUMNS => {
                    self.columns.entry(key.to_owned()).or_default().push(cells.len());
                    self.keys.push(key);
                    cells.push(Some(value));
                }
                None => {}
            }
        }
        self.budget.spend_row()?;
        self.rows.push(Row::new(line, cells.into_iter().map(Option::unwrap_or_default)));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.columns.contains_key(key)
    }

    pub fn into_table(self, format: Format, style: Style) -> Table {
        // Lists of lists have no keys, though their first may be a header.
        let header = Some(self.keys).filter(|keys| !keys.cell(0).is_empty());
        Table { header, ..Table::new(format, style, self.rows) }
    }
}
