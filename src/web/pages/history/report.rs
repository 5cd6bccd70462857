//! One night's report, as a page or a spreadsheet.

use std::time::Duration;

use actix_web::web::{self, Data, Path};
use askama::Template;
use serde::Deserialize;

use super::download::attachment;
use super::table;
use crate::game::Moment;
use crate::game::report::{Missed, Report, TurnReport};
use crate::game::tournament::Progress;
use crate::pack::export::{self, Kind};
use crate::room::{Room, RoomCode};
use crate::web::kit::address::{self, LivePage};
use crate::web::kit::{App, Contest, HostedRoom, Result, WebError, page};
use crate::words::{Text, Words};

const MOST_MISSED_SHOWN: usize = 8;

#[derive(Template)]
#[template(path = "history/report.html")]
struct ReportPage<'a> {
    words: Words,
    code: &'a RoomCode,
    began: Moment,
    report: &'a Report,
    /// From which the host runs the room.
    desk: LivePage,
}

impl ReportPage<'_> {
    fn missed_most(&self) -> Vec<Missed<'_>> {
        self.report.missed().into_iter().take(MOST_MISSED_SHOWN).collect()
    }

    /// Of the series at `place`, such as "Series 2", or "Semi-final: match 5" in a tournament.
    fn title(&self, place: &usize) -> Text {
        match self.report.results.fixture(*place) {
            Some((standings, fixture)) => Contest::new(self.words, standings).full_title(fixture),
            None => self.words.report_series(place + 1),
        }
    }

    fn games<'a>(&self, turns: &'a [TurnReport]) -> Vec<&'a [TurnReport]> {
        turns.chunk_by(|one, next| one.game == next.game).collect()
    }

    fn seconds(&self, time: &Option<Duration>, is_buzz: &bool) -> Text {
        let seconds = time.map(|time| format!("{:.1}", time.as_secs_f64()));
        seconds.map(|seconds| self.words.report_time(seconds, is_buzz)).unwrap_or_default()
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    kind: Kind,
}

pub async fn show(app: Data<App>, HostedRoom(room): HostedRoom, words: Words) -> Result {
    let (began, report) = read(&app, &room).await?;
    let has_host = room.snapshot().screen.settings.mode.has_host();
    let desk = if has_host { LivePage::Console } else { LivePage::Lead };
    page::html(ReportPage { words, code: &room.code, began, report: &report, desk })
}

pub async fn download(app: Data<App>, HostedRoom(room): HostedRoom, path: Path<Wanted>) -> Result {
    let (kind, (began, report)) = (path.kind, read(&app, &room).await?);
    let write = move || match kind {
        Kind::Xlsx => export::xlsx(&table::SHEET, table::rows(&report)).map_err(|cause| {
            let cause = cause.to_string();
            WebError::malformed(move |words: Words| words.error_report_too_large(&cause))
        }),
        _ => export::csv(table::rows(&report)).map_err(WebError::internal),
    };
    Ok(attachment(&room, began, kind, web::block(write).await.map_err(WebError::internal)??))
}

async fn read(app: &App, room: &Room) -> Result<(Moment, Report)> {
    let (began, night) = app.hosting.night(room).await?;
    Ok((began, web::block(move || Report::of(&night)).await.map_err(WebError::internal)?))
}
