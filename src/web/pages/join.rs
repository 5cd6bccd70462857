//! Joining a room from a phone.

use actix_web::http::StatusCode;
use actix_web::web::{self, Bytes, Data, Path, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;

use crate::game::view::ScreenView;
use crate::game::{Name, TeamCard, TeamId};
use crate::room::{Room, RoomCode};
use crate::web::app::InRoom;
use crate::web::error::Result;
use crate::web::identity::{self, Host};
use crate::web::{App, WebError, page};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/j/{code}", web::get().to(short_link))
        .route("/j/{code}/qr.svg", web::get().to(qr_code))
        .route("/join", web::get().to(show))
        .route("/join", web::post().to(submit));
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JoinForm {
    code: String,
    name: String,
    team: Option<u8>,
}

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage {
    form: JoinForm,
    problem: Option<String>,
    /// Empty until the code has found a room.
    teams: Vec<(u8, TeamCard)>,
    names_are_given: bool,
}

impl JoinPage {
    fn new(form: JoinForm, room: Option<&Room>, problem: Option<WebError>) -> JoinPage {
        let snapshot = room.map(Room::snapshot);
        JoinPage {
            form,
            problem: problem.map(|problem| problem.message),
            teams: snapshot.as_ref().map(|it| teams_to_join(&it.screen)).unwrap_or_default(),
            names_are_given: snapshot.is_some_and(|it| it.next_settings.generated_names),
        }
    }
}

fn teams_to_join(screen: &ScreenView) -> Vec<(u8, TeamCard)> {
    let open = screen.evening.taking_part.iter().filter(|&&id| Some(id) != screen.computers_team);
    open.map(|&id| (id.0, screen.teams[id].clone())).collect()
}

async fn short_link(code: Path<String>) -> Result {
    page::redirect(format!("/join?code={}", RoomCode::typed(&code)))
}

/// For the corner of the screen, where it would otherwise weigh on every update.
async fn qr_code(app: Data<App>, code: Path<String>) -> HttpResponse {
    let link = app.network.join_link(&RoomCode::typed(&code));
    HttpResponse::Ok().content_type("image/svg+xml").body(page::qr_code(&link))
}

async fn show(request: HttpRequest) -> Result {
    let form: JoinForm = page::form(request.query_string())?;
    let token = identity::ensure_player_token(&request);
    if form.code.is_empty() {
        return page::html(JoinPage::new(form, None, None));
    }
    let room = match InRoom::find(&request, &form.code).await {
        Ok(room) => room,
        Err(problem) => {
            return page::html_with(problem.status, JoinPage::new(form, None, Some(problem)));
        }
    };
    if room.player(&token).is_some() {
        return page::redirect(seat_page(&request, &room).await);
    }
    let lost_seat = room.seat_given_to(&token).map(|player| {
        WebError::forbidden(if room.snapshot().screen.roster.is_barred(player) {
            "The host has barred you from this room."
        } else {
            "The host has taken you out of the room. You can join again."
        })
    });
    page::html(JoinPage::new(form, Some(&room), lost_seat))
}

async fn submit(request: HttpRequest, body: Bytes) -> Result {
    let form: JoinForm = page::form(body)?;
    let room = InRoom::find(&request, &form.code).await;
    let (room, problem) = match room {
        Ok(room) => match take_seat(&request, &room, &form).await {
            Ok(next_page) => return page::redirect(next_page),
            Err(problem) => (Some(room), problem),
        },
        Err(problem) => (None, problem),
    };
    page::html_with(problem.status, JoinPage::new(form, room.as_deref(), Some(problem)))
}

/// Returns the page to go to.
async fn take_seat(request: &HttpRequest, room: &Room, form: &JoinForm) -> Result<String> {
    let typed = Some(form.name.clone()).filter(|name| !name.is_empty());
    let wanted = typed
        .map(Name::try_from)
        .transpose()
        .map_err(|why| WebError::new(StatusCode::UNPROCESSABLE_ENTITY, why))?;
    let player = room
        .join(&identity::ensure_player_token(request), wanted.clone(), form.team.map(TeamId))
        .await?;
    let given = room.snapshot().screen.roster.player(player).map(|player| player.name.clone());
    let notice = if wanted.is_some() && wanted != given { "?renamed" } else { "" };
    Ok(seat_page(request, room).await + notice)
}

/// Whoever set up a game with no host plays with a few controls beside.
async fn seat_page(request: &HttpRequest, room: &Room) -> String {
    let leads = room.snapshot().next_settings.no_host && Host::of_room(request, room).await.is_ok();
    format!("/rooms/{}/{}", room.code, if leads { "lead" } else { "play" })
}
