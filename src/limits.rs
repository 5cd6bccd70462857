//! How much the server will take. Each default is far above what a real night needs.

use std::str::FromStr;
use std::time::Duration;

/// "Visitors" are the hosts that `--open-hosting` lets in. The owner's disk is the owner's affair.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Rooms in use at once, counted apart for the owner and for all visitors together.
    pub rooms: u32,
    /// Rooms that one visitor has in use at once.
    pub host_rooms: u32,
    /// Rooms that one visitor keeps.
    pub host_nights: u32,
    /// The size of one visitor's logs.
    pub host_kb: u32,
    /// The size of one visitor's packs, with their pictures and sounds.
    pub host_pack_mb: u32,
    pub log_events: u32,
    pub log_mb: u32,
    pub connections: u32,
    /// WebSockets from one address.
    pub sockets: u32,
    /// From one address, a second.
    pub requests: u32,
    /// From one address, in ten minutes.
    pub wrong_codes: u32,
    /// From one address, in ten minutes. Wrong links count too.
    pub wrong_passwords: u32,
    /// From one address, an hour.
    pub new_hosts: u32,
    /// How long a client may stall while it sends a body or is sent a reply.
    stall_seconds: u32,
    expiry_days: u32,
}

#[derive(Debug)]
pub enum BadLimit {
    Unknown { name: String, known: Vec<&'static str> },
    NotAboveZero { name: String },
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            rooms: 20_000,
            host_rooms: 50,
            host_nights: 2_000,
            host_kb: 100_000,
            host_pack_mb: 500,
            log_events: 200_000,
            log_mb: 64,
            connections: 50_000,
            sockets: 3_000,
            requests: 3_000,
            wrong_codes: 200,
            wrong_passwords: 20,
            new_hosts: 200,
            stall_seconds: 30,
            expiry_days: 30,
        }
    }
}

impl Limits {
    pub fn stall(&self) -> Duration {
        Duration::from_secs(self.stall_seconds.into())
    }

    pub fn expiry(&self) -> Duration {
        Duration::from_secs(u64::from(self.expiry_days) * 24 * 60 * 60)
    }

    fn by_name(&mut self) -> [(&'static str, &mut u32); 15] {
        [
            ("rooms", &mut self.rooms),
            ("host-rooms", &mut self.host_rooms),
            ("host-nights", &mut self.host_nights),
            ("host-kb", &mut self.host_kb),
            ("host-pack-mb", &mut self.host_pack_mb),
            ("log-events", &mut self.log_events),
            ("log-mb", &mut self.log_mb),
            ("connections", &mut self.connections),
            ("sockets", &mut self.sockets),
            ("requests", &mut self.requests),
            ("wrong-codes", &mut self.wrong_codes),
            ("wrong-passwords", &mut self.wrong_passwords),
            ("new-hosts", &mut self.new_hosts),
            ("stall-seconds", &mut self.stall_seconds),
            ("expiry-days", &mut self.expiry_days),
        ]
    }
}

/// Reads changes to the defaults, such as `rooms=500,sockets=8000`.
impl FromStr for Limits {
    type Err = BadLimit;

    fn from_str(changes: &str) -> Result<Limits, BadLimit> {
        let mut limits = Limits::default();
        for change in changes.split(',').map(str::trim).filter(|change| !change.is_empty()) {
            let (name, number) = change.split_once('=').unwrap_or((change, ""));
            let Some((_, limit)) = limits.by_name().into_iter().find(|(known, _)| *known == name)
            else {
                let known = Limits::default().by_name().map(|(name, _)| name).into();
                return Err(BadLimit::Unknown { name: name.to_owned(), known });
            };
            let number = number.parse().ok().filter(|&number| number > 0);
            *limit = number.ok_or_else(|| BadLimit::NotAboveZero { name: name.to_owned() })?;
        }
        Ok(limits)
    }
}
