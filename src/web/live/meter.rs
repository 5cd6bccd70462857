//! The win-chance meter, as the live pages show it.

use super::audience::Audience;
use super::show::Show;
use crate::game::Team;
use crate::room::{Reading, Room};
use crate::web::percent;

pub struct Gauge(Reading);

impl Gauge {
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

impl<'a> Show<'a> {
    /// Screens have a meter. So do phones against the computer, where there may be no screen.
    pub fn with_meter(mut self, room: &Room, audience: Audience) -> Show<'a> {
        let has_meter = match audience {
            // The finale's story takes its place.
            Audience::Screen | Audience::OneScreen => self.view.story.is_none(),
            Audience::Console => false,
            Audience::Phone(_) | Audience::Lead(_) => self.view.settings.computer.is_some(),
        };
        let outlook = self.view.outlook.filter(|_| has_meter && !self.view.hides_meter);
        self.meter = outlook.map(|outlook| Gauge(room.read_meter(&outlook)));
        self
    }
}
