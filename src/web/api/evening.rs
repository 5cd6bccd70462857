//! A room's tournament and its break, as JSON.

use serde::Serialize;

use crate::game::tournament::{Fixture, Format, Row};
use crate::game::view::ScreenView;
use crate::game::{Ending, Name, PerTeam, Team, TeamId};
use crate::time;

#[derive(Serialize)]
pub struct EveningView<'a> {
    seats: PerTeam<TeamId>,
    series_winner: Option<Team>,
    ended_by: Option<Ending>,
    half_time: Option<HalfTimeView<'a>>,
    tournament: Option<TournamentView<'a>>,
}

#[derive(Serialize)]
struct HalfTimeView<'a> {
    message: &'a str,
    left_ms: u128,
}

#[derive(Serialize)]
struct TournamentView<'a> {
    format: Format,
    /// A team's id is its place in this list.
    teams: Vec<&'a Name>,
    withdrawn: &'a [TeamId],
    matches: &'a [Fixture],
    current: Option<usize>,
    table: &'a [Row],
    champion: Option<TeamId>,
    on_screen: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
}

impl EveningView<'_> {
    pub fn of(screen: &ScreenView) -> EveningView<'_> {
        let evening = &screen.evening;
        let half_time = evening.half_time.as_ref().map(|half_time| HalfTimeView {
            message: &half_time.message,
            left_ms: half_time.left(time::now()).as_millis(),
        });
        let tournament = evening.standings.as_deref().map(|standings| TournamentView {
            format: standings.format,
            teams: screen.teams.iter().take(teams_listed(screen)).map(|card| &card.name).collect(),
            withdrawn: &standings.withdrawn,
            matches: &standings.fixtures,
            current: standings.current().and_then(|fixture| fixture.number),
            table: &standings.table,
            champion: standings.champion(),
            on_screen: evening.shows_standings,
            rounds: standings.schedule.map(|schedule| schedule.planned),
        });
        EveningView {
            seats: screen.seats,
            series_winner: evening.series_winner,
            ended_by: evening.ending,
            half_time,
            tournament,
        }
    }
}

/// A room begins with two teams, which are none of a tournament whose tables found their own.
fn teams_listed(screen: &ScreenView) -> usize {
    let Some(standings) = screen.evening.standings.as_ref().filter(|_| screen.is_all_tables())
    else {
        return usize::MAX;
    };
    let teams = screen.evening.taking_part.iter().chain(&standings.withdrawn);
    teams.max().map_or(0, |last| usize::from(last.0) + 1)
}
