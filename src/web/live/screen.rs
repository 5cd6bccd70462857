//! The shared screen. It is given the public view and nothing else.

use askama::Template;

use super::form::{self, Partial};
use super::headline;
use super::show::Show;
use crate::game::view::QuestionView;
use crate::game::{Answers, BestOf, Command, Phase, Stage, Team};
use crate::library::is_sound;
use crate::web::kit::address;
use crate::words::Words;

#[derive(Template)]
#[template(path = "live/screen.html")]
pub struct Screen<'a> {
    words: Words,
    show: Show<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(show: Show<'a>) -> Screen<'a> {
        Screen { words: show.words, show }
    }

    fn invites_latecomers(&self) -> bool {
        let view = self.show.view;
        !self.is_spoken() && !view.roster.locked && view.phase != Phase::MatchOver
    }

    fn is_spoken(&self) -> bool {
        self.show.view.settings.answers == Answers::Spoken
    }

    fn is_typed(&self) -> bool {
        self.show.view.settings.answers == Answers::Typed
    }

    /// A picture takes the board's place while its question is open.
    fn is_pictured(&self) -> bool {
        let has_picture =
            |open: &QuestionView| open.media_extension.as_ref().is_some_and(|it| !is_sound(it));
        self.show.view.question.as_ref().is_some_and(has_picture)
    }
}
