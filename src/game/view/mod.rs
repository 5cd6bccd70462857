//! What each audience may know.
//!
//! Views are built up from what may be seen, never stripped down: only [`HostView`] has a field
//! that can hold a hidden answer.

mod evening;
mod host;
mod player;
mod screen;
mod team;

pub use evening::EveningView;
pub use host::{Guess, HostView};
pub use player::{OwnAnswer, PlayerView, PlayerViews};
pub use screen::{HexView, LastView, QuestionView, ScreenView, hexes};
pub use team::{Fate, TeamView, TryView};
