//! Keeps logs, and each visiting host's share of the disk, within their limits.

use std::collections::HashMap;

use super::error::{Limit, RoomError};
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
    written_by: HashMap<PlayerId, u64>,
}

impl Quota {
    pub fn new(limits: Limits, host: HostId) -> Quota {
        Quota { limits, host, next_audit: 0, written_by: HashMap::new() }
    }

    /// Lets `actor` add `events` to a log that holds `seq`.
    ///
    /// One player may write a tenth of a log and all of them nine tenths, so that no phone can
    /// take the night from the others or from the host.
    pub async fn admit(
        &mut self,
        store: &Store,
        actor: Actor,
        seq: u64,
        events: u64,
    ) -> Result<(), RoomError> {
        let most = u64::from(self.limits.log_events);
        let room_for = match actor {
            Actor::Server => return Ok(()),
            Actor::Host => most,
            _ => most - most / 10,
        };
        if seq + events > room_for {
            return Err(RoomError::AtLimit(Limit::Log { events: most }));
        }
        if let Actor::Player(player) = actor {
            let written = self.written_by.entry(player).or_default();
            *written += events;
            if *written > most / 10 {
                return Err(RoomError::AtLimit(Limit::PlayersShare));
            }
        }
        if self.host != HostId::OWNER && seq >= self.next_audit {
            let host = self.host;
            // A night that began within the limit has room to finish.
            if store.read(move |db| usage::of(db, host)).await?.bytes > 2 * most_bytes(&self.limits)
            {
                return Err(out_of_space(&self.limits));
            }
            self.next_audit = seq + AUDIT_EVERY;
        }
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
