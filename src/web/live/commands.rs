//! Commands from the live pages' forms.

use actix_web::HttpRequest;
use actix_web::web::{Bytes, Data};
use serde::Deserialize;

use super::audience::Audience;
use super::form;
use crate::game::{Actor, Command, Order, Refusal};
use crate::web::kit::address::{self, LivePage};
use crate::web::kit::{App, HostedRoom, InRoom, Result, orders, page};

pub async fn send(InRoom(room): InRoom, request: HttpRequest, body: Bytes) -> Result {
    let audience = Audience::admit(&request, &room).await?;
    let mut order = orders::read(Actor::Visitor, &form::as_json(&body)?)?;
    order.actor = audience.actor(&order.command, &room.snapshot().situation);
    room.run(order).await?;
    page::done(&request, address::live(&room.code, &audience.page()))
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
    page::done(&request, address::live(&room.code, &LivePage::Console))
}
