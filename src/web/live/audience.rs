//! Who a live page is for. The address decides, never a cookie: a TV window has the host's cookies.

use actix_web::HttpRequest;
use serde::Deserialize;

use crate::game::{Actor, Command, PlayerId, Situation};
use crate::hosting;
use crate::room::{Room, RoomCode};
use crate::web::kit::address::{Address, LivePage, WhichBoard};
use crate::web::kit::cookies::TokenCookie;
use crate::web::kit::{Host, Result, WebError, page};
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Screen,
    /// The screen with the host's controls, and still no answer.
    OneScreen,
    Console,
    /// The console's list of players, by itself.
    Players,
    /// One of a round's boards, for the host to stake on or amend. It holds no answer.
    Board(usize),
    Phone(PlayerId),
    /// The phone of whoever set up a game with no host.
    Lead(PlayerId),
}

impl Audience {
    /// Goes by the route's `{page}`, and checks that the caller may see it.
    pub async fn admit(request: &HttpRequest, room: &Room) -> Result<Audience> {
        #[derive(Deserialize)]
        struct Route {
            #[serde(default)]
            page: LivePage,
        }
        let Route { page } = request.match_info().load().map_err(WebError::internal)?;
        if !matches!(page, LivePage::Screen | LivePage::Play) {
            Host::of_room(request, &room.record).await?;
        }
        let token = || TokenCookie::Player.read(request);
        let player = || token().and_then(|token| room.player(&token)).ok_or_else(no_seat);
        Ok(match page {
            LivePage::Screen => Audience::Screen,
            LivePage::OneScreen => Audience::OneScreen,
            LivePage::Console => Audience::Console,
            LivePage::Players => Audience::Players,
            LivePage::Board => {
                let WhichBoard { board } = page::form(request.query_string())?;
                Audience::Board(board.unwrap_or_default())
            }
            LivePage::Lead => Audience::Lead(player()?),
            LivePage::Play => Audience::Phone(player()?),
        })
    }

    /// Lets a screen show, later, that it belongs in the room.
    pub fn remember(self, request: &HttpRequest, room: &Room) {
        if self == Audience::Screen {
            TokenCookie::Screen.set(request, &hosting::screen_token(&room.record));
        }
    }

    pub fn page(self) -> LivePage {
        match self {
            Audience::Screen => LivePage::Screen,
            Audience::OneScreen => LivePage::OneScreen,
            Audience::Console => LivePage::Console,
            Audience::Players => LivePage::Players,
            Audience::Board(_) => LivePage::Board,
            Audience::Phone(_) => LivePage::Play,
            Audience::Lead(_) => LivePage::Lead,
        }
    }

    /// One of this page's addresses, such as its socket's.
    pub fn at(self, address: fn(&RoomCode, &LivePage) -> Address, code: &RoomCode) -> Address {
        address(code, &self.page()).with(&WhichBoard { board: self.board() })
    }

    pub fn board(self) -> Option<usize> {
        match self {
            Audience::Board(board) => Some(board),
            _ => None,
        }
    }

    pub fn player(self) -> Option<PlayerId> {
        match self {
            Audience::Phone(player) | Audience::Lead(player) => Some(player),
            _ => None,
        }
    }

    pub fn is_screen(self) -> bool {
        matches!(self, Audience::Screen | Audience::OneScreen)
    }

    pub fn is_host(self) -> bool {
        !matches!(self, Audience::Screen | Audience::Phone(_))
    }

    /// In whose name this page sends `command`.
    pub fn actor(self, command: &Command, situation: &Situation) -> Actor {
        match self {
            Audience::Screen => Actor::Visitor,
            Audience::OneScreen | Audience::Console | Audience::Players | Audience::Board(_) => {
                Actor::Host
            }
            Audience::Phone(player) => Actor::Player(player),
            Audience::Lead(player) => situation.lead_as(player, command),
        }
    }
}

pub fn no_seat() -> WebError {
    WebError::unknown_caller(Words::error_no_seat)
}
