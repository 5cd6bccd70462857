//! The JSON API. Under `/api/rooms/{code}` only the bearer token counts, never a cookie.

mod evening;
mod view;

use actix_web::web::{self, Bytes, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use view::View;

use super::app::InRoom;
use super::error::Result;
use super::identity::{self, Host};
use super::{App, WebError};
use crate::game::tournament::Plan;
use crate::game::{
    Actor, Command, Labels, Name, Order, Phase, SavedGame, Settings, Team, TeamCard, TeamId,
};
use crate::room::{Contact, Room};
use crate::secret::Token;
use crate::store::{self, hosts::HostId};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/api/rooms/{code}/commands", web::post().to(command))
        .route("/api/rooms", web::post().to(create_room))
        .route("/api/rooms/{code}", web::get().to(view_room))
        .route("/api/rooms/{code}/players", web::post().to(join))
        .route("/api/rooms/{code}/log", web::get().to(log));
}

/// The fields of a new room beside its [`Settings`].
#[derive(Default, Deserialize)]
#[serde(default)]
struct NewRoom {
    pack: Option<String>,
    labels: Option<Labels>,
    teams: TeamNames,
    tournament: Option<Plan>,
}

#[derive(Default, Deserialize)]
struct TeamNames {
    a: Option<Name>,
    b: Option<Name>,
}

async fn create_room(app: Data<App>, request: HttpRequest, body: Bytes) -> Result {
    let host = match identity::bearer_token(&request).filter(|_| app.config.host_password.is_some())
    {
        Some(password) => identity::check_password(&request, &password).map(|()| HostId::OWNER)?,
        None => Host::require(&request).await?,
    };
    let body = object(&body)?;
    let (mut settings, NewRoom { pack, labels, teams, tournament }): (Settings, _) =
        (fields(&body)?, fields(&body)?);
    settings.questions.packs.extend(pack);
    let settings = app.library.prepare(host, settings, labels).await??.settings;
    let named = |(card, name): (TeamCard, Option<Name>)| TeamCard {
        name: name.unwrap_or(card.name),
        ..card
    };
    let cards = TeamCard::default_pair().into_iter().zip([teams.a, teams.b]).map(named);
    let (room, token) = app.rooms.open(host, settings, cards).await?;
    if let Some(plan) = tournament {
        room.run(Order::new(Actor::Host, Command::Draw(plan))).await?;
    }
    Ok(HttpResponse::Ok().json(json!({"code": room.code.as_str(), "host_token": token.reveal()})))
}

async fn join(InRoom(room): InRoom, body: Bytes) -> Result {
    #[derive(Deserialize)]
    struct NewPlayer {
        name: Option<Name>,
        team: Option<Team>,
        team_id: Option<TeamId>,
    }
    let NewPlayer { name, team, team_id } = fields(&object(&body)?)?;
    let token = Token::random();
    let team = team_id.or(team.map(|seat| room.snapshot().screen.seats[seat]));
    let player = room.join(&token, name, team).await?;
    Ok(HttpResponse::Ok().json(json!({"token": token.reveal(), "id": player})))
}

async fn view_room(InRoom(room): InRoom, request: HttpRequest) -> Result {
    let actor = caller(&room, &request)?;
    if let Actor::Player(player) = actor {
        room.note_contact(player, Contact::Heard).await;
    }
    Ok(HttpResponse::Ok().json(View::of(&room.snapshot(), actor)))
}

async fn command(InRoom(room): InRoom, request: HttpRequest, body: Bytes) -> Result {
    let actor = match caller(&room, &request)? {
        Actor::Visitor => return Err(no_token()),
        known => known,
    };
    let snapshot = room.run(order(actor, &object(&body)?)?).await?;
    Ok(HttpResponse::Ok().json(View::of(&snapshot, actor)))
}

async fn log(app: Data<App>, InRoom(room): InRoom, request: HttpRequest) -> Result {
    match caller(&room, &request)? {
        Actor::Host => Ok(HttpResponse::Ok().json(saved_game(&app, &room).await?)),
        Actor::Visitor => Err(no_token()),
        _ => Err(WebError::forbidden("Only the host can read the log.")),
    }
}

/// The log holds the open answer, which a host who is playing must not see.
pub(super) async fn saved_game(app: &App, room: &Room) -> Result<SavedGame> {
    let screen = room.snapshot().screen.clone();
    if screen.settings.no_host && !matches!(screen.phase, Phase::Lobby | Phase::MatchOver) {
        return Err(WebError::forbidden(
            "This game has no host, so its log is closed until the series is over.",
        ));
    }
    let id = room.record.id;
    let mut log = app.store.read(move |db| store::rooms::log(db, id)).await?;
    // Nothing later than the state that was just checked.
    log.truncate(screen.seq as usize);
    Ok(SavedGame::new(log))
}

/// Pages turn their forms into the same object, so both send the same commands.
pub(super) fn order(actor: Actor, body: &Value) -> Result<Order> {
    #[derive(Deserialize)]
    struct Envelope {
        #[serde(rename = "type")]
        kind: String,
        step: Option<u64>,
    }
    let Envelope { kind, step } = fields(body)?;
    let command = Command::deserialize(body).map_err(|cause| {
        WebError::malformed(format!("The \"{kind:.20}\" command cannot be read: {cause}"))
    })?;
    Ok(Order { actor, command, step })
}

fn caller(room: &Room, request: &HttpRequest) -> Result<Actor> {
    match identity::bearer_token(request) {
        None => Ok(Actor::Visitor),
        Some(token) if token.hash() == room.record.token_hash => Ok(Actor::Host),
        Some(token) => {
            let unknown =
                || WebError::unknown_caller("That token does not belong to anyone in this room.");
            room.player(&token).map(Actor::Player).ok_or_else(unknown)
        }
    }
}

fn no_token() -> WebError {
    WebError::unknown_caller("Send the host's or a player's token as \"Authorization: Bearer\".")
}

/// No body at all counts as `{}`.
fn object(body: &[u8]) -> Result<Value> {
    let parsed = if body.is_empty() { Ok(Map::new()) } else { serde_json::from_slice(body) };
    parsed
        .map(Value::Object)
        .map_err(|cause| WebError::malformed(format!("The body is not a JSON object: {cause}")))
}

fn fields<T: DeserializeOwned>(body: &Value) -> Result<T> {
    serde_path_to_error::deserialize(body)
        .map_err(|error| WebError::malformed(format!("The body cannot be used: {error}")))
}
