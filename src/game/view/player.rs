//! What one player knows beyond their team: their own answers and marks.

use std::sync::Arc;

use crate::game::{
    Mark, Night, Phase, Player, PlayerId, Question, RoomQuestion, Roster, Round, Series, Sheet,
    Voice,
};

/// It gives out nothing but each player's own view, so any page may hold it.
pub struct PlayerViews {
    /// Only if everyone answers in it.
    series: Option<Series>,
    rounds: Vec<Arc<Round>>,
    has_champion: bool,
    roster: Arc<Roster>,
}

#[derive(Default)]
pub struct PlayerView<'a> {
    /// To the open question, or else the last.
    pub answer: Option<OwnAnswer<'a>>,
    /// Of all the settled questions, so that silence scores no better than a pass.
    pub right: usize,
    pub asked: usize,
    /// With what they typed. Empty until the series or the last round is over.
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

/// What a player typed, unless they passed, and whether it was right.
type Marked<'a> = (Option<&'a str>, bool);

impl PlayerViews {
    pub fn of(night: &Night) -> PlayerViews {
        let series = night.series().filter(|series| series.settings.everyone_answers());
        PlayerViews {
            series: series.cloned(),
            rounds: night.swiss().map(|tournament| tournament.rounds.clone()).unwrap_or_default(),
            has_champion: night.round().is_some() && night.can_draw(),
            roster: night.roster.clone(),
        }
    }

    /// To an open question that takes one private answer from each player.
    pub fn has_responded(&self, player: &Player) -> bool {
        self.locked_in(player).is_some()
    }

    pub fn of_player(&self, player: &Player) -> Option<PlayerView<'_>> {
        let ids = self.roster.ids_ever(player.id);
        let mut view = PlayerView::default();
        let shows_last = if let Some(series) = &self.series {
            for (outcome, sheet) in series.marked_turns() {
                let response = ids.iter().find_map(|&id| sheet.response_of(id));
                let marked = response.map(|it| (it.text.as_deref(), sheet.mark(it) == Mark::Right));
                view.add(&outcome.turn.question, marked, series.phase() == Phase::MatchOver);
            }
            series.open.is_none() && series.last.is_some() && series.ending().is_none()
        } else {
            let is_private = |round: &&Arc<Round>| round.settings.voice == Voice::Everyone;
            let round = self.rounds.last().filter(|it| is_private(it) || self.has_champion)?;
            for asked in self.rounds.iter().flat_map(|round| &round.asked) {
                view.add(&asked.question, at_table(asked, player, &ids), self.has_champion);
            }
            let has_last = round.open_question().is_none() && !round.asked.is_empty();
            has_last && is_private(&round) && !round.is_put_away
        };
        if !shows_last {
            let locked_in = self.locked_in(player);
            view.answer = locked_in.map(|text| text.map_or(OwnAnswer::Passed, OwnAnswer::LockedIn));
        }
        Some(view)
    }

    fn locked_in(&self, player: &Player) -> Option<Option<&str>> {
        let Some(round) = self.rounds.last() else {
            return Some(self.open_sheet()?.response_of(player.id)?.text.as_deref());
        };
        let asked = round.open_question().filter(|_| round.settings.voice == Voice::Everyone)?;
        Some(asked.vote_of(player)?.text.as_deref())
    }

    fn open_sheet(&self) -> Option<&Sheet> {
        self.series.as_ref()?.open.as_ref()?.sheet.as_deref()
    }
}

impl<'a> PlayerView<'a> {
    fn add(&mut self, question: &'a Question, marked: Option<Marked<'a>>, lists_misses: bool) {
        let (text, is_right) = marked.unwrap_or_default();
        self.asked += 1;
        self.right += usize::from(is_right);
        self.missed.extend((lists_misses && !is_right).then_some((question, text)));
        self.answer = Some(match text {
            Some(text) if is_right => OwnAnswer::Right(text),
            Some(text) => OwnAnswer::Wrong(text),
            None if marked.is_some() => OwnAnswer::Passed,
            None => OwnAnswer::NotGiven,
        });
    }
}

/// Their own vote, or where nobody at their table voted, its answer.
fn at_table<'a>(asked: &'a RoomQuestion, player: &Player, ids: &[PlayerId]) -> Option<Marked<'a>> {
    let (team, votes) = (player.team, asked.votes_of(player.team));
    if votes.is_empty() {
        return Some((asked.sheet.response_of(team)?.text.as_deref(), asked.sheet.is_right(team)));
    }
    let vote = votes.iter().find(|vote| ids.contains(&vote.player))?;
    Some((vote.text.as_deref(), asked.vote_is_right(team, vote)))
}
