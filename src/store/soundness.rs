//! Looks for damage in a database, and writes nothing.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::open_error::{Damage, OpenError};

/// A larger file is only sampled, so that starting takes no longer as the data grows.
const CHECKED_WHOLE_UP_TO: u64 = 4 << 20;

/// Comes before SQLite sees the file, as it takes an empty one for new and deletes its log.
pub(super) fn check_length(path: &Path) -> Result<(), OpenError> {
    const SMALLEST_PAGE: u64 = 512;
    if length_of(path) < SMALLEST_PAGE {
        return Err(OpenError::Damaged(path.to_owned(), Damage::NoHeader));
    }
    Ok(())
}

pub(super) fn check_briefly(db: &Connection, path: &Path) -> Result<(), OpenError> {
    let failed = |error| OpenError::of(path, error);
    let size = "SELECT page_count * page_size, page_size FROM pragma_page_count, pragma_page_size";
    let (size, page): (u64, u64) = db.query_row(size, [], |row| row.try_into()).map_err(failed)?;
    // The log first: a running server may empty it into the file at any moment.
    let (logged, length) = (length_of(&log_of(path)), length_of(path));
    // The log holds the newest pages, and SQLite leaves one unwritten in a very large file.
    let accounted_for = if logged == 0 { length } else { length + logged + page };
    if size > accounted_for {
        let cause = Damage::CutShort { pages: size / page };
        Err(OpenError::Damaged(path.to_owned(), cause))
    } else if size <= CHECKED_WHOLE_UP_TO {
        check_every_page(db, path)
    } else {
        enter_every_table(db).map_err(failed)
    }
}

/// `path` is the file to blame.
pub(super) fn check_every_page(db: &Connection, path: &Path) -> Result<(), OpenError> {
    let finding = db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0));
    match finding.map_err(|error| OpenError::of(path, error))?.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(OpenError::Damaged(
            path.to_owned(),
            Damage::Reported(fault.unwrap_or_default().to_owned()),
        )),
    }
}

fn enter_every_table(db: &Connection) -> rusqlite::Result<()> {
    let probes = "SELECT format('SELECT 1 FROM \"%w\" NOT INDEXED LIMIT 1', name)
                  FROM sqlite_schema WHERE type = 'table'";
    for probe in db.prepare(probes)?.query_map([], |row| row.get::<_, String>(0))? {
        db.prepare(&probe?)?.exists([])?;
    }
    Ok(())
}

pub(super) fn length_of(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// SQLite's write-ahead log, which holds the latest commits.
pub(super) fn log_of(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}
