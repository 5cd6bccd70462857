//! The finale's story of a series. It holds only what the room has already seen.

use std::time::Duration;

use super::records::{Record, records};
use super::report::{SeriesReport, TurnReport};
use crate::game::{Name, Night, PerTeam, Phase, Team};

/// Two hexes in a row are only a pick and a steal.
const SHORTEST_STREAK: usize = 3;

/// Whatever did not happen is `None`.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub best_player: Option<Record>,
    pub fastest_buzz: Option<FastestBuzz>,
    pub streak: Option<Streak>,
    pub steals: Option<PerTeam<usize>>,
}

/// Only a buzz that won its hex counts, or hammering the button would.
#[derive(Clone, Debug, PartialEq)]
pub struct FastestBuzz {
    pub team: Team,
    pub player: Option<Name>,
    pub after: Duration,
}

/// The most hexes that a team took in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Streak {
    /// Both, if they tied.
    pub teams: Vec<Team>,
    pub hexes: usize,
}

impl Story {
    /// `None` until the series is over, or if there is nothing to tell.
    pub fn of(night: &Night) -> Option<Story> {
        let history = night.history().filter(|_| night.phase() == Phase::MatchOver)?;
        let series = SeriesReport::of(night, history);
        let steals = PerTeam::from_fn(|team| {
            series.turns.iter().filter(|turn| turn.stolen && turn.taker == Some(team)).count()
        });
        // A name that the host has barred does not come back on the screen.
        let best_player =
            records(&Vec::from_iter(series.turns.iter().map(|it| &it.asked)), &night.roster)
                .into_iter()
                .find(|player| player.right > 0 && !night.roster.is_barred(player.id));
        let story = Story {
            best_player,
            fastest_buzz: fastest_buzz(night, &series.turns),
            streak: streak(&series.turns),
            steals: (steals.a + steals.b > 0).then_some(steals),
        };
        let nothing = Story { best_player: None, fastest_buzz: None, streak: None, steals: None };
        (story != nothing).then_some(story)
    }
}

fn fastest_buzz(night: &Night, turns: &[TurnReport]) -> Option<FastestBuzz> {
    let winning = turns.iter().filter_map(TurnReport::winning_try).filter(|won| won.buzzed);
    let buzzes = winning.filter_map(|won| {
        let player = won.player.clone().filter(|(id, _)| !night.roster.is_barred(*id));
        Some(FastestBuzz {
            team: won.team,
            player: player.map(|(_, name)| name),
            after: won.after?,
        })
    });
    buzzes.min_by_key(|buzz| buzz.after)
}

fn streak(turns: &[TurnReport]) -> Option<Streak> {
    let longest = PerTeam::from_fn(|team| {
        turns.split(|turn| turn.taker != Some(team)).map(<[_]>::len).max().unwrap_or(0)
    });
    let hexes = longest.a.max(longest.b);
    let teams = Team::BOTH.into_iter().filter(|&team| longest[team] == hexes).collect();
    (hexes >= SHORTEST_STREAK).then_some(Streak { teams, hexes })
}
