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

use crate::game::recap::{Recap, Source};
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

/// By default, the start of the latest series or round.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    series: Option<usize>,
    game: Option<u8>,
    round: Option<usize>,
    board: Option<usize>,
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
        let mut place = Place { step, ..Place::default() };
        match recap.source {
            Source::Series { series, game } => {
                (place.series, place.game) = (Some(series), Some(game))
            }
            Source::Round { round, board } => {
                (place.round, place.board) = (Some(round), Some(board))
            }
        }
        address::replay(self.code).with(&place)
    }

    fn is_shown(&self, recap: &Recap) -> bool {
        recap.source == self.step.recap.source
    }

    /// Every game of a series, and each round by its first board, but all of the round shown.
    fn is_listed(&self, recap: &Recap) -> bool {
        !matches!(recap.source, Source::Round { board: 2.., .. }) || self.is_in_round_shown(recap)
    }

    fn is_in_round_shown(&self, recap: &Recap) -> bool {
        match (recap.source, self.step.recap.source) {
            (Source::Round { round, .. }, Source::Round { round: shown, .. }) => round == shown,
            _ => false,
        }
    }

    fn winner<'a>(&self, recap: &'a Recap) -> Option<&'a TeamCard> {
        let stands_for_itself =
            matches!(recap.source, Source::Series { .. }) || self.is_in_round_shown(recap);
        recap.winner.filter(|_| stands_for_itself).map(|team| &recap.cards[team])
    }

    fn title(&self, recap: &Recap) -> Text {
        let (series, game) = match recap.source {
            Source::Series { series, game } => (series, self.words.replay_game(game)),
            Source::Round { round, board } if self.is_in_round_shown(recap) => {
                return self.words.replay_board(round, board);
            }
            Source::Round { round, .. } => return self.words.round_number(round),
        };
        if self.results.scores.len() == 1 && self.results.tournaments.is_empty() {
            return game;
        }
        let series = Contest::title_of_series(self.words, &self.results, series - 1);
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
    let (game, board) = (place.game.unwrap_or(1), place.board.unwrap_or(1));
    let wanted = match (place.series, place.round, latest.source) {
        (Some(series), ..) | (None, None, Source::Series { series, .. }) => {
            Source::Series { series, game }
        }
        (_, Some(round), _) | (None, None, Source::Round { round, .. }) => {
            Source::Round { round, board }
        }
    };
    let recap = games.iter().find(|recap| recap.source == wanted).ok_or_else(|| {
        WebError::not_found(move |words: Words| match wanted {
            Source::Series { series, game } => words.error_no_game_to_replay(game, series),
            Source::Round { round, board } => words.error_no_board_to_replay(board, round),
        })
    })?;
    Ok(Step { words, recap, number: place.step.min(recap.last_step()) })
}
