//! A room's log: the events that it holds, and the file that takes it elsewhere.

mod event;
mod handover;
mod saved;

pub use event::{Deal, Ending, Entry, Event, Play};
pub use handover::hand_over;
pub use saved::SavedGame;

/// An event that cannot follow those before it, which only a damaged or edited log holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OutOfPlace(pub &'static str);

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), OutOfPlace> {
    if holds { Ok(()) } else { Err(OutOfPlace(otherwise)) }
}
