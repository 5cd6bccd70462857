//! Is this typed text that answer? `docs/judge.md` gives the rules.

mod align;
mod brackets;
mod exact;
mod fair;
mod fold;
mod lexicon;
mod lists;
mod numbers;
mod overlap;
mod spelling;
mod split;
#[cfg(test)]
mod tests;
mod variants;
mod vocabulary;
mod word;

use std::fmt;

use serde::{Deserialize, Serialize};

use self::brackets::Bracketed;
use self::exact::Exact;
pub use self::fold::fold;

/// Ordered from worst to best for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Reject,
    /// Too close to call from the two texts: a person decides.
    Ask,
    Accept,
}

impl Verdict {
    fn ask_if(is_doubtful: bool) -> Self {
        if is_doubtful { Self::Ask } else { Self::Reject }
    }

    fn best(verdicts: impl IntoIterator<Item = Self>) -> Self {
        let mut best = Self::Reject;
        for verdict in verdicts {
            best = best.max(verdict);
            if best == Self::Accept {
                break;
            }
        }
        best
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Accept => "accept",
            Self::Reject => "reject",
            Self::Ask => "ask",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strictness {
    /// Accepts what a fair quizmaster would.
    #[default]
    Fair,
    /// Forgives only case and spacing, for spelling and language lessons.
    Strict,
}

/// Text with more characters than this must be exact, which bounds the work.
const LONGEST_FORGIVEN: usize = 500;

/// Rules on `typed`, given the answer followed by its alternatives.
pub fn judge<'a>(
    expected: impl IntoIterator<Item = &'a str>,
    typed: &str,
    strictness: Strictness,
) -> Verdict {
    let answers: Vec<&str> = expected.into_iter().collect();
    let exact = Exact::new(typed);
    let is_exact = |answer: &&str| {
        exact.is(answer) || Bracketed::new(answer).forms().iter().any(|form| exact.is(form))
    };
    if answers.iter().any(is_exact) {
        return Verdict::Accept;
    }
    match strictness {
        Strictness::Fair if is_short(typed) => judge_fairly(&answers, typed),
        _ => Verdict::Reject,
    }
}

fn is_short(text: &str) -> bool {
    text.chars().nth(LONGEST_FORGIVEN).is_none()
}

fn judge_fairly(answers: &[&str], typed: &str) -> Verdict {
    let answers = || answers.iter().copied().filter(|answer| is_short(answer));
    let rule_on = |typed: &str| Verdict::best(answers().map(|answer| fair::compare(answer, typed)));
    match (rule_on(typed), choices(typed)) {
        (Verdict::Accept, _) => Verdict::Accept,
        // Two guesses are one answer only if both are right: "puma or cougar".
        (_, Some((first, second))) if answers().all(|answer| choices(answer).is_none()) => {
            rule_on(first).min(rule_on(second))
        }
        // A pack's "Holland or the Netherlands" may have been meant as two alternatives.
        (Verdict::Reject, None) => Verdict::ask_if(
            answers()
                .filter_map(choices)
                .flat_map(|(first, second)| [first, second])
                .any(|choice| fair::compare(choice, typed) == Verdict::Accept),
        ),
        (verdict, _) => verdict,
    }
}

/// The two sides of "this or that", "this/that" or "this, that". "km/h" has none.
fn choices(text: &str) -> Option<(&str, &str)> {
    let is_word = |side: &str| side.chars().filter(|letter| letter.is_alphabetic()).count() > 2;
    let slashed = || text.split_once('/').filter(|(one, other)| is_word(one) && is_word(other));
    // Guesses at one hex share its letter, which "Paris, France" does not.
    let initial = |side: &str| fold::fold(side).chars().find(|letter| letter.is_alphabetic());
    let listed = || {
        let sides = text.split_once([',', ';', '?']);
        sides.filter(|(one, other)| is_word(one) && initial(one) == initial(other))
    };
    text.split_once(" or ").or_else(slashed).or_else(listed)
}

/// A key under which different ways of typing one answer are equal, so that votes add up.
pub fn plain_form(text: &str) -> String {
    let words = word::words(text);
    let mut content = word::content(&words);
    if content.is_empty() {
        content = words.iter().collect();
    }
    if content.is_empty() {
        return fold::fold(text).split_whitespace().collect();
    }
    let last = content.len() - 1;
    word::joined(content.iter().enumerate().map(|(at, word)| {
        // A numeral follows a name; elsewhere X and I are letters.
        let follows_name = at == last && at > 0 && content[at - 1].text.len() > 1;
        let number = if follows_name { word.value() } else { word.number.as_deref() };
        number.or_else(|| vocabulary::abbreviation(&word.text)).unwrap_or(&word.text)
    }))
}

/// Whether the word lists know `word` as the name of a person or a place.
pub fn is_listed_name(word: &str) -> bool {
    lexicon::look_up(&fold::fold(word)).is(lists::NAME | lists::PLACE)
}

/// Whether the word lists know `word` as everyday English.
pub fn is_english(word: &str) -> bool {
    lexicon::look_up(&fold::fold(word)).is(lists::ENGLISH)
}
