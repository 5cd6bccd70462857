//! What each play does to a series.

use std::sync::Arc;
use std::time::Duration;

use super::turn::Progress;
use super::{Phase, Series};
use crate::game::log::{OutOfPlace, require};
use crate::game::{
    Buzz, Cell, ClockState, Ending, Moment, Outcome, Play, PlayerId, Question, Serial, Stage,
    Standing, Team, Turn, Vote,
};
use crate::judge::Verdict;

impl Series {
    /// `serial` is what a newly drawn question is to be numbered.
    pub(in crate::game) fn apply(
        &mut self,
        play: &Play,
        serial: Serial,
        at: Moment,
    ) -> Result<(), OutOfPlace> {
        require(self.cut_short.is_none(), OutOfPlace::CutShort)?;
        match play {
            Play::Relabelled { cell, label } => {
                require(self.board.size().contains(*cell), OutOfPlace::HexOffBoard)?;
                let position = self.position(*cell);
                Arc::make_mut(&mut self.labels)[position] = label.clone();
            }
            Play::Picked { cell, question } => {
                require(self.phase() == Phase::Picking, OutOfPlace::NoPickDue)?;
                require(self.board.free_cells().any(|free| free == *cell), OutOfPlace::HexNotFree)?;
                self.ask(*cell, question, serial, at);
            }
            Play::Skipped { question } => {
                let cell = self.open.as_ref().ok_or(OutOfPlace::NoOpenQuestion)?.cell;
                self.ask(cell, question, serial, at);
            }
            Play::Awarded { team } => {
                let picker = self.open.as_ref().ok_or(OutOfPlace::NoOpenQuestion)?.picker;
                self.close(*team, picker);
            }
            Play::Amended { cell, team } => self.amend(*cell, *team)?,
            Play::Shortened { best_of } => {
                require(self.can_shorten_to(*best_of), OutOfPlace::TooShort)?;
                Arc::make_mut(&mut self.settings).best_of = *best_of;
                if let Some(winner) = self.winner() {
                    self.end(winner, Ending::Games);
                }
            }
            Play::Ended { winner, by } => {
                require(self.winner().is_none(), OutOfPlace::SeriesOver)?;
                self.end(*winner, *by);
            }
            Play::Appealed { team } => self.appeal(*team, at)?,
            Play::GuessShown { team } => {
                let last = self.last.as_mut().map(|last| &mut Arc::make_mut(last).turn);
                let attempt =
                    self.open.as_mut().or(last).and_then(|turn| turn.attempt_by_mut(*team));
                attempt.ok_or(OutOfPlace::NotAnswered)?.shown = true;
            }
            _ => self.continue_turn(play, at)?,
        }
        Ok(())
    }

    fn continue_turn(&mut self, play: &Play, at: Moment) -> Result<(), OutOfPlace> {
        let turn = self.open.as_mut().ok_or(OutOfPlace::NoOpenQuestion)?;
        match (play, turn.stage) {
            (Play::Go | Play::Resumed, _) => {
                if std::mem::take(&mut turn.awaiting_go) {
                    turn.stage_began = at;
                }
                turn.clock.iter_mut().for_each(|clock| clock.resume(at));
            }
            (Play::Paused { left_ms }, _) => {
                turn.clock
                    .iter_mut()
                    .for_each(|clock| clock.pause(Duration::from_millis((*left_ms).into())));
            }
            (Play::TimeSignalled, _) => {
                turn.clock.iter_mut().for_each(|clock| clock.state = ClockState::RanOut)
            }
            (Play::Revealed, _) => {
                (turn.revealed, turn.awaiting_go, turn.clock) = (true, false, None)
            }
            (Play::Buzzed { team, player }, Stage::Buzzing) => {
                turn.buzz =
                    Some(Buzz { team: *team, player: *player, after: at.since(turn.stage_began) });
                turn.begin(Stage::Answering(*team), &self.settings, at);
            }
            (Play::TimedOut { .. }, Stage::Buzzing) => self.close(None, self.picker),
            (Play::StealInvited, Stage::Answering(team)) => {
                turn.begin(Stage::Stealing(team.other()), &self.settings, at);
            }
            (Play::Ruled { correct }, Stage::Review(team)) => {
                turn.attempt_by_mut(team)
                    .into_iter()
                    .for_each(|attempt| attempt.standing = ruling(*correct));
                self.advance(at);
            }
            (_, Stage::Buzzing | Stage::Review(_)) => return Err(OutOfPlace::NoAnswerDue),
            (Play::Voted { player, text }, _) => {
                turn.votes.retain(|vote| vote.player != *player);
                turn.votes.push(Vote { player: *player, text: text.clone() });
            }
            (Play::Ruled { correct }, _) => self.attempt(None, None, ruling(*correct), at),
            (Play::TimedOut { captain }, _) => self.attempt(*captain, None, Standing::Wrong, at),
            (Play::Answered { player, text, verdict }, _) => {
                let standing = match (text, verdict) {
                    (None, _) => Standing::Wrong,
                    (_, Verdict::Accept) => Standing::Right,
                    (_, Verdict::Reject) => Standing::Rejected,
                    (_, Verdict::Ask) => Standing::Doubtful,
                };
                self.attempt(*player, text.clone(), standing, at);
            }
            _ => return Err(OutOfPlace::PastThatStage),
        }
        Ok(())
    }

    fn ask(&mut self, cell: Cell, question: &Arc<Question>, serial: Serial, at: Moment) {
        let hex = (cell, self.label(cell).clone());
        self.open = Some(Turn::new(serial, hex, question.clone(), self.picker, &self.settings, at));
    }

    fn attempt(
        &mut self,
        player: Option<PlayerId>,
        text: Option<String>,
        standing: Standing,
        at: Moment,
    ) {
        let Some(turn) = &mut self.open else { return };
        if player.is_some() {
            self.last_to_answer[turn.team()] = player;
        }
        turn.record(player, text, standing, at);
        self.advance(at);
    }

    fn advance(&mut self, at: Moment) {
        let Some(turn) = &mut self.open else { return };
        if let Progress::Settled(taker) = turn.advance(&self.settings, at) {
            let first = turn.first_to_answer();
            self.close(taker, first);
        }
    }

    /// A hex that goes to anyone but `rightful` was stolen.
    fn close(&mut self, taker: Option<Team>, rightful: Team) {
        let Some(turn) = self.open.take() else { return };
        self.earlier_form = self.form();
        self.board.set(turn.cell, taker);
        self.picker = taker.filter(|_| self.settings.taker_picks).unwrap_or(turn.picker.other());
        self.last =
            Some(Arc::new(Outcome { turn, taker, stolen: taker == Some(rightful.other()) }));
    }

    /// An open question is dropped with its answer unseen, so that undo can bring it back.
    fn end(&mut self, winner: Team, by: Ending) {
        (self.cut_short, self.open) = (Some((winner, by)), None);
    }

    fn amend(&mut self, cell: Cell, team: Option<Team>) -> Result<(), OutOfPlace> {
        require(self.board.size().contains(cell), OutOfPlace::HexOffBoard)?;
        require(self.open.as_ref().is_none_or(|turn| turn.cell != cell), OutOfPlace::HexOpen)?;
        self.board.set(cell, team);
        if let Some(last) = self.last.as_mut().filter(|last| last.turn.cell == cell) {
            let last = Arc::make_mut(last);
            (last.taker, last.stolen) = (team, team == Some(last.turn.first_to_answer().other()));
        }
        if self.board.winner().is_some() {
            self.open = None;
        }
        Ok(())
    }

    /// An appeal against the turn just settled reopens it.
    fn appeal(&mut self, team: Team, at: Moment) -> Result<(), OutOfPlace> {
        let mut turn = self.open_to_appeal(team).ok_or(OutOfPlace::NothingToAppeal)?.clone();
        turn.attempt_by_mut(team)
            .into_iter()
            .for_each(|attempt| attempt.standing = Standing::Doubtful);
        let cell = turn.cell;
        let (picker, label) = (turn.picker, turn.label.clone());
        if self.open.replace(turn).is_none() {
            let position = self.position(cell);
            Arc::make_mut(&mut self.labels)[position] = label;
            self.board.set(cell, None);
            (self.picker, self.last) = (picker, None);
            self.advance(at);
        }
        Ok(())
    }
}

fn ruling(correct: bool) -> Standing {
    if correct { Standing::Right } else { Standing::Wrong }
}
