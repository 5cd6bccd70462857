//! Who is calling: the machine's owner, another host, or a player's phone.

use std::net::IpAddr;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::app::InRoom;
use super::cookies::TokenCookie;
use super::error::Result;
use super::limits::{self, guesses};
use super::page::header as read_header;
use super::{App, WebError};
use crate::room::Room;
use crate::secret::Token;
use crate::store::hosts::{self, HostId, KeyKind};
use crate::store::rooms::RoomRecord;
use crate::time;

const FORWARDING_HEADERS: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

/// With open hosting, a visitor who has stored nothing yet. No row has this id.
const NEWCOMER: HostId = HostId(0);

/// Someone who may create rooms and open packs.
pub struct Host(pub HostId);

/// The room that a route's `{code}` names, for its host alone.
pub struct HostedRoom(pub Arc<Room>);

impl Host {
    pub async fn identify(request: &HttpRequest) -> Result<Option<HostId>> {
        let app = App::of(request)?;
        let is_guarded = app.config.public_url.is_some() || app.config.host_password.is_some();
        if !is_guarded && is_this_machine(request) {
            return Ok(Some(HostId::OWNER));
        }
        let Some(hash) = TokenCookie::Device.read(request).map(|token| token.hash()) else {
            return Ok(None);
        };
        let host = app
            .store
            .read(move |db| hosts::find_by_key(db, KeyKind::Device, hash, time::wall_clock()))
            .await?;
        Ok(host.inspect(|_| app.limiter.recognise_device(hash)))
    }

    pub async fn require(request: &HttpRequest) -> Result<HostId> {
        let app = App::of(request)?;
        match Host::identify(request).await? {
            Some(host) => Ok(host),
            None if !app.config.open_hosting => Err(not_a_host()),
            None if request.method().is_safe() => Ok(NEWCOMER),
            None => {
                limits::admit_new_host(app, request)?;
                let host = app.store.write(hosts::create).await?;
                Host::remember_device(request, host).await?;
                Ok(host)
            }
        }
    }

    /// From now on this browser is `host`.
    pub async fn remember_device(request: &HttpRequest, host: HostId) -> Result<()> {
        let token = Token::random();
        let hash = token.hash();
        App::of(request)?
            .store
            .write(move |db| hosts::add_key(db, host, KeyKind::Device, hash, None))
            .await?;
        TokenCookie::Device.set(request, &token);
        Ok(())
    }

    pub async fn of_room(request: &HttpRequest, room: &Room) -> Result<()> {
        Host::of_record(request, &room.record).await
    }

    pub async fn of_record(request: &HttpRequest, record: &RoomRecord) -> Result<()> {
        match Host::identify(request).await? {
            Some(host) if host == record.host => Ok(()),
            Some(_) => Err(WebError::forbidden("This room belongs to another host.")),
            None => Err(not_a_host()),
        }
    }
}

fn not_a_host() -> WebError {
    WebError::forbidden(
        "Only the host can do that. Use the computer that runs LetterLock, a device paired with it, or the host password.",
    )
}

pub fn check_password(request: &HttpRequest, given: &Token) -> Result<()> {
    if App::of(request)?.config.host_password == Some(given.hash()) {
        return guesses::allow_secret(request);
    }
    guesses::count_wrong_secret(request)?;
    Err(WebError::unknown_caller("That is not the host password."))
}

/// The `Host` header must be local too, or a page that points its own name here would pass.
pub fn is_this_machine(request: &HttpRequest) -> bool {
    let is_loopback = |ip: IpAddr| ip.to_canonical().is_loopback();
    let authority = read_header(request, header::HOST)
        .and_then(|host| host.parse::<actix_web::http::Uri>().ok());
    let name =
        authority.as_ref().and_then(|uri| uri.host()).unwrap_or_default().trim_matches(['[', ']']);
    request.peer_addr().is_some_and(|peer| is_loopback(peer.ip()))
        && (name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(is_loopback))
        && !FORWARDING_HEADERS.iter().any(|&name| request.headers().contains_key(name))
}

pub fn bearer_token(request: &HttpRequest) -> Option<Token> {
    let value = String::from_utf8_lossy(request.headers().get(header::AUTHORIZATION)?.as_bytes());
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Token::presented(token.trim()))
}

/// A phone gets its token before it joins, so a join whose reply is lost can be sent again.
pub fn ensure_player_token(request: &HttpRequest) -> Token {
    TokenCookie::Player.read(request).unwrap_or_else(|| {
        let token = Token::random();
        TokenCookie::Player.set(request, &token);
        token
    })
}

/// A screen has no seat, and still belongs in its room when its address is slowed.
pub fn remember_screen(request: &HttpRequest, room: &RoomRecord) {
    TokenCookie::Screen.set(request, &Token::derived(room.token_hash));
}

/// Whatever the caller holds that might show that they are already in a room.
pub fn room_tokens(request: &HttpRequest) -> impl Iterator<Item = Token> {
    let cookies = [TokenCookie::Player, TokenCookie::Screen].map(|cookie| cookie.read(request));
    bearer_token(request).into_iter().chain(cookies.into_iter().flatten())
}

/// Whether `token` is the room's host token or its screens' cookie.
pub fn opens(token: &Token, room: &RoomRecord) -> bool {
    [room.token_hash, Token::derived(room.token_hash).hash()].contains(&token.hash())
}

impl FromRequest for Host {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move { Host::require(&request).await.map(Host) })
    }
}

impl FromRequest for HostedRoom {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (room, request) = (InRoom::from_request(request, payload), request.clone());
        Box::pin(async move {
            let InRoom(room) = room.await?;
            Host::of_room(&request, &room).await?;
            Ok(HostedRoom(room))
        })
    }
}
