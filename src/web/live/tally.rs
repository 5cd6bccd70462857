//! A team's votes, as its phones list them. It can be sent by itself.

use askama::Template;

use super::form;
use crate::game::Command;
use crate::game::view::TeamView;
use crate::words::Words;

const ANSWERS_LISTED: usize = 5;

/// Each answer (`None` to pass) and its support, the most popular first.
pub type Votes = [(Option<String>, usize)];

#[derive(Template)]
#[template(path = "live/phone/tally.html")]
pub struct Tally<'a> {
    words: Words,
    votes: &'a Votes,
    seq: u64,
}

impl<'a> Tally<'a> {
    pub fn new(words: Words, votes: &'a Votes, seq: u64) -> Tally<'a> {
        Tally { words, votes, seq }
    }
}

pub fn listed(team: &TeamView) -> &Votes {
    &team.votes[..team.votes.len().min(ANSWERS_LISTED)]
}
