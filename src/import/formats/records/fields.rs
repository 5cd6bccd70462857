//! Flattens the lists and maps within one record into fields, which become a table's cells.

use std::borrow::Cow;

use crate::import::limits;
use crate::import::parse::tree::Node;
use crate::pack::text::fold;

/// Keys with their texts. A key may come more than once.
pub type Fields<'a> = Vec<(Cow<'a, str>, &'a str)>;

/// Whether an option such as `{"text": "Oslo", "correct": true}` is right, if it says.
pub fn verdict(option: &Node) -> Option<bool> {
    #[rustfmt::skip]
    const KEYS: &[&str] = &[
        "correct", "isCorrect", "is_correct", "right", "isRight", "is_right", "ok", "valid", "isTrue",
        "isAnswer", "is_answer", "correcta", "correcto", "esCorrecta", "correta", "richtig",
    ];
    let flag = option.field(KEYS)?;
    Some(flag.eq_ignore_ascii_case("true") || flag == "1")
}

pub fn flatten<'a>(key: Cow<'a, str>, value: &'a Node, fields: &mut Fields<'a>) {
    #[rustfmt::skip]
    const TEXT_KEYS: &[&str] = &[
        "text", "answer", "answerText", "option", "value", "label", "content", "texto", "en", "name",
        "title", "choice", "respuesta", "t",
    ];
    if fields.len() >= limits::COLUMNS || key.len() > 200 {
        return;
    }
    if let Some(text) = value.text().or(value.field(TEXT_KEYS)) {
        return fields.push((key, text));
    }
    let has_verdicts = value.items().iter().any(|item| verdict(item).is_some());
    for item in value.items() {
        let key = match verdict(item) {
            Some(true) => "Correct answer".into(),
            _ if has_verdicts => "Wrong answer".into(),
            _ => key.clone(),
        };
        flatten(key, item, fields);
    }
    // `{"Oslo": true, "Bergen": false}`
    let is_flag = |(_, flag): (&str, &Node)| matches!(flag.text(), Some("true" | "false"));
    let are_flags = value.entries().all(is_flag) && fold(&key).contains("answer");
    for (inner, value) in value.entries() {
        match value.text() {
            Some("true") if are_flags => fields.push(("Correct answer".into(), inner)),
            _ if are_flags && key.contains("correct") => {}
            _ if are_flags => fields.push(("Wrong answer".into(), inner)),
            _ => flatten(format!("{key} {inner}").into(), value, fields),
        }
    }
}
