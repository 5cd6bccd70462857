//! Counts each address's requests, sockets and wrong guesses.

mod allowance;
pub mod body;
mod holding;
mod peer;
mod sockets;
pub mod uploads;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use allowance::Allowance;
pub use holding::holding;
pub use peer::Peer;
pub use sockets::Place;
use sockets::Sockets;

use crate::limits::Limits;
use crate::secret::TokenHash;

/// An address may make this many seconds' requests at once, as when a whole pub scans the code.
const BURST_SECONDS: u32 = 10;
/// What each player, host and screen keeps, a second, while their address is over its rate.
const REQUESTS_OF_ONES_OWN: u32 = 20;
const GUESSING_PERIOD: Duration = Duration::from_secs(10 * 60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Limiter {
    pub(super) requests: Allowance<Peer>,
    pub(super) own_requests: Allowance<TokenHash>,
    pub(super) wrong_codes: Allowance<Peer>,
    pub(super) wrong_passwords: Allowance<Peer>,
    pub(super) new_hosts: Allowance<Peer>,
    pub(super) sockets: Sockets,
    /// When each host's device was last seen, so that a flood is sorted without the database.
    devices: Mutex<HashMap<TokenHash, Instant>>,
}

impl Limiter {
    pub fn new(limits: &Limits) -> Limiter {
        let burst = Duration::from_secs(BURST_SECONDS.into());
        Limiter {
            requests: Allowance::new(limits.requests.saturating_mul(BURST_SECONDS), burst),
            own_requests: Allowance::new(REQUESTS_OF_ONES_OWN * BURST_SECONDS, burst),
            wrong_codes: Allowance::new(limits.wrong_codes, GUESSING_PERIOD),
            wrong_passwords: Allowance::new(limits.wrong_passwords, GUESSING_PERIOD),
            new_hosts: Allowance::new(limits.new_hosts, HOUR),
            sockets: Sockets::new(limits),
            devices: Mutex::default(),
        }
    }

    pub fn recognise_device(&self, device: TokenHash) {
        self.devices().insert(device, Instant::now());
    }

    pub fn knows_device(&self, device: &TokenHash) -> bool {
        self.devices().contains_key(device)
    }

    pub fn forget_the_quiet(&self) {
        let now = Instant::now();
        for allowance in [&self.requests, &self.wrong_codes, &self.wrong_passwords, &self.new_hosts]
        {
            allowance.forget_forgiven(now);
        }
        self.own_requests.forget_forgiven(now);
        self.devices().retain(|_, seen| now.duration_since(*seen) < 6 * HOUR);
    }

    fn devices(&self) -> MutexGuard<'_, HashMap<TokenHash, Instant>> {
        self.devices.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
