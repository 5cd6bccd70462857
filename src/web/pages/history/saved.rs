//! Takes a night to another machine: downloading its saved game, and loading one.

use std::fmt::Display;

use actix_multipart::Multipart;
use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Data};
use askama::Template;
use futures_util::TryStreamExt;

use super::list;
use crate::game::view::ScreenView;
use crate::game::{Entry, Phase, SavedGame, check_settings, hand_over};
use crate::pack::export::Kind;
use crate::room::RoomCode;
use crate::time;
use crate::web::error::Result;
use crate::web::identity::{Host, HostedRoom};
use crate::web::{App, WebError, api, page};

const LARGEST_MEGABYTES: usize = 8;

#[derive(Template)]
#[template(path = "history/loaded.html")]
struct LoadedPage<'a> {
    code: &'a RoomCode,
    view: &'a ScreenView,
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
    let saved = api::saved_game(&app, &room).await?;
    let bytes = serde_json::to_vec(&saved).map_err(WebError::internal)?;
    Ok(super::attachment(&room, super::began(&saved.events), Kind::Json, bytes))
}

pub async fn load(app: Data<App>, Host(host): Host, form: Multipart) -> Result {
    let loaded = async {
        let bytes = receive(form).await?;
        let log = super::aside(move || read(&bytes)).await?;
        let (room, _) = app.rooms.create(host, log).await?;
        page::redirect(format!("/rooms/{}/loaded", room.code))
    };
    match loaded.await {
        Err(problem) => list::render(&app, host, list::Query::default(), Some(problem)).await,
        onward => onward,
    }
}

/// Says what is different on this machine, before the host goes on.
pub async fn welcome(app: Data<App>, HostedRoom(room): HostedRoom) -> Result {
    let (view, host) = (&room.snapshot().screen, room.record.host);
    let selection = &view.settings.questions;
    let mut missing_packs = Vec::new();
    for id in selection.packs.iter().chain(&selection.top_up) {
        if app.library.pack(host, id).await?.is_none() {
            missing_packs.push(id.as_str());
        }
    }
    let stock = app.library.stock(host, &view.settings).await?;
    let has_own_questions = stock.questions().next().is_some();
    page::html(LoadedPage { code: &room.code, view, missing_packs, has_own_questions })
}

async fn receive(mut form: Multipart) -> Result<Bytes> {
    let broken = |cause: &dyn Display| {
        WebError::malformed(format!("The file did not arrive whole ({cause}). Try again."))
    };
    let field = form.try_next().await.map_err(|cause| broken(&cause))?;
    let mut file = field.ok_or_else(|| WebError::malformed("Choose a saved game to load."))?;
    match file.bytes(LARGEST_MEGABYTES << 20).await {
        Ok(bytes) => bytes.map_err(|cause| broken(&cause)),
        Err(_over_the_limit) => Err(WebError::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("That file is over {LARGEST_MEGABYTES} MB, the most that a saved game can be."),
        )),
    }
}

fn read(bytes: &[u8]) -> Result<Vec<Entry>> {
    let unusable = |cause: &dyn Display| {
        let message = format!(
            "That file cannot be loaded: {}. A saved game is the .json file from a night's report.",
            format!("{cause:.300}").trim_end_matches('.')
        );
        WebError::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    };
    if bytes.is_empty() {
        return Err(unusable(&"it is empty"));
    }
    if let Some(kind) = infer::get(bytes) {
        return Err(unusable(&format!("it is a .{} file", kind.extension())));
    }
    let (saved, night) = SavedGame::read(bytes).map_err(|cause| unusable(&cause.to_string()))?;
    if saved.events.is_empty() {
        return Err(unusable(&"nothing happens in it"));
    }
    for settings in [&night.settings, night.settings_in_force()] {
        check_settings(settings).map_err(|cause| unusable(&cause))?;
    }
    Ok(hand_over(saved.events, &night, time::now()))
}
