//! A night's log in its host's hands: to read, to save, and to load on another machine.

use std::sync::Arc;

use uuid::Uuid;

use super::{Hosting, HostingError};
use crate::game::{Moment, Night, Refusal, SavedGame, UnreadableGame, hand_over};
use crate::room::Room;
use crate::store::hosts::HostId;
use crate::store::{StoreError, rooms};
use crate::time;

/// Why a file is no game to carry on with.
#[derive(Debug)]
pub enum Unloadable {
    Empty,
    OtherKind { extension: &'static str },
    Unreadable(UnreadableGame),
    NothingHappens,
    Unplayable(Refusal),
}

impl Hosting {
    pub async fn saved_game(&self, room: &Room) -> Result<SavedGame, HostingError> {
        let snapshot = room.snapshot();
        if !snapshot.situation.host_may_read_log() {
            return Err(HostingError::LogIsClosed);
        }
        let id = room.record.id;
        let mut log = self.store.read(move |db| rooms::log(db, id)).await?;
        // Nothing later than the state that was just checked.
        log.truncate(snapshot.screen.seq as usize);
        Ok(SavedGame::new(Some(room.record.night), log))
    }

    /// When the night began, and all that has happened in it.
    pub async fn night(&self, room: &Room) -> Result<(Moment, Night), HostingError> {
        let saved = self.saved_game(room).await?;
        Ok((saved.began(), aside(move || Night::replay(&saved.events)).await??))
    }

    /// Carries a saved game on in a new room.
    pub async fn load(&self, host: HostId, file: Vec<u8>) -> Result<Arc<Room>, HostingError> {
        let saved = aside(move || read(&file)).await?.map_err(HostingError::Unloadable)?;
        let night = saved.id.unwrap_or_else(Uuid::new_v4);
        Ok(self.rooms.create(host, night, saved.events, None).await?.0)
    }
}

fn read(file: &[u8]) -> Result<SavedGame, Unloadable> {
    if file.is_empty() {
        return Err(Unloadable::Empty);
    }
    if let Some(kind) = infer::get(file) {
        return Err(Unloadable::OtherKind { extension: kind.extension() });
    }
    let (saved, night) = SavedGame::read(file).map_err(Unloadable::Unreadable)?;
    if saved.events.is_empty() {
        return Err(Unloadable::NothingHappens);
    }
    for settings in [&night.settings, night.settings_in_force()] {
        settings.check().map_err(Unloadable::Unplayable)?;
    }
    Ok(SavedGame::new(saved.id, hand_over(saved.events, &night, time::now())))
}

/// Long logs are replayed away from the threads that serve live rooms.
async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Closed)
}
