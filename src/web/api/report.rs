//! Who knew what in a night, as JSON.

use serde::Serialize;

use super::view::Counted;
use crate::game::report::{Asked, Record, Report};
use crate::game::{Name, PlayerId};

#[derive(Serialize)]
pub struct ReportView<'a> {
    players: Vec<PlayerView<'a>>,
    questions: Vec<QuestionView<'a>>,
}

#[derive(Serialize)]
struct PlayerView<'a> {
    id: PlayerId,
    name: &'a Name,
    asked: usize,
    right: usize,
}

#[derive(Serialize)]
struct QuestionView<'a> {
    text: &'a str,
    answer: &'a str,
    asked: usize,
    right: usize,
    wrong: Vec<Counted<'a>>,
}

impl<'a> ReportView<'a> {
    pub fn of(report: &'a Report) -> ReportView<'a> {
        let player = |Record { id, name, asked, right, .. }: &'a Record| PlayerView {
            id: *id,
            name,
            asked: *asked,
            right: *right,
        };
        let question = |asked: &'a Asked| QuestionView {
            text: &asked.question.text,
            answer: &asked.question.answer,
            asked: asked.responses.len(),
            right: asked.right(),
            wrong: asked
                .wrong_answers()
                .into_iter()
                .map(|(text, count)| Counted { text, count })
                .collect(),
        };
        ReportView {
            players: report.players.iter().map(player).collect(),
            questions: report.questions().map(question).collect(),
        }
    }
}
