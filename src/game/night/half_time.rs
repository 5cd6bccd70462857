//! A break in the evening. It lasts until the host ends it: its countdown only signals.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Invalid, Moment};

#[derive(Clone, Debug, PartialEq)]
pub struct HalfTime {
    pub message: String,
    pub length: Duration,
    pub ends: Moment,
}

impl HalfTime {
    pub(super) fn new(message: &str, minutes: Minutes, now: Moment) -> HalfTime {
        let length = Duration::from_secs(60 * u64::from(minutes.0));
        HalfTime { message: message.to_owned(), length, ends: now + length }
    }

    pub fn left(&self, now: Moment) -> Duration {
        self.ends.since(now).min(self.length)
    }
}

/// The length of a break: 1 to 120 minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Minutes(u8);

impl Default for Minutes {
    fn default() -> Minutes {
        Minutes(10)
    }
}

impl TryFrom<i64> for Minutes {
    type Error = Invalid;

    fn try_from(minutes: i64) -> Result<Minutes, Invalid> {
        match u8::try_from(minutes) {
            Ok(minutes @ 1..=120) => Ok(Minutes(minutes)),
            _ => Err(Invalid::Minutes { given: minutes }),
        }
    }
}
