//! What a host does outside a game: their devices, pairing, setting rooms up, and their history.

mod devices;
mod history;
mod membership;
mod pairing;
mod revision;
mod saved;
mod setup;

use std::sync::Arc;

pub use history::{HistoryPage, RecentRoom, Summary};
pub use membership::{opens, screen_token};
pub use pairing::{Link, PAIRING_LASTS, Pairing, new_pairing_link};
pub use saved::Unloadable;
pub use setup::Wish;

use crate::library::Library;
use crate::limits::Limits;
use crate::room::{Clock, RoomError, Rooms, Services};
use crate::store::Store;
pub use crate::store::StoreError;
pub use crate::store::hosts::HostId;
pub use crate::store::rooms::RoomRecord;

pub struct Hosting {
    store: Store,
    limits: Limits,
    pub library: Arc<Library>,
    pub rooms: Rooms,
}

#[derive(Debug)]
pub enum HostingError {
    Room(RoomError),
    /// The game has no host, and its series is under way.
    LogIsClosed,
    Unloadable(Unloadable),
    /// A night is deleted, but traces of it may be left in the data folder.
    NotScrubbed,
}

impl Hosting {
    pub fn new(store: Store, library: Library, limits: Limits) -> Hosting {
        let library = Arc::new(library);
        let services = Services {
            store: store.clone(),
            library: library.clone(),
            limits,
            clock: Clock::System,
        };
        Hosting { store, limits, library, rooms: Rooms::new(services) }
    }
}

impl<E: Into<RoomError>> From<E> for HostingError {
    fn from(error: E) -> HostingError {
        HostingError::Room(error.into())
    }
}
