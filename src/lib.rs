//! LetterLock's insides, shared by the binary, its tests and its benchmarks.
//!
//! This is no library API: the stable interfaces are the command line, HTTP and the file formats.
#![doc(hidden)]

pub mod bot;
pub mod cli;
pub mod game;
pub mod hosting;
pub mod import;
pub mod judge;
pub mod library;
pub mod limits;
pub mod pack;
pub mod pool;
pub mod room;
pub mod secret;
pub mod store;
pub mod time;
pub mod web;
pub mod words;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1942),
        failure_persistence: None,
        ..Default::default()
    }
}
