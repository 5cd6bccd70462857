//! The ways in which a pack leaves its host: as a file, or by a link.

use std::sync::Arc;

use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::to_editor;
use crate::hosting::HostId;
use crate::library::LibraryError;
use crate::pack::Pack;
use crate::pack::export::{self, Kind};
use crate::web::kit::{App, Host, Result, WebError, address, page};
use crate::words::{Text, Words};

const QUESTIONS_SHOWN: usize = 100;

#[derive(Template)]
#[template(path = "packs/shared.html")]
struct SharedPage<'a> {
    words: Words,
    token: &'a str,
    pack: &'a Pack,
    may_host: bool,
}

/// The files that a pack can be downloaded as, each with its label.
pub fn downloads(words: &Words) -> [(Kind, Text); 4] {
    [
        (Kind::Xlsx, words.pack_download_xlsx()),
        (Kind::Csv, words.pack_download_csv()),
        (Kind::Json, words.pack_download_json()),
        (Kind::Zip, words.pack_download_zip()),
    ]
}

pub async fn export(app: Data<App>, Host(host): Host, path: Path<(String, Kind)>) -> Result {
    let pack = app.library.pack(host, &path.0).await?.ok_or(LibraryError::NoSuchPack)?;
    download(&app, host, pack, path.1).await
}

pub async fn show(
    app: Data<App>,
    words: Words,
    token: Path<String>,
    request: HttpRequest,
) -> Result {
    let shared = app.library.shared_pack(token.clone()).await?;
    let may_host = app.config.open_hosting || Host::identify(&request).await?.is_some();
    page::html(SharedPage { words, token: &token, pack: &shared.pack, may_host })
}

pub async fn export_shared(app: Data<App>, path: Path<(String, Kind)>) -> Result {
    let shared = app.library.shared_pack(path.0.clone()).await?;
    download(&app, shared.record.host, shared.pack.clone(), path.1).await
}

pub async fn copy(app: Data<App>, Host(host): Host, token: Path<String>) -> Result {
    let shared = app.library.shared_pack(token.clone()).await?;
    to_editor(&app.library.copy_pack(host, shared.record.host, Pack::clone(&shared.pack)).await?)
}

async fn download(app: &App, host: HostId, pack: Arc<Pack>, kind: Kind) -> Result {
    let plain = |c: char| if c.is_alphanumeric() { c } else { '-' };
    let stem: String = pack.name.chars().take(60).map(plain).collect();
    let (stem, extension) = (utf8_percent_encode(&stem, NON_ALPHANUMERIC), kind.extension());
    let disposition =
        format!("attachment; filename=\"pack.{extension}\"; filename*=UTF-8''{stem}.{extension}");
    let media =
        if kind == Kind::Zip { app.library.media_of(host, &pack).await? } else { Vec::new() };
    let file = app.library.in_turn(move || export::write(&pack, &media, kind)).await?;
    Ok(HttpResponse::Ok()
        .content_type(kind.content_type())
        .insert_header((CONTENT_DISPOSITION, disposition))
        .body(file.map_err(WebError::internal)?))
}
