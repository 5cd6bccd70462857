//! The editor's page, and the saves that it sends as the host types.

use std::sync::Arc;

use actix_web::web::{Bytes, Data, Path};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use serde::Deserialize;
use serde_json::{Value, json};

use super::entry::{Entry, Fields, sentences, shown_letter};
use super::series::setup_link;
use super::{counted, pack_id, unusable};
use crate::game::{Difficulty, Question};
use crate::library::{Edit, LibraryError, OwnPack};
use crate::pack::text::{fold, tidy};
use crate::pack::{self, languages, limits};
use crate::store::packs::About;
use crate::web::kit::Host;
use crate::web::kit::Result;
use crate::web::kit::{App, WebError, page};
use crate::words::{Worded, Words};

const PAGE_SIZE: usize = 50;
/// A longer pack is checked for duplicates only on request, so that its pages turn quickly.
const ALWAYS_CHECKED_WHOLE: usize = 5_000;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Search {
    q: String,
    problems: bool,
    page: usize,
}

#[derive(Template)]
#[template(path = "packs/editor.html")]
struct EditorPage {
    pub words: crate::words::Words,
    own: Arc<OwnPack>,
    base_url: String,
    search: Search,
    found: usize,
    pages: usize,
    entries: Vec<Entry>,
    blank: Entry,
}

impl EditorPage {
    fn new(own: Arc<OwnPack>, mut search: Search, base_url: String) -> EditorPage {
        let questions = &own.pack.questions;
        let checks_whole = search.problems || questions.len() <= ALWAYS_CHECKED_WHOLE;
        // In the order of their questions.
        let problems = checks_whole.then(|| pack::check_pack(&own.pack));
        let problems_of = |index: usize| {
            let Some(problems) = &problems else {
                let question = Question::clone(&questions[index]);
                return sentences(&pack::check_question(question, &own.pack.language).flaws);
            };
            sentences(&problems[index])
        };
        let is_found = |&index: &usize| {
            mentions(&questions[index], &search.q)
                && !(search.problems && problems_of(index).is_empty())
        };
        let found: Vec<_> = (0..questions.len()).filter(is_found).collect();
        let pages = found.len().div_ceil(PAGE_SIZE).max(1);
        search.page = search.page.clamp(1, pages);
        let entry = |&index: &usize| Entry::new(&own, index, problems_of(index));
        let shown = found.iter().skip((search.page - 1) * PAGE_SIZE).take(PAGE_SIZE);
        let entries = shown.map(entry).collect();
        let (found, blank) = (found.len(), Entry::default());
        EditorPage {
            words: crate::words::Words::english(),
            own,
            base_url,
            search,
            found,
            pages,
            entries,
            blank,
        }
    }

    /// The pages that can be stepped to, each with its label and its query.
    fn steps(&self) -> Vec<(&'static str, String)> {
        let Search { q, problems, page } = &self.search;
        let q = serde_html_form::to_string([("q", q)]).unwrap_or_default();
        let steps =
            [("First", 1), ("Previous", page - 1), ("Next", page + 1), ("Last", self.pages)];
        let others =
            steps.into_iter().filter(|(_, to)| to != page && (1..=self.pages).contains(to));
        others.map(|(label, to)| (label, format!("?{q}&problems={problems}&page={to}"))).collect()
    }

    fn has_listed_language(&self) -> bool {
        languages::ALL.iter().any(|known| known.code == self.own.pack.language)
    }
}

/// Case and accents make no difference.
fn mentions(question: &Question, wanted: &str) -> bool {
    if wanted.trim().is_empty() {
        return true;
    }
    let folded = fold(wanted);
    let holds = |text: &str| match folded.as_str() {
        "" => text.contains(wanted.trim()),
        folded => fold(text).contains(folded),
    };
    let others = [&question.text, &question.category, &question.note].into_iter();
    question.answers().chain(others.chain(&question.options).map(String::as_str)).any(holds)
}

pub async fn show(
    app: Data<App>,
    Host(host): Host,
    id: Path<String>,
    request: HttpRequest,
) -> Result {
    let own = app.library.own_pack(host, &id).await?.ok_or(LibraryError::NoSuchPack)?;
    let (search, base_url) = (page::form(request.query_string())?, app.network.base_url());
    page::html(app.library.in_turn(move || EditorPage::new(own, search, base_url)).await?)
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(default)]
    base: String,
    tab: u64,
    count: u64,
    #[serde(default)]
    deleted: bool,
}

impl Envelope {
    fn edit(&self) -> Edit {
        Edit { base: self.base.clone(), tab: self.tab, count: self.count }
    }
}

pub async fn save_question(
    app: Data<App>,
    Host(host): Host,
    path: Path<(String, i64)>,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    let (id, envelope): (_, Envelope) = (pack_id(&request)?, page::form(&body)?);
    let mut saved = json!({"stamp": envelope.edit().stamp()});
    let question = if envelope.deleted {
        None
    } else {
        let record = app.library.own_pack(host, &path.0).await?;
        let language = record.ok_or(LibraryError::NoSuchPack)?.pack.language.clone();
        let (question, problems) = page::form::<Fields>(&body)?.check(&language)?;
        saved["letter"] = shown_letter(&question).into();
        saved["problems"] = problems.into();
        Some(question)
    };
    reply(app.library.save_question(host, id, path.1, question, envelope.edit()).await, saved)
}

pub async fn save_about(
    app: Data<App>,
    Host(host): Host,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Sent {
        name: String,
        language: String,
        description: String,
    }
    let Sent { name, language, description } = page::form(&body)?;
    let (name, description) = (tidy(name), tidy(description));
    let longest = limits::NAME_CHARACTERS;
    if !(1..=longest).contains(&name.chars().count()) {
        return Err(unusable(format!("A pack needs a name, of up to {longest} characters.")));
    }
    if description.chars().count() > limits::CHARACTERS {
        let most = counted(limits::CHARACTERS, "character");
        return Err(unusable(format!("The description is longer than {most}.")));
    }
    let language = languages::tag(&language)
        .ok_or_else(|| unusable(format!("“{language:.20}” is not a language.")))?;
    let edit = page::form::<Envelope>(&body)?.edit();
    let saved = json!({"stamp": edit.stamp()});
    let about = About { name, language, description };
    reply(app.library.save_about(host, pack_id(&request)?, about, edit).await, saved)
}

/// A clash names the stamp to send with an edit that is meant to win.
fn reply(outcome: std::result::Result<(), LibraryError>, saved: Value) -> Result {
    match &outcome {
        Err(clash @ LibraryError::Changed { stamp, .. }) => Ok(HttpResponse::Conflict()
            .json(json!({"error": clash.complaint(Words::english()).text, "stamp": stamp}))),
        _ => outcome.map(|()| HttpResponse::Ok().json(saved)).map_err(WebError::from),
    }
}
