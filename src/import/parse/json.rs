//! JSON and JSON Lines, as people write them: with comments, spare commas or as a script's constant.
//!
//! serde_json gives no line for a value and turns 1.50 into 1.5, so it only unescapes strings here.

use std::borrow::Cow;

use super::tree::{Node, Values};
use crate::import::{Expected, ImportError, Syntax, SyntaxError, limits};

pub struct Parsed<'a> {
    /// More than one in JSON Lines.
    pub documents: Vec<Node<'a>>,
    /// Each line of JSON Lines that is not valid, and why.
    pub broken: Vec<(usize, SyntaxError)>,
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    values: Values,
}

pub fn recognises(start: &str) -> bool {
    let mut parser = Parser::new(start);
    parser.skip_preamble();
    let Some(opener) = parser.rest.chars().next().filter(|c| "[{".contains(*c)) else {
        return false;
    };
    parser.advance(1);
    parser.skip_blanks();
    // A list may open with `[Rivers]`, and a GIFT question with `[html]` or `{=Nile}`.
    let key_end = parser.rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match opener {
        '[' => parser.rest.starts_with(['"', '\'', '{', '[', ']']),
        _ => parser.rest.starts_with(['"', '\'', '}', '“']) || key_end.starts_with(':'),
    }
}

pub fn parse(text: &str) -> Result<Parsed<'_>, ImportError> {
    let mut parser = Parser::new(text);
    let is_script = parser.skip_preamble();
    let mut documents = vec![parser.value(0)?];
    let mut broken = Vec::new();
    let is_lines = parser.line == documents[0].line();
    while !is_script && parser.skip_separators() {
        let start = (parser.rest, parser.line);
        match parser.value(0) {
            Ok(document) => limits::push(&mut documents, document)?,
            // In JSON Lines, one bad line need not spoil the others.
            Err(ImportError::Syntax { cause, .. }) if is_lines && broken.len() < 100 => {
                broken.push((start.1, cause));
                (parser.rest, parser.line) = start;
                parser.advance(parser.rest.find('\n').unwrap_or(parser.rest.len()));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Parsed { documents, broken })
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, values: Values::default() }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|byte| *byte == b'\n').count();
        self.rest = rest;
        passed
    }

    fn skip_blanks(&mut self) {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            let end = match self.rest.as_bytes() {
                [b'/', b'/', ..] | [b'#', b' ', ..] => self.rest.find('\n'),
                [b'/', b'*', ..] => self.rest.find("*/").map(|end| end + 2),
                _ => return,
            };
            self.advance(end.unwrap_or(self.rest.len()));
        }
    }

    /// Whether anything is left after the commas and semicolons.
    fn skip_separators(&mut self) -> bool {
        self.skip_blanks();
        while self.rest.starts_with([',', ';']) {
            self.advance(1);
            self.skip_blanks();
        }
        !self.rest.is_empty()
    }

    /// Passes `const questions =` or `register("B",`, and says whether it was there.
    fn skip_preamble(&mut self) -> bool {
        self.skip_blanks();
        let words = ["const ", "var ", "let ", "export ", "module.exports", "window."];
        let head = &self.rest[..self.rest.floor_char_boundary(500)];
        let after_name = head.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let is_script = words.iter().any(|word| head.starts_with(word))
            || (after_name.len() < head.len()
                && ["(\"", "('", "([", " = [", " = {"].iter().any(|it| after_name.starts_with(it)));
        let follows_code = |at: &usize| {
            ["=", "(", ",", "default"].iter().any(|code| head[..*at].trim_end().ends_with(code))
        };
        let mut openers = head.match_indices(['[', '{']).map(|(at, _)| at);
        let value = openers.find(follows_code).filter(|_| is_script);
        self.advance(value.unwrap_or(0));
        self.skip_blanks();
        value.is_some()
    }

    fn invalid(&self, expected: Expected) -> ImportError {
        let cause = SyntaxError::Unexpected { expected, found: self.rest.chars().next() };
        ImportError::Syntax { syntax: Syntax::Json, line: self.line, cause }
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, ImportError> {
        self.skip_blanks();
        let line = self.line;
        self.values.count(line, depth)?;
        if self.rest.starts_with('[') {
            Ok(Node::List(line, self.items(']', |parser| parser.value(depth + 1))?))
        } else if self.rest.starts_with('{') {
            Ok(Node::Map(line, self.items('}', |parser| parser.entry(depth + 1))?))
        } else if self.rest.starts_with("null") {
            self.advance(4);
            Ok(Node::Null)
        } else {
            Ok(Node::Text(line, self.text(Expected::Value)?))
        }
    }

    fn entry(&mut self, depth: usize) -> Result<(Cow<'a, str>, Node<'a>), ImportError> {
        let key = self.text(Expected::Key)?;
        self.skip_blanks();
        self.rest = self.rest.strip_prefix(':').ok_or_else(|| self.invalid(Expected::Colon))?;
        Ok((key, self.value(depth)?))
    }

    fn items<T>(
        &mut self,
        closer: char,
        mut item: impl FnMut(&mut Self) -> Result<T, ImportError>,
    ) -> Result<Vec<T>, ImportError> {
        let mut items = Vec::new();
        self.advance(1);
        self.skip_blanks();
        while !self.rest.starts_with(closer) {
            limits::push(&mut items, item(self)?)?;
            self.skip_blanks();
            if !self.rest.starts_with([',', closer]) {
                return Err(self.invalid(Expected::CommaOr(closer)));
            }
            self.skip_separators();
        }
        self.advance(1);
        items.shrink_to_fit();
        Ok(items)
    }

    /// A string, or a number or word as it is written.
    fn text(&mut self, expected: Expected) -> Result<Cow<'a, str>, ImportError> {
        let Some(quote @ (b'"' | b'\'' | b'`')) = self.rest.bytes().next() else {
            let end = self.rest.find(|c: char| !c.is_alphanumeric() && !"+-._$".contains(c));
            return match end.unwrap_or(self.rest.len()) {
                0 => Err(self.invalid(expected)),
                end => Ok(self.advance(end).into()),
            };
        };
        let mut is_escaped = false;
        let length = self.rest.bytes().skip(1).position(|byte| {
            let closes = byte == quote && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        });
        let line = self.line;
        let unclosed = || ImportError::Syntax {
            syntax: Syntax::Json,
            line,
            cause: SyntaxError::UnclosedQuote,
        };
        let length = length.ok_or_else(unclosed)?;
        let quoted = self.advance(length + 2);
        let inside = &quoted[1..=length];
        if !inside.contains('\\') {
            return Ok(inside.into());
        }
        let loosely = || inside.replace("\\'", "'").replace("\\\"", "\"").replace("\\n", "\n");
        Ok(serde_json::from_str(quoted).unwrap_or_else(|_| loosely()).into())
    }
}

/// The texts of a list written into one cell, such as `['Oslo', 'Bergen']`.
pub fn list_in_cell(cell: &str) -> Option<Vec<String>> {
    let Node::List(_, items) = cell.ends_with(']').then(|| Parser::new(cell).value(0))?.ok()?
    else {
        return None;
    };
    items.iter().map(|item| item.text().map(str::to_owned)).collect()
}
