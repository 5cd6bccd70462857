//! The one place that reads a clock.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::game::Moment;

/// Never jumps, whatever happens to the system clock: countdowns and logs use this.
pub fn now() -> Moment {
    static START: LazyLock<(Moment, Instant)> = LazyLock::new(|| (wall_clock(), Instant::now()));
    START.0 + START.1.elapsed()
}

/// For dates that people read, and expiry times that other processes read.
pub fn wall_clock() -> Moment {
    Moment::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// By a `strftime` pattern, in the machine's time zone.
pub fn format(moment: Moment, pattern: &str) -> String {
    let timestamp = jiff::Timestamp::from_millisecond(moment.0 as i64).unwrap_or_default();
    timestamp.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(pattern).to_string()
}
