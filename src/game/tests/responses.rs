//! The report shows who knew what, however they answered.

use super::everyone::class;
use super::*;
use crate::game::Team::A;
use crate::game::report::Report;

fn records(report: &Report) -> Vec<(&str, usize, usize)> {
    report.players.iter().map(|it| (it.name.as_str(), it.right, it.asked)).collect()
}

#[test]
fn the_report_holds_every_response_as_last_ruled_and_who_never_gave_one() {
    let (mut table, [amber, blue]) = class(json!({}), [3, 2]);
    for (player, text) in
        [(amber[0], "saucepan"), (amber[1], "wheelbarrow"), (blue[0], "Wheelbarrow")]
    {
        table.answer(player, text).unwrap();
    }
    table.run(blue[1], Command::Pass).unwrap();
    table.host("close");
    let report = Report::of(&table.night);
    assert_eq!(
        report.questions().next().unwrap().wrong_answers(),
        [("wheelbarrow", 2), ("saucepan", 1)]
    );

    table
        .run(Actor::Host, Command::Review { accept: true, text: Some("saucepan".into()) })
        .unwrap();
    table.pick("b1");
    table.answer(amber[1], &table.right_answer()).unwrap();
    table.host("close");
    let report = Report::of(&table.night);
    assert_eq!(
        records(&report),
        [("A2", 1, 2), ("A1", 1, 1), ("B1", 0, 1), ("B2", 0, 1), ("A3", 0, 0)]
    );
    let marks = report.responses_of(&report.players[1]).map(|it| it.map(|response| response.right));
    assert_eq!(Vec::from_iter(marks), [Some(true), None]);
    let first = report.turns().next().unwrap();
    assert_eq!(
        (first.taker, first.amended, first.asked.right(), first.asked.responses.len()),
        (Some(A), false, 1, 4)
    );
}

#[test]
fn a_vote_counts_as_an_answer_even_when_it_is_outvoted() {
    let mut table = Table::started(json!({"answers": "typed", "voice": "vote"}));
    let voters = ["Ada", "Bo", "Cy"].map(|name| table.join(name, A));
    table.pick("a1");
    for (voter, text) in
        voters.into_iter().zip([&table.right_answer(), "wheelbarrow", "wheelbarrow"])
    {
        table.answer(voter, text).unwrap();
    }
    table.host("pass");
    assert_eq!(records(&Report::of(&table.night)), [("Ada", 1, 1), ("Bo", 0, 1), ("Cy", 0, 1)]);
}
