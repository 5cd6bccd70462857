//! What a host asks for when setting a tournament up.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Invalid, Name};

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Plan {
    #[serde(default)]
    pub format: Format,
    pub teams: Entrants,
    /// The teams are listed strongest first, rather than drawn by lot.
    #[serde(default)]
    pub seeded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
}

impl Format {
    pub fn matches(self, teams: usize) -> usize {
        match self {
            Format::Knockout => teams.saturating_sub(1),
            Format::RoundRobin => teams * teams.saturating_sub(1) / 2,
        }
    }
}

/// The names of 3 to 16 teams, no two alike.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<Name>")]
pub struct Entrants(Vec<Name>);

impl Entrants {
    pub const COUNT: RangeInclusive<usize> = 3..=16;

    pub fn names(&self) -> &[Name] {
        &self.0
    }

    pub(in crate::game) fn check_count(given: usize) -> Result<(), Invalid> {
        let (fewest, most) = Entrants::COUNT.into_inner();
        Entrants::COUNT.contains(&given).then_some(()).ok_or(Invalid::TeamCount {
            fewest,
            most,
            given,
        })
    }
}

impl TryFrom<Vec<Name>> for Entrants {
    type Error = Invalid;

    fn try_from(names: Vec<Name>) -> Result<Entrants, Invalid> {
        Entrants::check_count(names.len())?;
        for (place, name) in names.iter().enumerate() {
            if names[..place].iter().any(|earlier| earlier.folded() == name.folded()) {
                return Err(Invalid::TwinTeams { name: name.to_string() });
            }
        }
        Ok(Entrants(names))
    }
}
