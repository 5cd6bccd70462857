//! What each play does to a round.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Duel, RoomQuestion, RoomStage, Round};
use crate::game::log::{OutOfPlace, require};
use crate::game::sheet::Response;
use crate::game::{Closing, Moment, Move, Play, Roster, RoundPlay, Serial, TeamId};

type Applied = Result<(), OutOfPlace>;

impl Round {
    /// `serial` is what a newly announced question is to be numbered.
    pub(in crate::game) fn apply(
        &mut self,
        play: &RoundPlay,
        serial: Serial,
        roster: &Roster,
        at: Moment,
    ) -> Applied {
        let settings = self.settings.clone();
        match play {
            RoundPlay::Announced { label, question } => {
                require(!self.is_over(), OutOfPlace::SeriesOver)?;
                let next =
                    RoomQuestion::announced(serial, label.clone(), question.clone(), &settings, at);
                self.announce(next, roster, at);
            }
            RoundPlay::Staked { board, cell } => {
                let hexes = self.duel(*board)?.now.board;
                require(hexes.free_cells().any(|free| free == *cell), OutOfPlace::HexNotFree)?;
                self.at_stage(RoomStage::Staking)?.stakes.insert(*board, *cell);
            }
            RoundPlay::QuestionOpened => {
                self.at_stage(RoomStage::Staking)?.open(&settings, roster, at);
            }
            RoundPlay::TeamVoted { team, vote } => {
                let votes = self.at_stage(RoomStage::Answering)?.votes.entry(*team).or_default();
                let votes = Arc::make_mut(votes);
                votes.retain(|earlier| earlier.player != vote.player);
                votes.push(vote.clone());
            }
            RoundPlay::TeamAnswered { team, player, text, verdict } => {
                let asked = self.at_stage(RoomStage::Answering)?;
                let after = at.since(asked.stage_began);
                let answer = Response::new(*player, text.clone(), *verdict, after);
                require(asked.sheet.add(*team, answer), OutOfPlace::NoAnswerDue)?;
            }
            RoundPlay::AnswerRuledEarly { text, right } => {
                self.at_stage(RoomStage::Answering)?.sheet.rule(text, *right);
            }
            RoundPlay::QuestionClosed => {
                let asked = self.at_stage(RoomStage::Answering)?;
                asked.sheet.close(Closing::default());
                (asked.stage, asked.clock, asked.awaiting_go) = (RoomStage::Closed, None, false);
                self.settle_unless_in_doubt(at)?;
            }
            RoundPlay::AnswerRuled { text, right } if self.open_question().is_some() => {
                self.at_stage(RoomStage::Closed)?.sheet.rule(text, *right);
                self.settle_unless_in_doubt(at)?;
            }
            RoundPlay::AnswerRuled { text, right } => self.overrule(text, *right, at)?,
            RoundPlay::BoardAmended { board, cell, team } => {
                let duel = self.duels.get_mut(*board).ok_or(OutOfPlace::NoSuchBoard)?;
                Arc::make_mut(duel).amend(*cell, *team, at)?;
            }
            RoundPlay::RoundEnded => {
                require(!self.is_over(), OutOfPlace::SeriesOver)?;
                self.was_cut_short = true;
            }
        }
        self.note_whether_over();
        Ok(())
    }

    /// For the plays that a round shares with a series.
    pub(in crate::game) fn keep_time(&mut self, play: &Play, at: Moment) -> Applied {
        let asked = self.current.as_mut().ok_or(OutOfPlace::NoOpenQuestion)?;
        match play {
            Play::Go | Play::Resumed => {
                if std::mem::take(&mut asked.awaiting_go) {
                    asked.stage_began = at;
                }
                asked.clock.iter_mut().for_each(|clock| clock.resume(at));
            }
            Play::Paused { left_ms } => {
                let left = Duration::from_millis((*left_ms).into());
                asked.clock.iter_mut().for_each(|clock| clock.pause(left));
            }
            Play::Revealed if asked.stage == RoomStage::Closed => asked.revealed = true,
            _ => return Err(OutOfPlace::PastThatStage),
        }
        Ok(())
    }

    pub(in crate::game) fn forfeit(&mut self, team: TeamId) {
        if let Some((board, seat)) = self.place_of(team) {
            Arc::make_mut(&mut self.duels[board]).forfeit(seat);
        }
        self.note_whether_over();
    }

    /// Makes this, the round from before `undone`, follow on from `later`.
    pub(in crate::game) fn take_back(&mut self, undone: &Move, later: &Round) {
        let is_under_review = self.open_question().is_some_and(|it| it.stage == RoomStage::Closed);
        match undone {
            // Its text has been seen, but the one that was announced after it has not.
            Move::RoomQuestion => {
                self.current = later.current.clone().filter(RoomQuestion::is_staking);
                if let Some(next) = &mut self.current {
                    next.stakes.clear();
                    next.hold_full_clock();
                }
            }
            Move::RoomRuling if is_under_review => {}
            // The move had nothing to do with the question, which goes on.
            _ => self.current.clone_from(&later.current),
        }
        self.note_whether_over();
    }

    /// A replacement keeps the stakes, the stage and any pause.
    fn announce(&mut self, mut next: RoomQuestion, roster: &Roster, at: Moment) {
        if let Some(replaced) = self.current.take() {
            if !replaced.is_staking() {
                next.open(&self.settings, roster, at);
            }
            if replaced.is_paused() {
                next.hold_full_clock();
            }
            next.stakes = replaced.stakes;
        }
        self.current = Some(next);
    }

    fn settle_unless_in_doubt(&mut self, at: Moment) -> Applied {
        let stakes = Vec::from_iter((0..self.duels.len()).map(|board| self.stake_on(board)));
        let Some(asked) = self.current.take_if(|asked| !asked.sheet.has_doubts()) else {
            return Ok(());
        };
        for (duel, stake) in self.duels.iter_mut().zip(stakes) {
            stake.map_or(Ok(()), |cell| Arc::make_mut(duel).settle(cell, &asked, at))?;
        }
        self.asked.push(Arc::new(asked));
        self.count_points();
        Ok(())
    }

    fn overrule(&mut self, text: &str, is_right: bool, at: Moment) -> Applied {
        let last = self.asked.last_mut().ok_or(OutOfPlace::NotAnswered)?;
        let before = last.clone();
        Arc::make_mut(last).sheet.rule(text, is_right);
        for duel in &mut self.duels {
            Arc::make_mut(duel).settle_again(&before, last, at)?;
        }
        self.count_points();
        Ok(())
    }

    fn count_points(&mut self) {
        let mut points = BTreeMap::new();
        for RoomQuestion { sheet, .. } in self.asked.iter().map(AsRef::as_ref) {
            for (team, _) in sheet.responses().filter(|&(team, _)| sheet.is_right(team)) {
                *points.entry(team).or_default() += 1;
            }
        }
        self.points = Arc::new(points);
    }

    /// If the round reopens, its question comes back with a full clock, paused.
    fn note_whether_over(&mut self) {
        if self.is_over() {
            self.current.iter_mut().for_each(RoomQuestion::hold_full_clock);
        } else {
            self.is_put_away = false;
        }
    }

    fn duel(&self, board: usize) -> Result<&Duel, OutOfPlace> {
        self.duels.get(board).map(AsRef::as_ref).ok_or(OutOfPlace::NoSuchBoard)
    }

    fn at_stage(&mut self, stage: RoomStage) -> Result<&mut RoomQuestion, OutOfPlace> {
        require(!self.is_over(), OutOfPlace::SeriesOver)?;
        let asked = self.current.as_mut().ok_or(OutOfPlace::NoOpenQuestion)?;
        require(asked.stage == stage, OutOfPlace::PastThatStage).map(|()| asked)
    }
}
