//! The replay page: a room's games move by move, with a graph of the chance of winning.

mod graph;
mod step;

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::{self, Data, ServiceConfig};
use askama::Template;
use graph::Graph;
use serde::{Deserialize, Serialize};
use step::Step;

use crate::game::recap::Recap;
use crate::game::{Results, TeamCard};
use crate::room::RoomCode;
use crate::web::kit::address::{self, Address};
use crate::web::kit::badge;
use crate::web::kit::{App, Contest, HostedRoom, Result, WebError, page};
use crate::words::{Text, Words};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route(address::REPLAY, web::get().to(whole_page))
        .route(address::REPLAY_STEP, web::get().to(one_step));
}

/// By default, the start of the latest series.
#[derive(Serialize, Deserialize)]
struct Place {
    series: Option<usize>,
    game: Option<u8>,
    #[serde(default)]
    step: usize,
}

#[derive(Template)]
#[template(path = "replay/replay.html")]
struct ReplayPage<'a> {
    words: Words,
    code: &'a RoomCode,
    games: &'a [Recap<'a>],
    results: Results,
    step: Step<'a>,
    graph: Graph<'a>,
}

impl ReplayPage<'_> {
    fn link(&self, recap: &Recap, step: usize) -> Address {
        let place = Place { series: Some(recap.series), game: Some(recap.end().game), step };
        address::replay(self.code).with(&place)
    }

    fn is_shown(&self, recap: &Recap) -> bool {
        std::ptr::eq(recap, self.step.recap)
    }

    fn winner<'a>(&self, recap: &Recap<'a>) -> Option<&'a TeamCard> {
        recap.end().board.winner().map(|team| &recap.cards[team])
    }

    fn title(&self, recap: &Recap) -> Text {
        let game = self.words.replay_game(recap.end().game);
        if self.results.scores.len() == 1 && self.results.tournaments.is_empty() {
            return game;
        }
        let series = Contest::title_of_series(self.words, &self.results, recap.series - 1);
        self.words.match_and_game(series, game)
    }
}

async fn whole_page(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    words: Words,
    request: HttpRequest,
) -> Result {
    let (_, night) = app.hosting.night(&room).await?;
    let games = Recap::of_each_game(&night);
    let step = find(words, &games, &request)?;
    let outlooks: Vec<_> = step.recap.states().iter().map(|state| state.outlook()).collect();
    let chances = app.hosting.rooms.analyst.chances(&outlooks).await;
    let chances = chances.map_err(|busy| WebError::new(StatusCode::SERVICE_UNAVAILABLE, busy))?;
    let graph = Graph::new(chances, &step);
    page::html(ReplayPage {
        words,
        code: &room.code,
        games: &games,
        results: Results::of(&night),
        step,
        graph,
    })
}

/// For scrubbing, which needs no search.
async fn one_step(
    app: Data<App>,
    HostedRoom(room): HostedRoom,
    words: Words,
    request: HttpRequest,
) -> Result {
    let (_, night) = app.hosting.night(&room).await?;
    page::html(find(words, &Recap::of_each_game(&night), &request)?)
}

fn find<'a>(words: Words, games: &'a [Recap<'a>], request: &HttpRequest) -> Result<Step<'a>> {
    let place: Place = page::form(request.query_string())?;
    let latest = games.last();
    let latest = latest.ok_or_else(|| WebError::not_now(Words::error_nothing_to_replay))?;
    let (series, game) = (place.series.unwrap_or(latest.series), place.game.unwrap_or(1));
    let recap = games.iter().find(|recap| (recap.series, recap.end().game) == (series, game));
    let recap = recap.ok_or_else(|| {
        WebError::not_found(move |words: Words| words.error_no_game_to_replay(game, series))
    })?;
    Ok(Step { words, recap, number: place.step.min(recap.last_step()) })
}
