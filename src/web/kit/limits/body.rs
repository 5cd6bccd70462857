//! Gives up on a request's body that only trickles in. actix does the same for its head.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::rc::Rc;
use std::time::Duration;

use actix_web::HttpMessage;
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::error::PayloadError;
use actix_web::http::header::TRANSFER_ENCODING;
use futures_util::{StreamExt, stream};
use tokio::time::{Instant, timeout_at};

/// An upload that keeps up 4 KB a second is never cut off.
const EARNED_BY_A_BYTE: Duration = Duration::from_micros(250);

pub fn set_deadline(request: &mut ServiceRequest, stall: Duration) {
    let start = (request.take_payload(), Instant::now() + stall);
    let chunks = stream::try_unfold(start, move |(mut body, deadline)| async move {
        let next = timeout_at(deadline, body.next()).await;
        let next = next.map_err(|_| PayloadError::Io(ErrorKind::TimedOut.into()))?;
        Ok(next.transpose()?.map(|chunk| {
            let earned = deadline + EARNED_BY_A_BYTE * chunk.len() as u32;
            (chunk, (body, earned.min(Instant::now() + stall)))
        }))
    });
    request.set_payload(Payload::Stream { payload: Box::pin(chunks.fuse()) });
}

/// actix drains a chunked body that is dropped unread, however long that takes. If the body is
/// still held when the reply has gone, it hangs up instead.
pub fn share_if_chunked(request: &mut ServiceRequest) -> Option<Rc<RefCell<Payload>>> {
    request.headers().get(TRANSFER_ENCODING)?;
    let body = Rc::new(RefCell::new(request.take_payload()));
    let shared = body.clone();
    let chunks = stream::poll_fn(move |context| shared.borrow_mut().poll_next_unpin(context));
    request.set_payload(Payload::Stream { payload: Box::pin(chunks) });
    Some(body)
}

pub fn was_too_slow(error: &actix_web::Error) -> bool {
    matches!(error.as_error(), Some(PayloadError::Io(cause)) if cause.kind() == ErrorKind::TimedOut)
}
