//! How a file can break the syntax that it is written in.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Json,
    Xml,
    Yaml,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SyntaxError {
    /// Nothing is found where the file ends.
    Unexpected {
        expected: Expected,
        found: Option<char>,
    },
    UnclosedQuote,
    EndsTooSoon,
    /// As another crate's parser puts it.
    Reported(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Value,
    Key,
    Colon,
    /// With the bracket that would close the list.
    CommaOr(char),
}
