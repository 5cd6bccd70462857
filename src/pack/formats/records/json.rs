//! JSON and JSON Lines.

use crate::pack::draft::Draft;
use crate::pack::found::{Format, Found};
use crate::pack::parse::json::{Parsed, parse};
use crate::pack::parse::tree::Node;
use crate::pack::{Hints, PackError};

pub use crate::pack::parse::json::recognises;

pub fn read(text: &str, hints: &Hints) -> Result<Found, PackError> {
    let Parsed { documents, broken } = parse(text)?;
    let mut found = match <[Node; 1]>::try_from(documents) {
        Ok([root]) => super::read(root, Format::Json, hints)?,
        Err(documents) => super::read(Node::List(1, documents), Format::JsonLines, hints)?,
    };
    let skipped = |(line, fault)| Draft { line, fault: Some(fault), ..Draft::default() };
    found.drafts.extend(broken.into_iter().map(skipped));
    found.drafts.sort_by_key(|draft| draft.line);
    Ok(found)
}
