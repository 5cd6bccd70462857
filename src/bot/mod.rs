//! The computer's play: plain Hex, the odds in a quiz, and how fair the first pick is.
//!
//! Every search here keeps a core busy, so a server runs it away from its request threads.

pub mod fairness;
#[cfg(test)]
mod fixtures;
mod odds;
mod pivots;
mod player;
mod position;
pub mod practice;

pub use odds::{Effort, Odds, Rates, odds, odds_in_steps};
pub use player::{Level, Limit, balanced_opening, choose_move, should_swap};
