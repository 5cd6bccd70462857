//! Deletes a night and its players' names, after asking.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use askama::Template;

use super::list::Summary;
use crate::room::{RoomCode, RoomError};
use crate::store::{self, rooms::RoomRecord};
use crate::web::error::Result;
use crate::web::identity::Host;
use crate::web::{App, WebError, page};

#[derive(Template)]
#[template(path = "history/delete.html")]
struct DeletePage {
    night: Summary,
}

pub async fn ask(app: Data<App>, code: Path<String>, request: HttpRequest) -> Result {
    let record = own_record(&app, &code, &request).await?;
    let night = app.store.read(move |db| Ok(Summary::read(db, record))).await?;
    page::html(DeletePage { night })
}

pub async fn delete(app: Data<App>, code: Path<String>, request: HttpRequest) -> Result {
    let record = own_record(&app, &code, &request).await?;
    // A task of its own, so that closing the tab cannot leave the job half done.
    let erase = async move {
        app.rooms.delete(&record).await?;
        let scrubbed = app.store.scrub().await;
        if scrubbed.inspect_err(|error| tracing::error!("{error}")).unwrap_or(false) {
            return page::redirect("/history?deleted=true");
        }
        Err(WebError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "The night is deleted, but the database was busy or the disk is full, so traces of it \
             may be left in the data folder. Deleting another night clears them.",
        ))
    };
    actix_web::rt::spawn(erase).await.map_err(WebError::internal)?
}

/// Goes by the record alone, so that a room whose log is damaged can be deleted too.
async fn own_record(app: &App, typed: &str, request: &HttpRequest) -> Result<RoomRecord> {
    let code = RoomCode::typed(typed);
    let wanted = code.clone();
    let record = app.store.read(move |db| store::rooms::find(db, wanted.as_str())).await?;
    let record = record.ok_or(RoomError::NotFound(code))?;
    Host::of_record(request, &record).await?;
    Ok(record)
}
