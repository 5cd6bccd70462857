//! What live pages show when the board is put aside: half-time, and a tournament's standings.

use askama::Template;

use super::audience::Audience;
use super::contest::Contest;
use super::show::{Countdown, Show};
use crate::game::tournament::{Progress, Slot};
use crate::game::view::ScreenView;
use crate::game::{Ending, Phase, Team};

/// Takes the place of the screen's or a phone's usual fragment.
#[derive(Template)]
#[template(path = "live/evening/interlude.html")]
pub struct Interlude<'a> {
    pub show: Show<'a>,
    pub audience: Audience,
}

impl Interlude<'_> {
    pub fn is_due(view: &ScreenView) -> bool {
        view.evening.half_time.is_some() || view.evening.shows_standings
    }
}

impl<'a> Show<'a> {
    pub fn contest(&self) -> Option<Contest<'a>> {
        Contest::of(self.view)
    }

    pub fn is_interlude(&self) -> bool {
        Interlude::is_due(self.view)
    }

    pub fn series_is_on(&self) -> bool {
        !matches!(self.view.phase, Phase::Lobby | Phase::MatchOver)
    }

    pub fn break_countdown(&self) -> Option<Countdown> {
        let half_time = self.view.evening.half_time.as_ref()?;
        Some(Countdown {
            left_ms: half_time.left(self.now).as_millis(),
            full_ms: half_time.length.as_millis(),
            state: "running",
        })
    }

    /// The label and the command of the button that moves a break or a tournament on.
    pub fn evening_step(&self) -> Option<(&'static str, &'static str)> {
        if self.view.evening.half_time.is_some() {
            return Some(("End the break", "end_break"));
        }
        let contest = self.contest().filter(|_| !self.series_is_on())?;
        Some(match (self.view.evening.shows_standings, contest.champion()) {
            (true, Some(_)) => return None,
            (true, None) => ("Start the match", "start"),
            (false, Some(_)) => ("Crown the champions", "show_standings"),
            (false, None) if contest.is_knockout() => ("Show the bracket", "show_standings"),
            (false, None) => ("Show the table", "show_standings"),
        })
    }

    /// Follows the word "win".
    pub fn margin(&self, &winner: &Team, ending: &Ending) -> String {
        let (wins, hexes) = (self.view.wins, self.view.evening.hexes);
        match ending {
            Ending::Games => format!("the series {}–{}", wins[winner], wins[winner.other()]),
            Ending::Hexes => format!("on hexes, {}–{}", hexes[winner], hexes[winner.other()]),
            Ending::Walkover => "by a walkover".to_owned(),
        }
    }
}
