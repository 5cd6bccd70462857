//! Holds each address to its share of requests and sockets.
//!
//! A pub or a school is one address. So when an address has used up its share, those who can show
//! that they are already in a room carry on.

use std::time::Instant;

use actix_web::HttpRequest;
use actix_web::http::header;

use super::app::App;
use super::cookies::TokenCookie;
use super::credentials;
use super::error::{Result, WebError};
use super::limits::Place;
use crate::hosting;
use crate::room::RoomCode;
use crate::secret::TokenHash;
use crate::words::Words;

/// Counts a request, and gives it a place among the sockets if it asks for one.
pub fn admit(app: &App, request: &HttpRequest) -> Result<Option<Place>> {
    let is_local = app.config.public_url.is_none() && credentials::is_this_machine(request);
    let peer = (!is_local).then(|| app.peer(request));
    if let Some(peer) = peer {
        let now = Instant::now();
        let is_allowed = app.limiter.requests.spend(peer, now)
            || known_token(app, request)
                .is_some_and(|own| app.limiter.own_requests.spend(own, now));
        if !is_allowed {
            return Err(WebError::too_many(Words::error_too_many_requests));
        }
    }
    let wants_socket = request.headers().contains_key(header::UPGRADE);
    wants_socket.then(|| app.limiter.sockets.take_place(peer)).transpose()
}

pub fn admit_new_host(app: &App, request: &HttpRequest) -> Result<()> {
    let hosts = &app.limiter.new_hosts;
    if hosts.spend(app.peer(request), Instant::now()) {
        return Ok(());
    }
    let seconds = hosts.seconds_to_wait();
    Err(WebError::too_many(move |words: Words| words.error_too_many_hosts(seconds)))
}

/// The caller's token, if it is a host's or belongs in the live room that the path names.
fn known_token(app: &App, request: &HttpRequest) -> Option<TokenHash> {
    let device = TokenCookie::Device.read(request).map(|token| token.hash());
    device.filter(|device| app.limiter.knows_device(device)).or_else(|| {
        let code = request.path().split_once("/rooms/")?.1.split('/').next()?;
        let room = app.hosting.rooms.in_memory(&RoomCode::typed(code))?;
        credentials::room_tokens(request)
            .find(|token| room.player(token).is_some() || hosting::opens(token, &room.record))
            .map(|token| token.hash())
    })
}
