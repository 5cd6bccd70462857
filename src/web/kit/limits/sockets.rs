//! Counts open WebSockets. A page that is refused one polls instead.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::peer::Peer;
use crate::limits::Limits;
use crate::web::kit::error::{Result, WebError};
use crate::words::Words;

pub struct Sockets {
    most: u32,
    most_an_address: u32,
    open: Arc<Mutex<Open>>,
}

#[derive(Default)]
struct Open {
    total: u32,
    by_address: HashMap<Option<Peer>, u32>,
}

/// One socket's place in the count, until it is dropped.
pub struct Place {
    address: Option<Peer>,
    open: Arc<Mutex<Open>>,
}

impl Sockets {
    /// A quarter of the connections are kept for commands and polling.
    pub fn new(limits: &Limits) -> Sockets {
        let most = limits.connections - limits.connections / 4;
        Sockets { most, most_an_address: limits.sockets, open: Arc::default() }
    }

    /// With no address, only the total counts.
    pub fn take_place(&self, address: Option<Peer>) -> Result<Place> {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if open.total >= self.most {
            let most = self.most;
            return Err(WebError::too_many(move |words: Words| words.error_server_sockets(most)));
        }
        let held = open.by_address.entry(address).or_default();
        if address.is_some() && *held >= self.most_an_address {
            let held = *held;
            return Err(WebError::too_many(move |words: Words| words.error_network_sockets(held)));
        }
        *held += 1;
        open.total += 1;
        Ok(Place { address, open: self.open.clone() })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.total -= 1;
        match open.by_address.get_mut(&self.address) {
            Some(held) if *held > 1 => *held -= 1,
            _ => drop(open.by_address.remove(&self.address)),
        }
    }
}
