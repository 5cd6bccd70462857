//! Who knew what: a night's players by its questions, as a page or a spreadsheet.

use actix_web::web::{Data, Path};
use askama::Template;

use super::download::{Wanted, attachment, spreadsheet};
use super::table;
use crate::game::Moment;
use crate::game::report::Report;
use crate::pack::export::Kind;
use crate::room::RoomCode;
use crate::web::kit::{App, HostedRoom, Result, address, page};
use crate::words::Words;

#[derive(Template)]
#[template(path = "history/answers.html")]
struct AnswersPage<'a> {
    words: Words,
    code: &'a RoomCode,
    began: Moment,
    report: &'a Report,
}

pub async fn show(app: Data<App>, HostedRoom(room): HostedRoom, words: Words) -> Result {
    let (began, report) = app.hosting.report(&room).await?;
    page::html(AnswersPage { words, code: &room.code, began, report: &report })
}

pub async fn download(app: Data<App>, HostedRoom(room): HostedRoom, path: Path<Wanted>) -> Result {
    let (kind, (began, report)) = (path.kind, app.hosting.report(&room).await?);
    let bytes = spreadsheet(kind, &table::GRID, move || table::grid(&report)).await?;
    Ok(attachment(&room, began, "-answers", kind, bytes))
}
