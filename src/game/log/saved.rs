//! A saved game: a room's log as one JSON file.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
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

/// A saved game, with each event read only as far as an `E`.
#[derive(Deserialize)]
struct File<E> {
    format: u32,
    id: Option<Uuid>,
    events: Vec<E>,
}

impl<'a, E: Deserialize<'a>> File<E> {
    fn parse(bytes: &'a [u8]) -> Result<File<E>, UnreadableGame> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let file: File<E> = serde_json::from_slice(bytes).map_err(UnreadableGame::NotAGame)?;
        if file.format > FORMAT { Err(UnreadableGame::Newer(file.format)) } else { Ok(file) }
    }
}

impl SavedGame {
    pub fn new(id: Option<Uuid>, events: Vec<Entry>) -> SavedGame {
        SavedGame { format: FORMAT, id, events }
    }

    pub fn began(&self) -> Moment {
        self.events.first().map(|entry| entry.at).unwrap_or_default()
    }

    /// Takes no memory, however many there are.
    pub fn count_events(bytes: &[u8]) -> Result<usize, UnreadableGame> {
        Ok(File::<IgnoredAny>::parse(bytes)?.events.len())
    }

    /// In bytes. Reading an event takes many times as much memory.
    pub fn largest_event(bytes: &[u8]) -> Result<usize, UnreadableGame> {
        let events = File::<&RawValue>::parse(bytes)?.events;
        Ok(events.iter().map(|event| event.get().len()).max().unwrap_or(0))
    }

    /// Gives the log and the night that it replays to.
    pub fn read(bytes: &[u8]) -> Result<(SavedGame, Night), UnreadableGame> {
        let file = File::<&RawValue>::parse(bytes)?;
        let entries = file.events.iter().zip(1..).map(|(event, number)| {
            serde_json::from_str(event.get())
                .map_err(|cause| UnreadableGame::BadEvent(number, cause))
        });
        let events: Vec<Entry> = entries.collect::<Result<_, _>>()?;
        let night = Night::replay(&events).map_err(UnreadableGame::Broken)?;
        Ok((SavedGame::new(file.id, events), night))
    }
}
