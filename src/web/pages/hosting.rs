//! The ways that another device becomes a host: a one-time link, the password, a recovery link.

use std::net::IpAddr;
use std::time::Duration;

use actix_web::web::{self, Bytes, Data, Path, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;

use crate::room::RoomCode;
use crate::secret::Token;
use crate::store::hosts::{self, HostId, KeyKind};
use crate::web::cookies::TokenCookie;
use crate::web::error::Result;
use crate::web::identity::{self, Host, HostedRoom};
use crate::web::limits::guesses;
use crate::web::{App, WebError, page};
use crate::{store, time};

pub const PAIRING_LASTS: Duration = Duration::from_secs(5 * 60);

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/rooms/{code}/pairing", web::post().to(offer_pairing))
        .route("/rooms/{code}/pairing", web::get().to(watch_pairing))
        .route("/rooms/{code}/pairing", web::delete().to(withdraw_pairing))
        .route("/{kind:pair|recover}/{token}", web::get().to(confirm_link))
        .route("/{kind:pair|recover}/{token}", web::post().to(use_link))
        .route("/hosting/password", web::post().to(sign_in))
        .route("/hosting/recovery", web::post().to(new_recovery_link))
        .route("/hosting/forget-devices", web::post().to(forget_devices))
        .route("/hosting/address", web::post().to(choose_address));
}

/// Makes a one-time link's path. Any earlier one stops working.
pub fn new_pairing_path(db: &store::Connection, host: HostId) -> store::Result<String> {
    let token = Token::random();
    hosts::remove_keys(db, host, KeyKind::Pairing, None)?;
    hosts::add_key(
        db,
        host,
        KeyKind::Pairing,
        token.hash(),
        Some(time::wall_clock() + PAIRING_LASTS),
    )?;
    Ok(format!("/pair/{}", token.reveal()))
}

#[derive(Template)]
#[template(path = "hosting/pairing.html")]
struct Pairing<'a> {
    code: &'a RoomCode,
    state: PairingState,
}

enum PairingState {
    Offered { link: String, qr: String, devices: u32, reaches_phones: bool },
    Paired,
    Expired,
}

async fn offer_pairing(app: Data<App>, HostedRoom(room): HostedRoom) -> Result {
    let host = room.record.host;
    let offer = move |db: &store::Connection| {
        Ok((new_pairing_path(db, host)?, hosts::count_keys(db, host, KeyKind::Device)?))
    };
    let (path, devices) = app.store.write(offer).await?;
    let link = format!("{}{path}?room={}", app.network.base_url(), room.code);
    let state = PairingState::Offered {
        qr: page::qr_code(&link),
        link,
        devices,
        reaches_phones: app.network.reaches_phones(),
    };
    page::html(Pairing { code: &room.code, state })
}

/// The dialog asks every second, so that the code leaves the screen as soon as it is used.
async fn watch_pairing(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    request: HttpRequest,
) -> Result {
    #[derive(Deserialize)]
    struct Before {
        devices: u32,
    }
    let (before, host): (Before, _) = (page::form(request.query_string())?, room.record.host);
    let count = move |db: &store::Connection| {
        Ok((
            hosts::count_keys(db, host, KeyKind::Device)?,
            hosts::has_live_key(db, host, KeyKind::Pairing, time::wall_clock())?,
        ))
    };
    let state = match app.store.read(count).await? {
        (devices, _) if devices > before.devices => PairingState::Paired,
        (_, false) => PairingState::Expired,
        (_, true) => return Ok(HttpResponse::NoContent().finish()),
    };
    page::html(Pairing { code: &room.code, state })
}

async fn withdraw_pairing(app: Data<App>, HostedRoom(room): HostedRoom) -> Result {
    let host = room.record.host;
    app.store.write(move |db| hosts::remove_keys(db, host, KeyKind::Pairing, None)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// The link is used by a post, because camera apps and chats fetch links just to preview them.
async fn confirm_link(path: Path<(String, String)>) -> Result {
    #[derive(Template)]
    #[template(path = "hosting/confirm.html")]
    struct ConfirmPage {
        is_pairing: bool,
    }
    page::html(ConfirmPage { is_pairing: path.0 == "pair" })
}

async fn use_link(app: Data<App>, request: HttpRequest, path: Path<(String, String)>) -> Result {
    #[derive(Deserialize)]
    struct Onward {
        room: Option<String>,
    }
    let Onward { room } = page::form(request.query_string())?;
    let kind = if path.0 == "pair" { KeyKind::Pairing } else { KeyKind::Recovery };
    let (link, device) = (Token::presented(&path.1).hash(), Token::random());
    let device_hash = device.hash();
    let redeem = move |db: &store::Connection| {
        let Some(host) = hosts::find_by_key(db, kind, link, time::wall_clock())? else {
            return Ok(false);
        };
        hosts::remove_keys(db, host, KeyKind::Pairing, None)?;
        hosts::add_key(db, host, KeyKind::Device, device_hash, None).map(|()| true)
    };
    guesses::allow_secret(&request)?;
    if !app.store.write(redeem).await? {
        guesses::count_wrong_secret(&request)?;
        return Err(WebError::forbidden(
            "This link has been used, replaced or has expired. Make a new one and try again.",
        ));
    }
    TokenCookie::Device.set(&request, &device);
    page::redirect(
        room.map_or("/".to_owned(), |code| format!("/rooms/{}/host", RoomCode::typed(&code))),
    )
}

async fn sign_in(request: HttpRequest, body: Bytes) -> Result {
    #[derive(Deserialize)]
    struct SignIn {
        password: String,
    }
    let SignIn { password } = page::form(body)?;
    identity::check_password(&request, &Token::presented(&password))?;
    Host::remember_device(&request, HostId::OWNER).await?;
    page::redirect("/")
}

async fn new_recovery_link(app: Data<App>, Host(host): Host) -> Result {
    #[derive(Template)]
    #[template(path = "hosting/recovery.html")]
    struct RecoveryPage {
        link: String,
    }
    let token = Token::random();
    let hash = token.hash();
    let replace = move |db: &store::Connection| {
        hosts::remove_keys(db, host, KeyKind::Recovery, None)?;
        hosts::add_key(db, host, KeyKind::Recovery, hash, None)
    };
    app.store.write(replace).await?;
    page::html(RecoveryPage {
        link: format!("{}/recover/{}", app.network.base_url(), token.reveal()),
    })
}

async fn forget_devices(app: Data<App>, Host(host): Host, request: HttpRequest) -> Result {
    let this_one = TokenCookie::Device.read(&request).map(|token| token.hash());
    let forget = move |db: &store::Connection| {
        hosts::remove_keys(db, host, KeyKind::Recovery, None)?;
        hosts::remove_keys(db, host, KeyKind::Device, this_one)
    };
    app.store.write(forget).await?;
    app.devices_forgotten.send_replace(());
    page::redirect("/")
}

async fn choose_address(app: Data<App>, request: HttpRequest, body: Bytes) -> Result {
    #[derive(Deserialize)]
    struct Choice {
        ip: IpAddr,
    }
    if Host::identify(&request).await? != Some(HostId::OWNER) {
        return Err(WebError::forbidden("Only the machine's owner can choose its address."));
    }
    let Choice { ip } = page::form(body)?;
    if !app.network.choose(ip) {
        return Err(WebError::malformed(format!("This machine no longer has the address {ip}.")));
    }
    app.rooms.redraw_all();
    Ok(HttpResponse::NoContent().finish())
}
