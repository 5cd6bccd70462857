//! Who may answer, close and rule when everyone answers.

use super::Situation;
use crate::game::{Actor, Command, Refusal, Sheet};

impl Situation {
    /// `None` for a command that this way of answering leaves to the usual rules.
    pub(super) fn permit_for_everyone(
        &self,
        actor: Actor,
        command: &Command,
    ) -> Option<Result<(), Refusal>> {
        self.series.as_ref().filter(|series| series.settings.everyone_answers())?;
        Some(match command {
            _ if actor == Actor::Visitor => return None,
            Command::Answer { .. } | Command::Pass => self.check_response(actor),
            Command::Close => self.check_close(actor),
            Command::Review { text, .. } => self.check_marking(actor, text.as_deref()),
            Command::Correct | Command::Wrong | Command::HearSteal => {
                self.check_sender(actor, command).and(Err(Refusal::EveryoneAnswers))
            }
            _ => return None,
        })
    }

    fn open_sheet(&self) -> Result<&Sheet, Refusal> {
        Refusal::HalfTime.unless(!self.is_half_time)?;
        let sheet = self.series()?.open.as_ref().and_then(|turn| turn.sheet.as_deref());
        sheet.filter(|sheet| !sheet.is_closed()).ok_or(Refusal::AnswersAreClosed)
    }

    fn check_response(&self, actor: Actor) -> Result<(), Refusal> {
        let player = actor.player().ok_or(Refusal::PlayersOnly)?;
        self.seat_of(player)?;
        Refusal::AlreadyAnswered.unless(self.open_sheet()?.response_of(player).is_none())?;
        Refusal::AnswersAreClosed.unless(!self.answer_was_shown)
    }

    /// A lead is playing, and could shut the other team out, so a running clock is left to run.
    fn check_close(&self, actor: Actor) -> Result<(), Refusal> {
        Refusal::HostOnly.unless(actor.player().is_none())?;
        self.open_sheet()?;
        let is_timed = self.open_turn()?.clock.is_some() && !self.open_turn()?.is_reopened;
        Refusal::NobodyRules.unless(actor == Actor::Server || self.mode.has_host() || !is_timed)
    }

    fn check_marking(&self, actor: Actor, text: Option<&str>) -> Result<(), Refusal> {
        Refusal::NobodyRules.unless(self.mode.has_host())?;
        Refusal::HostOnly.unless(actor.player().is_none())?;
        Refusal::HalfTime.unless(!self.is_half_time)?;
        let series = self.series()?;
        let sheet = series.latest_turn().and_then(|turn| turn.sheet.as_deref());
        let sheet = sheet.filter(|sheet| sheet.is_closed() || series.open.is_none());
        let sheet = sheet.ok_or(Refusal::NothingToReview)?;
        match text {
            Some(text) => Refusal::NobodyTypedThat.unless(sheet.has_form(text))?,
            None => Refusal::NothingToReview.unless(sheet.has_doubts())?,
        }
        self.check_result_is_open()
    }
}
