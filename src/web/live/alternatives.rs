//! Adds what a team typed to the alternatives in the host's own pack, from the console.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{Bytes, Data};
use serde::Deserialize;

use crate::game::{Question, QuestionId};
use crate::room::{Room, Snapshot};
use crate::web::kit::address::{self, LivePage};
use crate::web::kit::{App, HostedRoom, Result, WebError, page};
use crate::words::Words;

/// The host's own copy of a question that a team has typed an answer to.
pub fn own_question(app: &App, room: &Room, snapshot: &Snapshot) -> Option<Arc<Question>> {
    let asked = snapshot.host.question.as_ref().filter(|_| !snapshot.host.guesses.is_empty())?;
    let packs = snapshot.screen.settings.questions.without_repeats().packs;
    app.library.own_copy(room.record.host, &packs, asked)
}

pub async fn add(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    #[derive(Deserialize)]
    struct Sent {
        question: QuestionId,
        text: String,
    }
    let sent: Sent = page::form(body)?;
    let snapshot = room.snapshot();
    let was_typed =
        snapshot.host.guesses.iter().any(|guess| guess.text.as_ref() == Some(&sent.text));
    let question = snapshot.host.question.as_ref().filter(|q| was_typed && q.id() == sent.question);
    let moved_on = || WebError::not_now(Words::error_too_late_to_add);
    let packs = &snapshot.screen.settings.questions.without_repeats().packs;
    let question = question.ok_or_else(moved_on)?;
    app.library.add_alternative(room.record.host, packs, question, &sent.text).await?;
    room.redraw();
    page::done(&request, address::live(&room.code, &LivePage::Console))
}
