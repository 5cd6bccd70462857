//! A tournament in the words and the order in which pages show it.

use crate::game::tournament::{Fixture, Format, Progress, Prospect, Row, Slot, Standings};
use crate::game::view::ScreenView;
use crate::game::{Team, TeamCard, TeamId};

/// A longer table is split in two, side by side, so that its rows stay large.
const LONGEST_COLUMN: usize = 8;
const FIXTURES_ANNOUNCED: usize = 3;

pub struct Contest<'a> {
    view: &'a ScreenView,
    pub standings: &'a Standings,
}

/// One team's half of a match in the bracket.
pub struct Line {
    pub slot: Slot,
    pub is_out: bool,
    pub score: String,
}

impl<'a> Contest<'a> {
    pub fn of(view: &'a ScreenView) -> Option<Contest<'a>> {
        Some(Contest { view, standings: view.evening.standings.as_deref()? })
    }

    pub fn card(&self, team: &TeamId) -> &'a TeamCard {
        &self.view.teams[*team]
    }

    pub fn is_knockout(&self) -> bool {
        self.standings.format == Format::Knockout
    }

    pub fn champion(&self) -> Option<&'a TeamCard> {
        self.standings.champion().map(|team| self.card(&team))
    }

    pub fn upcoming(&self) -> Vec<&'a Fixture> {
        self.standings.remaining().into_iter().take(FIXTURES_ANNOUNCED).collect()
    }

    pub fn is_current(&self, fixture: &Fixture) -> bool {
        self.standings.current() == Some(fixture)
    }

    /// Each round's name, with its matches from the top of the bracket down.
    pub fn rounds(&self) -> Vec<(&'static str, &'a [Fixture])> {
        let name = |round: &[Fixture]| match round.len() {
            1 => "Final",
            2 => "Semi-finals",
            4 => "Quarter-finals",
            _ => "First round",
        };
        let rounds = self.standings.fixtures.chunk_by(|one, next| one.round == next.round);
        rounds.map(|round| (name(round), round)).collect()
    }

    /// Such as "Semi-final" or "Match 4 of 10".
    pub fn title(&self, fixture: &Fixture) -> String {
        let (fixtures, number) = (&self.standings.fixtures, fixture.number.unwrap_or_default());
        match fixtures.last().map(|last| last.round - fixture.round) {
            _ if !self.is_knockout() => format!("Match {number} of {}", fixtures.len()),
            Some(0) => "Final".to_owned(),
            Some(1) => "Semi-final".to_owned(),
            Some(2) => "Quarter-final".to_owned(),
            _ => "First round".to_owned(),
        }
    }

    /// Of the match on the board.
    pub fn title_on_board(&self) -> Option<String> {
        let mut fixtures = self.standings.fixtures.iter();
        fixtures.find(|it| it.seats() == Some(self.view.seats)).map(|it| self.title(it))
    }

    pub fn lines(&self, fixture: &Fixture) -> [Line; 2] {
        Team::BOTH.map(|seat| {
            let slot = fixture.slots[seat];
            let has_left = slot.team().is_some_and(|team| self.standings.withdrawn.contains(&team));
            let score = match fixture.progress {
                Progress::Won { wins, .. } if wins.a != wins.b => wins[seat].to_string(),
                Progress::Walkover { winner } if winner != seat => "left".to_owned(),
                _ => String::new(),
            };
            Line { slot, is_out: has_left || fixture.winner() == Some(seat.other()), score }
        })
    }

    /// The table's rows with their places, in one column or two.
    pub fn columns(&self) -> Vec<Vec<(usize, &'a Row)>> {
        let rows: Vec<_> = (1..).zip(&self.standings.table).collect();
        let columns = rows.len().div_ceil(LONGEST_COLUMN).max(1);
        rows.chunks(rows.len().div_ceil(columns).max(1)).map(<[_]>::to_vec).collect()
    }

    pub fn may_withdraw(&self) -> Vec<TeamId> {
        let is_still_in = |&team: &TeamId| self.standings.prospect(team) != Prospect::KnockedOut;
        let teams = self.view.evening.taking_part.iter().copied().filter(is_still_in);
        teams.filter(|_| self.champion().is_none()).collect()
    }

    /// What a team's phones are told, and whom it meets next. Nothing while it plays.
    pub fn outlook(&self, &team: &TeamId) -> Option<(String, Option<Slot>)> {
        let match_is_on =
            self.standings.current().is_some_and(|it| it.progress == Progress::Playing);
        let news = match self.standings.prospect(team) {
            Prospect::Playing => return None,
            Prospect::Due { fixture, opponent, after } => {
                let when = match after {
                    0 => "You are up next".to_owned(),
                    1 if match_is_on => "You are up after this match".to_owned(),
                    1 => "You are up after 1 more match".to_owned(),
                    _ => format!("You are up after {after} more matches"),
                };
                let number = fixture.number.unwrap_or_default();
                return Some((format!("{when}, in match {number}"), Some(opponent)));
            }
            Prospect::Placed(place) => format!("Your matches are over. Your place: {place}."),
            Prospect::KnockedOut => "Your team is out. Stay and cheer!".to_owned(),
            Prospect::Withdrawn => "Your team has withdrawn.".to_owned(),
            Prospect::Champion => "You are the champions!".to_owned(),
        };
        Some((news, None))
    }
}
