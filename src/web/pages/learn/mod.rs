//! The pages about Hex itself. They are open to all, and the address holds the whole position.

mod guide;
mod no_draw;
mod practice;
mod stones;

use std::num::NonZero;
use std::sync::LazyLock;

use actix_web::web::{self, ServiceConfig};

use crate::pool::Pool;

/// At the computer's slowest, the last in the queue waits about six seconds.
const QUEUE_PER_THREAD: usize = 8;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route(
            "/learn",
            web::get().to(|| async { crate::web::kit::page::redirect(practice::PATH) }),
        )
        .route(practice::PATH, web::get().to(practice::show))
        .route("/learn/practice/reply", web::post().to(practice::reply))
        .route("/learn/practice/hint", web::post().to(practice::hint))
        .route("/learn/no-draw", web::get().to(no_draw::show))
        .route("/learn/guide", web::get().to(guide::show));
}

/// For practice alone, so that a crowd of games never holds up a quiz. It leaves a core free for the quizzes, where there is more than one.
static POOL: LazyLock<Pool> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = (cores - 1).max(1);
    Pool::new(threads, threads * QUEUE_PER_THREAD)
});
