//! The list of a host's nights, a page at a time.

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::game::Night;
use crate::game::report::Score;
use crate::store::hosts::HostId;
use crate::store::rooms::RoomRecord;
use crate::store::{self, Connection};
use crate::web::error::Result;
use crate::web::identity::Host;
use crate::web::{App, WebError, page};

const NIGHTS_A_PAGE: u32 = 20;
/// A tournament's other results are in its report.
const SCORES_A_NIGHT: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    page: u32,
    deleted: bool,
}

#[derive(Template)]
#[template(path = "history/list.html")]
struct HistoryPage {
    nights: Vec<Summary>,
    page: u32,
    pages: u32,
    deleted: bool,
    problem: Option<String>,
}

pub struct Summary {
    pub code: String,
    pub when: String,
    /// The latest few.
    pub scores: Vec<Score>,
    pub earlier_series: usize,
    pub is_under_way: bool,
    pub is_damaged: bool,
}

impl Summary {
    /// A night whose log does not replay is still listed, so that it can be deleted.
    pub fn read(db: &Connection, record: RoomRecord) -> Summary {
        let log = store::rooms::log(db, record.id).ok();
        let night = log.as_ref().and_then(|log| Night::replay(log).ok());
        let mut scores = night.as_ref().map(Score::all).unwrap_or_default();
        let earlier_series = scores.len().saturating_sub(SCORES_A_NIGHT);
        Summary {
            code: record.code,
            when: super::date(log.as_deref().map_or(record.active, super::began)),
            scores: scores.split_off(earlier_series),
            earlier_series,
            is_under_way: night.as_ref().is_some_and(|night| !night.can_draw()),
            is_damaged: night.is_none(),
        }
    }
}

pub async fn show(app: Data<App>, Host(host): Host, request: HttpRequest) -> Result {
    render(&app, host, page::form(request.query_string())?, None).await
}

pub async fn render(app: &App, host: HostId, query: Query, problem: Option<WebError>) -> Result {
    let status = problem.as_ref().map(|problem| problem.status).unwrap_or_default();
    let problem = problem.map(|problem| problem.message);
    let read = move |db: &Connection| {
        let pages = store::history::count(db, host)?.div_ceil(NIGHTS_A_PAGE).max(1);
        let page = query.page.clamp(1, pages);
        let records = store::history::page(db, host, (page - 1) * NIGHTS_A_PAGE, NIGHTS_A_PAGE)?;
        let nights = records.into_iter().map(|record| Summary::read(db, record)).collect();
        Ok(HistoryPage { nights, page, pages, deleted: query.deleted, problem })
    };
    page::html_with(status, app.store.read(read).await?)
}
