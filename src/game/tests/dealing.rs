//! Dealing follows what is fresh: across nights, at the teams' levels, and as a pack runs short.

use std::collections::{BTreeMap, HashSet};

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;

/// Questions of every level, `each` for each of the letters beside it.
fn uneven(shelves: &[(&str, usize)]) -> Stock {
    let of_letter = |letter, each| (0..each).map(move |number| (letter, number, false));
    let all =
        shelves.iter().flat_map(|&(it, each)| it.chars().flat_map(move |l| of_letter(l, each)));
    stock_of(all)
}

/// Each item is a letter, a number whose remainder by 3 sets the level, and whether it tops up.
fn stock_of(questions: impl IntoIterator<Item = (char, usize, bool)>) -> Stock {
    let stocked = |(letter, number, tops_up)| {
        (Label::new(letter), Arc::new(question(letter, number)), tops_up)
    };
    Stock::new(questions.into_iter().map(stocked))
}

fn like_a_real_pack() -> Stock {
    uneven(&[("ABCSPT", 30), ("DEFGHIJKLMNORUVW", 15), ("QYZ", 6), ("X", 2)])
}

impl Table {
    /// The same host's next night.
    fn next_night(self, settings: Value) -> Table {
        let Table { stock, memory, rng, now, .. } = self;
        let mut table = Table { memory, rng, now, ..Table::in_lobby(settings, stock) };
        table.host("start");
        table
    }

    /// Remembers the open question, as a room does, and says whether the host had met it.
    fn meet(&mut self) -> bool {
        self.now = self.now + Duration::from_secs(1);
        self.memory.seen.insert(self.turn().question.id(), self.now).is_some()
    }

    fn pick_any(&mut self) {
        let board = self.series().board;
        let cell = board.free_cells().choose(&mut self.rng).unwrap();
        let called = self.series().label(cell).clone();
        self.pick(&cell.to_string());
        assert_eq!(self.turn().label, called, "the letter changed as it was picked");
    }

    fn miss(&mut self) {
        self.run(Actor::Host, Command::Award { team: None }).unwrap();
    }

    fn free_hexes_by_label(&self) -> BTreeMap<Label, usize> {
        let mut counts = BTreeMap::new();
        for cell in self.series().board.free_cells() {
            *counts.entry(self.series().label(cell).clone()).or_default() += 1;
        }
        counts
    }

    fn has_met_all_of(&mut self, letters: &str, each: usize, at: Moment) {
        self.memory.seen.extend(stock(letters, each).questions().map(|it| (it.id, at)));
    }
}

#[test]
fn nothing_repeats_across_nights_misses_skips_and_undos_while_fresh_ones_could_fill_the_board() {
    let mut table = Table::started_with(json!({}), like_a_real_pack());
    let all = table.stock.questions().count();
    while all - table.memory.seen.len() >= 25 {
        if table.night.phase() != Phase::Picking {
            table = table.next_night(json!({}));
        }
        table.pick_any();
        assert!(!table.meet(), "a repeat with {} fresh", all - table.memory.seen.len());
        let ending = table.rng.random_range(0..6);
        if ending == 0 {
            table.host("skip");
            assert!(!table.meet() || all - table.memory.seen.len() < 25);
        }
        table.host(["correct", "undo", "wrong wrong"].get(ending).unwrap_or(&"correct"));
    }
}

#[test]
fn a_rare_letter_comes_rarely_and_no_letter_repeats_for_that() {
    let mut table = Table::in_lobby(json!({}), like_a_real_pack());
    let mut boards_with_x = 0;
    for _ in 0..100 {
        table = table.next_night(json!({}));
        assert_eq!(table.free_hexes_by_label().len(), 25);
        boards_with_x += usize::from(table.labels().contains(&"X".to_owned()));
    }
    assert!((1..50).contains(&boards_with_x), "{boards_with_x}");
}

#[test]
fn repeated_letters_are_those_with_most_questions() {
    let table = Table::started_with(json!({"size": 4}), uneven(&[("AB", 30), ("CDEFGHIJKL", 6)]));
    let hexes: Vec<_> = table.free_hexes_by_label().into_values().collect();
    assert_eq!(hexes, [3, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
}

#[test]
fn once_all_are_met_the_letters_follow_those_met_longest_ago() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 4));
    table.has_met_all_of(&ALPHABET[..16], 4, Moment(1));
    table.has_met_all_of(&ALPHABET[16..], 4, Moment(2));
    let table = table.next_night(json!({"size": 4}));
    assert!(table.labels().iter().all(|label| ALPHABET[..16].contains(label)));
}

#[test]
fn a_letter_that_another_room_has_used_up_gives_way_as_it_is_picked() {
    let mut table = Table::started_with(json!({"size": 4}), stock(ALPHABET, 2));
    table.has_met_all_of(&table.labels()[0], 2, Moment(1));
    table.pick("a1");
    assert!(!table.meet());
    assert!(table.right_answer().starts_with(&table.labels()[0]));
}

#[test]
fn each_team_keeps_its_level_through_misses_and_skips() {
    let shelves = [("ABCDEFGH", [0, 2, 3, 5, 6, 8, 9, 11, 12, 14]), ("IJKLMNOP", [2; 10])];
    let questions =
        shelves.into_iter().chain([("QRSTUVWX", [0; 10])]).flat_map(|(letters, all)| {
            letters.chars().flat_map(move |letter| all.map(|number| (letter, number, false)))
        });
    let settings = json!({"size": 4, "team_difficulty": {"a": 1, "b": 3}});
    let mut table = Table::started_with(settings, stock_of(questions));
    for wanted in [Difficulty::Easy, Difficulty::Hard].repeat(10) {
        table.pick("b2");
        assert_eq!(table.turn().question.difficulty, Some(wanted));
        table.host("skip");
        assert_eq!(table.turn().question.difficulty, Some(wanted));
        table.miss();
    }
}

#[test]
fn a_teams_level_counts_for_more_than_how_long_ago_a_question_was_met() {
    let mut table = Table::in_lobby(json!({}), stock(ALPHABET, 3));
    table.has_met_all_of(ALPHABET, 3, Moment(1));
    table.has_met_all_of(ALPHABET, 1, Moment(2));
    let mut table = table.next_night(json!({"team_difficulty": {"a": 1}}));
    table.pick_any();
    assert_eq!(table.turn().question.difficulty, Some(Difficulty::Easy));
}

fn topped_up(own: &str, number: usize) -> Stock {
    let top_up = ALPHABET.chars().flat_map(|letter| (3..9).map(move |n| (letter, n, true)));
    stock_of(own.chars().map(|letter| (letter, number, false)).chain(top_up))
}

#[test]
fn a_fresh_top_up_comes_before_the_hosts_own_met_questions() {
    let mut table = Table::in_lobby(json!({}), topped_up(ALPHABET, 0));
    table.has_met_all_of(&ALPHABET[3..], 1, Moment(1));
    let mut table = table.next_night(json!({"size": 4}));
    assert!(["A", "B", "C"].iter().all(|own| table.labels().contains(&own.to_string())));
    for _ in 0..60 {
        table.pick_any();
        assert!(!table.meet());
        table.miss();
    }
}

#[test]
fn the_hosts_own_come_before_a_top_up_unless_they_are_hard_for_an_easy_team() {
    for (own, asked) in [(1, Difficulty::Medium), (2, Difficulty::Easy)] {
        let settings = json!({"team_difficulty": {"a": 1, "b": 1}});
        let mut table = Table::started_with(settings, topped_up(ALPHABET, own));
        table.pick_any();
        assert_eq!(table.turn().question.difficulty, Some(asked));
    }
}

#[test]
fn old_questions_return_before_a_letter_has_more_hexes_than_questions() {
    let stock = uneven(&[("S", 10), ("ABCDEFGHIJKLMNO", 2)]);
    let mut table = Table::started_with(json!({}), stock);
    let mut asked = Vec::new();
    for turn in 0..120 {
        assert_eq!(view::ScreenView::of(&table.night).questions_repeat, turn > 40 - 25);
        table.pick_any();
        table.meet();
        let id = table.turn().question.id();
        assert!(!asked.iter().rev().take(15).any(|&lately| lately == id));
        asked.push(id);
        table.miss();
        for (label, hexes) in table.free_hexes_by_label() {
            assert!(hexes <= if label.as_str() == "S" { 10 } else { 2 }, "{hexes} of {label}");
        }
    }
}

#[test]
fn a_pack_too_small_for_the_board_keeps_half_of_its_questions_out_and_its_letters_spread() {
    let mut table = Table::started_with(json!({}), uneven(&[("S", 6), ("ABCDEFGHIJKLMN", 1)]));
    let mut asked = Vec::new();
    for _ in 0..80 {
        table.pick_any();
        table.meet();
        asked.push(table.turn().question.id());
        table.miss();
        assert!(table.free_hexes_by_label().into_values().all(|hexes| hexes <= 7));
    }
    assert!(asked.windows(11).all(|run| run.iter().collect::<HashSet<_>>().len() == 11));
}

#[test]
fn only_the_hex_that_was_missed_changes_its_letter() {
    let mut table = Table::started_with(json!({"size": 4}), stock("ABCDEFGHIJKL", 2));
    for _ in 0..8 {
        let before = view::ScreenView::of(&table.night).hexes;
        table.pick_any();
        let played = table.turn().cell;
        table.miss();
        let mut others = before.iter().filter(|hex| hex.cell != played);
        assert!(others.all(|hex| *table.series().label(hex.cell) == hex.label));
    }
}
