//! The one place that reads a clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::game::Moment;

struct Start {
    wall: Moment,
    /// Runs on while the machine sleeps.
    steady: boot_time::Instant,
    /// Stops while the machine sleeps, except on Windows.
    awake: Instant,
}

static START: LazyLock<Start> = LazyLock::new(|| Start {
    wall: wall_clock(),
    awake: Instant::now(),
    steady: boot_time::Instant::now(),
});

/// Counts the time that really passes, asleep too, whatever the system clock is set to.
/// Countdowns and logs use this.
pub fn now() -> Moment {
    START.wall + START.steady.elapsed()
}

/// How much of that time the machine has spent asleep. A reading may fall short, but never over.
pub fn asleep() -> Duration {
    START.steady.elapsed().saturating_sub(START.awake.elapsed())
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
