//! A saved game: a room's log as one JSON file.

use serde::{Deserialize, Serialize};

use crate::game::{BrokenLog, Entry, Night};

const FORMAT: u32 = 1;

#[derive(Debug, Serialize)]
pub struct SavedGame {
    format: u32,
    pub events: Vec<Entry>,
}

#[derive(Debug, thiserror::Error)]
pub enum UnreadableGame {
    #[error("this is not a whole saved game: {0}")]
    NotAGame(serde_json::Error),
    #[error("this game was saved in format {0}, by a newer LetterLock: upgrade to open it")]
    Newer(u32),
    #[error("event {0} cannot be read: {1}")]
    BadEvent(usize, serde_json::Error),
    #[error(transparent)]
    Broken(#[from] BrokenLog),
}

impl SavedGame {
    pub fn new(events: Vec<Entry>) -> SavedGame {
        SavedGame { format: FORMAT, events }
    }

    /// Gives the log and the night that it replays to.
    pub fn read(bytes: &[u8]) -> Result<(SavedGame, Night), UnreadableGame> {
        #[derive(Deserialize)]
        struct File<'a> {
            format: u32,
            #[serde(borrow)]
            events: Vec<&'a serde_json::value::RawValue>,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let file: File = serde_json::from_slice(bytes).map_err(UnreadableGame::NotAGame)?;
        if file.format > FORMAT {
            return Err(UnreadableGame::Newer(file.format));
        }
        let entries = file.events.iter().zip(1..).map(|(event, number)| {
            serde_json::from_str(event.get())
                .map_err(|cause| UnreadableGame::BadEvent(number, cause))
        });
        let events: Vec<Entry> = entries.collect::<Result<_, _>>()?;
        let night = Night::replay(&events)?;
        Ok((SavedGame::new(events), night))
    }
}
