//! A move that undo can take back, as people would name it.

use crate::game::{Cell, Label, Play, Series, TeamId, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Made at the hex with this label.
    InTurn(TurnMove, Label),
    Amendment(Cell),
    Shortening,
    EarlyEnd,
    NextGame,
    Start,
    Draw,
    Withdrawal(TeamId),
    NewTeams,
    /// The question that the whole room heard, on every board.
    RoomQuestion,
    RoomRuling,
    RoundsChange,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnMove {
    Pick,
    Answer,
    Pass,
    TimeOut,
    Correct,
    Wrong,
    HearSteal,
    Award,
    Appeal,
    Close,
    Mark,
}

impl Move {
    /// `None` for the plays that undo passes over. `before` is the series that `play` is made in.
    pub(super) fn of(play: &Play, before: &Series) -> Option<Move> {
        let at = |turn: Option<&Turn>, kind| Some(Move::InTurn(kind, turn?.label.clone()));
        let open = before.open.as_ref();
        match *play {
            Play::Picked { cell, .. } if before.board.size().contains(cell) => {
                Some(Move::InTurn(TurnMove::Pick, before.label(cell).clone()))
            }
            Play::Answered { text: Some(_), .. } => at(open, TurnMove::Answer),
            Play::Answered { text: None, .. } => at(open, TurnMove::Pass),
            Play::TimedOut { .. } => at(open, TurnMove::TimeOut),
            Play::Ruled { correct: true } => at(open, TurnMove::Correct),
            Play::Ruled { correct: false } => at(open, TurnMove::Wrong),
            Play::StealInvited => at(open, TurnMove::HearSteal),
            Play::Awarded { .. } => at(open, TurnMove::Award),
            Play::Appealed { team } => at(before.open_to_appeal(team), TurnMove::Appeal),
            Play::Closed(_) => at(open, TurnMove::Close),
            Play::Marked { .. } => at(before.latest_turn(), TurnMove::Mark),
            Play::Amended { cell, .. } => Some(Move::Amendment(cell)),
            Play::Shortened { .. } => Some(Move::Shortening),
            Play::Ended { .. } => Some(Move::EarlyEnd),
            _ => None,
        }
    }

    pub(super) fn replaces_tournament(&self) -> bool {
        matches!(self, Move::Draw | Move::NewTeams)
    }

    /// It has nothing to do with the open question, so undoing it leaves that alone.
    pub(super) fn is_beside_question(&self) -> bool {
        matches!(self, Move::Amendment(_) | Move::Shortening)
    }
}
