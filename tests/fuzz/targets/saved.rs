//! Any file as a saved game. One that opens must show, report, go on and save again.
#![no_main]

#[path = "../../../src/game/mod.rs"]
mod game;
#[path = "../../../src/judge/mod.rs"]
mod judge;

use std::sync::Arc;

use game::report::Report;
use game::view::{HostView, ScreenView, TeamView};
use game::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const NOW: Moment = Moment(2_000_000);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((saved, night)) = SavedGame::read(bytes) else { return };
    show(&night);
    play_on(&night);

    let log = hand_over(saved.events, &night, NOW);
    let file = serde_json::to_vec(&SavedGame::new(saved.id, log.clone())).expect("a log can be saved");
    assert_eq!(SavedGame::read(&file).expect("a saved log opens").0.events, log);
});

// Changed bytes seldom make a new order of events, so half the changes move a whole line.
libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut rng = SmallRng::seed_from_u64(seed.into());
    let mut lines: Vec<_> = bytes[..size].split(|&byte| byte == b'\n').collect();
    if lines.len() < 4 || rng.random() {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, most);
    }
    let [from, to] = [(); 2].map(|()| rng.random_range(1..lines.len() - 1));
    match rng.random_range(0..3) {
        0 => lines.swap(from, to),
        1 => lines.insert(to, lines[from]),
        _ => _ = lines.remove(from),
    }
    let changed = lines.join(&b'\n');
    let size = changed.len().min(most);
    bytes[..size].copy_from_slice(&changed[..size]);
    size
});

fn everyone(night: &Night) -> Present {
    let mut present = Present::default();
    night.roster.players().for_each(|player| present.arrive(player.id, Moment::default()));
    present
}

fn show(night: &Night) {
    ScreenView::of(night);
    HostView::of(night);
    for team in Team::BOTH {
        TeamView::of(night, team, &everyone(night));
    }
    Story::of(night);
    Report::of(night).missed();
}

/// Whatever the rules allow next must apply.
fn play_on(night: &Night) {
    let question =
        Question { text: "Why?".into(), answer: "Because".into(), ..Question::default() };
    let stock = Stock::new([(Label::new('B'), Arc::new(question), false)]);
    let free = night.series().and_then(|series| series.board.free_cells().next());
    use Command::*;
    let commands = [
        Start, Next, Rematch, Go, Correct, Wrong, Skip, Undo, Pause, Resume, Reveal, Close, EndEarly,
    ];
    for command in commands.into_iter().chain(free.map(Command::pick)) {
        let mut context = Context {
            now: NOW,
            rng: &mut SmallRng::seed_from_u64(0),
            stock: &stock,
            memory: &Memory::default(),
            present: &Arc::new(everyone(night)),
            good_hexes: &[],
        };
        let Ok(events) = decide(night, Order::new(Actor::Host, command), &mut context) else {
            continue;
        };
        let mut after = night.clone();
        for event in events {
            after.apply(&Entry { at: NOW, event }).expect("a decided event applies");
        }
        ScreenView::of(&after);
    }
}
