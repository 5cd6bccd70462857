//! Commands from the live pages' forms.

use actix_web::HttpRequest;
use actix_web::http::header::HeaderName;
use actix_web::web::{Bytes, Data};
use serde::Deserialize;

use super::audience::Audience;
use super::form;
use crate::game::{Actor, Command, Order, Refusal};
use crate::room::Room;
use crate::web::kit::address;
use crate::web::kit::{App, HostedRoom, InRoom, Result, orders, page};

const SEQ: HeaderName = HeaderName::from_static("x-seq");

pub async fn send(InRoom(room): InRoom, request: HttpRequest, body: Bytes) -> Result {
    let audience = Audience::admit(&request, &room).await?;
    let body = form::as_json(&body)?;
    let mut order = orders::read(Actor::Visitor, &body)?;
    order.actor = audience.actor(&order.command, &room.snapshot().situation);
    let sender = audience.player().map_or(order.actor, Actor::Player);
    let ticket = orders::ticket(sender, &order.command, &body)?;
    room.run_once(order, ticket).await?;
    done(&request, &room, audience)
}

/// Never deal this host the question on the console again, and skip it if it is open.
pub async fn flag(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    #[derive(Deserialize)]
    struct Flag {
        step: u64,
    }
    let (Flag { step }, snapshot) = (page::form(body)?, room.snapshot());
    let question = snapshot.host.question_id.filter(|_| step == snapshot.screen.step);
    app.library.set_flag(room.record.host, question.ok_or(Refusal::QuestionHasGone)?, true).await?;
    if snapshot.screen.question.is_some() {
        room.run(Order { actor: Actor::Host, command: Command::Skip, step: Some(step) }).await?;
    }
    done(&request, &room, Audience::Console)
}

/// Names the update that will show the change, which on a slow link may come well after this.
fn done(request: &HttpRequest, room: &Room, back_to: Audience) -> Result {
    let mut reply = page::done(request, back_to.at(address::live, &room.code))?;
    reply.headers_mut().insert(SEQ, room.snapshot().screen.seq.into());
    Ok(reply)
}
