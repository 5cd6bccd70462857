//! The part of set-up that turns a room into a tournament.

use serde::Deserialize;

use super::form::{Hosting, SetupForm};
use crate::game::tournament::{Entrants, Format, Plan};
use crate::game::view::ScreenView;
use crate::game::{Actor, Command, Name, Order, TeamId};
use crate::room::Room;
use crate::web::WebError;
use crate::web::error::Result;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContestChoice {
    #[default]
    TwoTeams,
    Knockout,
    RoundRobin,
}

impl SetupForm {
    /// Fills in the tournament that the room is playing, if it is.
    pub fn with_tournament_of(mut self, screen: &ScreenView) -> SetupForm {
        let Some(standings) = &screen.evening.standings else { return self };
        self.contest = match standings.format {
            Format::Knockout => ContestChoice::Knockout,
            Format::RoundRobin => ContestChoice::RoundRobin,
        };
        self.entrants = Vec::from_iter(names_in(screen).map(Name::as_str)).join("\n");
        self.matches_left = (!screen.evening.can_draw).then(|| standings.remaining().len());
        self
    }

    fn format(&self) -> Option<Format> {
        match self.contest {
            ContestChoice::TwoTeams => None,
            ContestChoice::Knockout => Some(Format::Knockout),
            ContestChoice::RoundRobin => Some(Format::RoundRobin),
        }
    }

    pub fn is_tournament(&self) -> bool {
        self.format().is_some()
    }

    /// How many are still to be played. `None` until the list has enough teams.
    pub fn matches(&self) -> Option<usize> {
        let Some(format) = self.format() else { return Some(1) };
        let teams = self.listed().count();
        let most = format.matches(*Entrants::COUNT.end());
        let left = self.matches_left.map(|left| left.min(most));
        left.or_else(|| Entrants::COUNT.contains(&teams).then(|| format.matches(teams)))
    }

    /// The tournament to draw, unless there is none or it is under way.
    pub fn plan(&self) -> Result<Option<Plan>> {
        let Some(format) = self.format().filter(|_| self.matches_left.is_none()) else {
            return Ok(None);
        };
        if self.hosting == Hosting::Computer {
            return Err(WebError::malformed("The computer cannot play in a tournament."));
        }
        let name = |(number, line): (usize, &str)| {
            Name::try_from(line.to_owned()).map_err(|why| {
                WebError::malformed(format!("The team on line {number} will not do: {why}"))
            })
        };
        let names = self.listed().map(name).collect::<Result<Vec<_>>>()?;
        let teams = Entrants::try_from(names)
            .map_err(|why| WebError::malformed(format!("The list of teams will not do: {why}.")))?;
        Ok(Some(Plan { format, teams, seeded: self.seeded }))
    }

    fn listed(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.entrants.lines()).filter(|(_, line)| !line.trim().is_empty())
    }
}

/// A draw that people have seen stands, if only the other settings have changed.
pub async fn draw(room: &Room, plan: Option<Plan>) -> Result<()> {
    let screen = &room.snapshot().screen;
    let is_drawn = |plan: &Plan| {
        let stands = (screen.evening.standings.as_ref())
            .is_some_and(|it| it.format == plan.format && it.champion().is_none());
        stands && !plan.seeded && names_in(screen).eq(plan.teams.names())
    };
    if let Some(plan) = plan.filter(|plan| !is_drawn(plan)) {
        room.run(Order::new(Actor::Host, Command::Draw(plan))).await?;
    }
    Ok(())
}

fn names_in(screen: &ScreenView) -> impl Iterator<Item = &Name> {
    let name = |team: &TeamId| &screen.teams[*team].name;
    screen.evening.taking_part.iter().map(name)
}
