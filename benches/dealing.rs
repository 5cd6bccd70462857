//! What one host is dealt over many nights of the general pack, and what dealing costs.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use letterlock::game::{
    Actor, Command, Context, Difficulty, Entry, Label, Memory, Moment, Night, Order, PerTeam,
    Phase, Question, Settings, Stock, Team, decide,
};
use letterlock::pack::built_in;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const HOSTS: u64 = 20;

/// A host who plays the default series, with random picks, one skip in 20 and one miss in 10.
struct Host<'a> {
    stock: &'a Stock,
    memory: Memory,
    rng: StdRng,
    now: Moment,
    tally: &'a mut Tally,
}

#[derive(Default)]
struct Tally {
    games: usize,
    games_with_x: usize,
    most_hexes_of_a_letter: usize,
    asked: usize,
    repeats: usize,
    /// Team A's picks, by level.
    levels: [usize; 3],
    commands: u32,
    deciding: Duration,
}

impl Host<'_> {
    fn play_night(&mut self, team_difficulty: PerTeam<Option<Difficulty>>) {
        let mut night = Night::default();
        let settings = Settings { team_difficulty, ..Settings::default() };
        self.run(&mut night, Command::Configure(Box::new(settings)));
        while night.phase() != Phase::MatchOver {
            let command = self.next_command(&night);
            let deals = matches!(command, Command::Start | Command::Next);
            self.run(&mut night, command);
            if deals {
                self.note_board(&night);
            }
        }
    }

    fn next_command(&mut self, night: &Night) -> Command {
        let Some(series) = night.series() else { return Command::Start };
        match (series.phase(), self.rng.random_range(0..20)) {
            (Phase::GameOver, _) => Command::Next,
            (Phase::Picking, _) => {
                let free: Vec<_> = series.board.free_cells().collect();
                Command::pick(*free.choose(&mut self.rng).expect("a hex is free"))
            }
            (_, 0) => Command::Skip,
            (_, 1..=2) => Command::Award { team: None },
            (_, 3..=6) => Command::Award { team: Some(series.picker.other()) },
            _ => Command::Correct,
        }
    }

    fn run(&mut self, night: &mut Night, command: Command) {
        let Host { stock, memory, rng, now, tally } = self;
        *now = *now + Duration::from_secs(1);
        let mut context =
            Context { now: *now, rng, stock, memory, present: &Arc::default(), good_hexes: &[] };
        let began = Instant::now();
        let events = decide(night, Order::new(Actor::Host, command), &mut context);
        tally.deciding += began.elapsed();
        tally.commands += 1;
        for event in events.expect("the command is due") {
            if let Some(question) = event.question_drawn() {
                tally.asked += 1;
                tally.repeats += usize::from(memory.seen.insert(question.id(), *now).is_some());
                let is_for_a = night.series().is_some_and(|series| series.picker == Team::A);
                if let Some(level) = question.difficulty.filter(|_| is_for_a) {
                    tally.levels[usize::from(level.level() - 1)] += 1;
                }
            }
            night.apply(&Entry { at: *now, event }).expect("its events apply");
        }
    }

    fn note_board(&mut self, night: &Night) {
        let series = night.series().expect("a game has been dealt");
        let mut hexes = HashMap::<&str, usize>::new();
        for cell in series.board.free_cells() {
            *hexes.entry(series.label(cell).as_str()).or_default() += 1;
        }
        let tally = &mut self.tally;
        tally.games += 1;
        tally.games_with_x += usize::from(hexes.contains_key("X"));
        tally.most_hexes_of_a_letter =
            hexes.into_values().fold(tally.most_hexes_of_a_letter, usize::max);
    }
}

fn play(stock: &Stock, met: &Memory, nights: usize, a: Option<Difficulty>) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..HOSTS {
        let (memory, rng) = (met.clone(), StdRng::seed_from_u64(seed));
        let mut host = Host { stock, memory, rng, now: Moment(1), tally: &mut tally };
        (0..nights).for_each(|_| host.play_night(PerTeam { a, b: None }));
    }
    tally
}

/// `copies` of the general pack, each with questions of its own.
fn general(copies: usize) -> Stock {
    let pack = built_in::get("general").expect("the pack is built in");
    Stock::new((0..copies).flat_map(|copy| {
        pack.questions.iter().filter_map(move |question| {
            let text = format!("{} {copy}", question.text);
            let question = Arc::new(Question { text, ..Question::clone(question) });
            Some((Label::new(question.letter?), question, false))
        })
    }))
}

fn main() {
    let share = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let stock = general(1);
    for (nights, level) in [(1, None), (12, None), (26, None), (12, Some(Difficulty::Easy))] {
        let tally = play(&stock, &Memory::default(), nights, level);
        let for_a = tally.levels.iter().sum();
        println!(
            "{nights} nights, level {level:?}: {} repeats in {} questions, X in {:.0}% of games, \
             at most {} hexes of a letter, team A's levels {:.1?}%",
            tally.repeats,
            tally.asked,
            share(tally.games_with_x, tally.games),
            tally.most_hexes_of_a_letter,
            tally.levels.map(|count| share(count, for_a)),
        );
    }
    for stock in [stock, general(54)] {
        let seen = stock.questions().map(|stocked| (stocked.id, Moment(0))).collect();
        for met in [Memory::default(), Memory { seen, ..Memory::default() }] {
            let tally = play(&stock, &met, 1, None);
            let (all, each) = (stock.questions().count(), tally.deciding / tally.commands);
            println!("{all} questions, {} met: {each:.1?} to decide a command", met.seen.len());
        }
    }
}
