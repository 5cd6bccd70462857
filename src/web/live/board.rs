//! One of a round's boards, on which the host can stake for a table or amend a hex.

use askama::Template;

use super::form::{self, Partial};
use super::show::Show;
use crate::game::{Command, Phase, Team};
use crate::words::Words;

#[derive(Template)]
#[template(path = "live/tables/board.html")]
pub struct BoardPage<'a> {
    words: Words,
    show: Show<'a>,
}

impl<'a> BoardPage<'a> {
    pub fn new(show: Show<'a>) -> BoardPage<'a> {
        BoardPage { words: show.words, show }
    }
}
