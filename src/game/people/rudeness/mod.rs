//! Is this name plainly rude?
//!
//! `rustrict` finds rude words anywhere and through any disguise, so it finds them in many real
//! names. Here a find counts only if it is a whole word, or a clear part of a compound.

mod lists;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use lists::{COMPANIONS, NAMES, ROOTS, RUDE, SURNAMES};
use rustrict::{Censor, Replacements, Type};

use crate::judge;

const LONGEST_PHRASE: usize = 4;
/// No name holds a control character.
const FOUND: char = '\0';

pub fn is_rude(name: &str) -> bool {
    // A capital may start a word, as in "BigBob", or not, as in "bOb".
    [name.to_owned(), parted_at_capitals(name)].iter().any(|name| {
        let words = words(name);
        let is_meant = |word: &&str| is_rude_word(word) && !is_namesake(word, &words);
        words.iter().any(is_meant) || has_rude_phrase(&words) || ROOTS.has(&words.concat())
    })
}

fn parted_at_capitals(name: &str) -> String {
    let mut parted = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push(' ');
        }
        parted.push(letter);
    }
    parted
}

fn words(name: &str) -> Vec<&str> {
    // At the end of a word these are what they seem, and no letters in disguise: Ana1, Ana!
    let is_ending = |c: char| c.is_ascii_digit() || "!?)\"'".contains(c);
    let words = name.split([' ', '-', '_', '.', ',', '/', '&']);
    words.map(|word| word.trim_end_matches(is_ending)).filter(|word| !word.is_empty()).collect()
}

fn is_rude_word(word: &str) -> bool {
    // Emoji and scripts without capitals need no gap to part them from what is beside them.
    let is_gap = |c: char| !c.is_lowercase() && !c.is_uppercase();
    let counts = |marked: String| {
        let is_whole = marked.split(is_gap).all(|rest| rest.is_empty() || COMPANIONS.has(rest));
        is_whole || (ROOTS.occur_in(word) && !judge::is_listed_name(word))
    };
    RUDE.has(word) || mark(word).is_some_and(counts)
}

/// Whether a rude `word` is more likely somebody's name, as one of `words`.
fn is_namesake(word: &str, words: &[&str]) -> bool {
    let may_be_name = |word: &str| judge::is_listed_name(word) || !judge::is_english(word);
    if words.len() == 1 {
        return NAMES.has(word)
            && (word.starts_with(char::is_uppercase) || !judge::is_english(word));
    }
    let is_among_names = || words.iter().all(|&other| other == word || may_be_name(other));
    let is_listed = NAMES.has(word) || (SURNAMES.has(word) && is_among_names());
    is_listed && !words.iter().any(|other| COMPANIONS.has(other))
}

/// Plain words that are rude together, or a word that is spelt out. "Anna L" is neither.
fn has_rude_phrase(words: &[&str]) -> bool {
    let is_single = |word: &&str| word.chars().count() == 1;
    let is_plain = |word: &&str| !is_single(word) && !NAMES.has(word) && judge::is_english(word);
    let is_found_whole = |phrase: &[&str]| {
        mark(&phrase.join(" ")).is_some_and(|marked| !marked.contains(char::is_alphabetic))
    };
    let mut spelt_out = words.split(|word| !is_single(word)).filter(|letters| letters.len() > 2);
    let mut phrases = (2..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
    spelt_out.any(|letters| is_rude_word(&letters.concat()))
        || phrases.any(|phrase| phrase.iter().all(is_plain) && is_found_whole(phrase))
}

/// `text` with [`FOUND`] for each rude character, if it has any.
fn mark(text: &str) -> Option<String> {
    static AS_WRITTEN: LazyLock<Replacements> = LazyLock::new(Replacements::new);
    let folded = judge::fold(text);
    // Left to itself, the library reads I as L, and Thai or Georgian as the Latin that it resembles.
    let is_disguised = folded.contains(|c: char| c.is_ascii_alphabetic())
        && folded.contains(|c: char| !c.is_ascii_alphabetic() && c != ' ');
    // Its Russian words are spelt in such look-alikes.
    let needs_look_alikes = is_disguised || folded.contains(|c| matches!(c, 'а'..='я'));
    let mut censor = Censor::from_str(if needs_look_alikes { text } else { &folded });
    if !needs_look_alikes {
        censor.with_replacements(&AS_WRITTEN);
    }
    censor.with_censor_threshold(Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER);
    censor.with_censor_first_character_threshold(Type::ANY).with_censor_replacement(FOUND);
    Some(censor.censor()).filter(|marked| marked.contains(FOUND))
}
