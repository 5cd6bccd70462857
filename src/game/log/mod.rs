//! A room's log: the events that it holds, and the file that takes it elsewhere.

mod event;
mod handover;
mod round_play;
mod saved;

pub use event::{Closing, Deal, Ending, Entry, Event, Play};
pub use handover::hand_over;
pub use round_play::RoundPlay;
pub use saved::{SavedGame, UnreadableGame};

/// An event that cannot follow those before it, which only a damaged or edited log holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutOfPlace {
    AnotherMatchDue,
    CutShort,
    DrawSize,
    HexNotFree,
    HexOffBoard,
    HexOpen,
    LettersMissing,
    NoAnswerDue,
    NoGameDue,
    NoOpenQuestion,
    NoPickDue,
    NoRoundDue,
    NoSeries,
    NoSuchBoard,
    NoSuchPlayer,
    NoSuchTeam,
    NotAnswered,
    NotInTournament,
    NothingToAppeal,
    NothingToUndo,
    PastThatStage,
    PlayerNumber,
    SeriesOver,
    SeriesUnderWay,
    TeamDrawnTwice,
    TeamMissing,
    TeamPlaysItself,
    TooShort,
}

pub(super) fn require(holds: bool, otherwise: OutOfPlace) -> Result<(), OutOfPlace> {
    if holds { Ok(()) } else { Err(otherwise) }
}
