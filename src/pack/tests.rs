//! The checks that every built-in pack must pass, and those of an edited question.

use std::collections::HashMap;

use super::*;
use crate::judge::{Strictness, Verdict, judge};

fn packs() -> impl Iterator<Item = (&'static str, Arc<Pack>)> {
    built_in::ids().map(|id| (id, built_in::get(id).unwrap()))
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_question_is_short_and_has_a_letter_a_category_and_a_difficulty() {
    let mut faults = Vec::new();
    for (id, pack) in packs() {
        let is_whole =
            |q: &Question| q.letter.is_some() && q.difficulty.is_some() && !q.category.is_empty();
        let faulty =
            pack.questions.iter().filter(|q| !is_whole(q) || q.text.chars().count() >= 160);
        faults.extend(faulty.map(|question| format!("{id}: {}", question.text)));
    }
    assert_none(faults);
}

#[test]
fn every_pack_is_described_and_has_eighteen_letters_with_six_questions() {
    for (id, pack) in packs() {
        let letters = pack.coverage().by_letter.into_values().filter(|count| *count >= 6).count();
        assert!(letters >= 18, "{id} has {letters} such letters");
        assert!(![pack.name.as_str(), &pack.language, &pack.description].contains(&""), "{id}");
    }
}

#[test]
fn no_question_is_asked_twice_in_the_library() {
    let mut seen = HashMap::new();
    let mut faults = Vec::new();
    for (id, pack) in packs() {
        for question in &pack.questions {
            let earlier = seen.insert(text::fold(&question.text), id);
            faults.extend(earlier.map(|earlier| format!("{earlier} and {id}: {}", question.text)));
        }
    }
    assert_none(faults);
}

#[test]
fn the_judge_accepts_every_answer_and_alternative() {
    let mut faults = Vec::new();
    for (id, pack) in packs() {
        for question in &pack.questions {
            let refused = |typed: &&str| {
                judge(question.answers(), typed, Strictness::Fair) != Verdict::Accept
            };
            faults.extend(question.answers().filter(refused).map(|typed| format!("{id}: {typed}")));
        }
    }
    assert_none(faults);
}

#[test]
fn an_edited_question_is_tidied_and_lettered_anew() {
    let edited = Question {
        text: " ¿Qué  ave corre? ".into(),
        answer: "el ñandú".into(),
        ..Question::default()
    };
    let question = check_question(edited, "es").question.unwrap();
    assert_eq!((question.text.as_str(), question.letter), ("¿Qué ave corre?", Some(Letter('Ñ'))));

    let changed = check_question(Question { answer: "Emú".into(), ..question.clone() }, "es");
    assert_eq!(changed.question.unwrap().letter, Some(Letter('E')));
    assert_eq!(changed.flaws[0].kind(), ProblemKind::WrongLetter);
    assert_eq!(check_question(Question { answer: " ".into(), ..question }, "es").question, None);
}
