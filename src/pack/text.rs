//! Tidying and comparing text.

use unicode_normalization::char::decompose_compatible;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::letters::is_ornament;

/// Composes accents, and drops stray spaces and invisible characters. Line breaks stay.
pub fn tidy(text: String) -> String {
    // Latin letters with their accents composed need nothing done.
    let is_tidy = text.chars().all(|c| matches!(c, ' '..='~' | 'À'..='ɏ'))
        && text.trim().len() == text.len()
        && !text.contains("  ");
    if is_tidy {
        return text;
    }
    let mut tidied = String::with_capacity(text.len());
    let mut gap = None;
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        if c == '\u{1b}' && characters.as_str().starts_with('[') {
            // A terminal's colour code ends at its first letter.
            characters.find(char::is_ascii_alphabetic);
        } else if c == '\n' || c == '\r' {
            gap = Some('\n');
        } else if c.is_whitespace() {
            gap = gap.or(Some(' '));
        } else if !is_invisible(c) {
            tidied.extend(gap.take().filter(|_| !tidied.is_empty()));
            tidied.push(c);
        }
    }
    if is_nfc(&tidied) { tidied } else { tidied.nfc().collect() }
}

pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Lower-case words without accents or punctuation, parted by single spaces.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut add = |c: char| {
        if c.is_ascii_alphanumeric() {
            folded.push(c.to_ascii_lowercase());
        } else if !c.is_ascii() && c.is_alphanumeric() {
            folded.extend(c.to_lowercase());
        } else if !folded.is_empty() && !folded.ends_with(' ') {
            folded.push(' ');
        }
    };
    for c in text.chars() {
        if c.is_ascii() {
            add(c);
        } else {
            decompose_compatible(c, |part| {
                if !is_ornament(part) {
                    add(part);
                }
            });
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// Whether a folded text holds a folded phrase as whole words.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    text.contains(phrase)
        && text.match_indices(phrase).any(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + phrase.len()..]);
            (before.is_empty() || before.ends_with(' '))
                && (after.is_empty() || after.starts_with(' '))
        })
}

pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

pub fn is_link(text: &str) -> bool {
    (text.starts_with("http://") || text.starts_with("https://")) && !text.contains(' ')
}

/// The first characters of a text, for a message or a sample.
pub fn excerpt(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
