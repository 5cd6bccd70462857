//! The two seats of a series, and a pair of values indexed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two seats that a room's teams take in a series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    A,
    B,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::A, Team::B];

    pub fn other(self) -> Team {
        match self {
            Team::A => Team::B,
            Team::B => Team::A,
        }
    }

    /// The name that the API and the style sheets use.
    pub fn id(self) -> &'static str {
        match self {
            Team::A => "a",
            Team::B => "b",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerTeam<T> {
    pub a: T,
    pub b: T,
}

impl<T> PerTeam<T> {
    pub fn from_fn(mut value: impl FnMut(Team) -> T) -> Self {
        PerTeam { a: value(Team::A), b: value(Team::B) }
    }
}

impl<T: PartialEq> PerTeam<T> {
    pub fn seat_of(&self, value: &T) -> Option<Team> {
        Team::BOTH.into_iter().find(|&seat| self[seat] == *value)
    }
}

impl<T> Index<Team> for PerTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::A => &self.a,
            Team::B => &self.b,
        }
    }
}

impl<T> IndexMut<Team> for PerTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::A => &mut self.a,
            Team::B => &mut self.b,
        }
    }
}
