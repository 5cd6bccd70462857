//! Live rooms. Each is one task that orders commands, commits their events, and then broadcasts.

mod analyst;
mod broadcast;
mod clock;
mod code;
mod computer;
mod error;
mod keeper;
mod log_size;
mod meter;
mod past;
mod presence;
mod quota;
mod receipts;
mod registry;
mod services;
mod snapshot;
mod task;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

pub use analyst::Analyst;
pub use broadcast::Feed;
use broadcast::Feeds;
pub use clock::Clock;
pub use code::RoomCode;
pub use error::{Limit, RoomError};
pub use log_size::LogSize;
use meter::Meter;
pub use meter::Reading;
use past::Past;
pub use presence::Contact;
pub use receipts::Ticket;
pub use registry::Rooms;
pub use services::Services;
pub use snapshot::Snapshot;
use task::{Message, Reply};
use tokio::sync::{mpsc, oneshot, watch};

use crate::game::{Actor, Command, Joining, Name, Order, PlayerId, SetUp};
use crate::secret::{Token, TokenHash};
use crate::store::rooms::RoomRecord;

type PlayerTokens = Arc<RwLock<HashMap<TokenHash, PlayerId>>>;

/// The way to talk to a room's task.
pub struct Room {
    pub code: RoomCode,
    pub record: RoomRecord,
    pub past: Past,
    expired: AtomicBool,
    tokens: PlayerTokens,
    inbox: mpsc::Sender<Message>,
    feeds: Feeds,
    meter: Arc<Meter>,
}

impl Room {
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.feeds.snapshots.borrow().clone()
    }

    /// A room that has long been still is closed to newcomers, until one of its own comes back.
    pub fn has_expired(&self) -> bool {
        self.expired.load(Ordering::Relaxed)
    }

    pub fn revive(&self) {
        self.expired.store(false, Ordering::Relaxed);
    }

    /// For a player's page, or else for one that any change may concern.
    pub fn follow(&self, player: Option<PlayerId>) -> Feed {
        self.feeds.follow(player)
    }

    pub fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.feeds.snapshots.clone()
    }

    /// Returns once the order's events are on disk.
    pub async fn run(&self, order: Order) -> Result<Arc<Snapshot>, RoomError> {
        self.run_once(order, Ticket::default()).await
    }

    /// An order whose ticket the room has seen before does nothing, and fares as it did then.
    pub async fn run_once(&self, order: Order, ticket: Ticket) -> Result<Arc<Snapshot>, RoomError> {
        self.ask(|reply| Message::Order(order, ticket, reply)).await
    }

    /// `joiner` is the token of the set-up's first player.
    pub async fn set_up(&self, set_up: SetUp, joiner: Option<TokenHash>) -> Result<(), RoomError> {
        let order = Order::new(Actor::Host, Command::SetUp(Box::new(set_up)));
        self.ask(|reply| Message::SetUp(order, joiner, reply)).await.map(drop)
    }

    pub async fn join(
        &self,
        token: &Token,
        name: Option<Name>,
        team: Option<Joining>,
    ) -> Result<PlayerId, RoomError> {
        let order = Order::new(Actor::Visitor, Command::Join { name, team });
        self.ask(|reply| Message::Join(order, token.hash(), reply)).await
    }

    /// The seat that `token` was given, which the player may since have lost.
    pub fn seat_given_to(&self, token: &Token) -> Option<PlayerId> {
        self.tokens.read().unwrap_or_else(PoisonError::into_inner).get(&token.hash()).copied()
    }

    /// The player whom `token` belongs to, while they are in the room.
    pub fn player(&self, token: &Token) -> Option<PlayerId> {
        self.seat_given_to(token)
            .filter(|&player| self.snapshot().screen.roster.player(player).is_some())
    }

    pub async fn note_contact(&self, player: PlayerId, contact: Contact) {
        let _room_may_be_restarting = self.inbox.send(Message::Contact(player, contact)).await;
    }

    /// A room too busy to take this is about to redraw anyway.
    pub fn redraw(&self) {
        let _may_be_full = self.inbox.try_send(Message::Redraw);
    }

    async fn ask<T>(&self, message: impl FnOnce(Reply<T>) -> Message) -> Result<T, RoomError> {
        let (reply, result) = oneshot::channel();
        self.inbox.send(message(reply)).await.map_err(|_| RoomError::Restarting)?;
        result.await.map_err(|_| RoomError::Restarting)?
    }
}
