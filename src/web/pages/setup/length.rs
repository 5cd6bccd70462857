//! The estimate of the evening's length, which follows the form as it changes.

use actix_web::web::{Bytes, Data};
use askama::Template;

use super::form::SetupForm;
use crate::game::Estimate;
use crate::store::hosts::HostId;
use crate::web::error::Result;
use crate::web::identity::Host;
use crate::web::{App, page};

#[derive(Template)]
#[template(path = "setup/length.html")]
pub struct LengthSection {
    /// `None` until a tournament has its teams.
    estimate: Option<Estimate>,
    /// How many questions a tournament's packs hold, if that is too few.
    shortfall: Option<usize>,
}

pub async fn update(app: Data<App>, Host(host): Host, body: Bytes) -> Result {
    page::html(LengthSection::new(&app, host, &page::form(body)?).await?)
}

impl LengthSection {
    pub async fn new(app: &App, host: HostId, form: &SetupForm) -> Result<LengthSection> {
        let estimate = form.matches().map(|matches| Estimate::of(&form.settings(), matches));
        let mut shortfall = None;
        if let Some(estimate) = estimate.filter(|_| form.is_tournament())
            && let Ok(prepared) = app.library.prepare(host, form.settings(), form.labels()).await?
        {
            let held = prepared.stock.questions().count();
            shortfall = (held < estimate.questions()).then_some(held);
        }
        Ok(LengthSection { estimate, shortfall })
    }

    fn duration(&self, estimate: &Estimate) -> String {
        match (estimate.minutes() / 60, estimate.minutes() % 60) {
            (0, minutes) => format!("{minutes} minutes"),
            (1, 0) => "1 hour".to_owned(),
            (hours, 0) => format!("{hours} hours"),
            (hours, minutes) => format!("{hours} h {minutes} min"),
        }
    }
}
