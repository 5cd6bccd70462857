//! Who a live page is for. The address decides, never a cookie: a TV window has the host's cookies.

use actix_web::HttpRequest;
use askama::Template;
use bytestring::ByteString;

use super::console::Console;
use super::evening::Interlude;
use super::phone::{Phone, Seat};
use super::screen::Screen;
use super::show::Show;
use crate::game::{Actor, Command, PlayerId};
use crate::room::{Room, Snapshot};
use crate::store::hosts::HostId;
use crate::time;
use crate::web::cookies::TokenCookie;
use crate::web::error::Result;
use crate::web::identity::Host;
use crate::web::pages::packs;
use crate::web::{App, WebError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Screen,
    /// The screen with the host's controls, and still no answer.
    OneScreen,
    Console,
    Phone(PlayerId),
    /// The phone of whoever set up a game with no host.
    Lead(PlayerId),
}

impl Audience {
    /// Goes by the route's `{page}`, and checks that the caller may see it.
    pub async fn admit(request: &HttpRequest, room: &Room) -> Result<Audience> {
        let player = || {
            TokenCookie::Player
                .read(request)
                .and_then(|token| room.player(&token))
                .ok_or_else(no_seat)
        };
        let page = request.match_info().get("page").unwrap_or("screen");
        if matches!(page, "one-screen" | "host" | "lead") {
            Host::of_room(request, room).await?;
        }
        Ok(match page {
            "one-screen" => Audience::OneScreen,
            "host" => Audience::Console,
            "lead" => Audience::Lead(player()?),
            "play" => Audience::Phone(player()?),
            _ => Audience::Screen,
        })
    }

    pub fn page(self) -> &'static str {
        match self {
            Audience::Screen => "screen",
            Audience::OneScreen => "one-screen",
            Audience::Console => "host",
            Audience::Phone(_) => "play",
            Audience::Lead(_) => "lead",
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
        matches!(self, Audience::OneScreen | Audience::Console | Audience::Lead(_))
    }

    /// In whose name this page sends `command`. A lead plays for their own team when it is to act.
    pub fn actor(self, command: &Command, snapshot: &Snapshot) -> Actor {
        let screen = &snapshot.screen;
        let seat =
            |player| screen.roster.player(player).and_then(|player| screen.seat_of(player.team));
        match (self, command) {
            (Audience::Screen, _) => Actor::Visitor,
            (Audience::Phone(player), _) => Actor::Player(player),
            (
                Audience::Lead(player),
                Command::Answer { .. } | Command::Appeal | Command::Buzz { .. },
            ) => Actor::Player(player),
            (Audience::Lead(player), Command::Pick { .. } | Command::Pass)
                if seat(player) == Some(screen.turn) =>
            {
                Actor::Player(player)
            }
            (Audience::Lead(player), Command::Review { .. })
                if seat(player) == Some(screen.settings.referee_of(screen.turn)) =>
            {
                Actor::Player(player)
            }
            _ => Actor::Host,
        }
    }

    /// The whole of the page's live part. Those who see the same thing share one rendering.
    pub fn render(self, app: &App, room: &Room, snapshot: &Snapshot) -> Result<ByteString> {
        let now = time::now();
        let show = || {
            Show::new(&snapshot.screen, &room.code, &app.network, self.page(), now)
                .with_meter(room, self)
        };
        let shared = |key: &str, render: &dyn Fn() -> askama::Result<String>| {
            snapshot.rendered(key, now, || render().map(|html| without_indents(&html)))
        };
        let interlude = Interlude::is_due(&snapshot.screen).then_some(|| {
            shared(self.page(), &|| Interlude { show: show(), audience: self }.render())
        });
        let player = match self {
            Audience::Screen | Audience::OneScreen => {
                if let Some(interlude) = interlude {
                    return Ok(interlude()?);
                }
                let has_controls = self == Audience::OneScreen;
                return Ok(shared(self.page(), &|| {
                    Screen { show: show(), has_controls }.render()
                })?);
            }
            Audience::Console => {
                let addresses = || {
                    if room.record.host == HostId::OWNER {
                        app.network.choices()
                    } else {
                        Vec::new()
                    }
                };
                let own = || packs::own_question(app, room, snapshot);
                let console =
                    || Console::new(show(), snapshot, addresses(), app.network.ip(), own());
                return Ok(shared(self.page(), &|| console().render())?);
            }
            Audience::Phone(player) | Audience::Lead(player) => {
                snapshot.screen.roster.player(player).ok_or_else(no_seat)?
            }
        };
        let phone = Phone::role(snapshot, player, self.is_host());
        let body = match interlude {
            Some(interlude) => interlude()?,
            None => {
                shared(&format!("{phone:?}"), &|| Phone::new(show(), snapshot, phone).render())?
            }
        };
        Ok((without_indents(&Seat::new(&snapshot.screen, player).render()?) + &body).into())
    }
}

pub fn no_seat() -> WebError {
    WebError::unknown_caller("You are not in this room. Join it first.")
}

/// Templates are indented for people; over the air that would be a third of an update.
fn without_indents(html: &str) -> String {
    let mut compact = String::with_capacity(html.len());
    for line in html.lines().map(str::trim_ascii).filter(|line| !line.is_empty()) {
        compact.push_str(line);
        compact.push('\n');
    }
    compact
}
