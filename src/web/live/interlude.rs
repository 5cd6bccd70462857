//! What a screen or a phone shows when the board is put aside: half-time, or the standings.

use askama::Template;

use super::form::{self, Partial};
use super::headline;
use super::show::Show;
use crate::game::tournament::Progress;
use crate::game::{BestOf, Command, Phase, Team};
use crate::web::kit::address::{self, LivePage};
use crate::words::Words;

#[derive(Template)]
#[template(path = "live/evening/interlude.html")]
pub struct Interlude<'a> {
    words: Words,
    show: Show<'a>,
}

impl<'a> Interlude<'a> {
    pub fn new(show: Show<'a>) -> Interlude<'a> {
        Interlude { words: show.words, show }
    }
}
