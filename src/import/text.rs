//! Measuring a file's text, and taking it out of its markup.

use std::borrow::Cow;

use crate::pack::text::is_invisible;

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn ends_as_question(text: &str) -> bool {
    text.trim_end_matches(|c: char| c.is_whitespace() || c == '"' || is_invisible(c))
        .ends_with(['?', '؟', '？'])
}

/// The start of a text, which is enough to tell its format.
pub fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(32 << 10)]
}

/// Lines with their numbers, from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim))
}

/// What a browser would show. A `<` that opens no tag is text.
pub fn from_html(html: &str) -> String {
    let mut shown = String::with_capacity(html.len());
    let mut pieces = html.split('<');
    shown.extend(pieces.next());
    for piece in pieces {
        let opens_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
        let Some((tag, after)) = piece.split_once('>').filter(|_| opens_tag) else {
            shown.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_matches('/').split([' ', '\n']).next().unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            "style" | "script" if !tag.starts_with('/') => continue,
            "br" | "hr" | "p" | "div" | "li" | "tr" | "h1" | "h2" | "h3" | "h4" => shown.push('\n'),
            "td" | "th" => shown.push(' '),
            // 10<sup>2</sup> is not 102.
            "sup" if after.starts_with(|c: char| c.is_ascii_digit()) && tag == name => {
                shown.push('^')
            }
            _ => {}
        }
        shown.push_str(after);
    }
    from_entities(&shown).into_owned()
}

pub fn from_entities(text: &str) -> Cow<'_, str> {
    if text.contains('&') { html_escape::decode_html_entities(text) } else { text.into() }
}
