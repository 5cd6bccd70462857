//! The syntax that formats are written in. Nothing here knows a question from an answer.

pub mod archive;
pub mod encoding;
pub mod json;
pub mod numbering;
pub mod options;
pub mod tree;
pub mod unusable;
pub mod wrapping;
pub mod xml;
