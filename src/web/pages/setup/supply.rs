//! How the chosen questions measure up to the series.

use std::collections::HashSet;

use super::offer::Offer;
use crate::game::{Labels, Memory};
use crate::library::Prepared;
use crate::web::pages::packs::questions_needed;

#[derive(Default)]
pub struct Supply {
    pub needed: usize,
    pub chosen: usize,
    pub fresh: usize,
    pub reserve: usize,
    pub is_numbered: bool,
    /// The ticked packs of which the other choices leave nothing.
    idle: HashSet<String>,
}

impl Supply {
    pub fn new(
        Prepared { settings, stock }: &Prepared,
        memory: &Memory,
        offers: &[Offer],
    ) -> Supply {
        let mut supply = Supply {
            needed: questions_needed(settings.size, settings.best_of),
            is_numbered: settings.labels == Labels::Numbers,
            ..Supply::default()
        };
        let mut in_play = HashSet::new();
        for stocked in stock.questions().filter(|one| !memory.flagged.contains(&one.id)) {
            if stocked.reserve {
                supply.reserve += 1;
            } else {
                in_play.insert(stocked.id);
                supply.chosen += 1;
                supply.fresh += usize::from(!memory.seen.contains_key(&stocked.id));
            }
        }
        for offer in offers.iter().filter(|offer| settings.questions.packs.contains(&offer.id)) {
            if !offer.pack.questions.iter().any(|question| in_play.contains(&question.id())) {
                supply.idle.insert(offer.id.clone());
            }
        }
        supply
    }

    pub fn leaves_out(&self, offer: &Offer) -> bool {
        self.idle.contains(&offer.id)
    }

    pub fn is_short(&self) -> bool {
        self.chosen < self.needed
    }

    pub fn may_repeat(&self) -> bool {
        self.chosen + self.reserve < self.needed
    }
}
