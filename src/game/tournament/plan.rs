//! What a host asks for when setting a tournament up.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Invalid, Name};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "PlanFields")]
pub struct Plan(PlanFields);

/// A plan before it has been checked.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct PlanFields {
    pub format: Format,
    pub teams: Vec<Name>,
    /// The teams are listed strongest first, rather than drawn by lot.
    pub seeded: bool,
    /// Only when all tables play at once.
    pub rounds: Option<Rounds>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
    /// All tables at once.
    Swiss,
}

impl Format {
    /// How many teams can play it.
    pub fn teams(self) -> RangeInclusive<usize> {
        match self {
            Format::Knockout | Format::RoundRobin => 3..=16,
            Format::Swiss => 3..=32,
        }
    }

    /// Where tables found their own teams, a draw may begin with none.
    pub fn can_draw(self, teams: usize) -> bool {
        self.teams().contains(&teams) || (self == Format::Swiss && teams < *self.teams().start())
    }

    pub(in crate::game) fn wrong_count(self, given: usize) -> Invalid {
        let (fewest, most) = self.teams().into_inner();
        Invalid::TeamCount { fewest, most, given }
    }
}

impl Plan {
    pub fn fields(&self) -> &PlanFields {
        &self.0
    }
}

impl TryFrom<PlanFields> for Plan {
    type Error = Invalid;

    fn try_from(mut fields: PlanFields) -> Result<Plan, Invalid> {
        let PlanFields { format, ref teams, rounds, .. } = fields;
        if !format.can_draw(teams.len()) {
            return Err(format.wrong_count(teams.len()));
        }
        for (place, name) in teams.iter().enumerate() {
            if teams[..place].iter().any(|earlier| earlier.folded() == name.folded()) {
                return Err(Invalid::TwinTeams { name: name.to_string() });
            }
        }
        fields.rounds = (format == Format::Swiss).then(|| rounds.unwrap_or_default());
        Ok(Plan(fields))
    }
}

/// How many rounds all the tables play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Rounds(u8);

impl Rounds {
    pub const MOST: u8 = 12;

    pub fn new(count: usize) -> Option<Rounds> {
        Rounds::try_from(i64::try_from(count).ok()?).ok()
    }

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl Default for Rounds {
    fn default() -> Rounds {
        Rounds(3)
    }
}

impl TryFrom<i64> for Rounds {
    type Error = Invalid;

    fn try_from(given: i64) -> Result<Rounds, Invalid> {
        match u8::try_from(given) {
            Ok(rounds @ 1..=Rounds::MOST) => Ok(Rounds(rounds)),
            _ => Err(Invalid::Rounds { most: Rounds::MOST, given }),
        }
    }
}
