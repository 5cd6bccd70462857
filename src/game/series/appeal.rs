//! Appeals against the judge, in a game with no host. One can be made until the next question is
//! settled, so the other team cannot shut it out by picking at once.

use std::sync::Arc;

use super::Series;
use crate::game::log::OutOfPlace;
use crate::game::{Clock, Moment, Outcome, Phase, Standing, Team, Turn};

impl Series {
    /// The turn in which the judge rejected `team`'s answer, while an appeal could still win the hex.
    pub fn open_to_appeal(&self, team: Team) -> Option<&Turn> {
        let answered = self.open.as_ref().filter(|turn| turn.attempt_by(team).is_some());
        let untouched = |last: &&Outcome| {
            let is_free_to_reopen = self.cut_short.is_none() && self.set_aside.is_none();
            is_free_to_reopen && self.board.owner(last.turn.cell) == last.taker
        };
        let turn = answered.or_else(|| Some(&self.last.as_deref().filter(untouched)?.turn))?;
        let beaten = turn.attempts.first().is_some_and(|first| first.standing == Standing::Right);
        (!beaten && turn.attempt_by(team)?.standing == Standing::Rejected).then_some(turn)
    }

    /// An appeal against a settled turn reopens it, and any question asked since waits.
    pub(super) fn appeal(&mut self, team: Team, at: Moment) -> Result<(), OutOfPlace> {
        let mut turn = self.open_to_appeal(team).ok_or(OutOfPlace::NothingToAppeal)?.clone();
        if let Some(attempt) = turn.attempt_by_mut(team) {
            attempt.standing = Standing::Doubtful;
        }
        if let Some(open) = self.open.as_mut().filter(|open| open.serial == turn.serial) {
            *open = turn;
            return Ok(());
        }
        self.relabel(turn.cell, turn.label.clone());
        self.board.set(turn.cell, None);
        (self.picker, self.last) = (turn.picker, None);
        self.set_aside = self.open.replace(turn).map(Arc::new);
        self.advance(at);
        Ok(())
    }

    /// Goes back to the question that waited, with a full clock, unless the appeal has taken its
    /// hex or its team's pick.
    pub(super) fn resume_after_appeal(&mut self, at: Moment) {
        let Some(mut turn) = self.set_aside.take().map(Arc::unwrap_or_clone) else { return };
        let is_free = self.board.owner(turn.cell).is_none();
        if self.phase() != Phase::Picking || !is_free || turn.picker != self.picker {
            return;
        }
        if let Some(clock) = turn.clock.as_mut().filter(|clock| clock.deadline().is_some()) {
            *clock = Clock::running(clock.full, at);
        }
        turn.waited_for_appeal = true;
        self.relabel(turn.cell, turn.label.clone());
        self.open = Some(turn);
    }
}
