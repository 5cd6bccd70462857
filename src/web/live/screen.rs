//! The shared screen. It is given the public view and nothing else.

use askama::Template;

use super::form::{self, Partial};
use super::headline;
use super::show::Show;
use crate::game::{Answers, BestOf, Command, Mark, Phase, Stage, Team};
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
}
