//! Why a data folder could not be opened.

use std::io;
use std::path::{Path, PathBuf};

use super::is_damage;

#[derive(Debug)]
pub enum OpenError {
    Folder(PathBuf, io::Error),
    InUse(PathBuf),
    Newer(PathBuf),
    Damaged(PathBuf, Damage),
    /// With the system's or SQLite's own account.
    Unusable(PathBuf, String),
    Missing(PathBuf),
    Thread(io::Error),
}

#[derive(Debug)]
pub enum Damage {
    NoHeader,
    CutShort {
        pages: u64,
    },
    NotOurs,
    /// SQLite's own account.
    Reported(String),
}

impl OpenError {
    pub(super) fn of(path: &Path, error: rusqlite::Error) -> OpenError {
        if is_damage(&error) {
            OpenError::Damaged(path.to_owned(), Damage::Reported(error.to_string()))
        } else {
            OpenError::Unusable(path.to_owned(), error.to_string())
        }
    }
}
