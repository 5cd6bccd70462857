//! The results when all tables play at once. A team that withdraws leaves the table, and its
//! opponents keep what they won from it.

use std::cmp::Reverse;

use super::{Fixture, Progress, Row, Slot, Tournament};
use crate::game::{Duel, PerTeam, Round, TeamId};

/// Each round's boards, then its bye.
pub fn fixtures(tournament: &Tournament) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    let mut numbers = 1..;
    for (played, round) in tournament.rounds.iter().zip(1..) {
        for duel in &played.duels {
            let slots = PerTeam::from_fn(|seat| Slot::Team(duel.now.seats[seat]));
            let progress = progress(played, duel);
            fixtures.push(Fixture { number: numbers.next(), round, slots, progress });
        }
        let alone = |team| PerTeam { a: Slot::Team(team), b: Slot::Bye };
        let bye = |slots| Fixture { number: None, round, slots, progress: Progress::Bye };
        fixtures.extend(played.bye.map(alone).map(bye));
    }
    fixtures
}

/// By boards won, then points, then hexes, then the draw.
pub fn table(tournament: &Tournament) -> Vec<Row> {
    let mut table = Vec::from_iter(tournament.staying().map(|team| row(team, tournament)));
    table.sort_by_key(|row| Reverse((row.won, row.points, row.hexes)));
    table
}

fn progress(round: &Round, duel: &Duel) -> Progress {
    match round.winner_of(duel) {
        None => Progress::Playing,
        Some(winner) if duel.is_walkover() => Progress::Walkover { winner },
        Some(winner) => {
            Progress::Won { winner, wins: PerTeam::from_fn(|seat| u8::from(seat == winner)) }
        }
    }
}

fn row(team: TeamId, tournament: &Tournament) -> Row {
    let points = tournament.rounds.iter().map(|round| round.points(team)).sum();
    let mut row = Row { team, played: 0, won: 0, games: 0, hexes: 0, points: Some(points) };
    for round in &tournament.rounds {
        let mut has_won = (round.bye == Some(team)).then_some(true);
        if let Some((board, seat)) = round.place_of(team) {
            let (duel, hexes) = (&round.duels[board], round.duels[board].now.hexes());
            row.hexes += i32::from(hexes[seat]) - i32::from(hexes[seat.other()]);
            has_won = round.winner_of(duel).map(|winner| winner == seat);
        }
        if let Some(has_won) = has_won {
            row.played += 1;
            row.won += usize::from(has_won);
            row.games += if has_won { 1 } else { -1 };
        }
    }
    row
}
