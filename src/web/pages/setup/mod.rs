//! Setting up a new room, or the next series in an old one.

mod form;
mod length;
mod questions;
mod tournament;

use actix_web::HttpRequest;
use actix_web::web::{self, Bytes, Data, ServiceConfig};
use askama::Template;
use form::{Hosting, SetupForm};
use length::LengthSection;
use questions::QuestionsSection;
use tournament::ContestChoice;

use crate::game::computer::Skill;
use crate::game::{
    Actor, Answers, BestOf, Command, Difficulty, Name, Order, Phase, Size, Team, Voice,
};
use crate::room::Room;
use crate::store::hosts::HostId;
use crate::web::error::Result;
use crate::web::identity::{self, Host, HostedRoom};
use crate::web::{App, WebError, page};

const USUAL_SECONDS: [u16; 8] = [10, 15, 20, 30, 45, 60, 90, 120];

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(questions::routes)
        .route("/setup", web::get().to(show_new))
        .route("/setup/length", web::post().to(length::update))
        .route("/rooms", web::post().to(create))
        .route("/rooms/{code}/setup", web::get().to(show_again))
        .route("/rooms/{code}/setup", web::post().to(change));
}

#[derive(Template)]
#[template(path = "setup/form.html")]
struct SetupPage<'a> {
    form: &'a SetupForm,
    room: Option<&'a Room>,
    problem: Option<String>,
    questions: QuestionsSection<'a>,
    length: LengthSection,
}

impl SetupPage<'_> {
    fn room_has_tournament(&self) -> bool {
        self.room.is_some_and(|room| room.snapshot().screen.evening.standings.is_some())
    }

    fn seconds(&self) -> Vec<u16> {
        let mut choices =
            Vec::from_iter(USUAL_SECONDS.into_iter().chain([self.form.seconds.count(), 0]));
        choices.sort_unstable();
        choices.dedup();
        choices
    }
}

async fn show(
    app: &App,
    host: HostId,
    form: &SetupForm,
    room: Option<&Room>,
    problem: Option<WebError>,
) -> Result {
    let status = problem.as_ref().map(|problem| problem.status).unwrap_or_default();
    let questions = QuestionsSection::new(app, host, form).await?;
    let length = LengthSection::new(app, host, form).await?;
    page::html_with(
        status,
        SetupPage {
            form,
            room,
            problem: problem.map(|problem| problem.message),
            questions,
            length,
        },
    )
}

/// The query fills the form in, so that other pages can link to a kind of game.
async fn show_new(app: Data<App>, Host(host): Host, request: HttpRequest) -> Result {
    show(&app, host, &page::form(request.query_string())?, None, None).await
}

async fn show_again(app: Data<App>, HostedRoom(room): HostedRoom, request: HttpRequest) -> Result {
    let snapshot = room.snapshot();
    let mut form = SetupForm::of(&snapshot.next_settings, &snapshot.screen.cards)
        .with_tournament_of(&snapshot.screen);
    // This window may be on the TV, so it must not come back as the console.
    if request.query_string() == "from=one-screen" && form.hosting == Hosting::Console {
        form.hosting = Hosting::OneScreen;
    }
    show(&app, room.record.host, &form, Some(&room), None).await
}

async fn create(app: Data<App>, Host(host): Host, request: HttpRequest, body: Bytes) -> Result {
    let form: SetupForm = page::form(body)?;
    let opened = async {
        let settings = app.library.prepare(host, form.settings(), form.labels()).await??.settings;
        let plan = form.plan()?;
        let (room, _) = app.rooms.open(host, settings, form.cards()?).await?;
        tournament::draw(&room, plan).await?;
        begin(&request, &room, &form).await
    };
    match opened.await {
        Err(problem) => show(&app, host, &form, None, Some(problem)).await,
        onward => onward,
    }
}

async fn change(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    let (form, host): (SetupForm, _) = (page::form(body)?, room.record.host);
    let changed = async {
        let settings = app.library.prepare(host, form.settings(), form.labels()).await??.settings;
        let (cards, plan) = (form.cards()?, form.plan()?);
        let screen = room
            .run(Order::new(Actor::Host, Command::Configure(Box::new(settings))))
            .await?
            .screen
            .clone();
        tournament::draw(&room, plan).await?;
        let pair = Team::BOTH.into_iter().zip(cards).filter(|_| !form.is_tournament());
        for (seat, card) in pair.filter(|(seat, card)| screen.cards[*seat] != *card) {
            let command = Command::ChangeTeam {
                id: screen.seats[seat],
                name: Some(card.name),
                colour: Some(card.colour),
            };
            room.run(Order::new(Actor::Host, command)).await?;
        }
        begin(&request, &room, &form).await
    };
    match changed.await {
        Err(problem) => show(&app, host, &form, Some(&room), Some(problem)).await,
        onward => onward,
    }
}

async fn begin(request: &HttpRequest, room: &Room, form: &SetupForm) -> Result {
    if form.hosting == Hosting::Computer {
        let token = identity::ensure_player_token(request);
        room.join(&token, Some(Name::fixed("Player 1")), None).await?;
    }
    if form.starts_at_once() {
        let command = if room.snapshot().screen.phase == Phase::Lobby {
            Command::Start
        } else {
            Command::Rematch
        };
        room.run(Order::new(Actor::Host, command)).await?;
    }
    page::redirect(format!("/rooms/{}/{}", room.code, form.page()))
}
