//! Files in, packs out.
//!
//! A reader in `formats` makes drafts of a file, with the help of `parse` and `table`. `reading`
//! then has each draft checked, and gathers what the host should know.

mod draft;
mod error;
mod format;
mod formats;
mod found;
mod hints;
pub mod limits;
mod parse;
mod reading;
mod remarks;
mod role;
mod syntax;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod text;

pub use error::{Container, ImportError, Unusable};
pub use format::Format;
pub use hints::Hints;
pub use reading::{BareWord, Reading, preview, read};
pub use remarks::{Fault, Guess, Problem};
pub use role::{Column, Role};
pub use syntax::{Expected, Syntax, SyntaxError};
