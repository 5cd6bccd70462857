//! JSON and JSON Lines.

use crate::import::draft::Draft;
use crate::import::found::Found;
use crate::import::parse::json::{Parsed, parse};
use crate::import::parse::tree::Node;
use crate::import::{Fault, Format, Hints, ImportError};

pub use crate::import::parse::json::recognises;

pub fn read(text: &str, hints: &Hints) -> Result<Found, ImportError> {
    let Parsed { documents, broken } = parse(text)?;
    let mut found = match <[Node; 1]>::try_from(documents) {
        Ok([root]) => super::read(root, Format::Json, hints)?,
        Err(documents) => super::read(Node::List(1, documents), Format::JsonLines, hints)?,
    };
    let skipped =
        |(line, cause)| Draft { line, fault: Some(Fault::BrokenJson(cause)), ..Draft::default() };
    found.drafts.extend(broken.into_iter().map(skipped));
    found.drafts.sort_by_key(|draft| draft.line);
    Ok(found)
}
