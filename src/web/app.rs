//! What every handler shares.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use tokio::sync::watch;

use super::limits::{Limiter, guesses};
use super::network::Network;
use super::{WebError, identity};
use crate::library::Library;
use crate::limits::Limits;
use crate::pool::Pool;
use crate::room::{Room, RoomCode, Rooms};
use crate::secret::TokenHash;
use crate::store::Store;

pub struct Config {
    /// Such as `https://quiz.example.org`, with no slash at the end.
    pub public_url: Option<String>,
    pub host_password: Option<TokenHash>,
    pub open_hosting: bool,
    /// The peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    pub limits: Limits,
}

pub struct App {
    pub config: Config,
    pub store: Store,
    pub library: Arc<Library>,
    pub rooms: Rooms,
    pub network: Network,
    /// For practice games alone, so that a crowd of them never holds up a quiz.
    pub(super) practice: Pool,
    pub(super) limiter: Limiter,
    /// Turns true when the server is stopping.
    pub(super) closing: watch::Sender<bool>,
    /// Signals that hosts' open sockets must prove themselves again.
    pub(super) devices_forgotten: watch::Sender<()>,
}

impl App {
    pub fn new(config: Config, store: Store, library: Library, listening: SocketAddr) -> App {
        let library = Arc::new(library);
        App {
            network: Network::new(listening, config.public_url.clone()),
            practice: super::pages::learn::pool(),
            rooms: Rooms::new(store.clone(), library.clone(), config.limits),
            limiter: Limiter::new(&config.limits),
            closing: watch::Sender::new(false),
            devices_forgotten: watch::Sender::new(()),
            config,
            store,
            library,
        }
    }

    pub(super) fn of(request: &HttpRequest) -> Result<&Data<App>, WebError> {
        request.app_data().ok_or_else(|| WebError::internal("the app is missing from a request"))
    }
}

/// The room that a route's `{code}` names.
pub(super) struct InRoom(pub Arc<Room>);

impl InRoom {
    /// Every code that a caller gives must come through here, where guessing is slowed.
    pub async fn find(request: &HttpRequest, typed: &str) -> Result<Arc<Room>, WebError> {
        let room = guesses::find_room(request, &RoomCode::typed(typed)).await?;
        if request.path().ends_with("/screen") {
            identity::remember_screen(request, &room.record);
        }
        Ok(room)
    }
}

impl FromRequest for InRoom {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<Self, WebError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            InRoom::find(&request, request.match_info().query("code")).await.map(InRoom)
        })
    }
}
