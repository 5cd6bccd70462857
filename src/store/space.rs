//! Keeps the write-ahead log from taking the last of a nearly full disk.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::soundness::{length_of, log_of};

/// With this much free, the log is left to its usual rare checkpoints.
const PLENTY: u64 = 256 << 20;
/// More than any commit takes, but for that of a long saved game.
const NEXT_COMMIT: u64 = 2 << 20;

/// Folding the log in can grow the database by as much as the log holds, so it cannot wait until
/// the disk is full.
pub(super) fn make_room(database: &Path) {
    let free = free_for(database);
    if free < PLENTY && free < length_of(&log_of(database)) + NEXT_COMMIT {
        reclaim(database);
    }
}

/// Gives the log's space back, if it can.
pub(super) fn reclaim(database: &Path) {
    if let Err(error) = checkpoint(database) {
        tracing::warn!("the database's log could not be folded in: {error}");
    }
}

/// Folds the log into the database, and empties it.
pub(super) fn checkpoint(database: &Path) -> rusqlite::Result<()> {
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::from_millis(200))?;
    connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
}

/// A limit on the size of a file stops the log as a full disk does.
fn free_for(database: &Path) -> u64 {
    let free = fs4::available_space(database).unwrap_or(u64::MAX);
    #[cfg(unix)]
    let free = free.min(rlimit::Resource::FSIZE.get_soft().unwrap_or(u64::MAX));
    free
}
