//! A seeded bracket. Byes fall in the first round only, to the first teams in the draw.

use super::{Fixture, Progress, Slot, Tournament, progress_of};
use crate::game::{PerTeam, Series, TeamId};

/// Round by round, from the top of the bracket down.
pub fn fixtures(tournament: &Tournament, played: &[&Series]) -> Vec<Fixture> {
    let seed = |seed: usize| tournament.draw.get(seed).copied().map_or(Slot::Bye, Slot::Team);
    // Each slot comes with the number of the match that feeds it, which its team must rest from.
    let mut slots: Vec<(Slot, Option<usize>)> =
        seeds(tournament.draw.len()).into_iter().map(|place| (seed(place), None)).collect();
    let mut fixtures = Vec::new();
    let mut numbers = 1..;
    for round in 1..=slots.len().ilog2() as usize {
        let pairs = slots.as_chunks::<2>().0;
        let mut this_round: Vec<_> =
            pairs.iter().map(|[a, b]| fixture(tournament, round, a.0, b.0, played)).collect();
        let mut best_rested_first: Vec<_> = this_round.iter_mut().zip(pairs).collect();
        best_rested_first.sort_by_key(|(_, [a, b])| a.1.max(b.1));
        for (fixture, _) in best_rested_first {
            if fixture.progress != Progress::Bye {
                fixture.number = numbers.next();
            }
        }
        slots = this_round.iter().map(|fixture| (going_on(fixture), fixture.number)).collect();
        fixtures.append(&mut this_round);
    }
    fixtures
}

/// The first seed faces the last, and the top two can meet only in the final.
fn seeds(teams: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < teams {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

fn fixture(tournament: &Tournament, round: usize, a: Slot, b: Slot, played: &[&Series]) -> Fixture {
    let mut fixture =
        Fixture { number: None, round, slots: PerTeam { a, b }, progress: Progress::Waiting };
    if b == Slot::Bye {
        fixture.progress = Progress::Bye;
    } else if let Some(seats) = fixture.seats() {
        fixture.progress = progress_of(seats, played)
            .or_else(|| walkover(tournament, seats))
            .unwrap_or(Progress::Waiting);
    }
    fixture
}

/// When both have left, the one that stayed longer goes through: it may have played on since.
fn walkover(tournament: &Tournament, seats: PerTeam<TeamId>) -> Option<Progress> {
    let first_to_leave = tournament.withdrawn.iter().find_map(|team| seats.seat_of(team))?;
    Some(Progress::Walkover { winner: first_to_leave.other() })
}

fn going_on(fixture: &Fixture) -> Slot {
    match fixture.winner() {
        Some(seat) => fixture.slots[seat],
        None => Slot::WinnerOf(fixture.number.unwrap_or_default()),
    }
}
