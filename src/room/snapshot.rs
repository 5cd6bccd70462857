//! A room at one instant, as each audience may see it.

use std::sync::Arc;

use crate::game::view::{HostView, ScreenView, TeamView};
use crate::game::{Moment, Night, PerTeam, Present, Settings, Situation};

pub struct Snapshot {
    pub screen: ScreenView,
    pub host: HostView,
    pub teams: PerTeam<TeamView>,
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
            situation: Situation::of(night, present),
            present: present.clone(),
            next_settings: night.settings.clone(),
            deadline: night.deadline(),
            open_media: night.open_turn().and_then(|turn| turn.question.media.clone()),
        }
    }
}
