//! Hosts' own packs, kept in memory so that a page does not read them all again.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use crate::pack::Pack;
use crate::store::hosts::HostId;
use crate::store::packs::{PackId, PackRecord, Place};

/// One of a host's packs, as it stood at one revision.
pub struct OwnPack {
    pub record: PackRecord,
    pub pack: Arc<Pack>,
    /// One for each question.
    pub places: Arc<[Place]>,
}

/// A page lists all of a host's packs, so one of them never pushes out another: it would be read
/// again at once. Only other hosts' packs make way.
pub(super) struct PackCache {
    hosts: HashMap<HostId, Held>,
    /// How many questions are kept for other hosts than the one being served.
    others_questions: usize,
    uses: u64,
}

#[derive(Default)]
struct Held {
    packs: HashMap<PackId, Arc<OwnPack>>,
    last_use: u64,
}

impl PackCache {
    pub fn new(others_questions: usize) -> PackCache {
        PackCache { hosts: HashMap::new(), others_questions, uses: 0 }
    }

    pub fn get(&mut self, host: HostId, id: PackId) -> Option<Arc<OwnPack>> {
        self.uses += 1;
        let held = self.hosts.get_mut(&host)?;
        held.last_use = self.uses;
        held.packs.get(&id).cloned()
    }

    /// A pack that `is_in_play` stays too, since its room holds the questions anyway.
    pub fn keep(&mut self, own: Arc<OwnPack>, is_in_play: impl Fn(&Arc<Pack>) -> bool) {
        let host = own.record.host;
        self.uses += 1;
        let held = self.hosts.entry(host).or_default();
        held.last_use = self.uses;
        held.packs.insert(own.record.id, own);

        let mut others: Vec<_> = self.hosts.iter_mut().filter(|(id, _)| **id != host).collect();
        others.sort_by_key(|(_, held)| Reverse(held.last_use));
        let mut room = self.others_questions;
        for (_, held) in others {
            held.packs.retain(|_, own| {
                let left = room.checked_sub(own.places.len());
                room = left.unwrap_or(room);
                left.is_some() || is_in_play(&own.pack)
            });
        }
        self.hosts.retain(|_, held| !held.packs.is_empty());
    }

    pub fn forget(&mut self, host: HostId, id: PackId) {
        if let Some(held) = self.hosts.get_mut(&host) {
            held.packs.remove(&id);
        }
    }
}
