//! Rooms on a clock that the tests move by hand.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::watch;

use super::*;
use crate::game::TeamId;
use crate::game::{Cell, ClockState, Moment, Phase, Refusal, Settings, Team};
use crate::library::{Library, Prepared};
use crate::limits::Limits;
use crate::store::hosts::HostId;
use crate::store::{self, Store};

struct Venue {
    _folder: tempfile::TempDir,
    store: Store,
    hands: watch::Sender<Moment>,
    rooms: Rooms,
    room: Arc<Room>,
}

impl Venue {
    /// A game that has started, with no meter to redraw it.
    async fn with(settings: Value) -> Venue {
        let (folder, limits) = (tempfile::tempdir().unwrap(), Limits::default());
        let store = Store::open(folder.path()).unwrap();
        let library = Arc::new(Library::open(store.clone(), None, &limits).unwrap());
        let settings: Settings = serde_json::from_value(settings).unwrap();
        let Prepared { settings, stock } =
            library.prepare(HostId::OWNER, settings, None).await.unwrap().unwrap();
        let (hands, clock) = watch::channel(Moment(1_000_000));
        let clock = Clock::Driven(clock);
        let rooms = Rooms::new(Services { store: store.clone(), library, limits, clock });
        let set_up = SetUp { settings, starts: true, ..SetUp::default() };
        let (room, _) = rooms.open(HostId::OWNER, set_up, &stock, None).await.unwrap();
        Venue { _folder: folder, store, hands, rooms, room }
    }

    async fn send(&self, actor: Actor, command: Command) -> Result<Arc<Snapshot>, RoomError> {
        self.room.run(Order::new(actor, command)).await
    }

    async fn pick(&self) {
        self.send(Actor::Host, Command::pick(Cell::FIRST)).await.unwrap();
    }

    async fn join(&self, name: &'static str, team: u8) -> PlayerId {
        let (name, team) = (Some(Name::fixed(name)), Some(Joining::Team(TeamId(team))));
        self.room.join(&Token::random(), name, team).await.unwrap()
    }

    /// Loads the room from its log, as after a crash.
    async fn restart(&mut self) {
        self.room.inbox.send(Message::Close).await.unwrap();
        self.room.inbox.closed().await;
        self.room = self.rooms.get(&self.room.code).await.unwrap();
    }

    /// Moves the clock, and returns once the room has done all that fell due.
    async fn wait(&self, millis: u64) -> Arc<Snapshot> {
        self.hands.send_modify(|now| *now = *now + Duration::from_millis(millis));
        // A room sees to its alarms before its inbox, and this is always refused.
        assert!(self.send(Actor::Visitor, Command::Undo).await.is_err());
        self.room.snapshot()
    }
}

#[tokio::test]
async fn a_typed_game_runs_on_by_the_clock() {
    let venue = Venue::with(json!({"answers": "typed", "seconds": 30})).await;
    venue.pick().await;
    assert_eq!(venue.wait(29_999).await.screen.phase, Phase::Answering);
    assert_eq!(venue.wait(1).await.screen.phase, Phase::Stealing);
    let screen = &venue.wait(15_000).await.screen;
    assert_eq!((screen.phase, screen.turn), (Phase::Picking, Team::B));
}

#[tokio::test]
async fn the_host_can_rule_correct_after_the_clock_has_run_out() {
    let venue = Venue::with(json!({"seconds": 30})).await;
    venue.pick().await;
    let step = Some(venue.room.snapshot().screen.step);
    let clock = venue.wait(30_000).await.screen.clock;
    assert_eq!(clock.unwrap().state, ClockState::RanOut);
    let ruled = venue.room.run(Order { actor: Actor::Host, command: Command::Correct, step }).await;
    assert_eq!(ruled.unwrap().screen.board.owner(Cell::FIRST), Some(Team::A));
}

#[tokio::test]
async fn a_machine_that_sleeps_through_a_question_wakes_with_the_clock_paused() {
    let venue = Venue::with(json!({"answers": "typed", "seconds": 30})).await;
    venue.pick().await;
    let screen = &venue.wait(600_000).await.screen;
    let left = Duration::from_secs(30);
    assert_eq!(screen.phase, Phase::Answering);
    assert_eq!(screen.clock.unwrap().state, ClockState::Paused { left });
}

#[tokio::test]
async fn a_false_start_locks_a_buzzer_out_for_a_second_after_go() {
    let venue = Venue::with(json!({"answers": "buzzer", "read_first": true})).await;
    let eager = Actor::Player(venue.join("Eager", 1).await);
    let buzz = || venue.send(eager, Command::Buzz { team: None });
    venue.pick().await;
    assert!(matches!(buzz().await, Err(RoomError::Refused(Refusal::FalseStart))));
    venue.send(Actor::Host, Command::Go).await.unwrap();
    venue.wait(999).await;
    assert!(matches!(buzz().await, Err(RoomError::Refused(Refusal::LockedOut))));

    venue.wait(1).await;
    let close_the_race = async {
        venue.wait(0).await;
        venue.wait(75).await
    };
    let (won, _) = tokio::join!(biased; buzz(), close_the_race);
    assert_eq!(won.unwrap().screen.turn, Team::B);
}

#[tokio::test]
async fn viewers_hear_of_a_burst_of_joins_once_and_of_a_phone_that_falls_silent() {
    let venue = Venue::with(json!({"answers": "typed"})).await;
    let mut viewer = venue.room.watch();
    for name in ["Ada", "Bo", "Cy"] {
        venue.join(name, 0).await;
    }
    assert!(!viewer.has_changed().unwrap());
    venue.wait(150).await;
    assert!(viewer.has_changed().unwrap());
    let here = |snapshot: &Snapshot| {
        (1..=3).filter(|&id| snapshot.present.contains(&PlayerId(id))).count()
    };
    assert_eq!(here(&viewer.borrow_and_update()), 3);
    assert_eq!(here(&*venue.wait(12_000).await), 0);
}

#[tokio::test]
async fn the_computer_steals_only_once_it_has_let_people_read() {
    let venue = Venue::with(json!({"answers": "typed", "no_host": true, "computer": "hard"})).await;
    let player = Actor::Player(venue.join("Ada", 0).await);
    venue.send(player, Command::pick(Cell::FIRST)).await.unwrap();
    venue.send(player, Command::Pass).await.unwrap();
    venue.wait(0).await;
    assert_eq!(venue.wait(1_999).await.screen.phase, Phase::Stealing);
    venue.wait(1).await;
    venue.room.watch().wait_for(|now| now.screen.phase == Phase::Picking).await.unwrap();
}

#[tokio::test]
async fn a_set_up_whose_last_part_is_refused_leaves_the_log_as_it_was() {
    let venue = Venue::with(json!({"best_of": 1})).await;
    let end = [Command::amend(Cell::FIRST, Some(Team::A)), Command::EndEarly];
    for command in end.into_iter().chain([Command::Lock { locked: true }]) {
        venue.send(Actor::Host, command).await.unwrap();
    }
    let id = venue.room.record.id;
    let log = || venue.store.read(move |db| store::rooms::log(db, id));
    let before = log().await.unwrap();

    let set_up = SetUp { first_player: Some(Name::fixed("Ada")), ..SetUp::default() };
    let refused = venue.room.set_up(set_up, Some(Token::random().hash())).await;
    assert!(matches!(refused, Err(RoomError::Refused(Refusal::RoomIsLocked))));
    assert_eq!(log().await.unwrap(), before);
    assert_eq!(venue.room.snapshot().screen.seq, before.len() as u64);
}

async fn five_voters_of_whom_one_has_voted(seconds: u16) -> (Venue, Vec<PlayerId>) {
    let venue = Venue::with(json!({"answers": "typed", "voice": "vote", "seconds": seconds})).await;
    let mut voters = Vec::new();
    for name in ["Ada", "Bo", "Cy", "Di", "Ed"] {
        voters.push(venue.join(name, 0).await);
    }
    venue.pick().await;
    venue.send(Actor::Player(voters[0]), Command::Pass).await.unwrap();
    (venue, voters)
}

#[tokio::test]
async fn a_vote_closes_when_the_last_who_had_not_voted_leaves_or_is_removed() {
    let (venue, voters) = five_voters_of_whom_one_has_voted(0).await;
    for &voter in &voters[2..] {
        venue.room.note_contact(voter, Contact::Left).await;
    }
    venue.wait(0).await;
    assert_eq!(venue.wait(3_000).await.screen.phase, Phase::Answering);
    let removed = venue.send(Actor::Host, Command::RemovePlayer { player: voters[1], bar: false });
    assert_eq!(removed.await.unwrap().screen.phase, Phase::Stealing);

    let (venue, _) = five_voters_of_whom_one_has_voted(0).await;
    assert_eq!(venue.wait(12_000).await.screen.phase, Phase::Stealing);
}

#[tokio::test]
async fn a_paused_vote_stays_open_however_many_phones_fall_asleep() {
    let (venue, _) = five_voters_of_whom_one_has_voted(60).await;
    venue.send(Actor::Host, Command::Pause).await.unwrap();
    assert_eq!(venue.wait(60_000).await.screen.phase, Phase::Answering);
}

#[tokio::test]
async fn after_a_restart_a_vote_gives_the_others_ten_seconds_to_come_back() {
    let (mut venue, voters) = five_voters_of_whom_one_has_voted(0).await;
    venue.restart().await;
    venue.send(Actor::Player(voters[1]), Command::Pass).await.unwrap();
    assert_eq!(venue.wait(9_999).await.screen.phase, Phase::Answering);
    assert_eq!(venue.wait(1).await.screen.phase, Phase::Stealing);
}

/// The tests have one thread, so these all reach the room before it takes the first.
async fn answer_together(
    venue: &Venue,
    players: &[PlayerId],
) -> Vec<Result<Arc<Snapshot>, RoomError>> {
    let answer =
        |&player| venue.send(Actor::Player(player), Command::Answer { text: "turnip".into() });
    futures_util::future::join_all(players.iter().map(answer)).await
}

#[tokio::test]
async fn answers_that_wait_together_share_a_commit_and_a_refusal_harms_no_other() {
    let mut venue = Venue::with(json!({"answers": "typed", "voice": "everyone"})).await;
    let (ada, bo) = (venue.join("Ada", 0).await, venue.join("Bo", 1).await);
    let (cy, _silent) = (venue.join("Cy", 1).await, venue.join("Di", 1).await);
    venue.pick().await;
    let outcomes = answer_together(&venue, &[ada, PlayerId(99), bo, ada, cy]).await;
    assert_eq!(
        Vec::from_iter(outcomes.iter().map(Result::is_ok)),
        [true, false, true, false, true]
    );
    assert!(Arc::ptr_eq(outcomes[0].as_ref().unwrap(), outcomes[2].as_ref().unwrap()));
    venue.restart().await;
    let answered = venue.room.snapshot().screen.question.as_ref().unwrap().answered;
    assert_eq!(answered, Some(crate::game::PerTeam { a: 1, b: 2 }));
}

#[tokio::test]
async fn answers_whose_commit_fails_all_count_for_nothing_and_can_be_sent_again() {
    let venue = Venue::with(json!({"answers": "typed", "voice": "everyone"})).await;
    let players = [venue.join("Ada", 0).await, venue.join("Bo", 1).await];
    venue.pick().await;
    let alter = |sql| venue.store.write(move |db| Ok(db.execute_batch(sql)?));
    alter("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'full'); END")
        .await
        .unwrap();
    assert!(answer_together(&venue, &players).await.iter().all(Result::is_err));
    alter("DROP TRIGGER full").await.unwrap();
    assert!(answer_together(&venue, &players).await.iter().all(Result::is_ok));
    assert_eq!(venue.room.snapshot().screen.phase, Phase::Picking);
}
