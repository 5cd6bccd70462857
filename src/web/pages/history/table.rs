//! A report as a spreadsheet's rows: one for each question.

use std::iter::once;

use crate::game::Score;
use crate::game::report::{Report, Try, TurnReport};
use crate::pack::export::Sheet;

const HEADER: [&str; 20] = [
    "Series",
    "Game",
    "Hex",
    "Label",
    "Question",
    "Answer",
    "Category",
    "Picked by",
    "Result",
    "Won by",
    "Amended",
    "Misses",
    "First team",
    "First player",
    "First typed",
    "First seconds",
    "Second team",
    "Second player",
    "Second typed",
    "Second seconds",
];

pub const SHEET: Sheet = Sheet {
    name: "Report",
    widths: &[7, 7, 6, 6, 70, 24, 16, 16, 10, 16, 10, 8, 16, 16, 24, 14, 16, 16, 24, 16],
    numeric_columns: &[0, 1, 11, 15, 19],
};

pub fn rows(report: &Report) -> impl Iterator<Item = Vec<String>> {
    let turns = report.series.iter().zip(1..).flat_map(|(series, number)| {
        series.turns.iter().map(move |turn| row(number, &series.score, turn))
    });
    once(HEADER.map(String::from).into()).chain(turns)
}

fn row(series: usize, score: &Score, turn: &TurnReport) -> Vec<String> {
    let team = |team| score.cards[team].name.to_string();
    let result = match turn.taker {
        None => "Missed",
        Some(_) if turn.stolen => "Stolen",
        Some(_) => "Claimed",
    };
    let mut row = vec![
        series.to_string(),
        turn.game.to_string(),
        turn.cell.to_string(),
        turn.label.to_string(),
        turn.question.text.clone(),
        turn.question.answer.clone(),
        turn.question.category.clone(),
        team(turn.picker),
        result.to_owned(),
        turn.taker.map(team).unwrap_or_default(),
        if turn.amended { "Yes" } else { "" }.to_owned(),
        turn.misses.to_string(),
    ];
    row.extend(turn.tries.iter().flat_map(|Try { team: seat, player, typed, after, .. }| {
        [
            team(*seat),
            player.as_ref().map(|(_, name)| name.to_string()).unwrap_or_default(),
            typed.clone().unwrap_or_default(),
            after.map(|after| format!("{:.2}", after.as_secs_f64())).unwrap_or_default(),
        ]
    }));
    row.resize(HEADER.len(), String::new());
    row
}
