//! A value that no game could use.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "invalid")]
pub enum Invalid {
    Size { given: i64 },
    Cell { given: String },
    BestOf { given: i64 },
    Seconds { given: i64 },
    Minutes { given: i64 },
    Rounds { most: u8, given: i64 },
    Difficulty { given: i64 },
    EmptyName,
    LongName { most: usize, length: usize },
    TeamCount { fewest: usize, most: usize, given: usize },
    TwinTeams { name: String },
    ComputerWithHost,
}

impl Invalid {
    /// The value that stopped a deserializer, from that error's text.
    pub fn carried_by(error: &str) -> Option<Invalid> {
        serde_json::Deserializer::from_str(error).into_iter().next()?.ok()
    }
}

/// Serde keeps only an error's text, so the facts travel in it as JSON.
impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
