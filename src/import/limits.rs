//! What one file may hold. Readers stop at a limit, so a refusal costs little time and memory.

use super::error::ImportError;
pub use crate::pack::limits::{CHARACTERS, LIST_ITEMS, NAME_CHARACTERS, QUESTIONS};

pub const FILE_BYTES: usize = 20 << 20;
pub const ZIP_BYTES: usize = 200 << 20;
pub const COLUMNS: usize = 128;
pub const NESTING: usize = 32;
/// No more of a cell is looked at, since it is too long for any use by then.
pub(super) const CELL_BYTES: usize = 64 << 10;
/// The filled cells of a table.
pub(super) const CELLS: usize = 25 * QUESTIONS;
/// A spreadsheet's XML once unpacked.
pub(super) const UNPACKED_BYTES: usize = 100 << 20;
/// The text of a table's cells, where one stored text may fill many.
pub(super) const TABLE_BYTES: usize = 40 << 20;
/// Leaves room for titles, headers and bad rows beside a full pack.
pub(super) const RECORDS: usize = QUESTIONS + QUESTIONS / 10;

/// Adds a row or a record, unless there are already too many.
pub(super) fn push<T>(records: &mut Vec<T>, record: T) -> Result<(), ImportError> {
    if records.len() >= RECORDS {
        return Err(ImportError::TooManyQuestions);
    }
    records.push(record);
    Ok(())
}
