//! What one player knows beyond their team, when everyone answers: their own answers and marks.

use std::sync::Arc;

use crate::game::{Mark, Night, Phase, PlayerId, Question, Roster, Series, Sheet};

/// It gives out nothing but each player's own view, so any page may hold it.
pub struct PlayerViews {
    series: Option<Series>,
    roster: Arc<Roster>,
}

pub struct PlayerView<'a> {
    /// To the open question, or else the last.
    pub answer: Option<OwnAnswer<'a>>,
    /// Of this series' settled questions that they responded to.
    pub right: usize,
    pub asked: usize,
    /// With what they typed. Empty until the series is over.
    pub missed: Vec<(&'a Question, Option<&'a str>)>,
}

#[derive(Debug, PartialEq)]
pub enum OwnAnswer<'a> {
    LockedIn(&'a str),
    Right(&'a str),
    Wrong(&'a str),
    Passed,
    NotGiven,
}

impl PlayerViews {
    pub fn of(night: &Night) -> PlayerViews {
        let series = night.series().filter(|series| series.settings.everyone_answers());
        PlayerViews { series: series.cloned(), roster: night.roster.clone() }
    }

    pub fn has_responded(&self, player: PlayerId) -> bool {
        self.open_sheet().is_some_and(|sheet| sheet.response_of(player).is_some())
    }

    pub fn of_player(&self, player: PlayerId) -> Option<PlayerView<'_>> {
        let (series, ids) = (self.series.as_ref()?, self.roster.ids_ever(player));
        let mut view = PlayerView { answer: None, right: 0, asked: 0, missed: Vec::new() };
        let is_over = series.phase() == Phase::MatchOver;
        for (outcome, sheet) in series.marked_turns() {
            let response = ids.iter().find_map(|&id| sheet.response_of(id));
            let is_right = response.is_some_and(|response| sheet.mark(response) == Mark::Right);
            let text = response.and_then(|response| response.text.as_deref());
            view.asked += usize::from(response.is_some());
            view.right += usize::from(is_right);
            view.missed.extend((is_over && !is_right).then_some((&*outcome.turn.question, text)));
            view.answer = Some(match text {
                Some(text) if is_right => OwnAnswer::Right(text),
                Some(text) => OwnAnswer::Wrong(text),
                None if response.is_some() => OwnAnswer::Passed,
                None => OwnAnswer::NotGiven,
            });
        }
        if series.open.is_some() || series.last.is_none() || series.ending().is_some() {
            let response = self.open_sheet().and_then(|sheet| sheet.response_of(player));
            view.answer = response
                .map(|it| it.text.as_deref().map_or(OwnAnswer::Passed, OwnAnswer::LockedIn));
        }
        Some(view)
    }

    fn open_sheet(&self) -> Option<&Sheet> {
        self.series.as_ref()?.open.as_ref()?.sheet.as_deref()
    }
}
