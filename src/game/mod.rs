//! The rules. Nothing here reads a clock, a file or a socket.
//!
//! [`decide`] turns a [`Command`] into the events of the `log`, if the [`Situation`] permits it, and
//! [`Night::apply`] folds those events into the state. A `night` holds its `people`, any
//! [`tournament`], and each `series` with its [`board`]. From that state come the [`view`] that
//! each audience has now, and the `retelling` of what has been played.

mod ballot;
pub mod board;
pub mod buzzer;
mod clock;
mod command;
pub mod computer;
mod decide;
mod estimate;
mod invalid;
mod log;
mod mode;
mod night;
mod people;
mod questions;
mod refusal;
mod retelling;
mod series;
mod settings;
mod situation;
#[cfg(test)]
mod tests;
pub mod tournament;
pub mod view;

use ballot::Ballot;
pub use board::{Board, Cell, CellSet, Size};
pub use clock::{Clock, ClockState, Moment};
pub use command::{Actor, Command, Order, SetUp};
pub use decide::{Context, PaperHex, deal_on_paper, decide};
pub use estimate::Estimate;
pub use invalid::Invalid;
pub use log::{
    Closing, Deal, Ending, Entry, Event, OutOfPlace, Play, SavedGame, UnreadableGame, hand_over,
};
pub use mode::{Mode, ModeFields};
pub use night::{BrokenLog, HalfTime, Minutes, Move, Night, TurnMove};
pub use people::{
    Colour, MOST_PLAYERS, Name, PerTeam, Player, PlayerId, Present, Roster, Team, TeamCard, TeamId,
    Teams,
};
use questions::Spent;
pub use questions::{Difficulty, Label, Letter, Memory, Question, QuestionId, Stock};
pub use refusal::{Refusal, RefusalKind};
pub use retelling::{Results, Score, Story, recap, report};
pub use series::{
    Attempt, Buzz, Given, Knack, Mark, Outcome, Outlook, Phase, Serial, Series, Share, Sheet,
    Stage, Standing, Turn, Vote,
};
pub use settings::{Answers, BestOf, Labels, Seconds, Selection, Settings, Voice};
pub use situation::Situation;
