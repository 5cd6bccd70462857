//! The replay page: a room's games move by move, with a graph of the chance of winning.

mod graph;
mod step;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::{self, Data, ServiceConfig};
use askama::Template;
use graph::Graph;
use serde::Deserialize;
use step::Step;

use crate::game::recap::Recap;
use crate::game::{Night, PerTeam, Team, TeamCard};
use crate::room::{Room, RoomCode};
use crate::web::kit::HostedRoom;
use crate::web::kit::Result;
use crate::web::kit::{App, WebError, page};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/rooms/{code}/replay", web::get().to(whole_page))
        .route("/rooms/{code}/replay/step", web::get().to(one_step));
}

/// By default, the start of the latest series.
#[derive(Deserialize)]
struct Place {
    series: Option<usize>,
    game: Option<u8>,
    #[serde(default)]
    step: usize,
}

#[derive(Template)]
#[template(path = "replay/replay.html")]
struct ReplayPage<'a> {
    pub words: crate::words::Words,
    code: &'a RoomCode,
    night: &'a Night,
    games: &'a [Recap<'a>],
    step: Step<'a>,
    graph: Graph<'a>,
}

impl ReplayPage<'_> {
    fn link(&self, recap: &Recap, step: usize) -> String {
        format!("?series={}&game={}&step={step}", recap.series, recap.end().game)
    }

    fn is_shown(&self, recap: &Recap) -> bool {
        std::ptr::eq(recap, self.step.recap)
    }

    fn winner(&self, recap: &Recap) -> Option<&TeamCard> {
        recap.end().board.winner().map(|team| cards(self.night, recap)[team])
    }

    fn has_many_series(&self) -> bool {
        self.games.last().is_some_and(|recap| recap.series > 1)
    }
}

async fn whole_page(app: Data<App>, HostedRoom(room): HostedRoom, request: HttpRequest) -> Result {
    let night = night(&app, &room).await?;
    let games = Recap::of_each_game(&night);
    let step = find(&night, &games, &request)?;
    let outlooks: Vec<_> = step.recap.states().iter().map(|state| state.outlook()).collect();
    let chances = app.hosting.rooms.analyst.chances(&outlooks).await;
    let chances = chances.map_err(|busy| WebError::new(StatusCode::SERVICE_UNAVAILABLE, busy))?;
    let graph = Graph::new(chances, &step);
    page::html(ReplayPage {
        words: crate::words::Words::english(),
        code: &room.code,
        night: &night,
        games: &games,
        step,
        graph,
    })
}

/// For scrubbing, which needs no search.
async fn one_step(app: Data<App>, HostedRoom(room): HostedRoom, request: HttpRequest) -> Result {
    let night = night(&app, &room).await?;
    page::html(find(&night, &Recap::of_each_game(&night), &request)?)
}

async fn night(app: &App, room: &Room) -> Result<Night> {
    Ok(app.hosting.night(room).await?.1)
}

fn find<'a>(night: &'a Night, games: &'a [Recap<'a>], request: &HttpRequest) -> Result<Step<'a>> {
    let place: Place = page::form(request.query_string())?;
    let latest = games.last();
    let latest = latest.ok_or_else(|| WebError::not_now("This room has no game to replay yet."))?;
    let (series, game) = (place.series.unwrap_or(latest.series), place.game.unwrap_or(1));
    let recap = games.iter().find(|recap| (recap.series, recap.end().game) == (series, game));
    let recap = recap.ok_or_else(|| {
        WebError::not_found(format!("This room has no game {game} in series {series}."))
    })?;
    Ok(Step { recap, number: place.step.min(recap.last_step()), cards: cards(night, recap) })
}

fn cards<'a>(night: &'a Night, recap: &Recap) -> PerTeam<&'a TeamCard> {
    PerTeam::from_fn(|seat: Team| &night.teams[recap.end().seats[seat]])
}
