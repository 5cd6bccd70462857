//! Makes a form act once, however often it is sent.
//!
//! A form's address may carry an id. Its first request runs to the end even if the browser leaves,
//! as it does on a second click, and every other request with that id is given the same reply.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderMap, LOCATION};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpResponse};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use tracing::Instrument;
use uuid::Uuid;

use super::address::Address;
use super::app::App;
use super::error::WebError;
use super::limits::Peer;
use super::{cookies, page};
use crate::secret::{Token, TokenHash};

const KEPT_FOR: Duration = Duration::from_secs(10 * 60);
const MOST_KEPT: usize = 1024;

#[derive(Serialize, Deserialize)]
struct Id {
    once: String,
}

/// For a form that is only a button. Scripts give every other form an id as it is sent, since
/// only they can tell whether its fields have changed.
pub fn address(to: &Address) -> Address {
    to.clone().with(&Id { once: Uuid::new_v4().to_string() })
}

/// A reply may set a cookie, so it goes only to the address that first sent the form.
type Key = (Peer, TokenHash);
/// Locked while the form is being dealt with.
type Slot = Arc<tokio::sync::Mutex<Option<(StatusCode, HeaderMap)>>>;

#[derive(Default)]
pub struct SentForms(Mutex<VecDeque<(Key, Instant, Slot)>>);

impl SentForms {
    fn slot(&self, key: Key, now: Instant) -> Slot {
        let mut sent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sent.retain(|(_, at, _)| now.duration_since(*at) < KEPT_FOR);
        if let Some((.., slot)) = sent.iter().find(|(known, ..)| *known == key) {
            return slot.clone();
        }
        if sent.len() == MOST_KEPT {
            sent.pop_front();
        }
        let slot = Slot::default();
        sent.push_back((key, now, slot.clone()));
        slot
    }
}

pub async fn once(
    sent: Data<SentForms>,
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let may_have_id = request.method() == Method::POST && !request.query_string().is_empty();
    if !(may_have_id && page::form::<Id>(request.query_string()).is_ok()) {
        return Ok(next.call(request).await?.map_into_boxed_body());
    }
    let app = App::of(request.request())?;
    let key = (app.peer(request.request()), Token::presented(&request.uri().to_string()).hash());
    let mut first = sent.slot(key, Instant::now()).lock_owned().await;

    if let Some((status, headers)) = first.clone() {
        drop(first);
        // A browser that is cut off while sending a file shows its own error, not this reply.
        let mut body = request.take_payload();
        while let Ok(Some(_)) = body.try_next().await {}
        let mut response = HttpResponse::new(status);
        *response.headers_mut() = headers;
        return Ok(request.into_response(response));
    }
    let to_the_end = async move {
        let (request, mut response) = next.call(request).await?.map_into_boxed_body().into_parts();
        if has_acted(&response) {
            cookies::add_to_reply(&request, &mut response);
            *first = Some((response.status(), response.headers().clone()));
        }
        Ok(ServiceResponse::new(request, response))
    };
    actix_web::rt::spawn(to_the_end.in_current_span()).await.map_err(WebError::internal)?
}

/// A form that is refused, or only shows something, may be sent again.
fn has_acted(response: &HttpResponse) -> bool {
    let headers = response.headers();
    response.status() == StatusCode::NO_CONTENT
        || headers.contains_key(LOCATION)
        || headers.contains_key("hx-redirect")
}
