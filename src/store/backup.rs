//! Copies the database as it stands at one instant, while the server goes on writing.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::open;
use super::open_error::OpenError;
use super::soundness;

#[derive(Debug)]
pub enum BackupError {
    Source(OpenError),
    Exists(PathBuf),
    Unwritable(PathBuf, io::Error),
}

impl From<OpenError> for BackupError {
    fn from(error: OpenError) -> BackupError {
        BackupError::Source(error)
    }
}

/// The file appears only once it is whole, checked and on disk. Returns its size in bytes.
pub fn back_up(folder: &Path, file: &Path) -> Result<u64, BackupError> {
    let unwritable = |error: io::Error| match error.kind() {
        ErrorKind::AlreadyExists => BackupError::Exists(file.to_owned()),
        _ => BackupError::Unwritable(file.to_owned(), error),
    };
    let path = open::existing_database(folder)?;
    soundness::check_length(&path)?;
    let source = open::for_reading(&path).map_err(|error| OpenError::of(&path, error))?;
    soundness::check_briefly(&source, &path)?;
    if file.exists() {
        return Err(BackupError::Exists(file.to_owned()));
    }

    let beside = file.parent().unwrap_or(Path::new("."));
    let draft = tempfile::NamedTempFile::new_in(beside).map_err(unwritable)?;
    let copy =
        copy_of(&source, draft.path()).map_err(|error| unwritable(io::Error::other(error)))?;
    soundness::check_every_page(&copy, &path)?;
    drop(copy);
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(file).map_err(|failure| unwritable(failure.error))?;
    Ok(soundness::length_of(file))
}

fn copy_of(source: &Connection, to: &Path) -> rusqlite::Result<Connection> {
    const EVERY_PAGE: i32 = -1;
    let mut copy = Connection::open(to)?;
    // In one step, since a copy made in several starts again whenever the server writes.
    if Backup::new(source, &mut copy)?.step(EVERY_PAGE)? != StepResult::Done {
        let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
        return Err(rusqlite::Error::SqliteFailure(busy, None));
    }
    // One file that stands alone, by which a restored backup is also recognised.
    copy.execute_batch("PRAGMA journal_mode = DELETE")?;
    Ok(copy)
}
