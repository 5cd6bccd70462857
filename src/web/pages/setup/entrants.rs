//! A tournament's teams, as set-up lists them: one on each line.

use serde::{Deserialize, Serialize};

use crate::game::Name;
use crate::game::tournament::Format;
use crate::game::view::ScreenView;
use crate::web::kit::{Result, WebError};
use crate::words::{Worded, Words};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContestChoice {
    #[default]
    TwoTeams,
    Knockout,
    RoundRobin,
    Swiss,
}

impl ContestChoice {
    pub fn of(format: Format) -> ContestChoice {
        match format {
            Format::Knockout => ContestChoice::Knockout,
            Format::RoundRobin => ContestChoice::RoundRobin,
            Format::Swiss => ContestChoice::Swiss,
        }
    }

    pub fn format(self) -> Option<Format> {
        match self {
            ContestChoice::TwoTeams => None,
            ContestChoice::Knockout => Some(Format::Knockout),
            ContestChoice::RoundRobin => Some(Format::RoundRobin),
            ContestChoice::Swiss => Some(Format::Swiss),
        }
    }
}

/// Only a seeded draw's order is the host's own.
pub fn list(screen: &ScreenView, is_seeded: bool) -> String {
    let mut teams = screen.evening.entrants.clone();
    if !is_seeded {
        teams.sort();
    }
    Vec::from_iter(teams.iter().map(|&team| screen.teams[team].name.as_str())).join("\n")
}

pub fn count(list: &str) -> usize {
    lines(list).count()
}

pub fn read(list: &str) -> Result<Vec<Name>> {
    let name = |(number, line): (usize, &str)| {
        Name::try_from(line.to_owned()).map_err(|why| {
            WebError::malformed(move |words: Words| {
                words.error_bad_entrant(number, why.complaint(words))
            })
        })
    };
    lines(list).map(name).collect()
}

fn lines(list: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(list.lines()).filter(|(_, line)| !line.trim().is_empty())
}
