//! What everyone may know about the evening as a whole.

use std::sync::Arc;

use crate::game::tournament::Standings;
use crate::game::{Ending, HalfTime, Night, PerTeam, Series, Team, TeamId};

#[derive(Clone, Debug)]
pub struct EveningView {
    pub half_time: Option<HalfTime>,
    pub standings: Option<Arc<Standings>>,
    /// The screen has left the board for the bracket or the table.
    pub shows_standings: bool,
    pub can_draw: bool,
    /// The last series is history: there have been new teams or a new draw since.
    pub has_moved_on: bool,
    /// The teams that players may be in.
    pub taking_part: Vec<TeamId>,
    /// The tournament's teams as drawn, less any that left before it began.
    pub entrants: Vec<TeamId>,
    /// Who won the series. When it was cut short, that need not be who won the board.
    pub series_winner: Option<Team>,
    pub ending: Option<Ending>,
    /// Claimed in all the games of the series.
    pub hexes: PerTeam<u8>,
    /// Who would win if the series ended now, and on what.
    pub leader: Option<(Team, Ending)>,
}

impl EveningView {
    pub(super) fn of(night: &Night) -> EveningView {
        let series = night.series();
        EveningView {
            half_time: night.half_time.clone(),
            standings: night.standings().map(Arc::new),
            shows_standings: night.shows_standings(),
            has_moved_on: night.has_moved_on(),
            can_draw: night.can_draw(),
            taking_part: night.teams.ids().filter(|&team| night.is_taking_part(team)).collect(),
            entrants: night.entrants(),
            series_winner: series.and_then(Series::winner),
            ending: series.and_then(Series::ending),
            hexes: series.map(Series::hexes).unwrap_or_default(),
            leader: series.and_then(Series::leader),
        }
    }
}
