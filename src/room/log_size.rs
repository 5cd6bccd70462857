//! How long a log may grow, and so how long a saved game can be.
//!
//! Each bound is made from the one before it, so whatever a room can write can be loaded.

use std::ops::Add;

use crate::game::{Entry, MOST_PLAYERS};
use crate::limits::Limits;

/// Time-outs and the computer's moves, which go on in a full log until a person is to act.
const SERVERS_EXTRA: LogSize = LogSize { events: 4_000, bytes: 768 << 10 };
/// Loading takes every player out, unlocks the door and pauses the clock.
const HANDOVER: LogSize = LogSize { events: 2 * MOST_PLAYERS as u64, bytes: 256 << 10 };
/// What a saved game holds around its events.
const ENVELOPE_BYTES: u64 = 1 << 10;

#[derive(Clone, Copy, Debug, Default)]
pub struct LogSize {
    pub events: u64,
    pub bytes: u64,
}

impl LogSize {
    /// As the entries are stored.
    pub(super) fn of(entries: &[Entry]) -> LogSize {
        let length = |entry| serde_json::to_vec(entry).map_or(0, |json| json.len() as u64);
        LogSize { events: entries.len() as u64, bytes: entries.iter().map(length).sum() }
    }

    /// What one player may write in all. No command writes more bytes.
    pub fn share(limits: &Limits) -> LogSize {
        let LogSize { events, bytes } = LogSize::for_host(limits);
        LogSize { events: events / 10, bytes: bytes / 10 }
    }

    /// The last share is the host's.
    pub(super) fn for_players(limits: &Limits) -> LogSize {
        let (all, share) = (LogSize::for_host(limits), LogSize::share(limits));
        LogSize { events: all.events - share.events, bytes: all.bytes - share.bytes }
    }

    pub(super) fn for_host(limits: &Limits) -> LogSize {
        LogSize { events: limits.log_events.into(), bytes: u64::from(limits.log_mb) << 20 }
    }

    pub(super) fn for_server(limits: &Limits) -> LogSize {
        LogSize::for_host(limits) + SERVERS_EXTRA
    }

    pub fn for_loading(limits: &Limits) -> LogSize {
        LogSize::for_server(limits) + HANDOVER
    }

    /// The saved game's, which has a comma after each event.
    pub fn file_bytes(self) -> u64 {
        self.bytes + self.events + ENVELOPE_BYTES
    }

    pub(super) fn exceeds(self, most: LogSize) -> bool {
        self.events > most.events || self.bytes > most.bytes
    }
}

impl Add for LogSize {
    type Output = LogSize;

    fn add(self, more: LogSize) -> LogSize {
        LogSize { events: self.events + more.events, bytes: self.bytes + more.bytes }
    }
}
