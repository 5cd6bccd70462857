//! A host's packs: bringing them in, editing, exporting, sharing and deleting them.

mod choices;
mod editor;
mod entry;
mod import;
mod list;
mod media;
mod preview;
mod series;
mod sharing;
mod upload;

use actix_web::http::StatusCode;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
pub use series::questions_needed;

use crate::library::{self, LibraryError};
use crate::pack::languages;
use crate::store::packs::PackId;
use crate::web::kit::Result;
use crate::web::kit::{WebError, page};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/packs", web::get().to(list::show))
        .route("/packs", web::post().to(import::receive))
        .route("/packs/new", web::post().to(list::create))
        .route("/packs/{id}", web::get().to(editor::show))
        .route("/packs/{id}/about", web::post().to(editor::save_about))
        .route("/packs/{id}/questions/{position}", web::post().to(editor::save_question))
        .route("/packs/{id}/export/{kind}", web::get().to(sharing::export))
        .route("/packs/{id}/copy", web::post().to(list::copy))
        .route("/packs/{id}/{action:share|unshare|delete|restore|erase}", web::post().to(list::act))
        .route("/shared/{token}", web::get().to(sharing::show))
        .route("/shared/{token}/export/{kind}", web::get().to(sharing::export_shared))
        .route("/shared/{token}/copy", web::post().to(sharing::copy))
        .route("/media", web::post().to(media::add))
        .route("/media/{name}", web::get().to(media::for_editor))
        .route("/rooms/{code}/media/{serial}", web::get().to(media::for_room));
}

fn to_editor(id: &str) -> Result<HttpResponse> {
    page::redirect(format!("/packs/{id}"))
}

fn pack_id(request: &HttpRequest) -> Result<PackId> {
    Ok(library::own_id(request.match_info().query("id")).ok_or(LibraryError::NoSuchPack)?)
}

/// Such as "1,250 questions".
pub fn counted(count: impl std::borrow::Borrow<usize>, noun: &str) -> String {
    let digits = count.borrow().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    let plural = if digits == "1" { "" } else { "s" };
    format!("{} {noun}{plural}", groups.collect::<Vec<_>>().join(","))
}

/// The language's own name for itself, or else its tag.
pub fn language_name(tag: &str) -> &str {
    let known = languages::ALL.iter().find(|known| tag.split('-').next() == Some(known.code));
    known.map_or(tag, |known| known.name)
}

fn unusable(message: impl std::fmt::Display) -> WebError {
    WebError::new(StatusCode::UNPROCESSABLE_ENTITY, message.to_string())
}

impl From<LibraryError> for WebError {
    fn from(error: LibraryError) -> WebError {
        use LibraryError::*;
        let status = match error {
            Store(error) => return error.into(),
            NoSuchPack | NotShared => StatusCode::NOT_FOUND,
            Changed { .. } | NotOwnQuestion => StatusCode::CONFLICT,
            Full(_) | TooManyQuestions => StatusCode::PAYLOAD_TOO_LARGE,
            NotMedia | NoSuchMedia => StatusCode::UNPROCESSABLE_ENTITY,
        };
        WebError::new(status, error)
    }
}
