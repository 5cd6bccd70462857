//! Keeps logs, and each visiting host's share of the disk, within their limits.

use std::collections::HashMap;

use super::error::{Limit, RoomError};
use super::log_size::LogSize;
use crate::game::{Actor, PlayerId};
use crate::limits::Limits;
use crate::store::Store;
use crate::store::hosts::HostId;
use crate::store::usage::{self, Usage};

/// A host's bytes are added up once in this many events.
const AUDIT_EVERY: u64 = 64;

pub(super) struct Quota {
    limits: Limits,
    host: HostId,
    next_audit: u64,
    written_by: HashMap<PlayerId, LogSize>,
}

impl Quota {
    pub fn new(limits: Limits, host: HostId) -> Quota {
        Quota { limits, host, next_audit: 0, written_by: HashMap::new() }
    }

    /// Lets `actor` add `added` to a log that holds `held`.
    ///
    /// One player may write a tenth of a log and all of them nine tenths, so that no phone can
    /// take the night from the others or from the host.
    pub async fn admit(
        &mut self,
        store: &Store,
        actor: Actor,
        held: LogSize,
        added: LogSize,
    ) -> Result<(), RoomError> {
        let (limits, share) = (&self.limits, LogSize::share(&self.limits));
        let room_for = match actor {
            Actor::Server => LogSize::for_server(limits),
            Actor::Host => LogSize::for_host(limits),
            _ => LogSize::for_players(limits),
        };
        if held.events + added.events > room_for.events {
            return Err(RoomError::AtLimit(Limit::Log { events: limits.log_events.into() }));
        }
        if held.bytes + added.bytes > room_for.bytes || added.bytes > share.bytes {
            return Err(RoomError::AtLimit(Limit::LogBytes { megabytes: limits.log_mb }));
        }
        if let Actor::Player(player) = actor {
            let written = self.written_by.entry(player).or_default();
            *written = *written + added;
            if written.exceeds(share) {
                return Err(RoomError::AtLimit(Limit::PlayersShare));
            }
        }
        if actor != Actor::Server && self.host != HostId::OWNER && held.events >= self.next_audit {
            let host = self.host;
            // A night that began within the limit has room to finish.
            if store.read(move |db| usage::of(db, host)).await?.bytes > 2 * most_bytes(&self.limits)
            {
                return Err(out_of_space(&self.limits));
            }
            self.next_audit = held.events + AUDIT_EVERY;
        }
        Ok(())
    }
}

/// Whether a room can begin with a log of this size.
pub(super) fn check_loaded(limits: &Limits, log: LogSize) -> Result<(), RoomError> {
    let most = LogSize::for_loading(limits);
    if log.events > most.events {
        Err(RoomError::TooLong { events: log.events as usize, most: limits.log_events })
    } else if log.bytes > most.bytes {
        Err(RoomError::TooLarge { megabytes: limits.log_mb })
    } else {
        Ok(())
    }
}

/// Whether a visiting host has space for another room, whose log is `bytes` long.
pub(super) fn check_new_room(limits: &Limits, kept: Usage, bytes: u64) -> Result<(), RoomError> {
    if kept.rooms >= u64::from(limits.host_nights) {
        return Err(RoomError::AtLimit(Limit::Nights { most: limits.host_nights }));
    }
    if kept.bytes + bytes > most_bytes(limits) { Err(out_of_space(limits)) } else { Ok(()) }
}

fn most_bytes(limits: &Limits) -> u64 {
    u64::from(limits.host_kb) * 1000
}

fn out_of_space(limits: &Limits) -> RoomError {
    RoomError::AtLimit(Limit::Space { kilobytes: limits.host_kb })
}
