//! Commands from the live pages' forms.

use actix_web::HttpRequest;
use actix_web::web::{Bytes, Data};
use serde::Deserialize;
use serde_json::Value;

use super::audience::Audience;
use crate::game::{Actor, Command, Order, Refusal};
use crate::web::app::InRoom;
use crate::web::error::Result;
use crate::web::identity::HostedRoom;
use crate::web::{App, api, page};

/// What people type stays text, even when it reads as a number.
const TEXT_FIELDS: [&str; 3] = ["text", "name", "message"];

pub async fn send(InRoom(room): InRoom, request: HttpRequest, body: Bytes) -> Result {
    let audience = Audience::admit(&request, &room).await?;
    let mut order = api::order(Actor::Visitor, &as_json(&body)?)?;
    order.actor = audience.actor(&order.command, &room.snapshot());
    room.run(order).await?;
    page::done(&request, format!("/rooms/{}/{}", room.code, audience.page()))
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
    let question =
        question.ok_or_else(|| Refusal::not_now("That question is no longer on the screen."))?;
    app.library.set_flag(room.record.host, question, true).await?;
    if snapshot.screen.question.is_some() {
        room.run(Order { actor: Actor::Host, command: Command::Skip, step: Some(step) }).await?;
    }
    page::done(&request, format!("/rooms/{}/host", room.code))
}

/// A button can carry only one value, so `do` holds a type and its fields: `award&team=a`.
fn as_json(body: &[u8]) -> Result<Value> {
    let mut fields: Vec<(String, String)> = page::form(body)?;
    if let Some(action) =
        fields.iter().find(|(name, _)| name == "do").map(|(_, action)| format!("type={action}"))
    {
        fields.extend(page::form::<Vec<_>>(action)?);
    }
    let typed = |(name, text): (String, String)| {
        let parsed =
            serde_json::from_str(&text).ok().filter(|_| !TEXT_FIELDS.contains(&name.as_str()));
        (name, parsed.unwrap_or(Value::String(text)))
    };
    Ok(Value::Object(fields.into_iter().map(typed).collect()))
}
