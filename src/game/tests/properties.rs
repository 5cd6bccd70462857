//! What holds after any run of commands.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::game::board::flood_fill;
use crate::seeded;

fn settings() -> impl Strategy<Value = Value> {
    let ways =
        select(vec![("spoken", false), ("buzzer", false), ("typed", false), ("typed", true)]);
    let voices = select(vec!["first", "captain", "vote", "everyone"]);
    (select(&Size::ALL[..]), select(&BestOf::ALL[..]), ways, voices, any::<[bool; 3]>()).prop_map(
        |(size, best_of, (answers, no_host), voice, [read_first, taker_picks, coin_toss])| {
            json!({
                "size": size, "best_of": best_of, "answers": answers, "no_host": no_host, "voice": voice,
                "read_first": read_first, "taker_picks": taker_picks, "coin_toss": coin_toss, "seconds": 4,
            })
        },
    )
}

/// Any command from anyone, most of which will be refused. `"right"` stands for the right answer.
fn order() -> impl Strategy<Value = (Actor, Value)> {
    let kinds = "pick pick pick pick correct correct wrong wrong award amend undo skip next rematch go pause resume \
                 answer answer answer pass buzz buzz appeal review reveal hear_steal count_votes show_guess shuffle close close \
                 shorten end_early start_break end_break end_break end_break";
    let player = (1..=4u32).prop_map(|id| Actor::Player(PlayerId(id)));
    let fields = (
        select(kinds.split_whitespace().collect::<Vec<_>>()),
        select(Size::Seven.cells().collect::<Vec<_>>()),
        select(&Team::BOTH[..]),
        select(vec!["right", "wheelbarrow"]),
        any::<bool>(),
    );
    let command = fields.prop_map(|(kind, cell, team, text, accept)| {
        json!({
            "type": kind, "cell": cell, "team": team, "text": text, "accept": accept,
            "best_of": if accept { 3 } else { 1 },
        })
    });
    (prop_oneof![Just(Actor::Host), player], command)
}

fn full_table(settings: Value, each: usize) -> Table {
    let mut table = Table::started_with(settings, stock("ABCDEFGHIJ", each));
    for (name, team) in [("One", Team::A), ("Two", Team::A), ("Three", Team::B), ("Four", Team::B)]
    {
        table.join(name, team);
    }
    table
}

fn play(table: &mut Table, (actor, mut command): (Actor, Value)) -> Result<(), Refusal> {
    if command["text"] == "right" && table.night.open_turn().is_some() {
        command["text"] = table.right_answer().into();
    }
    table.send(actor, command)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_run_of_commands_leaves_the_state_that_its_saved_log_replays_to(
        settings in settings(),
        each in 1..9usize,
        orders in prop::collection::vec((order(), 0..2u64), 0..400),
    ) {
        let mut table = full_table(settings, each);
        for (order, seconds) in orders {
            let _perhaps_refused = play(&mut table, order);
            table.wait(seconds);
            let board = &table.series().board;
            prop_assert_eq!(board.winner(), Team::BOTH.into_iter().find(|&team| flood_fill::has_won(board, team)));
        }
        let file = serde_json::to_vec(&SavedGame::new(None, table.log.clone())).unwrap();
        let (saved, replayed) = SavedGame::read(&file).unwrap();
        prop_assert_eq!(saved.events, table.log);
        prop_assert!(replayed == table.night);
    }

    #[test]
    fn a_command_is_obeyed_exactly_when_the_situation_permits_it(
        settings in settings(),
        orders in prop::collection::vec((order(), 0..2u64), 0..400),
    ) {
        let mut table = full_table(settings, 5);
        for ((actor, sent), seconds) in orders {
            let situation = Situation::of(&table.night, &Arc::new(table.present.clone()));
            let permitted = situation.permit(actor, &serde_json::from_value(sent.clone()).unwrap());
            prop_assert_eq!(play(&mut table, (actor, sent.clone())), permitted, "{}", sent);
            table.wait(seconds);
        }
    }

    #[test]
    fn undo_restores_each_board_before_back_to_the_start(
        settings in settings(),
        orders in prop::collection::vec(order(), 0..400),
    ) {
        let mut table = full_table(settings, 20);
        let position = |table: &Table| {
            let series = table.series();
            (series.board, series.wins(), series.picker, series.winner(), series.settings.best_of)
        };
        let mut before = Vec::new();
        for order in orders.into_iter().filter(|(_, command)| command["type"] != "undo") {
            let (was, logged) = (position(&table), table.log.len());
            let _perhaps_refused = play(&mut table, order);
            let undoable = |entry: &Entry| match &entry.event {
                Event::Play(play) => play.can_be_undone(),
                Event::BreakStarted { .. } | Event::BreakEnded => false,
                other => other.is_move(),
            };
            before.extend(table.log[logged..].iter().any(undoable).then_some(was));
        }
        for was in before.into_iter().rev() {
            table.host("undo");
            prop_assert_eq!(position(&table), was);
        }
        prop_assert!(!table.night.can_undo());
    }

    #[test]
    fn a_series_always_ends(
        size in select(&Size::ALL[..]),
        best_of in select(&BestOf::ALL[..]),
        each in 1..4usize,
        choices in prop::collection::vec(any::<(usize, bool)>(), 5 * 50),
    ) {
        let mut table = Table::started_with(json!({"size": size, "best_of": best_of}), stock("ABC", each));
        for (choice, stolen) in choices {
            let free: Vec<_> = table.series().board.free_cells().collect();
            match table.night.phase() {
                Phase::Picking => table.pick(&free[choice % free.len()].to_string()),
                Phase::GameOver => table.host("next"),
                _ => break,
            }
            if table.night.open_turn().is_some() {
                table.host(if stolen { "wrong correct" } else { "correct" });
            }
        }
        prop_assert_eq!(table.night.phase(), Phase::MatchOver);
        prop_assert!(table.series().game <= best_of.games());
    }

    #[test]
    fn a_log_with_events_out_of_order_is_refused_or_replayed_but_never_panics(
        settings in settings(),
        orders in prop::collection::vec(order(), 100),
        swaps in prop::collection::vec(any::<(usize, usize)>(), 1..4),
    ) {
        let mut table = full_table(settings, 3);
        for order in orders {
            let _perhaps_refused = play(&mut table, order);
        }
        let length = table.log.len();
        swaps.into_iter().for_each(|(one, other)| table.log.swap(one % length, other % length));
        match Night::replay(&table.log) {
            Ok(night) => prop_assert_eq!(view::ScreenView::of(&night).seq, length as u64),
            Err(broken) => prop_assert!((1..=table.log.len() as u64).contains(&broken.number)),
        }
    }
}
