//! Whole nights of rounds, against a plain model of the rules.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::game::recap::Recap;
use crate::game::report::Report;

/// Whether `teams` can all be paired with no pair in `met`.
fn can_avoid_rematches(teams: &[u8], met: &HashSet<(u8, u8)>) -> bool {
    let Some((&first, rest)) = teams.split_first() else { return true };
    rest.iter().filter(|&&other| !met.contains(&(first, other))).any(|&other| {
        can_avoid_rematches(&Vec::from_iter(rest.iter().copied().filter(|&it| it != other)), met)
    })
}

/// Plays a round with random stakes and answers, checking each board after each question.
fn play_round(table: &mut Table, teams: u8, points: &mut [usize], rng: &mut StdRng) {
    let pairs = table.pairs();
    let mut boards = vec![(Board::new(Size::Four, Team::A), Team::A); pairs.len()];
    while boards.iter().any(|(board, _)| board.winner().is_none()) {
        let right = Vec::from_iter((0..teams).filter(|_| rng.random_bool(0.6)));
        for ((board, picker), &(a, b)) in boards.iter_mut().zip(&pairs) {
            let Some(cell) = board.free_cells().choose(rng).filter(|_| board.winner().is_none())
            else {
                continue;
            };
            let seats = PerTeam { a, b };
            table.run(of(seats[*picker]), Command::pick(cell)).unwrap();
            board.set(
                cell,
                [*picker, picker.other()].into_iter().find(|&it| right.contains(&seats[it])),
            );
            *picker = picker.other();
        }
        table.ask_all("a1", &right);
        right.iter().for_each(|&team| points[usize::from(team)] += 1);
        let found = table.round().duels.iter().map(|duel| (duel.now.board, duel.now.picker));
        assert_eq!(Vec::from_iter(found), boards);
    }
    assert_eq!(table.night.phase(), Phase::MatchOver);
}

const COMMANDS: &str = "pick pick pick pick answer answer answer answer answer answer pass close start start \
                        review review resume end_break go undo amend skip pause reveal show_standings";
const RARE: &str = "end_early withdraw found_team change_rounds start_break draw_again move_player \
                    remove_player change_team shuffle correct next";

fn any_command(table: &Table, rng: &mut StdRng) -> (Actor, Command) {
    let kinds = if rng.random_bool(0.92) { COMMANDS } else { RARE };
    let right = table.night.round().and_then(|round| round.latest_question());
    let right = right.map_or(WRONG, |asked| &asked.question.answer);
    let player = table.night.roster.players().choose(rng).map(|player| player.id);
    let diagonal = ["d1", "c2", "b3", "a4"].choose(rng).unwrap().parse().ok();
    let command = json!({
        "type": kinds.split_whitespace().choose(rng), "board": rng.random_range(0..2),
        "cell": diagonal.filter(|_| rng.random_bool(0.7)).or(Size::Four.cells().choose(rng)),
        "text": if rng.random_bool(0.6) { right } else { WRONG }, "accept": rng.random_bool(0.5),
        "team": ([None, Some(Team::A), Some(Team::B)].choose(rng)), "rounds": rng.random_range(1..4),
        "id": rng.random_range(0..6), "to": rng.random_range(0..6), "player": player.unwrap_or(PlayerId(0)),
        "name": format!("Table {}", rng.random_range(0..7)),
    });
    let actor = player.filter(|_| rng.random_bool(0.6)).map_or(Actor::Host, Actor::Player);
    (actor, serde_json::from_value(command).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_board_and_the_table_follow_the_rules(teams in 3_u8..=9, rounds in 1..=4, seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut table = pub_lobby(teams, json!({"rounds": rounds}));
        let (mut won, mut points) = (vec![0; teams.into()], vec![0; teams.into()]);
        for _ in 0..rounds {
            table.host("start");
            play_round(&mut table, teams, &mut points, rng);
            let winners = table.round().duels.iter().map(|it| it.now.seats[it.now.board.winner().unwrap()]);
            winners.chain(table.round().bye).for_each(|team| won[usize::from(team.0)] += 1);
        }
        let rows = table.rows();
        prop_assert!(rows.iter().all(|&(team, w, p)| (w, p) == (won[usize::from(team)], points[usize::from(team)])));
        prop_assert!(rows.is_sorted_by_key(|&(_, won, points)| std::cmp::Reverse((won, points))));
        prop_assert_eq!(table.standings().champion(), Some(TeamId(rows[0].0)));
        let report = Report::of(&table.night);
        prop_assert!(report.players.iter().all(|it| it.right == points[it.id.0 as usize - 1]));
    }

    #[test]
    fn no_rematch_is_paired_while_one_can_be_avoided(teams in prop_oneof![3_u8..=12, 13_u8..=32], seed: u64) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut table = pub_lobby(teams, json!({"rounds": 12}));
        let (mut met, mut byes, mut first_picks) = (HashSet::new(), BTreeMap::new(), BTreeMap::new());
        for _ in 0..12 {
            let order = Vec::from_iter(table.rows().iter().map(|row| row.0));
            table.host("start");
            let bye = table.round().bye.map(|team| team.0);
            let due = order.iter().rev().min_by_key(|&team| byes.get(team).copied().unwrap_or(0));
            prop_assert_eq!(bye, due.copied().filter(|_| teams % 2 == 1));
            *byes.entry(bye.unwrap_or(u8::MAX)).or_insert(0) += 1;

            let playing = Vec::from_iter(order.into_iter().filter(|&team| Some(team) != bye));
            let has_rematch = table.pairs().iter().any(|pair| met.contains(pair));
            prop_assert!(!has_rematch || !can_avoid_rematches(&playing, &met));
            prop_assert_eq!(2 * table.pairs().len(), playing.len());
            for (a, b) in table.pairs() {
                prop_assert!(first_picks.get(&a) <= first_picks.get(&b));
                *first_picks.entry(a).or_insert(0) += 1;
                met.extend([(a, b), (b, a)]);
            }
            let screen = table.screen();
            let boards = &screen.round.as_ref().unwrap().boards;
            prop_assert!(boards.iter().all(|board| board.cards.a.colour.may_meet(board.cards.b.colour)));
            table.ask_all("b2", &Vec::from_iter((0..teams).filter(|_| rng.random_bool(0.5))));
            table.host("end_early");
        }
    }

    #[test]
    fn whatever_is_sent_a_round_can_go_on_and_its_log_replays(
        voice in prop::sample::select(&["first", "captain", "vote", "everyone"]),
        no_host in prop::bool::weighted(0.2),
        read_first in prop::bool::weighted(0.2),
        seed: u64,
    ) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut table = pub_night(4, json!({"voice": voice, "no_host": no_host, "read_first": read_first}));
        for _ in 0..600 {
            let (actor, command) = any_command(&table, rng);
            let permitted = Situation::of(&table.night, &Arc::new(table.present.clone())).permit(actor, &command);
            let outcome = table.run(actor, command.clone());
            let goes_by_its_fields = matches!(
                command,
                Command::FoundTeam { .. } | Command::MovePlayer { .. } | Command::ChangeTeam { .. } | Command::RemovePlayer { .. }
            );
            prop_assert!(goes_by_its_fields || outcome == permitted, "{command:?}: {outcome:?}");
            table.close_if_due();
            table.wait(1);
            let Some(round) = table.night.round().filter(|round| !round.is_over()) else { continue };
            let next = round.current().unwrap();
            let is_stuck = next.is_staking() && round.yet_to_stake().next().is_none();
            prop_assert!(!is_stuck || table.night.half_time.is_some(), "{command:?}");
            prop_assert!(table.night.half_time.is_none() || table.night.deadline().is_none(), "{command:?}");
            let hidden = format!("{:?}", next.question.answer);
            let shown = format!("{:?}", table.screen());
            prop_assert!(next.revealed || !shown.contains(&hidden));
        }
        let file = serde_json::to_vec(&SavedGame::new(None, table.log.clone())).unwrap();
        prop_assert!(SavedGame::read(&file).unwrap().1 == table.night);
        let rounds = Report::of(&table.night).rounds;
        let boards: usize = rounds.iter().map(|round| round.scores.len()).sum();
        prop_assert_eq!(Recap::of_each_game(&table.night).len(), boards);
    }
}
