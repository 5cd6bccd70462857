//! Chooses labels by the questions behind them. Each free hex needs a question of its own.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Label;
use super::pool::{Freshness, Grade, Level, Pool};
use crate::game::Moment;

/// What the labels are wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    NewBoard,
    /// A hex needs a spare question too.
    Paper,
    /// How long ago a question was met is no reason to change a label.
    MidGame,
}

/// How well a label would serve a hex, whichever team picks it. The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// For the team that it serves worse.
    pub grade: Grade,
    other_teams_grade: Grade,
    spare: Option<Grade>,
    met_lately: bool,
}

/// Every label that has a question left, in order.
pub struct Offers<'a>(Vec<Offer<'a>>);

struct Offer<'a> {
    label: &'a Label,
    /// For each level in play, its questions from the best: a grade, and whether it was met lately.
    queues: Vec<Vec<(Grade, bool)>>,
    needs_spares: bool,
    free_hexes: usize,
    is_on_claimed_hex: bool,
}

impl<'a> Offers<'a> {
    /// This reads the whole pool, so it is not for every command.
    pub fn survey(pool: &Pool<'a>, levels: &[Level], occasion: Occasion) -> Offers<'a> {
        let midway = |level| (occasion != Occasion::MidGame).then(|| pool.midway(level)).flatten();
        let levels: Vec<_> = levels.iter().map(|&level| (level, midway(level))).collect();
        let offer = |label: &'a Label| {
            let queue = |&(level, midway): &(Level, Option<Moment>)| {
                let ranks = pool.under(label).map(|stocked| pool.rank(stocked, level));
                let mut queue: Vec<_> =
                    ranks.map(|(grade, met)| (grade, midway.is_some() && met > midway)).collect();
                queue.sort_unstable();
                queue
            };
            Offer {
                label,
                queues: levels.iter().map(queue).collect(),
                needs_spares: occasion == Occasion::Paper,
                free_hexes: 0,
                is_on_claimed_hex: false,
            }
        };
        Offers(
            pool.labels().filter(|label| pool.under(label).next().is_some()).map(offer).collect(),
        )
    }

    /// Notes a hex that has its label already.
    pub fn note(&mut self, label: &Label, is_free: bool) {
        if let Some(offer) = self.find(label) {
            offer.free_hexes += usize::from(is_free);
            offer.is_on_claimed_hex |= !is_free;
        }
    }

    /// Takes `label` off a free hex, and says how well it served. `None` if it has run dry.
    pub fn lift(&mut self, label: &Label) -> Option<Fit> {
        let offer = self.find(label)?;
        offer.free_hexes = offer.free_hexes.saturating_sub(1);
        Some(offer.fit())
    }

    /// How well the next label taken would serve.
    pub fn best(&self) -> Option<Fit> {
        self.0.iter().map(Offer::fit).min()
    }

    /// A label for one more free hex: of those that fit best, one that is not on the board yet.
    pub fn take(&mut self, rng: &mut dyn Rng) -> Option<Label> {
        let standing = |offer: &Offer| (offer.fit(), offer.is_on_board());
        let best = self.0.iter().map(standing).min()?;
        let finalists: Vec<_> = self.0.iter().filter(|offer| standing(offer) == best).collect();
        let chosen = match best {
            (_, true) => least_crowded(finalists, rng)?,
            // Squared, since a board takes nearly every letter, and must still leave out the rarest.
            (_, false) => finalists.choose_weighted(rng, |it| (it.depth() as f64).powi(2)).ok()?,
        };
        let label = chosen.label.clone();
        self.note(&label, true);
        Some(label)
    }

    fn find(&mut self, label: &Label) -> Option<&mut Offer<'a>> {
        let index = self.0.binary_search_by_key(&label, |offer| offer.label).ok()?;
        self.0.get_mut(index)
    }
}

/// Repeats go where there are most questions to a hex, so that no letter is left over at the end.
fn least_crowded<'o, 'a>(
    mut offers: Vec<&'o Offer<'a>>,
    rng: &mut dyn Rng,
) -> Option<&'o Offer<'a>> {
    let room = |offer: &Offer| offer.depth() as f64 / (offer.free_hexes + 1) as f64;
    let most = offers.iter().map(|offer| room(offer)).reduce(f64::max)?;
    offers.retain(|offer| room(offer) >= most);
    offers.choose(rng).copied()
}

impl Offer<'_> {
    /// For one more hex, which queues behind those that it has.
    fn fit(&self) -> Fit {
        let none_left = (Grade::best(Freshness::NoneLeft), false);
        let at = |queue: Option<&Vec<_>>, place: usize| {
            queue.and_then(|queue| queue.get(place)).copied().unwrap_or(none_left)
        };
        let (first, last) = (self.queues.first(), self.queues.last());
        let (one, other) = (at(first, self.free_hexes), at(last, self.free_hexes));
        Fit {
            grade: one.0.max(other.0),
            other_teams_grade: one.0.min(other.0),
            spare: self.needs_spares.then(|| at(first, 2 * self.free_hexes + 1).0),
            met_lately: one.1 || other.1,
        }
    }

    /// How many of its questions are at least as good as the one that one more hex would get.
    /// Labels with none to spare all count as 1, so that the hexes left over spread evenly.
    fn depth(&self) -> usize {
        let depth = |queue: &Vec<_>| match queue.get(self.free_hexes) {
            Some(next) => queue.partition_point(|question| question <= next),
            None => 1,
        };
        self.queues.iter().map(depth).min().unwrap_or(1)
    }

    fn is_on_board(&self) -> bool {
        self.free_hexes > 0 || self.is_on_claimed_hex
    }
}
