//! Tournaments. Only the draw and the withdrawals are kept: the rest is worked out from the series
//! or the rounds played, so an undo or an amendment corrects the bracket by itself.

mod knockout;
mod pairing;
mod plan;
mod round_robin;
mod standings;
mod swiss;

use std::ops::Range;
use std::sync::Arc;

pub use plan::{Format, Plan, PlanFields, Rounds};
pub use standings::{Fixture, Progress, Prospect, Row, Schedule, Slot, Standings};

use super::log::{OutOfPlace, require};
use super::{PerTeam, Round, Series, TeamId, Teams};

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
    /// When all tables play at once, it has these in place of series.
    pub rounds: Vec<Arc<Round>>,
    pub planned: Option<Rounds>,
}

impl Tournament {
    pub(super) fn new(
        format: Format,
        draw: &[TeamId],
        rounds: Option<Rounds>,
        first_series: usize,
        teams: Arc<Teams>,
    ) -> Result<Tournament, OutOfPlace> {
        let is_new = |(place, team)| !draw[..place].contains(team);
        require(format.can_draw(draw.len()), OutOfPlace::DrawSize)?;
        require(draw.iter().enumerate().all(is_new), OutOfPlace::TeamDrawnTwice)?;
        Ok(Tournament {
            format,
            draw: draw.to_vec(),
            withdrawn: Vec::new(),
            teams,
            series: first_series..usize::MAX,
            rounds: Vec::new(),
            planned: (format == Format::Swiss).then(|| rounds.unwrap_or_default()),
        })
    }

    /// The teams that have not withdrawn, in the order drawn.
    pub fn staying(&self) -> impl Iterator<Item = TeamId> {
        self.draw.iter().copied().filter(|team| !self.withdrawn.contains(team))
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
            Format::Swiss => (swiss::fixtures(self), swiss::table(self)),
        };
        let (teams, withdrawn) = (self.teams.clone(), self.withdrawn.clone());
        let begun = self.rounds.len();
        let schedule = self.planned.map(|planned| Schedule { begun, planned: planned.count() });
        Standings { format: self.format, teams, fixtures, table, withdrawn, schedule }
    }
}

/// No two teams meet twice, so the seats are enough to find a match's series.
fn progress_of(seats: PerTeam<TeamId>, played: &[&Series]) -> Option<Progress> {
    played.iter().find(|series| series.seats == seats).map(|series| Progress::of(series))
}
