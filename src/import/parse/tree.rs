//! The tree that JSON and YAML are both parsed into.

use std::borrow::Cow;

use crate::import::{ImportError, limits};

/// Each kind but `Null` starts with its line.
pub enum Node<'a> {
    Null,
    Text(usize, Cow<'a, str>),
    List(usize, Vec<Node<'a>>),
    Map(usize, Vec<(Cow<'a, str>, Node<'a>)>),
}

impl Node<'_> {
    pub fn line(&self) -> usize {
        match self {
            Node::Null => 1,
            Node::Text(line, _) | Node::List(line, _) | Node::Map(line, _) => *line,
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Node::Text(_, text) = self { Some(text) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Node::List(_, items) = self { items } else { &[] }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        let entries = if let Node::Map(_, entries) = self { &entries[..] } else { &[] };
        entries.iter().map(|(key, value)| (key.as_ref(), value))
    }

    /// The text under the first of these keys that has one.
    pub fn field(&self, keys: &[&str]) -> Option<&str> {
        let text_of =
            |wanted: &&str| self.entries().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        keys.iter().filter_map(text_of).find_map(|(_, value)| value.text())
    }

    pub fn is_flat(&self) -> bool {
        !matches!(self, Node::Map(..)) && self.items().iter().all(|item| item.text().is_some())
    }
}

/// Counts a tree's values as they are parsed, to keep it within the limits.
#[derive(Default)]
pub struct Values(usize);

impl Values {
    pub fn count(&mut self, line: usize, depth: usize) -> Result<(), ImportError> {
        self.0 += 1;
        if depth > limits::NESTING {
            return Err(ImportError::TooDeep { line });
        }
        if self.0 > limits::VALUES { Err(ImportError::TooMuchInside) } else { Ok(()) }
    }
}
