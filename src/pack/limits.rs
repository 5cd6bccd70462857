//! What a pack may hold.

pub const QUESTIONS: usize = 100_000;
/// For a question, and for each of its answers and options.
pub const CHARACTERS: usize = 1_000;
/// For a pack's name.
pub const NAME_CHARACTERS: usize = 200;
/// For a note or a category, which a spreadsheet's cell must hold.
pub const NOTE_CHARACTERS: usize = 10_000;
/// A question's alternatives, and its options.
pub const LIST_ITEMS: usize = 50;
