//! The letter that an answer belongs to, in a language's own alphabet.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::languages::{self, Language};
use crate::game::{Letter, Question};

/// What our exports put in the letter's place when a question has none.
pub const NO_LETTER: &str = "none";

const MOST_INITIALS: usize = 3;
/// These start with ال, which is no article in them.
const ARABIC_WITHOUT_ARTICLE: [&str; 5] = ["الله", "اللهم", "الذي", "التي", "المانيا"];
const HANGUL_INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/// Ignores case, accents, punctuation, bracketed parts and a leading article. A number has none.
pub fn letter_of(answer: &str, language: &str) -> Option<Letter> {
    let language = languages::find(language);
    let answer = without_brackets(answer);
    initial(without_article(&answer, language), language)
}

/// A letter as a pack states it, such as `é` or `هـ`, in the form that a hex shows.
pub fn parse(stated: &str, language: &str) -> Option<Letter> {
    let mut letters = stated.chars().filter(|c| c.is_alphanumeric() && !is_ornament(*c));
    let single = letters.next().is_some() && letters.next().is_none();
    initial(stated, languages::find(language)).filter(|_| single)
}

/// Whether a pack may put the answer under this letter: any word may lead, as a surname does.
pub fn fits(letter: Letter, answer: &str, language: &str) -> bool {
    let known = languages::find(language);
    let starts = |word| initial(word, known) == Some(letter);
    letter_of(answer, language) == Some(letter)
        || answer
            .split([' ', '-', '\'', '’'])
            .any(|word| starts(word) || starts(without_article(word, known)))
}

/// What a hex shows when the room plays with initials: "BW" for a blue whale.
pub fn initials(question: &Question, language: &str) -> Option<String> {
    let letter = question.letter?;
    let language = languages::find(language);
    let answer = without_brackets(&question.answer);
    let from = |text: &str| -> Option<String> {
        let words = text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
        let letters = words.map(|word| initial(without_arabic_article(word, language), language));
        let letters: Vec<_> = letters.collect::<Option<_>>()?;
        (letters.first() == Some(&letter) && letters.len() <= MOST_INITIALS)
            .then(|| letters.iter().map(|letter| letter.0).collect())
    };
    // A stated letter may be the article's own, as in La Paz.
    let initials = from(without_article(&answer, language)).or_else(|| from(&answer));
    Some(initials.unwrap_or_else(|| letter.to_string()))
}

/// The answer without its optional parts, or all of it when nothing else is left.
pub(super) fn without_brackets(answer: &str) -> String {
    let mut depth = 0_usize;
    let mut outside = |c: &char| {
        let before = depth;
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        before == 0 && depth == 0
    };
    let kept: String = answer.chars().filter(&mut outside).collect();
    if kept.contains(char::is_alphanumeric) { kept } else { answer.to_owned() }
}

pub(super) fn without_article<'a>(answer: &'a str, language: &Language) -> &'a str {
    let answer = answer.trim_start_matches(|c: char| !c.is_alphanumeric());
    let Some((end, gap)) = answer.char_indices().find(|(_, c)| " '’\u{a0}".contains(*c)) else {
        return without_arabic_article(answer, language);
    };
    let mut word = answer[..end].to_lowercase();
    if !gap.is_whitespace() {
        word.push('\'');
    }
    let rest = &answer[end + gap.len_utf8()..];
    let is_article = language.articles.split_whitespace().any(|article| article == word);
    // "A & E" and "A" alone start with no article.
    if is_article && rest.contains(char::is_alphanumeric) && !rest.starts_with(['&', '+']) {
        rest
    } else {
        without_arabic_article(answer, language)
    }
}

fn without_arabic_article<'a>(text: &'a str, language: &Language) -> &'a str {
    if text.is_ascii() || language.code == "fa" {
        return text;
    }
    let word = text.char_indices().filter(|(_, c)| !is_ornament(*c));
    let word: Vec<_> = word.take_while(|(_, c)| c.is_alphabetic()).collect();
    let spelling = word.iter().map(|(_, c)| *c);
    let is_whole = ARABIC_WITHOUT_ARTICLE.iter().any(|whole| whole.chars().eq(spelling.clone()));
    match word[..] {
        [(_, 'ا' | 'ٱ'), (_, 'ل'), (start, _), _, ..] if !is_whole => &text[start..],
        _ => text,
    }
}

/// Vowel marks, the tatweel and the okina are written with letters but are none.
pub(super) fn is_ornament(c: char) -> bool {
    is_combining_mark(c) || matches!(c, 'ـ' | 'ʻ' | 'ʼ' | 'ʿ' | 'ʾ')
}

fn initial(text: &str, language: &Language) -> Option<Letter> {
    // Thai writes some vowels before the consonant that they follow.
    let counts = |c: &char| c.is_alphanumeric() && !is_ornament(*c) && !('เ'..='ไ').contains(c);
    let first = text.nfc().find(counts).filter(|c| c.is_alphabetic() && !c.is_numeric())?;
    let upper = match first {
        'i' if language.code == "tr" => 'İ',
        // Georgian has capitals in Unicode, but not in use.
        'ა'..='ჿ' => first,
        _ => first.to_uppercase().next()?,
    };
    if upper.is_ascii() {
        return Some(Letter(upper));
    }
    let parts: Vec<char> = std::iter::once(upper).nfkd().collect();
    let with_first_mark = parts.iter().copied().take(2).nfc().next()?;
    let is_own = |c: &char| language.own_letters.contains(*c) || *c == 'Й';
    if let Some(own) = [upper, with_first_mark].into_iter().find(is_own) {
        return Some(Letter(own));
    }
    let plain = match parts.first()?.to_uppercase().next()? {
        'Æ' => 'A',
        'Đ' | 'Ð' => 'D',
        'Ł' => 'L',
        'Ø' | 'Œ' => 'O',
        'ٱ' | 'ء' => 'ا',
        'Ა'..='Ჿ' => first,
        katakana @ 'ァ'..='ヶ' => char::from_u32(u32::from(katakana) - 0x60)?,
        jamo @ 'ᄀ'..='ᄒ' => HANGUL_INITIALS.chars().nth(jamo as usize - 0x1100)?,
        // Chinese characters are no alphabet.
        '\u{3400}'..='\u{9fff}' => return None,
        plain => plain,
    };
    plain.is_alphabetic().then_some(Letter(plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_follows_the_languages_own_alphabet_and_articles() {
        for (answer, language, letter) in [
            ("the Éclair", "en", Some('E')),
            ("(Marie) Curie", "en-GB", Some('C')),
            ("\"Hamlet\"", "en", Some('H')),
            ("A", "en", Some('A')),
            ("La Paz", "en", Some('L')),
            ("el ñandú", "es", Some('Ñ')),
            ("n\u{303}u", "es", Some('Ñ')),
            ("ñandú", "en", Some('N')),
            ("L’étoile", "fr", Some('E')),
            ("Öland", "sv", Some('Ö')),
            ("Österreich", "de", Some('O')),
            ("izmir", "tr", Some('İ')),
            ("Łódź", "en", Some('L')),
            ("η Ήπειρος", "el", Some('Η')),
            ("йод", "ru", Some('Й')),
            ("\u{200f}الْقَمَر", "ar", Some('ق')),
            ("الأردن", "ar", Some('ا')),
            ("ألمانيا", "ar", Some('ا')),
            ("서울", "ko", Some('ㅅ')),
            ("ゴリラ", "ja", Some('こ')),
            ("北京", "zh", None),
            ("1984", "en", None),
            ("The 39 Steps", "en", None),
            ("?", "en", None),
        ] {
            assert_eq!(letter_of(answer, language), letter.map(Letter), "{answer}");
        }
    }

    #[test]
    fn initials_cover_two_or_three_words_and_start_with_the_letter() {
        for (answer, letter, shown) in [
            ("The blue whale", Some('B'), Some("BW")),
            ("(Marie) Curie", Some('C'), Some("C")),
            ("Marie Curie", Some('C'), Some("C")),
            ("Salt & pepper", Some('S'), Some("SP")),
            ("Gone with the Wind", Some('G'), Some("G")),
            ("Apollo 11", Some('A'), Some("A")),
            ("البحر الميت", Some('ب'), Some("بم")),
            ("1984", None, None),
        ] {
            let letter = letter.map(Letter);
            let question = Question { answer: answer.into(), letter, ..Question::default() };
            assert_eq!(initials(&question, "en").as_deref(), shown, "{answer}");
        }
    }
}
