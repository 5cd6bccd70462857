//! Renders the whole of a page's live part, for one viewer.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use bytestring::ByteString;

use super::audience::{Audience, no_seat};
use super::cache::{Key, Renderings, RoomCache};
use super::console::Console;
use super::interlude::Interlude;
use super::phone::{Phone, Seat};
use super::players::PlayersPage;
use super::screen::Screen;
use super::show::Show;
use super::sound::Attendance;
use crate::room::{Room, Snapshot};
use crate::time;
use crate::web::kit::{App, Result, WebError};
use crate::words::Words;

pub struct Viewer {
    pub app: Data<App>,
    pub room: Arc<Room>,
    pub audience: Audience,
    words: Words,
    cache: Arc<RoomCache>,
    _as_a_screen: Option<Attendance>,
}

impl Viewer {
    pub async fn admit(request: &HttpRequest, room: Arc<Room>, words: Words) -> Result<Viewer> {
        let audience = Audience::admit(request, &room).await?;
        let renderings = request.app_data::<Data<Renderings>>();
        let renderings = renderings.ok_or_else(|| WebError::internal("the cache is missing"))?;
        let (app, cache) = (App::of(request)?.clone(), renderings.of(&room));
        let attendance = audience.is_screen().then(|| cache.screens.admit(time::now()));
        Ok(Viewer { app, room, audience, words, cache, _as_a_screen: attendance })
    }

    /// It stays the same while only other players' responses arrive, which a phone does not show.
    /// `None` for a viewer that any snapshot may concern.
    pub fn news_in(&self, snapshot: &Snapshot) -> Option<(u64, u64, bool)> {
        let answered = snapshot.screen.question.as_ref()?.answered?;
        let other_events = snapshot.screen.seq - (answered.a + answered.b) as u64;
        let has_responded = snapshot.players.has_responded(self.audience.player()?);
        Some((snapshot.screen.step, other_events, has_responded))
    }

    pub fn fragment(&self, snapshot: &Arc<Snapshot>) -> Result<ByteString> {
        let (screen, now) = (&snapshot.screen, time::now());
        let player = self.audience.player().map(|id| screen.roster.player(id).ok_or_else(no_seat));
        let player = player.transpose()?;
        let seat = player.and_then(|player| screen.seat_of(player.team));
        let captain = seat.and_then(|seat| snapshot.teams[seat].captain.as_ref());
        let is_captain = captain.is_some() && captain == player;
        let has_responded = player.is_some_and(|player| snapshot.players.has_responded(player.id));
        let (language, page) = (self.words.language(), self.audience.page());
        let key = Key { language, page, seat, is_captain, has_responded };

        let shared = self.cache.rendered(snapshot, key, now, || {
            let has_screen = self.cache.screens.any(now);
            let show = Show::new(
                &self.app,
                &self.room,
                snapshot,
                self.audience,
                self.words,
                now,
                has_screen,
            );
            let html = match self.audience {
                Audience::Console => Console::new(show, &self.app, &self.room, snapshot).render(),
                Audience::Players => PlayersPage::new(&show, &snapshot.present).render(),
                _ if show.is_interlude() => Interlude::new(show).render(),
                Audience::Screen | Audience::OneScreen => Screen::new(show).render(),
                Audience::Phone(_) | Audience::Lead(_) => Phone::new(show, snapshot, seat).render(),
            };
            html.map(|html| without_indents(&html))
        })?;
        let Some(player) = player else { return Ok(shared) };
        Ok((without_indents(&Seat::new(self.words, snapshot, player).render()?) + &shared).into())
    }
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
