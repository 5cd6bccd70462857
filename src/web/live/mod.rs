//! The pages that follow a room: the screen, the host's console and the phones.
//!
//! A page, its socket and its polling all carry the same whole fragment, so catching up after a
//! reload, a dropped connection or a restart is only rendering again.

mod audience;
mod commands;
mod console;
mod contest;
mod cue;
mod evening;
mod headline;
mod meter;
mod phone;
mod screen;
mod show;
mod socket;

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use audience::Audience;
pub use show::describe_game;

use super::app::InRoom;
use super::error::Result;
use super::{App, page};
use crate::room::{Contact, RoomCode};

const PAGE: &str = "/rooms/{code}/{page:screen|one-screen|host|play|lead}";

pub fn routes(config: &mut ServiceConfig) {
    config
        .route(&format!("{PAGE}/commands"), web::post().to(commands::send))
        .route("/rooms/{code}/live", web::get().to(socket::open))
        .route("/rooms/{code}/flag", web::post().to(commands::flag))
        .route(PAGE, web::get().to(whole_page))
        .route(&format!("{PAGE}/live"), web::get().to(socket::open))
        .route(&format!("{PAGE}/update"), web::get().to(update));
}

#[derive(Template)]
#[template(path = "live/frame.html")]
struct LivePage<'a> {
    audience: Audience,
    code: &'a RoomCode,
    fragment: &'a str,
    was_renamed: bool,
}

async fn whole_page(app: Data<App>, InRoom(room): InRoom, request: HttpRequest) -> Result {
    let audience = match Audience::admit(&request, &room).await {
        Err(error) if error.status == StatusCode::UNAUTHORIZED => {
            return page::redirect(format!("/j/{}", room.code));
        }
        admitted => admitted?,
    };
    let fragment = audience.render(&app, &room, &room.snapshot())?;
    page::html(LivePage {
        audience,
        code: &room.code,
        fragment: &fragment,
        was_renamed: request.query_string() == "renamed",
    })
}

/// For pages whose socket is blocked.
async fn update(app: Data<App>, InRoom(room): InRoom, request: HttpRequest) -> Result {
    let audience = Audience::admit(&request, &room).await?;
    if let Some(player) = audience.player() {
        room.note_contact(player, Contact::Heard).await;
    }
    let fragment = audience.render(&app, &room, &room.snapshot())?;
    Ok(HttpResponse::Ok().content_type(ContentType::html()).body(fragment.into_bytes()))
}
