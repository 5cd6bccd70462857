//! A host's past nights: their results and reports, saving and loading them, and deleting them.

mod delete;
mod list;
mod report;
mod saved;
mod table;

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{self, ServiceConfig};

use crate::game::{Entry, Moment};
use crate::pack::export::Kind;
use crate::room::Room;
use crate::time;
use crate::web::WebError;
use crate::web::error::Result;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/history", web::get().to(list::show))
        .route("/history", web::post().to(saved::load))
        .route("/rooms/{code}/report", web::get().to(report::show))
        .route("/rooms/{code}/report.{kind:csv|xlsx}", web::get().to(report::download))
        .route("/rooms/{code}/saved", web::get().to(saved::download))
        .route("/rooms/{code}/loaded", web::get().to(saved::welcome))
        .route("/rooms/{code}/delete", web::get().to(delete::ask))
        .route("/rooms/{code}/delete", web::post().to(delete::delete));
}

fn began(log: &[Entry]) -> Moment {
    log.first().map(|entry| entry.at).unwrap_or_default()
}

/// The file's name holds nothing that a user wrote.
fn attachment(room: &Room, began: Moment, kind: Kind, bytes: Vec<u8>) -> HttpResponse {
    let day = time::format(began, "%Y-%m-%d");
    let name = format!("letterlock-{day}-{}.{}", room.code, kind.extension());
    HttpResponse::Ok()
        .content_type(kind.content_type())
        .insert_header(ContentDisposition::attachment(name))
        .body(bytes)
}

fn date(moment: Moment) -> String {
    time::format(moment, "%a %-d %b %Y, %H:%M")
}

/// Long logs are replayed away from the threads that serve live rooms.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    web::block(work).await.map_err(WebError::internal)?
}
