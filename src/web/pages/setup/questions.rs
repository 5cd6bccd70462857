//! The part of set-up in which the host chooses questions. It is drawn again as the form changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::{self, Bytes, Data, ServiceConfig};
use askama::Template;
use serde::Deserialize;

use super::form::{LabelChoice, SetupForm};
use crate::game::{Difficulty, Labels, Memory, Question, QuestionId};
use crate::hosting::HostId;
use crate::library::{DEFAULT_PACK, LibraryError, Prepared, own_id};
use crate::pack::Pack;
use crate::room::RoomCode;
use crate::web::kit::{App, Host, Result, WebError, address, page};
use crate::web::pages::packs::{language_name, questions_needed};
use crate::words::{Complaint, Text, Worded, Words};

const SAMPLES: usize = 3;
const MOST_CATEGORIES: usize = 80;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route(address::SETUP_QUESTIONS, web::get().to(redraw))
        .route(address::SETUP_QUESTIONS, web::post().to(change_memory));
}

#[derive(Template)]
#[template(path = "setup/questions.html")]
pub struct QuestionsSection<'a> {
    words: Words,
    form: &'a SetupForm,
    /// An untouched form ticks the default pack, but one that the host has cleared stays clear.
    ticks_default: bool,
    offers: Vec<Offer>,
    categories: Vec<String>,
    supply: std::result::Result<Supply, Complaint>,
}

struct Offer {
    id: String,
    pack: Arc<Pack>,
    fresh: usize,
    seen: usize,
    flagged: Vec<Arc<Question>>,
}

/// How the chosen questions measure up to the series.
struct Supply {
    needed: usize,
    chosen: usize,
    fresh: usize,
    reserve: usize,
    is_numbered: bool,
}

async fn redraw(app: Data<App>, Host(host): Host, words: Words, request: HttpRequest) -> Result {
    fragment(&app, host, words, request.query_string().as_bytes()).await
}

async fn change_memory(
    app: Data<App>,
    Host(host): Host,
    words: Words,
    request: HttpRequest,
    body: Bytes,
) -> Result {
    #[derive(Deserialize)]
    struct Change {
        reset: Option<String>,
        unflag: Option<QuestionId>,
        /// Whose set-up a browser with no script goes back to.
        room: Option<String>,
    }
    let Change { reset, unflag, room } = page::form(&body)?;
    if let Some(id) = reset {
        let pack = app.library.pack(host, &id).await?.ok_or(LibraryError::NoSuchPack)?;
        app.library.forget_seen(host, pack).await?;
    }
    if let Some(question) = unflag {
        app.library.set_flag(host, question, false).await?;
    }
    if page::is_navigation(&request) {
        let again = |code: String| address::room_setup(&RoomCode::typed(&code));
        return page::redirect(room.map_or_else(address::setup, again));
    }
    fragment(&app, host, words, &body).await
}

async fn fragment(app: &App, host: HostId, words: Words, encoded: &[u8]) -> Result {
    let form = page::form(encoded)?;
    let section = QuestionsSection::new(app, host, words, &form).await?;
    page::html(QuestionsSection { ticks_default: false, ..section })
}

impl<'a> QuestionsSection<'a> {
    pub async fn new(
        app: &App,
        host: HostId,
        words: Words,
        form: &'a SetupForm,
    ) -> Result<QuestionsSection<'a>> {
        let packs = app.library.packs(host).await?;
        let memory = app.library.memory(host).await?;
        let mut settings = form.settings();
        // The page cannot tick what has gone, so the next post will not hold it.
        settings.questions.packs.retain(|id| packs.iter().any(|(known, _)| known == id));
        let chosen = settings.questions.packs.clone();
        let survey = move || {
            // A copy, since rooms write to it as they play.
            let memory = memory.read().clone();
            let categories = categories(&packs, &chosen);
            let offers = packs.into_iter().map(|(id, pack)| Offer::new(id, pack, &memory));
            (offers.collect(), categories, memory)
        };
        let (offers, categories, memory) = web::block(survey).await.map_err(WebError::internal)?;
        settings.questions.categories.retain(|chosen| categories.contains(chosen));
        let supply = match app.library.prepare(host, settings, form.labels()).await? {
            Ok(prepared) => Ok(Supply::new(prepared, memory).await?),
            Err(refusal) => Err(refusal.complaint(words)),
        };
        Ok(QuestionsSection { words, form, ticks_default: true, offers, categories, supply })
    }

    fn is_ticked(&self, id: &str) -> bool {
        self.form.pack.iter().any(|chosen| chosen == id)
            || (self.ticks_default && self.is_default(id))
    }

    fn is_default(&self, id: &str) -> bool {
        id == DEFAULT_PACK && !self.offers.iter().any(|offer| self.form.pack.contains(&offer.id))
    }

    fn playing(&self) -> Vec<&Offer> {
        let plays = |offer: &&Offer| self.is_ticked(&offer.id) || self.is_default(&offer.id);
        self.offers.iter().filter(plays).collect()
    }

    /// A pack in the language being played comes first.
    fn top_ups(&self) -> Vec<&Offer> {
        let playing = self.playing();
        let is_other = |offer: &&Offer| {
            own_id(&offer.id).is_none() && playing.iter().all(|chosen| chosen.id != offer.id)
        };
        let language = playing.first().map(|offer| language_name(&offer.pack.language));
        let mut others: Vec<_> = self.offers.iter().filter(is_other).collect();
        others.sort_by_key(|offer| Some(language_name(&offer.pack.language)) != language);
        others
    }

    fn offers_top_up(&self) -> bool {
        self.supply.as_ref().is_ok_and(|supply| supply.is_short() || supply.reserve > 0)
    }

    fn tops_up_from(&self, id: &str) -> bool {
        self.form.top_up.as_deref() == Some(id)
    }

    fn has_category(&self, category: &str) -> bool {
        self.form.category.iter().any(|chosen| chosen == category)
    }

    fn has_difficulty(&self, level: Difficulty) -> bool {
        self.form.difficulty.contains(&level)
    }

    fn filters_in_use(&self) -> usize {
        self.categories.iter().filter(|name| self.has_category(name)).count()
            + self.form.difficulty.len()
    }

    /// A question in two packs is flagged once.
    fn flagged(&self) -> Vec<&Question> {
        let mut listed = BTreeSet::new();
        let all = self.offers.iter().flat_map(|offer| &offer.flagged);
        all.map(|question| &**question).filter(|question| listed.insert(question.id())).collect()
    }
}

fn categories(packs: &[(String, Arc<Pack>)], chosen: &[String]) -> Vec<String> {
    let plays = |id: &String| chosen.contains(id) || (chosen.is_empty() && id == DEFAULT_PACK);
    let questions = packs.iter().filter(|(id, _)| plays(id)).flat_map(|(_, pack)| &pack.questions);
    let names: BTreeSet<_> = questions.map(|question| &question.category).collect();
    names.into_iter().filter(|name| !name.is_empty()).take(MOST_CATEGORIES).cloned().collect()
}

impl Offer {
    fn new(id: String, pack: Arc<Pack>, memory: &Memory) -> Offer {
        let (mut fresh, mut seen, mut flagged) = (0, 0, Vec::new());
        for question in &pack.questions {
            let id = question.id();
            if memory.flagged.contains(&id) {
                flagged.push(question.clone());
            } else if memory.seen.contains_key(&id) {
                seen += 1;
            } else {
                fresh += 1;
            }
        }
        Offer { id, pack, fresh, seen, flagged }
    }

    fn samples(&self) -> Vec<&str> {
        let spread =
            self.pack.questions.iter().step_by((self.pack.questions.len() / SAMPLES).max(1));
        spread.take(SAMPLES).map(|question| question.text.as_str()).collect()
    }

    /// The level of most of its questions, if they say.
    fn difficulty(&self, words: &Words) -> Option<Text> {
        let levels = || self.pack.questions.iter().filter_map(|question| question.difficulty);
        let stated = Some(levels().count()).filter(|&count| count > 0)?;
        let is_most =
            |level: &Difficulty| 5 * levels().filter(|l| l == level).count() >= 3 * stated;
        Some(match Difficulty::ALL.into_iter().find(is_most) {
            Some(level) => words.picker_mostly(level.level()),
            None => words.picker_mixed(),
        })
    }
}

impl Supply {
    async fn new(Prepared { settings, stock }: Prepared, memory: Memory) -> Result<Supply> {
        let needed = questions_needed(settings.size, settings.best_of);
        let is_numbered = settings.labels == Labels::Numbers;
        let count = move || {
            let mut supply = Supply { needed, chosen: 0, fresh: 0, reserve: 0, is_numbered };
            for stocked in stock.questions().filter(|one| !memory.flagged.contains(&one.id)) {
                if stocked.reserve {
                    supply.reserve += 1;
                } else {
                    supply.chosen += 1;
                    supply.fresh += usize::from(!memory.seen.contains_key(&stocked.id));
                }
            }
            supply
        };
        web::block(count).await.map_err(WebError::internal)
    }

    fn is_short(&self) -> bool {
        self.chosen < self.needed
    }

    fn may_repeat(&self) -> bool {
        self.chosen + self.reserve < self.needed
    }
}
