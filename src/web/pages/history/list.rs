//! The list of a host's nights, a page at a time.

use actix_web::HttpRequest;
use actix_web::web::Data;
use askama::Template;
use serde::{Deserialize, Serialize};

use crate::hosting::{HistoryPage, HostId, Summary};
use crate::web::kit::address::{self, Address};
use crate::web::kit::{App, Host, Result, WebError, page};
use crate::words::{Complaint, Words};

/// A tournament's other results are in its report.
const SCORES_A_NIGHT: usize = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Query {
    pub page: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
}

#[derive(Template)]
#[template(path = "history/list.html")]
struct ListPage {
    words: Words,
    nights: Vec<Summary>,
    page: u32,
    pages: u32,
    deleted: bool,
    problem: Option<Complaint>,
}

impl ListPage {
    fn link_to(&self, page: u32) -> Address {
        address::history().with(&Query { page: Some(page), deleted: false })
    }
}

/// How many of a night's series go unlisted.
pub fn earlier_series(night: &Summary) -> usize {
    night.results.scores.len().saturating_sub(SCORES_A_NIGHT)
}

pub async fn show(app: Data<App>, Host(host): Host, words: Words, request: HttpRequest) -> Result {
    render(&app, host, words, page::form(request.query_string())?, None).await
}

pub async fn render(
    app: &App,
    host: HostId,
    words: Words,
    Query { page, deleted }: Query,
    problem: Option<WebError>,
) -> Result {
    let HistoryPage { nights, page, pages } = app.hosting.history(host, page.unwrap_or(1)).await?;
    page::html_with_problem(words, problem, |problem| ListPage {
        words,
        nights,
        page,
        pages,
        deleted,
        problem,
    })
}
