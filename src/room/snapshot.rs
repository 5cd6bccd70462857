//! A room at one instant, as each audience may see it.

use std::borrow::Cow;
use std::sync::Arc;

use crate::game::view::{HostView, PlayerViews, ScreenView, TableViews, TeamView};
use crate::game::{Moment, Night, PerTeam, PlayerId, Present, Settings, Situation, Team, TeamId};

pub struct Snapshot {
    pub screen: ScreenView,
    pub host: HostView,
    teams: PerTeam<TeamView>,
    tables: Option<TableViews>,
    pub players: PlayerViews,
    /// Who has yet to answer, when everyone does.
    pub awaited: Vec<(Team, PlayerId)>,
    pub situation: Situation,
    pub present: Arc<Present>,
    /// What the next series would be played with.
    pub next_settings: Arc<Settings>,
    pub deadline: Option<Moment>,
    /// The name of the open question's picture or sound, which no page may show.
    pub open_media: Option<String>,
}

impl Snapshot {
    pub fn of(night: &Night, present: &Arc<Present>) -> Snapshot {
        Snapshot {
            screen: ScreenView::of(night),
            host: HostView::of(night),
            teams: PerTeam::from_fn(|team| TeamView::of(night, team, present)),
            tables: TableViews::of(night, present),
            players: PlayerViews::of(night),
            awaited: night.yet_to_respond(present).map(|(team, it)| (team, it.id)).collect(),
            situation: Situation::of(night, present),
            present: present.clone(),
            next_settings: night.settings.clone(),
            deadline: night.deadline(),
            open_media: night.open_question().and_then(|question| question.media.clone()),
        }
    }

    /// The teams whose phones show something of `sender`'s answer, vote or stake.
    pub(super) fn teams_concerned_by(&self, sender: PlayerId) -> Vec<TeamId> {
        let screen = &self.screen;
        let Some(team) = screen.roster.player(sender).map(|player| player.team) else {
            return Vec::new();
        };
        match &screen.round {
            Some(round)
                if let Some(board) = round.board_of(team).filter(|_| screen.question.is_none()) =>
            {
                let seats = round.boards[board].series.seats;
                vec![seats.a, seats.b]
            }
            None if screen.settings.everyone_answers() => Vec::new(),
            _ => vec![team],
        }
    }

    pub fn of_team(&self, team: TeamId) -> Cow<'_, TeamView> {
        match (&self.tables, self.screen.seat_of(team)) {
            (Some(tables), _) => Cow::Owned(tables.of_team(team)),
            (None, Some(seat)) => Cow::Borrowed(&self.teams[seat]),
            (None, None) => Cow::default(),
        }
    }
}
