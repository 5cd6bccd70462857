//! Takes a night to another machine: downloading its saved game, and loading one.

use actix_multipart::{Multipart, MultipartError};
use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Data};
use askama::Template;
use futures_util::TryStreamExt;

use super::download::attachment;
use super::list;
use crate::game::view::ScreenView;
use crate::pack::export::Kind;
use crate::room::RoomCode;
use crate::web::kit::address::{self, LivePage};
use crate::web::kit::{App, Host, HostedRoom, Result, WebError, page};
use crate::words::Words;

const LARGEST_MEGABYTES: usize = 8;

#[derive(Template)]
#[template(path = "history/loaded.html")]
struct LoadedPage<'a> {
    words: Words,
    code: &'a RoomCode,
    view: &'a ScreenView,
    may_read_log: bool,
    missing_packs: Vec<&'a str>,
    has_own_questions: bool,
}

impl LoadedPage<'_> {
    fn clock_is_paused(&self) -> bool {
        let question = self.view.question.as_ref().filter(|question| !question.awaiting_go);
        question.and_then(|question| question.clock).is_some_and(|clock| clock.is_paused())
    }
}

pub async fn download(app: Data<App>, HostedRoom(room): HostedRoom) -> Result {
    let saved = app.hosting.saved_game(&room).await?;
    let bytes = serde_json::to_vec(&saved).map_err(WebError::internal)?;
    Ok(attachment(&room, saved.began(), Kind::Json, bytes))
}

pub async fn load(app: Data<App>, Host(host): Host, words: Words, form: Multipart) -> Result {
    let loaded = async { Ok(app.hosting.load(host, receive(form).await?.into()).await?) };
    match loaded.await {
        Ok(room) => page::redirect(address::loaded(&room.code)),
        Err(problem) => {
            list::render(&app, host, words, list::Query::default(), Some(problem)).await
        }
    }
}

/// Says what is different on this machine, before the host goes on.
pub async fn welcome(app: Data<App>, HostedRoom(room): HostedRoom, words: Words) -> Result {
    let (snapshot, host) = (room.snapshot(), room.record.host);
    let view = &snapshot.screen;
    let selection = &view.settings.questions;
    let mut missing_packs = Vec::new();
    for id in selection.packs.iter().chain(&selection.top_up) {
        if app.library.pack(host, id).await?.is_none() {
            missing_packs.push(id.as_str());
        }
    }
    let stock = app.library.stock(host, &view.settings).await?;
    page::html(LoadedPage {
        words,
        code: &room.code,
        view,
        may_read_log: snapshot.situation.host_may_read_log(),
        missing_packs,
        has_own_questions: stock.questions().next().is_some(),
    })
}

async fn receive(mut form: Multipart) -> Result<Bytes> {
    let broken = |cause: MultipartError| {
        let cause = cause.to_string();
        WebError::malformed(move |words: Words| words.error_game_cut_off(&cause))
    };
    let field = form.try_next().await.map_err(broken)?;
    let mut file = field.ok_or_else(|| WebError::malformed(Words::error_no_game_chosen))?;
    let too_large = |words: Words| words.error_game_too_large(LARGEST_MEGABYTES);
    let bytes = file.bytes(LARGEST_MEGABYTES << 20).await;
    bytes.map_err(|_| WebError::new(StatusCode::PAYLOAD_TOO_LARGE, too_large))?.map_err(broken)
}
