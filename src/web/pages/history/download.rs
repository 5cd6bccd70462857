//! A night's files, as a browser saves them.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;

use crate::game::Moment;
use crate::pack::export::Kind;
use crate::room::Room;
use crate::time;

/// The file's name holds nothing that a user wrote.
pub fn attachment(room: &Room, began: Moment, kind: Kind, bytes: Vec<u8>) -> HttpResponse {
    let day = time::format(began, "%Y-%m-%d");
    let name = format!("letterlock-{day}-{}.{}", room.code, kind.extension());
    HttpResponse::Ok()
        .content_type(kind.content_type())
        .insert_header(ContentDisposition::attachment(name))
        .body(bytes)
}
