//! The estimate of the evening's length, which follows the form as it changes.

use actix_web::web::{Bytes, Data};
use askama::Template;

use super::entrants::ContestChoice;
use super::form::SetupForm;
use super::settle::settle_to_show;
use crate::game::Estimate;
use crate::hosting::HostId;
use crate::web::kit::{App, Host, Result, page};
use crate::words::{Text, Words};

#[derive(Template)]
#[template(path = "setup/length.html")]
pub struct LengthSection {
    words: Words,
    /// `None` until a tournament has its teams.
    estimate: Option<Estimate>,
    /// How many questions a tournament's packs hold, if that is too few.
    shortfall: Option<usize>,
    is_in_rounds: bool,
}

pub async fn update(app: Data<App>, Host(host): Host, words: Words, body: Bytes) -> Result {
    let mut form: SetupForm = page::form(body)?;
    // Only a tournament's estimate counts the questions.
    if form.is_tournament() {
        settle_to_show(&app, host, &mut form).await?;
    }
    page::html(LengthSection::new(&app, host, words, &form).await?)
}

impl LengthSection {
    pub async fn new(
        app: &App,
        host: HostId,
        words: Words,
        form: &SetupForm,
    ) -> Result<LengthSection> {
        let estimate = form.estimate();
        let mut shortfall = None;
        if let Some(estimate) = estimate.filter(|_| form.is_tournament())
            && let Ok(prepared) = app.library.prepare(host, form.settings(), form.labels()).await?
        {
            let held = prepared.stock.questions().count();
            shortfall = (held < estimate.questions()).then_some(held);
        }
        Ok(LengthSection {
            words,
            estimate,
            shortfall,
            is_in_rounds: form.contest == ContestChoice::Swiss,
        })
    }

    fn duration(&self, estimate: &Estimate) -> Text {
        match (estimate.minutes() / 60, estimate.minutes() % 60) {
            (0, minutes) => self.words.minutes(minutes),
            (hours, 0) => self.words.hours(hours),
            (hours, minutes) => self.words.hours_and_minutes(hours, minutes),
        }
    }
}
