//! One night's report, as a page or a spreadsheet.

use std::time::Duration;

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use super::table;
use crate::game::report::{Missed, Report, TurnReport};
use crate::game::{Moment, Night};
use crate::pack::export::{self, Kind};
use crate::room::{Room, RoomCode, RoomError};
use crate::web::error::Result;
use crate::web::identity::HostedRoom;
use crate::web::{App, WebError, api, page};

const MOST_MISSED_SHOWN: usize = 8;

#[derive(Template)]
#[template(path = "history/report.html")]
struct ReportPage<'a> {
    code: &'a RoomCode,
    when: String,
    report: &'a Report,
    has_no_host: bool,
}

impl ReportPage<'_> {
    fn missed_most(&self) -> Vec<Missed<'_>> {
        self.report.missed().into_iter().take(MOST_MISSED_SHOWN).collect()
    }

    fn games<'a>(&self, turns: &'a [TurnReport]) -> Vec<&'a [TurnReport]> {
        turns.chunk_by(|one, next| one.game == next.game).collect()
    }

    fn seconds(&self, time: &Option<Duration>) -> String {
        time.map(|time| format!("{:.1} s", time.as_secs_f64())).unwrap_or_default()
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    kind: Kind,
}

pub async fn show(app: Data<App>, HostedRoom(room): HostedRoom) -> Result {
    let (began, report) = read(&app, &room).await?;
    page::html(ReportPage {
        code: &room.code,
        when: super::date(began),
        report: &report,
        has_no_host: room.snapshot().screen.settings.no_host,
    })
}

pub async fn download(app: Data<App>, HostedRoom(room): HostedRoom, path: Path<Wanted>) -> Result {
    let (kind, (began, report)) = (path.kind, read(&app, &room).await?);
    let write = move || match kind {
        Kind::Xlsx => export::xlsx(&table::SHEET, table::rows(&report)).map_err(|cause| {
            WebError::malformed(format!("This report does not fit in XLSX ({cause}). Use CSV."))
        }),
        _ => export::csv(table::rows(&report)).map_err(WebError::internal),
    };
    Ok(super::attachment(&room, began, kind, super::aside(write).await?))
}

async fn read(app: &App, room: &Room) -> Result<(Moment, Report)> {
    let log = api::saved_game(app, room).await?.events;
    super::aside(move || {
        let night = Night::replay(&log).map_err(RoomError::from)?;
        Ok((super::began(&log), Report::of(&night)))
    })
    .await
}
