//! Which votes count, and which count together.

use super::*;
use crate::game::Team::{A, B};

fn voting(mut settings: Value) -> (Table, [Actor; 5]) {
    (settings["answers"], settings["voice"]) = (json!("typed"), json!("vote"));
    let zebra = |number| Question { answer: "Zebra".into(), ..question('Z', number) };
    let stock = Stock::new((0..40).map(|it| (Label::new('Z'), Arc::new(zebra(it)), false)));
    let mut table = Table::started_with(settings, stock);
    let voters = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| table.join(name, A));
    table.pick("a1");
    (table, voters)
}

fn supports(settings: Value, texts: [&str; 2]) -> Vec<usize> {
    let (mut table, voters) = voting(settings);
    voters.into_iter().zip(texts).for_each(|(voter, text)| table.answer(voter, text).unwrap());
    table.team_view(A).votes.into_iter().map(|(_, support)| support).collect()
}

#[test]
fn a_typo_splits_no_vote_whichever_comes_first() {
    for texts in [["Zebra", "Zebraa"], ["Zebraa", "Zebra"]] {
        let (mut table, voters) = voting(json!({}));
        for (voter, text) in voters.into_iter().zip(["wheelbarrow", texts[0], texts[1]]) {
            table.answer(voter, text).unwrap();
        }
        table.host("count_votes");
        assert_eq!(table.owner("a1"), Some(A));
    }
}

#[test]
fn the_tally_treats_right_and_wrong_answers_alike() {
    assert_eq!(supports(json!({}), ["Zebra", "the zebraa"]), [2]);
    assert_eq!(supports(json!({}), ["Zeppelin", "zepelin"]), [2]);
    assert_eq!(supports(json!({}), ["Austria", "Australia"]), [1, 1]);
}

#[test]
fn in_a_spelling_lesson_two_spellings_are_two_votes() {
    assert_eq!(supports(json!({"strictness": "strict"}), ["Zebra", "Zebraa"]), [1, 1]);
    assert_eq!(supports(json!({"strictness": "strict"}), ["Zebra", "ZEBRA"]), [2]);
}

#[test]
fn a_vote_goes_when_its_player_is_barred_removed_or_moved() {
    let player = PlayerId(1);
    for command in [
        Command::RemovePlayer { player, bar: true },
        Command::RemovePlayer { player, bar: false },
        Command::MovePlayer { player, to: Night::FIRST_SEATS[B] },
    ] {
        let (mut table, voters) = voting(json!({}));
        table.answer(voters[0], "wheelbarrow").unwrap();
        table.run(Actor::Host, command).unwrap();
        assert_eq!(table.team_view(A).votes, []);
        assert_eq!(view::HostView::of(&table.night).votes_cast, 0);
        assert_eq!(table.run(Actor::Host, Command::CountVotes), Err(Refusal::NoVotes));
    }
}
