//! A room's whole night, kept from one report or replay step to the next.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::error::RoomError;
use crate::game::{Moment, Night};
use crate::store::rooms::{self, RoomId};
use crate::store::{Connection, Store};

/// When the night began, and all that has happened in it.
type Told = (Moment, Arc<Night>);

/// Empty until it is first asked for. It leaves memory with its room.
#[derive(Default)]
pub struct Past(Arc<Mutex<Told>>);

impl Past {
    /// Reads only the events, up to number `seq`, that it has not read before.
    pub async fn up_to(&self, seq: u64, store: &Store, room: RoomId) -> Result<Told, RoomError> {
        let mut kept = self.0.clone().lock_owned().await;
        if kept.1.seq >= seq {
            return Ok(kept.clone());
        }
        let catch_up = move |db: &Connection| {
            let entries = rooms::log_between(db, room, kept.1.seq, seq)?;
            // Taken out, so that an event that fails halfway leaves nothing behind.
            let (mut began, night) = std::mem::take(&mut *kept);
            let mut night = Arc::unwrap_or_clone(night);
            if let Some(first) = entries.first().filter(|_| night.seq == 0) {
                began = first.at;
            }
            Ok(entries.iter().try_for_each(|entry| night.apply(entry)).map(|()| {
                *kept = (began, Arc::new(night));
                kept.clone()
            }))
        };
        Ok(store.read(catch_up).await??)
    }
}
