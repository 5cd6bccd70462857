//! What a team knows beyond the screen when all tables play at once.

use std::sync::Arc;

use super::team::{self, Fate, TeamView, TryView};
use crate::game::{Night, Present, RoomQuestion, Roster, Round, TeamId, Voice};

/// It gives out nothing but each team's own view, so any page may hold it.
pub struct TableViews {
    round: Arc<Round>,
    roster: Arc<Roster>,
    present: Arc<Present>,
    withdrawn: Vec<TeamId>,
}

impl TableViews {
    pub fn of(night: &Night, present: &Arc<Present>) -> Option<TableViews> {
        let (round, roster) = (night.round()?.clone(), night.roster.clone());
        let withdrawn = night.swiss()?.withdrawn.clone();
        Some(TableViews { round, roster, present: present.clone(), withdrawn })
    }

    pub fn of_team(&self, team: TeamId) -> TeamView {
        let TableViews { round, roster, present, withdrawn } = self;
        if withdrawn.contains(&team) {
            return TeamView::default();
        }
        let report = round.latest_question().and_then(|asked| self.report(asked, team));
        let is_due =
            |it: &&RoomQuestion| it.takes_answers() && it.sheet.response_of(team).is_none();
        let Some(asked) = round.current().filter(is_due) else {
            return TeamView { report, ..TeamView::default() };
        };
        let is_open_vote = round.settings.voice == Voice::Vote;
        let ballot = is_open_vote.then(|| asked.ballot(team, roster, &round.settings));
        TeamView {
            votes: ballot.as_ref().map(team::votes).unwrap_or_default(),
            captain: asked.captain(team, roster, &round.settings, present).cloned(),
            ..TeamView::default()
        }
    }

    fn report(&self, asked: &RoomQuestion, team: TeamId) -> Option<TryView> {
        let (round, is_settled) = (&self.round, self.round.open_question().is_none());
        let Some(answer) = asked.sheet.response_of(team) else {
            let timed_out =
                TryView { by: None, text: String::new(), fate: Fate::TimedOut, is_earlier: false };
            return (round.seats(team) && !asked.takes_answers()).then_some(timed_out);
        };
        // Where each answers in private, no team-mate's answer is shown before the close.
        if round.settings.voice == Voice::Everyone && asked.takes_answers() {
            return None;
        }
        let fate = match answer.text {
            None => Fate::Passed,
            Some(_) if !is_settled => Fate::LockedIn,
            Some(_) if asked.sheet.is_right(team) => Fate::Scored,
            Some(_) => Fate::Wrong,
        };
        let speaker = self.roster.player(answer.sender).filter(|_| asked.votes_of(team).is_empty());
        let (by, text) =
            (speaker.map(|it| it.name.clone()), answer.text.clone().unwrap_or_default());
        Some(TryView { by, text, fate, is_earlier: false })
    }
}
