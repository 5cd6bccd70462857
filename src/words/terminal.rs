//! Why the server cannot start, or a backup cannot be made.

use super::{Complaint, Worded, Words};
use crate::limits::BadLimit;
use crate::store::{BackupError, Damage, OpenError};

impl Worded for OpenError {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            OpenError::Folder(folder, cause) => words.error_data_folder(folder, cause.to_string()),
            OpenError::InUse(folder) => words.error_data_in_use(folder),
            OpenError::Newer(file) => words.error_data_newer(file),
            OpenError::Damaged(file, damage) => words.error_data_damaged(
                file,
                match damage {
                    Damage::NoHeader => words.terminal_no_header(),
                    Damage::CutShort { pages } => words.terminal_cut_short(pages),
                    Damage::NotOurs => words.terminal_not_our_data(),
                    Damage::Reported(account) => account.clone().into(),
                },
            ),
            OpenError::Unusable(file, cause) => words.error_data_unusable(file, cause),
            OpenError::Missing(folder) => words.error_data_missing(folder),
            OpenError::Thread(cause) => words.error_data_thread(cause.to_string()),
        }
    }
}

impl Worded for BackupError {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            BackupError::Source(error) => error.complaint(words),
            BackupError::Exists(file) => words.error_backup_exists(file),
            BackupError::Unwritable(file, cause) => {
                words.error_backup_unwritable(file, cause.to_string())
            }
        }
    }
}

impl Worded for BadLimit {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            BadLimit::Unknown { name, known } => words.error_limit_unknown(name, known.join(", ")),
            BadLimit::NotAboveZero { name } => words.error_limit_number(name),
        }
    }
}
