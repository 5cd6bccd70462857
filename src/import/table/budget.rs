//! Keeps a table within the limits as it is gathered.

use crate::import::{ImportError, limits};

/// Counts what a table holds, where a small file can fill many cells with one text.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub fn spend_row(&mut self) -> Result<(), ImportError> {
        self.rows += 1;
        if self.rows > limits::RECORDS { Err(ImportError::TooManyQuestions) } else { Ok(()) }
    }

    pub fn spend_cell(&mut self, text: &str) -> Result<(), ImportError> {
        self.cells += usize::from(!text.is_empty());
        // An empty cell costs time too.
        self.bytes += text.len().max(4);
        let is_spent = self.cells > limits::CELLS || self.bytes > limits::TABLE_BYTES;
        if is_spent { Err(ImportError::TooMuchInside) } else { Ok(()) }
    }
}
