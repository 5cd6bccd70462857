//! Serves pictures and sounds: to their host at any time, and to a room while they are asked.

use std::ops::Range;

use actix_web::body::SizedStream;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, ACCEPT_RANGES, CONTENT_RANGE};
use actix_web::web::{Bytes, Data, Path, Payload};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use serde_json::json;

use super::upload::MemoryShare;
use crate::hosting::{HostId, StoreError};
use crate::library;
use crate::web::kit::{App, Host, InRoom, Result, WebError, address, page};
use crate::words::Words;

pub async fn add(app: Data<App>, Host(host): Host, request: HttpRequest, body: Payload) -> Result {
    let mut share = MemoryShare::default();
    let name = app.library.add_media(host, share.whole_body(&request, body).await?).await?;
    Ok(HttpResponse::Ok().json(json!({"name": name, "address": address::media(&name).to_string()})))
}

pub async fn for_editor(
    app: Data<App>,
    Host(host): Host,
    name: Path<String>,
    request: HttpRequest,
) -> Result {
    serve(app, host, name.into_inner(), &request).await
}

pub async fn for_room(app: Data<App>, InRoom(room): InRoom, request: HttpRequest) -> Result {
    let snapshot = room.snapshot();
    let serial = snapshot.screen.question.as_ref().map(|question| question.serial.to_string());
    let is_open = serial.as_deref() == request.match_info().get("serial");
    let name = snapshot.open_media.clone().filter(|_| is_open).ok_or_else(missing)?;
    serve(app, room.record.host, name, &request).await
}

/// Sent part by part, so that a roomful of phones does not hold a copy each in memory.
async fn serve(app: Data<App>, host: HostId, name: String, request: &HttpRequest) -> Result {
    let size = app.library.media_size(host, &name).await?.ok_or_else(missing)?;
    let mut response = HttpResponse::Ok();
    response.content_type(library::content_type(&name).ok_or_else(missing)?);
    response.insert_header((ACCEPT_RANGES, "bytes"));
    // Safari plays nothing from a server that ignores ranges.
    let range = match page::header(request, header::RANGE).and_then(|range| range.parse().ok()) {
        Some(header::Range::Bytes(ranges)) if ranges.len() == 1 => {
            let Some((first, last)) = ranges[0].to_satisfiable_range(size as u64) else {
                response.insert_header((CONTENT_RANGE, format!("bytes */{size}")));
                return Ok(response.status(StatusCode::RANGE_NOT_SATISFIABLE).finish());
            };
            response.status(StatusCode::PARTIAL_CONTENT);
            response.insert_header((CONTENT_RANGE, format!("bytes {first}-{last}/{size}")));
            first as usize..last as usize + 1
        }
        _ => 0..size,
    };
    let length = range.len() as u64;
    let parts = stream::try_unfold(range, move |rest: Range<usize>| {
        let (library, name) = (app.library.clone(), name.clone());
        async move {
            if rest.is_empty() {
                return Ok::<_, StoreError>(None);
            }
            let mut part = library.media_from(host, &name, rest.start).await?;
            part.truncate(rest.len());
            let rest = rest.start + part.len()..rest.end;
            Ok(Some((Bytes::from(part), rest)))
        }
    });
    Ok(response.body(SizedStream::new(length, parts)))
}

fn missing() -> WebError {
    WebError::not_found(Words::error_no_such_media)
}
