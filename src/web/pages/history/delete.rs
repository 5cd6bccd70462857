//! Deletes a night and its players' names, after asking.

use actix_web::HttpRequest;
use actix_web::web::{Data, Path};
use askama::Template;

use super::list::Query;
use crate::hosting::{RoomRecord, Summary};
use crate::room::RoomCode;
use crate::web::kit::{App, Host, Result, WebError, address, page};
use crate::words::Words;

#[derive(Template)]
#[template(path = "history/delete.html")]
struct DeletePage {
    words: Words,
    night: Summary,
}

pub async fn ask(app: Data<App>, words: Words, code: Path<String>, request: HttpRequest) -> Result {
    let record = own_record(&app, &code, &request).await?;
    page::html(DeletePage { words, night: app.hosting.summary(record).await? })
}

pub async fn delete(app: Data<App>, code: Path<String>, request: HttpRequest) -> Result {
    let record = own_record(&app, &code, &request).await?;
    // A task of its own, so that closing the tab cannot leave the job half done.
    let erasing = actix_web::rt::spawn(async move { app.hosting.delete_night(&record).await });
    erasing.await.map_err(WebError::internal)??;
    page::redirect(address::history().with(&Query { page: None, deleted: true }))
}

async fn own_record(app: &App, typed: &str, request: &HttpRequest) -> Result<RoomRecord> {
    let record = app.hosting.record(RoomCode::typed(typed)).await?;
    Host::of_room(request, &record).await.map(|()| record)
}
