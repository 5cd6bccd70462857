//! Holds each address to its share of requests, sockets and wrong guesses.
//!
//! A pub or a school is one address. So when an address has used up its share, those who can show
//! that they are already in a room carry on.

mod address;
mod allowance;
pub mod body;
pub mod guesses;
mod holding;
mod sockets;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::http::{StatusCode, header};
use address::Address;
use allowance::Allowance;
pub use holding::holding;
use sockets::{Place, Sockets};

use super::cookies::TokenCookie;
use super::error::Result;
use super::{App, WebError, identity};
use crate::limits::Limits;
use crate::room::RoomCode;
use crate::secret::TokenHash;

/// An address may make this many seconds' requests at once, as when a whole pub scans the code.
const BURST_SECONDS: u32 = 10;
/// What each player, host and screen keeps, a second, while their address is over its rate.
const REQUESTS_OF_ONES_OWN: u32 = 20;
const GUESSING_PERIOD: Duration = Duration::from_secs(10 * 60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Limiter {
    requests: Allowance<Address>,
    own_requests: Allowance<TokenHash>,
    wrong_codes: Allowance<Address>,
    wrong_passwords: Allowance<Address>,
    new_hosts: Allowance<Address>,
    sockets: Sockets,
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

/// Counts a request, and gives it a place among the sockets if it asks for one.
pub fn admit(app: &App, request: &HttpRequest) -> Result<Option<Place>> {
    let is_local = app.config.public_url.is_none() && identity::is_this_machine(request);
    let address = (!is_local).then(|| address(app, request));
    if let Some(address) = address {
        let now = Instant::now();
        let is_allowed = app.limiter.requests.spend(address, now)
            || known_token(app, request)
                .is_some_and(|own| app.limiter.own_requests.spend(own, now));
        if !is_allowed {
            return Err(too_many(
                "Too many requests are coming from your network. Wait a moment and try again.",
            ));
        }
    }
    let wants_socket = request.headers().contains_key(header::UPGRADE);
    wants_socket.then(|| app.limiter.sockets.take_place(address)).transpose()
}

pub fn admit_new_host(app: &App, request: &HttpRequest) -> Result<()> {
    let hosts = &app.limiter.new_hosts;
    let is_allowed = hosts.spend(address(app, request), Instant::now());
    is_allowed.then_some(()).ok_or_else(|| slowed("new hosts", hosts))
}

/// The caller's token, if it is a host's or belongs in the live room that the path names.
fn known_token(app: &App, request: &HttpRequest) -> Option<TokenHash> {
    let device = TokenCookie::Device.read(request).map(|token| token.hash());
    device.filter(|device| app.limiter.devices().contains_key(device)).or_else(|| {
        let code = request.path().split_once("/rooms/")?.1.split('/').next()?;
        let room = app.rooms.in_memory(&RoomCode::typed(code))?;
        identity::room_tokens(request)
            .find(|token| room.player(token).is_some() || identity::opens(token, &room.record))
            .map(|token| token.hash())
    })
}

fn address(app: &App, request: &HttpRequest) -> Address {
    Address::of(request, &app.config.trusted_proxies)
}

fn slowed(what: &str, allowance: &Allowance<Address>) -> WebError {
    let seconds = allowance.interval.as_secs_f32().ceil().max(2.0);
    too_many(format!(
        "There have been too many {what} from your network. Wait {seconds} seconds and try again."
    ))
}

fn too_many(message: impl std::fmt::Display) -> WebError {
    WebError::new(StatusCode::TOO_MANY_REQUESTS, message)
}
