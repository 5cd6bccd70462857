//! Leaves no trace on the disk of what has been deleted.

use std::time::Duration;

use rusqlite::Connection;

use super::{Result, Store, StoreError};

/// Every room waits while the file is rewritten, so a larger one is only overwritten in place.
const LARGEST_TO_REWRITE: u64 = 32 * 1024 * 1024;
/// Less than the writer will wait for this connection.
const WAIT_FOR_READERS: Duration = Duration::from_secs(3);

impl Store {
    /// Clears deleted rows' last traces from the disk. False if a long read, such as a backup, is
    /// still using them.
    ///
    /// `secure_delete` zeroes the rows themselves. That leaves old pages in the write-ahead log,
    /// and stray copies from when SQLite moved rows between pages.
    pub async fn scrub(&self) -> Result<bool> {
        let path = self.0.path.clone();
        let scrub = move || {
            let db = Connection::open(path)?;
            db.busy_timeout(WAIT_FOR_READERS)?;
            let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
            if db.query_row(size, [], |row| row.get::<_, u64>(0))? <= LARGEST_TO_REWRITE {
                db.execute_batch("VACUUM")?;
            }
            let was_blocked: bool =
                db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
            Ok(!was_blocked)
        };
        tokio::task::spawn_blocking(scrub).await.map_err(|_| StoreError::Closed)?
    }
}
