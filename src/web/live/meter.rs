//! The win-chance meter, as the live pages show it.

use super::audience::Audience;
use crate::game::Team;
use crate::game::view::ScreenView;
use crate::room::{Reading, Room};
use crate::web::kit::percent;

pub struct Gauge(Reading);

impl Gauge {
    /// Screens have a meter. So do phones against the computer, where there may be no screen.
    pub fn of(room: &Room, view: &ScreenView, audience: Audience) -> Option<Gauge> {
        let has_meter = match audience {
            // The finale's story takes its place.
            Audience::Screen | Audience::OneScreen => view.story.is_none(),
            Audience::Console | Audience::Players | Audience::Board(_) => false,
            Audience::Phone(_) | Audience::Lead(_) => view.settings.mode.computer().is_some(),
        };
        let outlook = view.outlook.filter(|_| has_meter && !view.hides_meter)?;
        Some(Gauge(room.read_meter(&outlook)))
    }

    pub fn percent(&self, team: &Team) -> Option<u8> {
        match self.0 {
            Reading::Fresh(chance) | Reading::Stale(chance) => Some(percent::of(chance)[*team]),
            Reading::Awaited => None,
        }
    }

    pub fn is_fresh(&self) -> bool {
        matches!(self.0, Reading::Fresh(_))
    }
}
