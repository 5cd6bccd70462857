//! Finds the room that a request names, and slows the guessing of codes.

use std::sync::Arc;
use std::time::Instant;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::app::App;
use super::credentials;
use super::error::{Result, WebError};
use super::identity::Host;
use crate::room::{Room, RoomCode, RoomError};
use crate::words::Words;

/// The room that a route's `{code}` names.
pub struct InRoom(pub Arc<Room>);

/// The same, for its host alone.
pub struct HostedRoom(pub Arc<Room>);

impl InRoom {
    /// Every code that a caller gives must come through here.
    ///
    /// Only wrong codes are counted, but while an address is slowed a right one gets the same
    /// refusal. Otherwise the refusals would themselves be the answers.
    pub async fn find(request: &HttpRequest, typed: &str) -> Result<Arc<Room>> {
        let (app, code) = (App::of(request)?, RoomCode::typed(typed));
        let (guesses, peer) = (&app.limiter.wrong_codes, app.peer(request));
        let is_slowed = || guesses.is_spent(&peer, Instant::now());

        let mut was_slowed = is_slowed();
        if !was_slowed {
            let found = app.hosting.rooms.get(&code).await;
            // Guesses sent all at once have all passed the first check.
            was_slowed = is_slowed();
            match found {
                Ok(room) if room.has_expired() => {}
                Err(RoomError::NotFound(_)) => {}
                found if !was_slowed => return Ok(found?),
                _ => {}
            }
        }
        let (host, tokens) = (Host::identify(request).await?, credentials::room_tokens(request));
        if app.hosting.belongs_in(&code, host, tokens.collect()).await? {
            let room = app.hosting.rooms.get(&code).await?;
            room.revive();
            Ok(room)
        } else if !was_slowed && guesses.spend(peer, Instant::now()) {
            Err(RoomError::NotFound(code).into())
        } else {
            let seconds = guesses.seconds_to_wait();
            Err(WebError::too_many(move |words: Words| words.error_too_many_codes(seconds)))
        }
    }
}

impl FromRequest for InRoom {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            InRoom::find(&request, request.match_info().query("code")).await.map(InRoom)
        })
    }
}

impl FromRequest for HostedRoom {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (room, request) = (InRoom::from_request(request, payload), request.clone());
        Box::pin(async move {
            let InRoom(room) = room.await?;
            Host::of_room(&request, &room.record).await?;
            Ok(HostedRoom(room))
        })
    }
}
