//! Which letters are dealt, and which questions are drawn.

use std::collections::HashSet;

use super::*;

fn skip_through(table: &mut Table, count: usize) -> Vec<QuestionId> {
    let see_and_skip = |_| {
        let turn = table.turn().clone();
        assert!(turn.question.answer.starts_with(table.series().label(turn.cell).as_str()));
        table.host("skip");
        turn.question.id()
    };
    (0..count).map(see_and_skip).collect()
}

#[test]
fn letters_repeat_only_when_they_must_and_no_more_often_than_they_have_questions() {
    let distinct = |table: &Table| table.labels().into_iter().collect::<HashSet<_>>().len();
    assert_eq!(distinct(&Table::started(json!({"size": 5}))), 25);
    assert_eq!(distinct(&Table::started(json!({"size": 7}))), 26);

    let lopsided = (0..12)
        .map(|number| ('S', number))
        .chain("ABCDEFGHIJKLM".chars().map(|letter| (letter, 0)));
    let stock = Stock::new(lopsided.map(|(l, n)| (Label::new(l), Arc::new(question(l, n)), false)));
    let table = Table::started_with(json!({"size": 5}), stock);
    let hexes = view::ScreenView::of(&table.night).hexes;
    let numbers: Vec<_> = hexes.iter().filter_map(|hex| hex.repeat).collect();
    assert_eq!(numbers, (1..=12).collect::<Vec<_>>());
}

#[test]
fn sixteen_questions_fill_a_small_board_without_a_repeat() {
    let mut table = Table::started_with(json!({"size": 4}), stock("AS", 8));
    table.claim("a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3", Team::A);
    table.claim("a4 b4 c4 d4", Team::B);
    assert!(!view::ScreenView::of(&table.night).questions_repeat);
}

#[test]
fn every_question_is_seen_before_the_oldest_return() {
    let mut table = Table::started_with(json!({"size": 4, "best_of": 1}), stock(ALPHABET, 1));
    table.pick("a1");
    let seen = skip_through(&mut table, 26);
    assert_eq!(seen.iter().collect::<HashSet<_>>().len(), 26);
    assert!(view::ScreenView::of(&table.night).questions_repeat);
    assert!(skip_through(&mut table, 13).iter().all(|id| seen[..13].contains(id)));
    table.host("wrong wrong");
    table.win_game(Team::A);
    assert_eq!(table.night.phase(), Phase::MatchOver);
}

#[test]
fn a_dry_letter_is_replaced_before_the_next_pick() {
    for ending in ["wrong wrong", "undo"] {
        let mut table = Table::started_with(json!({"size": 4}), stock(ALPHABET, 1));
        let before = table.labels();
        table.pick("a1");
        table.host(ending);
        let after = table.labels();
        assert!(!before.contains(&after[0]), "{ending}");
        assert_eq!(after[1..], before[1..]);
    }
}

#[test]
fn questions_from_other_nights_wait_their_turn_and_flagged_ones_never_come() {
    let mut table = Table::started_with(json!({"size": 4}), stock("A", 4));
    let [flagged, last_week, last_year, new] =
        [0, 1, 2, 3].map(|number| question('A', number).id());
    table.memory.flagged.insert(flagged);
    table.memory.seen.extend([(last_week, Moment(900)), (last_year, Moment(5))]);
    table.pick("a1");
    let seen = skip_through(&mut table, 12);
    assert_eq!(seen[..3], [new, last_year, last_week]);
    assert!(!seen.contains(&flagged));
}

#[test]
fn a_top_up_is_drawn_only_after_the_hosts_own_questions() {
    let questions =
        (0..9).map(|number| (Label::new('A'), Arc::new(question('A', number)), number > 1));
    let mut table = Table::started_with(json!({"size": 4}), Stock::new(questions));
    table.pick("a1");
    let first_two: HashSet<_> = skip_through(&mut table, 2).into_iter().collect();
    assert_eq!(first_two, HashSet::from([question('A', 0).id(), question('A', 1).id()]));
}

#[test]
fn neighbouring_hexes_differ_in_difficulty_unless_a_team_has_its_own() {
    let levels = |settings| {
        let mut table = Table::started(settings);
        ["b2", "c2", "b3"].map(|cell| {
            table.pick(cell);
            let level = table.turn().question.difficulty.unwrap().level();
            table.host("correct");
            level
        })
    };
    assert_eq!(HashSet::from(levels(json!({}))).len(), 3);
    assert_eq!(levels(json!({"team_difficulty": {"a": 1, "b": 3}})), [1, 3, 1]);
}

#[test]
fn options_show_on_numbered_boards_only_and_two_of_them_allow_no_steal() {
    let options = vec!["True".to_owned(), "False".to_owned()];
    let either = Arc::new(Question { answer: "True".to_owned(), options, ..question('T', 0) });
    let mut numbered = Table::started_with(
        json!({"labels": "numbers"}),
        Stock::new([(Label::default(), either.clone(), false)]),
    );
    numbered.pick("b1");
    assert_eq!((numbered.turn().label.as_str(), numbered.turn().question.options.len()), ("2", 2));
    numbered.host("wrong");
    assert_eq!(numbered.state(), (Phase::Picking, Team::B));

    let mut lettered =
        Table::started_with(json!({}), Stock::new([(Label::new('T'), either, false)]));
    lettered.pick("b1");
    assert!(lettered.turn().question.options.is_empty());
}
