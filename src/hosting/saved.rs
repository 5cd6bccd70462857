//! A night's log in its host's hands: to read, to save, and to load on another machine.

use std::sync::Arc;

use uuid::Uuid;

use super::{Hosting, HostingError};
use crate::game::report::Report;
use crate::game::{Moment, Night, Refusal, SavedGame, UnreadableGame, hand_over};
use crate::limits::Limits;
use crate::room::{LogSize, Room, RoomError};
use crate::store::hosts::HostId;
use crate::store::{Connection, StoreError, rooms};
use crate::time;

/// Why a file is no game to carry on with.
#[derive(Debug)]
pub enum Unloadable {
    Empty,
    OtherKind { extension: &'static str },
    Unreadable(UnreadableGame),
    EventTooLarge,
    NothingHappens,
    Unplayable(Refusal),
}

impl Hosting {
    /// When the night began, and the file.
    pub async fn saved_game(&self, room: &Room) -> Result<(Moment, Vec<u8>), HostingError> {
        let (id, night, seq) = (room.record.id, room.record.night, readable_up_to(room)?);
        let write = move |db: &Connection| {
            let saved = SavedGame::new(Some(night), rooms::log_between(db, id, 0, seq)?);
            Ok((saved.began(), serde_json::to_vec(&saved)?))
        };
        Ok(self.store.read(write).await?)
    }

    /// When the night began, and all that has happened in it.
    pub async fn night(&self, room: &Room) -> Result<(Moment, Arc<Night>), HostingError> {
        Ok(room.past.up_to(readable_up_to(room)?, &self.store, room.record.id).await?)
    }

    /// When the night began, and its report.
    pub async fn report(&self, room: &Room) -> Result<(Moment, Report), HostingError> {
        let (began, night) = self.night(room).await?;
        let report = tokio::task::spawn_blocking(move || Report::of(&night)).await;
        Ok((began, report.map_err(|_| StoreError::Closed)?))
    }

    /// In bytes.
    pub fn largest_saved_game(&self) -> usize {
        LogSize::for_loading(&self.limits).file_bytes().try_into().unwrap_or(usize::MAX)
    }

    /// Carries a saved game on in a new room.
    pub async fn load(&self, host: HostId, file: Vec<u8>) -> Result<Arc<Room>, HostingError> {
        let limits = self.limits;
        let read = move || {
            measure(&file, &limits)?;
            read(&file).map_err(HostingError::Unloadable)
        };
        let saved = self.library.in_turn(read).await??;
        let night = saved.id.unwrap_or_else(Uuid::new_v4);
        Ok(self.rooms.create(host, night, saved.events, None).await?.0)
    }
}

/// The number of the last event that the host may see: nothing later than the state checked here.
fn readable_up_to(room: &Room) -> Result<u64, HostingError> {
    let snapshot = room.snapshot();
    let seq = snapshot.situation.host_may_read_log().then_some(snapshot.screen.seq);
    seq.ok_or(HostingError::LogIsClosed)
}

/// Refuses what no room could have written, before reading it takes any memory.
fn measure(file: &[u8], limits: &Limits) -> Result<(), HostingError> {
    // Only a file that is no game is asked its kind: "custard" in the right place makes a tar.
    let unreadable = |cause| {
        HostingError::Unloadable(match infer::get(file) {
            _ if file.is_empty() => Unloadable::Empty,
            Some(kind) => Unloadable::OtherKind { extension: kind.extension() },
            None => Unloadable::Unreadable(cause),
        })
    };
    let events = SavedGame::count_events(file).map_err(unreadable)?;
    if events as u64 > LogSize::for_loading(limits).events {
        return Err(RoomError::TooLong { events, most: limits.log_events }.into());
    }
    if SavedGame::largest_event(file).map_err(unreadable)? as u64 > LogSize::share(limits).bytes {
        return Err(HostingError::Unloadable(Unloadable::EventTooLarge));
    }
    Ok(())
}

fn read(file: &[u8]) -> Result<SavedGame, Unloadable> {
    let (saved, night) = SavedGame::read(file).map_err(Unloadable::Unreadable)?;
    if saved.events.is_empty() {
        return Err(Unloadable::NothingHappens);
    }
    for settings in [&night.settings, night.settings_in_force()] {
        settings.check().map_err(Unloadable::Unplayable)?;
    }
    Ok(SavedGame::new(saved.id, hand_over(saved.events, &night, time::now())))
}
