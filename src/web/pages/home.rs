//! The home page and the rules.

use actix_web::HttpRequest;
use actix_web::web::{self, Data, ServiceConfig};
use askama::Template;

use crate::game::{Board, Night, PerTeam, Phase, Size, Team, TeamCard};
use crate::store::hosts::{self, HostId, KeyKind};
use crate::store::rooms::RoomRecord;
use crate::web::board::BoardDrawing;
use crate::web::cookies::TokenCookie;
use crate::web::error::Result;
use crate::web::identity::Host;
use crate::web::{App, live, page};
use crate::{store, time};

const RECENT_ROOMS: u32 = 5;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/", web::get().to(home)).route("/rules", web::get().to(rules));
}

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    may_host: bool,
    offers_password: bool,
    /// A host who is not the owner, and is known only by this browser's cookie.
    is_visiting_host: bool,
    other_devices: u32,
    rooms: Vec<RecentRoom>,
    board: BoardDrawing,
}

struct RecentRoom {
    code: String,
    cards: PerTeam<TeamCard>,
    wins: PerTeam<u8>,
    progress: String,
    when: String,
    is_over: bool,
    has_no_host: bool,
}

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    board: BoardDrawing,
}

async fn home(app: Data<App>, request: HttpRequest) -> Result {
    let host = Host::identify(&request).await?;
    let (rooms, devices) = match host {
        Some(host) => {
            app.store
                .read(move |db| {
                    Ok((recent_rooms(db, host)?, hosts::count_keys(db, host, KeyKind::Device)?))
                })
                .await?
        }
        None => (Vec::new(), 0),
    };
    page::html(HomePage {
        may_host: host.is_some() || app.config.open_hosting,
        offers_password: app.config.host_password.is_some() && host != Some(HostId::OWNER),
        is_visiting_host: host.is_some_and(|host| host != HostId::OWNER),
        other_devices: devices.saturating_sub(TokenCookie::Device.read(&request).is_some().into()),
        rooms,
        board: sample_board(),
    })
}

async fn rules() -> Result {
    page::html(RulesPage { board: sample_board() })
}

/// A room whose log does not replay is left out here, and says why when it is opened.
fn recent_rooms(db: &store::Connection, host: HostId) -> store::Result<Vec<RecentRoom>> {
    let summarise = |record: RoomRecord| {
        let night = Night::replay(&store::rooms::log(db, record.id).ok()?).ok()?;
        let progress = match night.series() {
            None => "In the lobby".to_owned(),
            _ if night.is_between_series() && !night.can_draw() => "Between matches".to_owned(),
            Some(series) if series.phase() == Phase::MatchOver => "Finished".to_owned(),
            Some(series) => live::describe_game(series.game, &series.settings),
        };
        Some(RecentRoom {
            code: record.code,
            cards: PerTeam::from_fn(|seat| night.card(seat).clone()),
            wins: night.series().map(|series| series.wins()).unwrap_or_default(),
            progress,
            when: time::describe(record.active),
            is_over: night.phase() == Phase::MatchOver && night.can_draw(),
            has_no_host: night.settings_in_force().no_host,
        })
    };
    Ok(store::rooms::recent(db, host, RECENT_ROOMS)?.into_iter().filter_map(summarise).collect())
}

/// A game just won. `^` is team A's hex, and `o` team B's.
fn sample_board() -> BoardDrawing {
    let signs = || Size::Five.cells().zip("QUI^ZHo^oNoo^EXW^oIGP^LAY".chars());
    let mut board = Board::new(Size::Five, Team::A);
    for (cell, sign) in signs() {
        match sign {
            '^' => board.set(cell, Some(Team::A)),
            'o' => board.set(cell, Some(Team::B)),
            _ => {}
        }
    }
    let mut drawing = BoardDrawing::in_default_colours(board);
    for (hex, (_, sign)) in drawing.hexes.iter_mut().zip(signs()) {
        hex.label.extend(sign.is_uppercase().then_some(sign));
    }
    drawing
}
