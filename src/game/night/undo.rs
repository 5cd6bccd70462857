//! Undo across a night: through each series' moves, and the draws, withdrawals and rounds among
//! them.

use std::sync::Arc;

use super::{History, Move, Night};
use crate::game::log::{OutOfPlace, require};
use crate::game::tournament::Tournament;
use crate::game::{Roster, Series, Teams};

/// The night as it was before a move that changed its tournament.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Checkpoint {
    next_move: Move,
    tournament: Option<Tournament>,
    past_tournaments: usize,
    /// The teams and players before the move rearranged them, if it did.
    line_up: Option<LineUp>,
    /// Undo reaches it when the night is back here.
    depth: Depth,
    /// The team left in mid-match, so that series ended in the same move.
    ended_series: bool,
}

/// The teams in their own colours, and who is in each.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::game) struct LineUp {
    pub teams: Arc<Teams>,
    pub roster: Arc<Roster>,
}

/// How many series stand, and how many moves of the last.
type Depth = (usize, usize);

impl Night {
    pub fn can_undo(&self) -> bool {
        let first_start_is_undoable = self.tournament.is_some() || !self.checkpoints.is_empty();
        match self.depth() {
            _ if self.checkpoint_due().is_some() => true,
            (0, _) => false,
            (1, 0) => first_start_is_undoable,
            _ => true,
        }
    }

    /// What an undo would take back, once it has gone past the computer's moves.
    pub fn move_to_undo(&self) -> Option<&Move> {
        if let Some(checkpoint) = self.checkpoint_due() {
            return Some(&checkpoint.next_move);
        }
        let history = self.played.last().filter(|_| self.can_undo())?;
        let by_a_person =
            history.moves_back().find(|(_, series)| series.computers_duty().is_none());
        let the_first = || history.moves_back().last().filter(|_| self.played.len() == 1);
        Some(by_a_person.or_else(the_first).map_or(&Move::Start, |(made, _)| made))
    }

    /// The series that undo would leave. At the start of a later one it returns to the one before.
    pub(in crate::game) fn undone(&self) -> Option<Series> {
        if self.checkpoint_due().is_some_and(|checkpoint| !checkpoint.ended_series) {
            return self.series().cloned();
        }
        let mut latest_first = self.played.iter().rev();
        latest_first.next()?.undone().or_else(|| Some(latest_first.next()?.now.clone()))
    }

    /// The teams and players that undo should put back, if it takes back a draw.
    pub(in crate::game) fn line_up_to_restore(&self) -> Option<&LineUp> {
        self.checkpoint_due()?.line_up.as_ref()
    }

    pub(super) fn undo(&mut self) -> Result<(), OutOfPlace> {
        require(self.can_undo(), OutOfPlace::NothingToUndo)?;
        self.taken_back = self.move_to_undo().map(|made| (self.step + 1, made.clone()));
        let depth = self.depth();
        if let Some(checkpoint) = self.checkpoints.pop_if(|latest| latest.depth == depth) {
            let is_in_rounds =
                self.swiss().is_some() && !checkpoint.next_move.replaces_tournament();
            match checkpoint.tournament {
                Some(before) if is_in_rounds => {
                    return self.undo_in_rounds(&checkpoint.next_move, before);
                }
                before => self.tournament = before,
            }
            self.past_tournaments.truncate(checkpoint.past_tournaments);
            if !checkpoint.ended_series {
                return Ok(());
            }
        }
        match self.played.last_mut().filter(|history| history.moves() > 0) {
            Some(history) => history.undo(),
            None => drop(self.played.pop()),
        }
        Ok(())
    }

    /// What the latest move took back, if it was an undo.
    pub fn taken_back(&self) -> Option<&Move> {
        self.taken_back.as_ref().filter(|(step, _)| *step == self.step).map(|(_, made)| made)
    }

    /// To be called before the move changes the tournament, and after it has ended any series.
    pub(super) fn keep_for_undo(&mut self, next_move: Move, ended_series: bool) {
        let rearranges = next_move.replaces_tournament();
        self.checkpoints.push(Checkpoint {
            next_move,
            tournament: self.tournament.clone(),
            past_tournaments: self.past_tournaments.len(),
            line_up: self.rearranging.take().filter(|_| rearranges).map(|(_, line_up)| line_up),
            depth: self.depth(),
            ended_series,
        });
    }

    /// Makes the latest such move the latest of all.
    pub(super) fn keep_again_for_undo(&mut self, next_move: Move) {
        if let Some(place) = self.checkpoints.iter().rposition(|it| it.next_move == next_move) {
            self.checkpoints.remove(place);
        }
        self.keep_for_undo(next_move, false);
    }

    fn checkpoint_due(&self) -> Option<&Checkpoint> {
        self.checkpoints.last().filter(|checkpoint| checkpoint.depth == self.depth())
    }

    fn depth(&self) -> Depth {
        (self.played.len(), self.played.last().map_or(0, History::moves))
    }
}
