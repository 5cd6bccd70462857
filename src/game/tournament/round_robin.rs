//! Every team plays every other once. A team that withdraws is struck out with all its results,
//! so that the rest are compared over the same opponents.

use std::cmp::Reverse;

use super::{Fixture, Progress, Row, Slot, Tournament, progress_of};
use crate::game::{PerTeam, Series, TeamId};

/// In the order of play.
pub fn fixtures(tournament: &Tournament, played: &[&Series]) -> Vec<Fixture> {
    let teams = tournament.draw.len();
    let pairs = if teams.is_multiple_of(2) { circle(teams) } else { zigzags(teams) };
    let fixture = |(index, (a, b)): (usize, (usize, usize))| {
        let seats = PerTeam { a: tournament.draw[a], b: tournament.draw[b] };
        let progress = match counts(tournament, seats) {
            true => progress_of(seats, played).unwrap_or(Progress::Waiting),
            false => Progress::StruckOut,
        };
        let slots = PerTeam::from_fn(|seat| Slot::Team(seats[seat]));
        Fixture { number: Some(index + 1), round: index / (teams / 2) + 1, slots, progress }
    };
    pairs.into_iter().enumerate().map(fixture).collect()
}

/// The circle method, for an even number: the last team stays put while the rest turn round it.
fn circle(teams: usize) -> Vec<(usize, usize)> {
    let hub = teams - 1;
    let round = |turn: usize| {
        let with_hub = if turn.is_multiple_of(2) { (turn, hub) } else { (hub, turn) };
        let across = move |step| ((turn + step) % hub, (turn + hub - step) % hub);
        std::iter::once(with_hub).chain((1..teams / 2).map(across))
    };
    (0..hub).flat_map(round).collect()
}

/// For an odd number the circle method gives uneven rests. Walecki's zigzags each visit every team
/// once, and playing every other link of each gives the longest rests possible.
fn zigzags(teams: usize) -> Vec<(usize, usize)> {
    let hub = teams - 1;
    let zigzag = |turn: usize| {
        let stop = move |place: usize| match place % teams {
            0 => hub,
            even if even.is_multiple_of(2) => (turn + even / 2) % hub,
            odd => (turn + hub - odd / 2) % hub,
        };
        (0..teams).map(move |link| (stop(2 * link), stop(2 * link + 1)))
    };
    (0..hub / 2).flat_map(zigzag).collect()
}

/// By matches won; then by matches won among those level, games, hexes, and last by the draw.
pub fn table(tournament: &Tournament, played: &[&Series]) -> Vec<Row> {
    let results = || {
        let counted = played.iter().copied().filter(|series| counts(tournament, series.seats));
        counted.filter(|series| series.winner().is_some())
    };
    let overall: Vec<Row> = tournament.staying().map(|team| row(team, results())).collect();
    let mut table = overall.clone();
    table.sort_by_cached_key(|own| {
        let is_level = |team| overall.iter().any(|row| row.team == team && row.won == own.won);
        let among_level =
            results().filter(|series| is_level(series.seats.a) && is_level(series.seats.b));
        Reverse((own.won, row(own.team, among_level).won, own.games, own.hexes))
    });
    table
}

fn row<'a>(team: TeamId, results: impl Iterator<Item = &'a Series>) -> Row {
    let mut row = Row { team, played: 0, won: 0, games: 0, hexes: 0, points: None };
    for series in results {
        let Some(seat) = series.seat_of(team) else { continue };
        let lead = |score: PerTeam<u8>| i32::from(score[seat]) - i32::from(score[seat.other()]);
        row.played += 1;
        row.won += usize::from(series.winner() == Some(seat));
        row.games += lead(series.wins());
        row.hexes += lead(series.hexes());
    }
    row
}

fn counts(tournament: &Tournament, seats: PerTeam<TeamId>) -> bool {
    tournament.includes(seats.a) && tournament.includes(seats.b)
}
