//! Tournaments. Only the draw and the withdrawals are kept: the rest is worked out from the series
//! played, so an undo or an amendment corrects the bracket by itself.

mod knockout;
mod plan;
mod round_robin;
mod standings;

use std::ops::Range;
use std::sync::Arc;

pub use plan::{Entrants, Format, Plan};
pub use round_robin::Row;
pub use standings::{Fixture, Progress, Prospect, Slot, Standings};

use super::log::{OutOfPlace, require};
use super::{PerTeam, Series, TeamId, Teams};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub format: Format,
    /// The first seed first.
    pub draw: Vec<TeamId>,
    /// In the order in which they left.
    pub withdrawn: Vec<TeamId>,
    /// Its own copy, which nothing changes once it has a champion.
    pub teams: Arc<Teams>,
    /// Which of the night's series are its matches. It has no end until something else follows.
    pub series: Range<usize>,
}

impl Tournament {
    pub(super) fn new(
        format: Format,
        draw: &[TeamId],
        first_series: usize,
        teams: Arc<Teams>,
    ) -> Result<Tournament, OutOfPlace> {
        let is_new = |(place, team)| !draw[..place].contains(team);
        require(Entrants::COUNT.contains(&draw.len()), OutOfPlace::DrawSize)?;
        require(draw.iter().enumerate().all(is_new), OutOfPlace::TeamDrawnTwice)?;
        let series = first_series..usize::MAX;
        Ok(Tournament { format, draw: draw.to_vec(), withdrawn: Vec::new(), teams, series })
    }

    /// Whether `team` was drawn and has not withdrawn.
    pub fn includes(&self, team: TeamId) -> bool {
        self.draw.contains(&team) && !self.withdrawn.contains(&team)
    }

    /// `played` holds this tournament's series only.
    pub(super) fn standings(&self, played: &[&Series]) -> Standings {
        let (fixtures, table) = match self.format {
            Format::Knockout => (knockout::fixtures(self, played), Vec::new()),
            Format::RoundRobin => {
                let fixtures = round_robin::fixtures(self, played);
                let table = round_robin::table(self, played);
                (fixtures, table)
            }
        };
        let (teams, withdrawn) = (self.teams.clone(), self.withdrawn.clone());
        Standings { format: self.format, teams, fixtures, table, withdrawn }
    }
}

/// No two teams meet twice, so the seats are enough to find a match's series.
fn progress_of(seats: PerTeam<TeamId>, played: &[&Series]) -> Option<Progress> {
    played.iter().find(|series| series.seats == seats).map(|series| Progress::of(series))
}
