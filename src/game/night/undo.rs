//! Undo across a night: through each series' moves, and the draws and withdrawals among them.

use super::{History, Night};
use crate::game::Series;
use crate::game::log::{OutOfPlace, require};
use crate::game::tournament::Tournament;

/// The tournament as it was before a draw or a withdrawal.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Checkpoint {
    tournament: Option<Tournament>,
    /// Undo reaches it when the night is back here.
    depth: Depth,
    /// The team left in mid-match, so that series ended in the same move.
    ended_series: bool,
}

/// How many series stand, and how many moves of the last.
type Depth = (usize, usize);

impl Night {
    pub fn can_undo(&self) -> bool {
        let first_start_is_undoable = self.tournament.is_some();
        match self.depth() {
            _ if self.checkpoint_due().is_some() => true,
            (0, _) => false,
            (1, 0) => first_start_is_undoable,
            _ => true,
        }
    }

    /// The series that undo would leave. At the start of a later one it returns to the one before.
    pub(in crate::game) fn undone(&self) -> Option<Series> {
        if self.checkpoint_due().is_some_and(|checkpoint| !checkpoint.ended_series) {
            return self.series().cloned();
        }
        let mut latest_first = self.played.iter().rev();
        latest_first.next()?.undone().or_else(|| Some(latest_first.next()?.now.clone()))
    }

    pub(super) fn undo(&mut self) -> Result<(), OutOfPlace> {
        require(self.can_undo(), OutOfPlace::NothingToUndo)?;
        let depth = self.depth();
        if let Some(checkpoint) = self.checkpoints.pop_if(|latest| latest.depth == depth) {
            self.tournament = checkpoint.tournament;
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

    pub(super) fn keep_for_undo(&mut self, tournament: Option<Tournament>, ended_series: bool) {
        self.checkpoints.push(Checkpoint { tournament, depth: self.depth(), ended_series });
    }

    fn checkpoint_due(&self) -> Option<&Checkpoint> {
        self.checkpoints.last().filter(|checkpoint| checkpoint.depth == self.depth())
    }

    fn depth(&self) -> Depth {
        (self.played.len(), self.played.last().map_or(0, History::moves))
    }
}
