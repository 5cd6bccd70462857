//! Who meets whom when all tables play at once.

use std::collections::HashSet;

use super::{Tournament, swiss};
use crate::game::{PerTeam, TeamId};

/// The places in the table that are still to be paired, one bit each.
type Places = u64;

impl Tournament {
    /// The next round's boards, the leaders' first, and its bye.
    pub(in crate::game) fn pair_next_round(&self) -> (Vec<PerTeam<TeamId>>, Option<TeamId>) {
        let mut teams = Vec::from_iter(swiss::table(self).iter().map(|row| row.team));
        let byes = |team| self.rounds.iter().filter(|round| round.bye == Some(team)).count();
        let lowest_with_fewest = (0..teams.len()).rev().min_by_key(|&place| byes(teams[place]));
        let bye = lowest_with_fewest.filter(|_| teams.len() % 2 == 1).map(|it| teams.remove(it));

        let duels = self.rounds.iter().flat_map(|round| &round.duels);
        let played = Vec::from_iter(duels.map(|duel| duel.now.seats));
        let meetings = |one, other| {
            let has_both = |it: &&PerTeam<_>| it.seat_of(&one).and(it.seat_of(&other)).is_some();
            played.iter().filter(has_both).count()
        };
        let with_each = |&one| teams.iter().map(|&other| meetings(one, other)).collect();
        let first_picks = |team| played.iter().filter(|seats| seats.a == team).count();
        let seat = |(higher, lower): (usize, usize)| {
            let (a, b) = (teams[higher], teams[lower]);
            if first_picks(b) < first_picks(a) { PerTeam { a: b, b: a } } else { PerTeam { a, b } }
        };
        (closest_pairs(teams.iter().map(with_each).collect()).into_iter().map(seat).collect(), bye)
    }
}

/// With as few rematches as can be, each place from the top meets the nearest below it.
/// `meetings` says how often each place has met each other.
fn closest_pairs(meetings: Vec<Vec<usize>>) -> Vec<(usize, usize)> {
    let everyone = (1 << meetings.len()) - 1;
    let mut search = Search { meetings, dead_ends: HashSet::new() };
    let mut pairs =
        (0..).find_map(|rematches| search.pair(everyone, rematches)).unwrap_or_default();
    pairs.reverse();
    pairs
}

struct Search {
    meetings: Vec<Vec<usize>>,
    dead_ends: HashSet<(Places, usize)>,
}

impl Search {
    /// The lowest pair first.
    fn pair(&mut self, waiting: Places, rematches: usize) -> Option<Vec<(usize, usize)>> {
        if waiting == 0 {
            return Some(Vec::new());
        }
        if !self.dead_ends.insert((waiting, rematches)) {
            return None;
        }
        let top = waiting.trailing_zeros() as usize;
        let mut below = (top + 1..self.meetings.len()).filter(|place| waiting >> place & 1 == 1);
        below.find_map(|other| {
            let left = rematches.checked_sub(self.meetings[top][other])?;
            let mut pairs = self.pair(waiting & !(1 << top | 1 << other), left)?;
            pairs.push((top, other));
            Some(pairs)
        })
    }
}
