//! What one file may hold. Readers stop at a limit, so a refusal costs little time and memory.

use super::PackError;

pub const FILE_BYTES: usize = 20 << 20;
pub const ZIP_BYTES: usize = 200 << 20;
pub const QUESTIONS: usize = 100_000;
/// For a question, and for each of its answers and options.
pub const CHARACTERS: usize = 1_000;
/// For a pack's name.
pub const NAME_CHARACTERS: usize = 200;
/// For a note or a category, which a spreadsheet's cell must hold.
pub(super) const NOTE_CHARACTERS: usize = 10_000;
/// No more of a cell is looked at, since it is too long for any use by then.
pub(super) const CELL_BYTES: usize = 64 << 10;
/// A question's alternatives, and its options.
pub(super) const LIST_ITEMS: usize = 50;
pub(super) const COLUMNS: usize = 128;
/// The filled cells of a table.
pub(super) const CELLS: usize = 25 * QUESTIONS;
pub(super) const NESTING: usize = 32;
/// A spreadsheet's XML once unpacked.
pub(super) const UNPACKED_BYTES: usize = 100 << 20;
/// The text of a table's cells, where one stored text may fill many.
pub(super) const TABLE_BYTES: usize = 40 << 20;
/// Leaves room for titles, headers and bad rows beside a full pack.
pub(super) const RECORDS: usize = QUESTIONS + QUESTIONS / 10;

/// Adds a row or a record, unless there are already too many.
pub(super) fn push<T>(records: &mut Vec<T>, record: T) -> Result<(), PackError> {
    if records.len() >= RECORDS {
        return Err(PackError::TooManyQuestions);
    }
    records.push(record);
    Ok(())
}
