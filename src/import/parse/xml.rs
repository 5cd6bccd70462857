//! Walks through XML with line numbers.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::import::text::from_entities;
use crate::import::{ImportError, Syntax, SyntaxError, limits};

pub enum Step<'a> {
    Open(Tag<'a>),
    Text(&'a str),
    /// An element's name, without its prefix.
    Close(&'a str),
}

pub struct Tag<'a> {
    start: &'a BytesStart<'a>,
    pub line: usize,
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(from_entities(&found.value).into_owned())
    }
}

pub fn recognises(start: &str) -> bool {
    let start = start.trim_start().to_ascii_lowercase();
    ["<?xml", "<quiz", "<question ", "<!--", "<!doctype", "<html", "<svg"]
        .iter()
        .any(|mark| start.starts_with(mark))
}

/// Entities that the file defines itself are never expanded.
pub fn walk(
    xml: &str,
    mut visit: impl FnMut(Step) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut line, mut counted, mut depth) = (1, 0, 0_usize);
    loop {
        let event = reader.read_event();
        let reached = (reader.buffer_position() as usize).clamp(counted, xml.len());
        line += xml.as_bytes()[counted..reached].iter().filter(|byte| **byte == b'\n').count();
        counted = reached;
        let invalid = |cause| ImportError::Syntax { syntax: Syntax::Xml, line, cause };
        match event.map_err(|error| invalid(SyntaxError::Reported(error.to_string())))? {
            Event::Start(_) if depth >= limits::NESTING => {
                return Err(ImportError::TooDeep { line });
            }
            Event::Start(start) => {
                depth += 1;
                visit(Step::Open(Tag { start: &start, line }))?;
            }
            Event::End(end) => {
                depth = depth.saturating_sub(1);
                visit(Step::Close(end.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Step::Text(&text))?,
            Event::CData(text) => visit(Step::Text(&text))?,
            Event::GeneralRef(name) => visit(Step::Text(&from_entities(&format!("&{};", &*name))))?,
            Event::Eof if depth > 0 => return Err(invalid(SyntaxError::EndsTooSoon)),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
