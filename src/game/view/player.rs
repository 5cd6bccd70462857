//! What one player knows beyond their team, when everyone answers: their own answers and marks.

use crate::game::{Mark, Night, Phase, PlayerId, Question, Series};

/// It gives out nothing but each player's own view, so any page may hold it.
#[derive(Clone, Default)]
pub struct PlayerViews(Option<Series>);

pub struct PlayerView<'a> {
    /// To the open question, or else the last.
    pub answer: Option<OwnAnswer<'a>>,
    /// Of this series' settled questions.
    pub right: usize,
    pub asked: usize,
    /// Empty until the series is over.
    pub missed: Vec<(&'a Question, Option<&'a str>)>,
}

pub struct OwnAnswer<'a> {
    /// `None` for a pass.
    pub text: Option<&'a str>,
    /// `None` until the question is settled.
    pub is_right: Option<bool>,
}

impl PlayerViews {
    pub fn of(night: &Night) -> PlayerViews {
        PlayerViews(night.series().filter(|series| series.settings.everyone_answers()).cloned())
    }

    pub fn has_responded(&self, player: PlayerId) -> bool {
        let sheet = self.0.as_ref().and_then(|series| series.open.as_ref()?.sheet.as_ref());
        sheet.is_some_and(|sheet| sheet.response_of(player).is_some())
    }

    pub fn of_player(&self, player: PlayerId) -> Option<PlayerView<'_>> {
        let series = self.0.as_ref()?;
        let latest = series.latest_turn().filter(|_| series.ending().is_none());
        let answer = latest.and_then(|turn| turn.sheet.as_deref()).and_then(|sheet| {
            let response = sheet.response_of(player)?;
            let is_right = series.open.is_none().then(|| sheet.mark(response) == Mark::Right);
            Some(OwnAnswer { text: response.text.as_deref(), is_right })
        });
        let mut view = PlayerView { answer, right: 0, asked: 0, missed: Vec::new() };
        let is_over = series.phase() == Phase::MatchOver;
        for (outcome, sheet) in series.marked_turns() {
            let Some(response) = sheet.response_of(player) else { continue };
            view.asked += 1;
            if sheet.mark(response) == Mark::Right {
                view.right += 1;
            } else if is_over {
                view.missed.push((&outcome.turn.question, response.text.as_deref()));
            }
        }
        Some(view)
    }
}
