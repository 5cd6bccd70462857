//! An answer cell may name an option by its letter or number. The whole column tells whether it does.

use super::Row;
use crate::import::Guess;
use crate::pack::text::{fold, is_one_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// A is 0.
    Letter(usize),
    Number(usize),
}

impl Key {
    /// Reads `B`, `2`, `2.0`, `1, 3` or `Option B`.
    pub fn parse_all(cell: &str) -> Option<Vec<Key>> {
        const NAMES: &str =
            "option answer choice opt opcion opcao respuesta alternativa correct and y";
        if cell.len() > 30 || cell.starts_with('-') {
            return None;
        }
        let folded = fold(cell.strip_suffix(".0").or(cell.strip_suffix(".00")).unwrap_or(cell));
        let words = folded.split(' ').filter(|word| !is_one_of(word, NAMES));
        let keys = words.map(|word| {
            let word = NAMES.split(' ').find_map(|name| word.strip_prefix(name)).unwrap_or(word);
            let letter = ["abcdefgh", "абвгде", "ابجد"]
                .iter()
                .find_map(|alphabet| alphabet.chars().position(|letter| word.chars().eq([letter])));
            letter.map(Key::Letter).or(word
                .parse()
                .ok()
                .filter(|number| *number < 20)
                .map(Key::Number))
        });
        keys.collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())
    }

    pub fn is_small(self) -> bool {
        matches!(self, Key::Letter(0..=5) | Key::Number(0..=6))
    }

    pub fn place(self, first_number: usize) -> Option<usize> {
        match self {
            Key::Letter(place) => Some(place),
            Key::Number(number) => number.checked_sub(first_number),
        }
    }
}

/// How a table's answer cells relate to its options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answers {
    /// The cell is the answer, and the options may be just the wrong ones.
    Text,
    /// The cell mostly repeats an option, so one that does not may be a key.
    MostlyText,
    /// Every cell is T or F.
    TrueOrFalse,
    Keys {
        first_number: usize,
    },
}

impl Answers {
    /// Says so when it is a guess. Programmers count from 0.
    pub fn of(
        rows: &[Row],
        answer: usize,
        options_of: impl Fn(&Row) -> Vec<String>,
        is_code: bool,
        is_template: bool,
    ) -> (Self, Option<Guess>) {
        let is_truth = |row: &Row| matches!(row.cell(answer), "T" | "F" | "t" | "f");
        if rows.len() > 1 && rows.iter().all(is_truth) {
            return (Answers::TrueOrFalse, None);
        }
        let (mut answered, mut texts, mut keyed, mut numbered) = (0, 0, 0, 0);
        let (mut zeros, mut lasts) = (0, 0);
        for row in rows.iter().take(5_000).filter(|row| !row.cell(answer).is_empty()) {
            let (cell, options) = (row.cell(answer), options_of(row));
            let count =
                options.iter().rposition(|option| !option.is_empty()).map_or(0, |last| last + 1);
            if count == 0 {
                continue;
            }
            answered += 1;
            texts += usize::from(options.iter().any(|option| option.eq_ignore_ascii_case(cell)));
            let Some(keys) = Key::parse_all(cell) else { continue };
            keyed += usize::from(
                keys.iter().all(|key| key.place(0).is_some_and(|place| place <= count)),
            );
            numbered += usize::from(matches!(keys[0], Key::Number(_)));
            zeros += usize::from(keys.contains(&Key::Number(0)));
            lasts += usize::from(keys.contains(&Key::Number(count)));
        }
        if is_template && keyed >= texts {
            return (Answers::Keys { first_number: 1 }, None);
        }
        if keyed * 2 < answered || keyed <= texts {
            let is_unclear = keyed == texts && numbered == answered && answered > 0;
            let answers =
                if texts * 2 >= answered.max(1) { Answers::MostlyText } else { Answers::Text };
            return (answers, is_unclear.then_some(Guess::NumbersAreAnswers));
        }
        let first_number =
            if zeros == lasts { usize::from(!is_code) } else { usize::from(lasts > zeros) };
        let is_unclear = numbered > 0 && zeros == lasts && (is_code || zeros > 0);
        let guess = Guess::OptionsCountFrom(first_number);
        (Answers::Keys { first_number }, is_unclear.then_some(guess))
    }
}
