//! What has been played, told again: a [`report`] question by question, a [`recap`] move by move
//! for the replay, and the finale's [`Story`]. None of it is stored, so an undo corrects it.

pub mod recap;
pub mod report;
mod story;

pub use story::Story;
