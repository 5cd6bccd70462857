//! The pages about Hex itself. They are open to all, and the address holds the whole position.

mod guide;
mod no_draw;
mod practice;
mod stones;

use std::num::NonZero;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::{self, ServiceConfig};
use askama::Template;

use crate::pool::Pool;
use crate::web::kit::address::{self, Address};
use crate::web::kit::{Result, page};

/// At the computer's slowest, the last in the queue waits about six seconds.
const QUEUE_PER_THREAD: usize = 8;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route(address::LEARN, web::get().to(|| async { page::redirect(address::practice()) }))
        .route(address::PRACTICE, web::get().to(practice::show))
        .route(address::PRACTICE_REPLY, web::post().to(practice::reply))
        .route(address::PRACTICE_HINT, web::post().to(practice::hint))
        .route(address::NO_DRAW, web::get().to(no_draw::show))
        .route(address::GUIDE, web::get().to(guide::show));
}

/// A page whose position htmx puts in the address bar, so that a reload or a bookmark finds it.
fn page_at(position: &Address, template: impl Template) -> Result {
    Ok(HttpResponse::Ok()
        .content_type(ContentType::html())
        .insert_header(("HX-Replace-Url", position.to_string()))
        .body(template.render()?))
}

/// For practice alone, so that a crowd of games never holds up a quiz. It leaves a core free for
/// the quizzes, where there is more than one.
static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = (cores - 1).max(1);
    Pool::new(threads, threads * QUEUE_PER_THREAD)
});
