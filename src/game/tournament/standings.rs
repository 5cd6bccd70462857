//! A tournament at one instant: its matches, who is up next, and who has won.

use std::sync::Arc;

use serde::Serialize;

use super::{Format, Row};
use crate::game::{Ending, PerTeam, Series, Team, TeamCard, TeamId, Teams};

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub format: Format,
    pub teams: Arc<Teams>,
    pub fixtures: Vec<Fixture>,
    /// The leader first. Empty in a knockout.
    pub table: Vec<Row>,
    pub withdrawn: Vec<TeamId>,
}

/// A match, played or still to come.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fixture {
    /// Its place in the order of play, from 1. A bye has none.
    pub number: Option<usize>,
    /// Counts from 1.
    pub round: usize,
    #[serde(flatten)]
    pub slots: PerTeam<Slot>,
    #[serde(flatten)]
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Team(TeamId),
    WinnerOf(usize),
    Bye,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum Progress {
    Waiting,
    Playing,
    Won {
        winner: Team,
        wins: PerTeam<u8>,
    },
    Walkover {
        winner: Team,
    },
    /// The team in the first slot goes through.
    Bye,
    /// One of its teams withdrew from a round robin.
    StruckOut,
}

/// What the rest of the tournament holds for one team.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect<'a> {
    Playing,
    /// `after` counts the matches before it, with any under way.
    Due {
        fixture: &'a Fixture,
        opponent: Slot,
        after: usize,
    },
    /// A round robin's place so far, from 1, once the team has played all its matches.
    Placed(usize),
    KnockedOut,
    Withdrawn,
    Champion,
}

impl Progress {
    pub(super) fn of(series: &Series) -> Progress {
        match (series.winner(), series.ending()) {
            (None, _) => Progress::Playing,
            (Some(winner), Some(Ending::Walkover)) => Progress::Walkover { winner },
            (Some(winner), _) => Progress::Won { winner, wins: series.wins() },
        }
    }
}

impl Slot {
    pub fn team(self) -> Option<TeamId> {
        match self {
            Slot::Team(team) => Some(team),
            _ => None,
        }
    }
}

impl Fixture {
    /// Once both teams are known.
    pub fn seats(&self) -> Option<PerTeam<TeamId>> {
        Some(PerTeam { a: self.slots.a.team()?, b: self.slots.b.team()? })
    }

    pub fn winner(&self) -> Option<Team> {
        match self.progress {
            Progress::Won { winner, .. } | Progress::Walkover { winner } => Some(winner),
            Progress::Bye => Some(Team::A),
            _ => None,
        }
    }

    fn seat_of(&self, team: TeamId) -> Option<Team> {
        self.slots.seat_of(&Slot::Team(team))
    }
}

impl Standings {
    /// The matches under way or still to be played, in order.
    pub fn remaining(&self) -> Vec<&Fixture> {
        let will_be_walkover =
            |fixture: &Fixture| self.withdrawn.iter().any(|&team| fixture.seat_of(team).is_some());
        let mut remaining: Vec<_> = (self.fixtures.iter())
            .filter(|fixture| matches!(fixture.progress, Progress::Waiting | Progress::Playing))
            .filter(|fixture| !will_be_walkover(fixture))
            .collect();
        remaining.sort_by_key(|fixture| fixture.number);
        remaining
    }

    /// No two teams meet twice.
    pub fn match_between(&self, seats: PerTeam<TeamId>) -> Option<&Fixture> {
        self.fixtures.iter().find(|fixture| fixture.seats() == Some(seats))
    }

    /// The match under way, or else the next to start.
    pub fn current(&self) -> Option<&Fixture> {
        self.remaining().first().copied()
    }

    pub fn champion(&self) -> Option<TeamId> {
        match self.format {
            Format::Knockout => {
                let last = self.fixtures.last()?;
                last.slots[last.winner()?].team()
            }
            Format::RoundRobin => {
                self.table.first().filter(|_| self.current().is_none()).map(|row| row.team)
            }
        }
    }

    pub fn champions_card(&self) -> Option<&TeamCard> {
        self.champion().map(|team| &self.teams[team])
    }

    pub fn prospect(&self, team: TeamId) -> Prospect<'_> {
        if self.withdrawn.contains(&team) {
            return Prospect::Withdrawn;
        }
        if self.champion() == Some(team) {
            return Prospect::Champion;
        }
        for (after, fixture) in self.remaining().into_iter().enumerate() {
            let Some(seat) = fixture.seat_of(team) else { continue };
            return match fixture.progress {
                Progress::Playing => Prospect::Playing,
                _ => Prospect::Due { fixture, opponent: fixture.slots[seat.other()], after },
            };
        }
        let place = self.table.iter().position(|row| row.team == team);
        place.map_or(Prospect::KnockedOut, |place| Prospect::Placed(place + 1))
    }
}
