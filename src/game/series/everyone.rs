//! What each play does to a question that everyone answers.

use std::sync::Arc;

use super::Series;
use crate::game::log::{OutOfPlace, require};
use crate::game::sheet::Response;
use crate::game::{Closing, Moment, Outcome, PlayerId, Sheet, Stage, Team, Turn};
use crate::judge::Verdict;

impl Series {
    /// The settled turns that everyone answered, oldest first.
    pub fn marked_turns(&self) -> impl Iterator<Item = (&Outcome, &Sheet)> {
        let outcomes = self.earlier_marked.iter().chain(&self.last);
        outcomes.filter_map(|outcome| Some((outcome.as_ref(), outcome.turn.sheet.as_deref()?)))
    }

    /// Those that `last` will be among once another turn takes its place.
    pub(super) fn marked_so_far(&self) -> Arc<Vec<Arc<Outcome>>> {
        match self.last.as_ref().filter(|last| last.turn.sheet.is_some()) {
            Some(last) => Arc::new(self.earlier_marked.iter().chain([last]).cloned().collect()),
            None => self.earlier_marked.clone(),
        }
    }

    pub(super) fn respond(
        &mut self,
        (player, team): (PlayerId, Team),
        text: Option<String>,
        verdict: Verdict,
        at: Moment,
    ) -> Result<(), OutOfPlace> {
        let turn = self.open.as_mut().ok_or(OutOfPlace::NoOpenQuestion)?;
        let response = Response::new(team, text, verdict, at.since(turn.stage_began));
        require(sheet_of(turn)?.add(player, response), OutOfPlace::NoAnswerDue)
    }

    pub(super) fn close_sheet(&mut self, closing: &Closing, at: Moment) -> Result<(), OutOfPlace> {
        let sheet = sheet_of(self.open.as_mut().ok_or(OutOfPlace::NoOpenQuestion)?)?;
        require(!sheet.is_closed(), OutOfPlace::PastThatStage)?;
        closing.struck.iter().for_each(|&player| sheet.strike(player));
        sheet.close(closing.clone());
        self.settle_by_shares(at);
        Ok(())
    }

    /// On a settled turn the hex follows, unless the host has already given it elsewhere.
    pub(super) fn mark(
        &mut self,
        text: &str,
        is_right: bool,
        at: Moment,
    ) -> Result<(), OutOfPlace> {
        if let Some(turn) = &mut self.open {
            let sheet = sheet_of(turn)?;
            require(sheet.is_closed(), OutOfPlace::NoAnswerDue)?;
            sheet.rule(text, is_right);
            self.settle_by_shares(at);
            return Ok(());
        }
        let mut last = Outcome::clone(self.last.as_ref().ok_or(OutOfPlace::NotAnswered)?);
        let picker = last.turn.picker;
        let sheet = sheet_of(&mut last.turn)?;
        let went_by_shares = sheet.is_closed() && last.taker == sheet.taker(picker);
        sheet.rule(text, is_right);
        if went_by_shares {
            let taker = sheet.taker(picker);
            self.board.set(last.turn.cell, taker);
            self.picker = self.picker_after(&last.turn, taker);
            last = Outcome::new(last.turn, taker);
        }
        self.last = Some(Arc::new(last));
        Ok(())
    }

    fn settle_by_shares(&mut self, at: Moment) {
        let Some((turn, sheet)) =
            self.open.as_mut().and_then(|it| it.sheet.clone().map(|sheet| (it, sheet)))
        else {
            return;
        };
        if sheet.has_doubts() {
            turn.begin(Stage::Review(turn.picker), &self.settings, at);
        } else {
            let taker = sheet.taker(turn.picker);
            self.close(taker, at);
        }
    }
}

fn sheet_of(turn: &mut Turn) -> Result<&mut Sheet, OutOfPlace> {
    turn.sheet.as_mut().map(Arc::make_mut).ok_or(OutOfPlace::PastThatStage)
}
