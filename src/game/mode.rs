//! Who runs a game: a host, the teams themselves, or one team and the computer.

use serde::{Deserialize, Serialize};

use super::computer::{SEAT, Skill};
use super::{Invalid, Team};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "ModeFields", into = "ModeFields")]
pub enum Mode {
    #[default]
    Hosted,
    /// The judge and the clock run the game, and whoever set it up may play.
    NoHost,
    /// With no host, and the computer in the second seat.
    Computer(Skill),
}

/// A mode as logs and the API hold it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ModeFields {
    no_host: bool,
    computer: Option<Skill>,
}

impl Mode {
    /// Whether someone sees the answers and rules on them.
    pub fn has_host(self) -> bool {
        self == Mode::Hosted
    }

    pub fn computer(self) -> Option<Skill> {
        match self {
            Mode::Computer(skill) => Some(skill),
            Mode::Hosted | Mode::NoHost => None,
        }
    }

    pub fn is_computer(self, seat: Team) -> bool {
        self.computer().is_some() && seat == SEAT
    }

    /// The team that rules on `team`'s doubtful answer, unless a host does. The computer knows no
    /// better than the judge, so those who play it are on their honour.
    pub fn referee_of(self, team: Team) -> Option<Team> {
        match self {
            Mode::Hosted => None,
            _ if self.is_computer(team.other()) => Some(team),
            _ => Some(team.other()),
        }
    }
}

impl TryFrom<ModeFields> for Mode {
    type Error = Invalid;

    fn try_from(fields: ModeFields) -> Result<Mode, Invalid> {
        match (fields.no_host, fields.computer) {
            (false, None) => Ok(Mode::Hosted),
            (true, None) => Ok(Mode::NoHost),
            (true, Some(skill)) => Ok(Mode::Computer(skill)),
            (false, Some(_)) => Err(Invalid::ComputerWithHost),
        }
    }
}

impl From<Mode> for ModeFields {
    fn from(mode: Mode) -> ModeFields {
        ModeFields { no_host: !mode.has_host(), computer: mode.computer() }
    }
}
