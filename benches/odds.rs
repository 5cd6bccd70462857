//! The odds' error and time on random positions, against exact values.
//!
//! `cargo bench --bench odds` covers 4×4. `-- SIDE FREE` covers a board with that many hexes free.

#[path = "../src/bot/odds/tests/reference.rs"]
mod reference;
#[path = "../src/bot/odds/tests/trial.rs"]
mod trial;

use std::time::{Duration, Instant};

use letterlock::bot::{Effort, Rates, odds};
use letterlock::game::{Board, PerTeam, Size, Team};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use reference::{BLUE, FREE, RED, Reference};
use trial::{Finding, RATES, fill, judge};

/// Besides the named ones.
const RANDOM_RATES: usize = 15;
const POSITIONS_A_LEVEL: usize = 5;
/// A pick that gives up no more than this is as good as the best.
const GOOD_PICK: f64 = 0.005;

fn main() {
    let numbers: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let [side, most_free] = numbers.try_into().unwrap_or([4, 16]);
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1942);
    let random_rates: Vec<[f64; 4]> = (0..RANDOM_RATES).map(|_| rng.random()).collect();

    let mut findings =
        [Effort::Full, Effort::Quick].map(|effort| (effort, Vec::new(), Duration::ZERO));
    for rates in RATES.into_iter().chain(random_rates) {
        let start = fill(&vec![FREE; side * side], most_free, rng);
        let reference = Reference::new(&start, rates);
        for free in (1..=most_free).flat_map(|free| [free; POSITIONS_A_LEVEL]) {
            let board = fill(&start, free, rng);
            for (effort, found, slowest) in &mut findings {
                for picker in [RED, BLUE] {
                    let started = Instant::now();
                    found.push(judge(&reference, &board, picker, rates, *effort));
                    *slowest = started.elapsed().max(*slowest);
                }
            }
        }
    }
    for (effort, found, slowest) in findings {
        println!("{effort:?}: {}, slowest {slowest:.0?}", summary(&found));
    }
}

fn summary(found: &[Finding]) -> String {
    let count = found.len();
    let mean = found.iter().map(|it| it.error).sum::<f64>() / count as f64;
    let largest = found.iter().map(|it| it.error).fold(0.0, f64::max);
    let good = found.iter().filter(|it| it.loss <= GOOD_PICK).count();
    format!("{count} positions, mean error {mean:.7}, largest {largest:.7}, {good} best picks")
}
