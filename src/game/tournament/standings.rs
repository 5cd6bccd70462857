//! A tournament at one instant: its matches, who is up next, and who has won.

use std::sync::Arc;

use serde::Serialize;

use super::Format;
use crate::game::{Ending, PerTeam, Series, Team, TeamCard, TeamId, Teams};

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub format: Format,
    pub teams: Arc<Teams>,
    pub fixtures: Vec<Fixture>,
    /// The leader first. Empty in a knockout.
    pub table: Vec<Row>,
    pub withdrawn: Vec<TeamId>,
    /// Only when all tables play at once.
    pub schedule: Option<Schedule>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub begun: usize,
    pub planned: usize,
}

/// A team's line in the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    pub team: TeamId,
    pub played: usize,
    pub won: usize,
    /// Games won, less games lost.
    pub games: i32,
    /// Hexes claimed, less hexes conceded.
    pub hexes: i32,
    /// Its right answers, when all tables play at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<usize>,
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
    /// Its place in the table, from 1, while it has no match to play.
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

    /// Whether its tables all play at once, and have begun to.
    pub fn has_rounds(&self) -> bool {
        self.schedule.is_some_and(|schedule| schedule.begun > 0)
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
            Format::Swiss => {
                let Schedule { begun, planned } = self.schedule?;
                let has_no_more = begun >= planned || (begun > 0 && self.table.len() < 2);
                self.table
                    .first()
                    .filter(|_| has_no_more && self.current().is_none())
                    .map(|it| it.team)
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
