//! A saved game: a room's log as one JSON file.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::game::{BrokenLog, Entry, Moment, Night};

const FORMAT: u32 = 1;

#[derive(Debug, Serialize)]
pub struct SavedGame {
    format: u32,
    /// The night's, wherever it is played on. Files from before nights had one lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Uuid>,
    pub events: Vec<Entry>,
}

#[derive(Debug)]
pub enum UnreadableGame {
    NotAGame(serde_json::Error),
    Newer(u32),
    BadEvent(usize, serde_json::Error),
    Broken(BrokenLog),
}

impl SavedGame {
    pub fn new(id: Option<Uuid>, events: Vec<Entry>) -> SavedGame {
        SavedGame { format: FORMAT, id, events }
    }

    pub fn began(&self) -> Moment {
        self.events.first().map(|entry| entry.at).unwrap_or_default()
    }

    /// Gives the log and the night that it replays to.
    pub fn read(bytes: &[u8]) -> Result<(SavedGame, Night), UnreadableGame> {
        #[derive(Deserialize)]
        struct File<'a> {
            format: u32,
            id: Option<Uuid>,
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
        let night = Night::replay(&events).map_err(UnreadableGame::Broken)?;
        Ok((SavedGame::new(file.id, events), night))
    }
}
