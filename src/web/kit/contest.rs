//! A tournament in the words and the order in which pages show it.

use super::badge;
use crate::game::tournament::{
    Fixture, Format, Progress, Prospect, Row, Schedule, Slot, Standings,
};
use crate::game::view::ScreenView;
use crate::game::{PerTeam, Results, Team, TeamCard, TeamId};
use crate::words::{Html, Text, Words};

/// A longer table is split into columns, so that its rows stay large.
const LONGEST_COLUMN: usize = 8;
const MOST_COLUMNS: usize = 3;
const PODIUM: usize = 3;
const FIXTURES_ANNOUNCED: usize = 3;

pub struct Contest<'a> {
    words: Words,
    pub standings: &'a Standings,
}

/// One team's half of a match in the bracket.
pub struct Line {
    pub slot: Slot,
    pub is_out: bool,
    pub score: Text,
}

impl<'a> Contest<'a> {
    pub fn new(words: Words, standings: &'a Standings) -> Contest<'a> {
        Contest { words, standings }
    }

    pub fn of(words: Words, view: &'a ScreenView) -> Option<Contest<'a>> {
        Some(Contest::new(words, view.evening.standings.as_deref()?))
    }

    pub fn card(&self, team: &TeamId) -> &'a TeamCard {
        &self.standings.teams[*team]
    }

    pub fn is_knockout(&self) -> bool {
        self.standings.format == Format::Knockout
    }

    /// Only when all tables play at once.
    pub fn schedule(&self) -> Option<Schedule> {
        self.standings.schedule
    }

    /// The first places, once all tables have played their last round.
    pub fn podium(&self) -> Vec<(usize, &'a Row)> {
        let has_podium = self.schedule().is_some() && self.champion().is_some();
        (1..).zip(&self.standings.table).take(if has_podium { PODIUM } else { 0 }).collect()
    }

    pub fn champion(&self) -> Option<&'a TeamCard> {
        self.standings.champions_card()
    }

    pub fn upcoming(&self) -> Vec<&'a Fixture> {
        self.standings.remaining().into_iter().take(FIXTURES_ANNOUNCED).collect()
    }

    pub fn is_current(&self, fixture: &Fixture) -> bool {
        self.standings.current() == Some(fixture)
    }

    pub fn entrant(&self, slot: &Slot) -> Html {
        match slot {
            Slot::Team(team) => badge(self.card(team)),
            Slot::WinnerOf(number) => self.words.winner_of_match_html(number),
            Slot::Bye => self.words.bye_html(),
        }
    }

    /// The label of the button that leaves a finished match.
    pub fn call_for_standings(&self) -> Text {
        match self.champion() {
            Some(_) => self.words.crown_champions(),
            None if self.is_knockout() => self.words.show_bracket(),
            None => self.words.show_table(),
        }
    }

    /// Each round's name, with its matches from the top of the bracket down.
    pub fn rounds(&self) -> Vec<(Text, &'a [Fixture])> {
        let rounds = self.standings.fixtures.chunk_by(|one, next| one.round == next.round);
        rounds.map(|round| (self.words.round_of(round.len()), round)).collect()
    }

    /// Such as "Semi-final" or "Match 4 of 10".
    pub fn title(&self, fixture: &Fixture) -> Text {
        let fixtures = &self.standings.fixtures;
        match fixtures.last().filter(|_| self.is_knockout()) {
            Some(last) => self.words.knockout_match(last.round - fixture.round),
            None => self.words.league_match(fixture.number.unwrap_or_default(), fixtures.len()),
        }
    }

    /// Of the night's series at `place`: "Series 2", or in a tournament "Semi-final (match 5)".
    pub fn title_of_series(words: Words, results: &Results, place: usize) -> Text {
        let Some((standings, fixture)) = results.fixture(place) else {
            return words.report_series(place + 1);
        };
        let contest = Contest::new(words, standings);
        match fixture.number.filter(|_| contest.is_knockout()) {
            Some(number) => words.numbered_match(contest.title(fixture), number),
            None => contest.title(fixture),
        }
    }

    pub fn title_between(&self, seats: PerTeam<TeamId>) -> Option<Text> {
        self.standings
            .match_between(seats)
            .filter(|_| self.schedule().is_none())
            .map(|fixture| self.title(fixture))
    }

    pub fn lines(&self, fixture: &Fixture) -> [Line; 2] {
        Team::BOTH.map(|seat| {
            let slot = fixture.slots[seat];
            let has_left = slot.team().is_some_and(|team| self.standings.withdrawn.contains(&team));
            let score = match fixture.progress {
                Progress::Won { wins, .. } if wins.a != wins.b => wins[seat].to_string().into(),
                Progress::Walkover { winner } if winner != seat => self.words.bracket_left(),
                _ => Text::default(),
            };
            Line { slot, is_out: has_left || fixture.winner() == Some(seat.other()), score }
        })
    }

    /// The table's rows with their places, in columns, leaving out the first `skipped`.
    pub fn columns(&self, skipped: usize) -> Vec<Vec<(usize, &'a Row)>> {
        let rows: Vec<_> = (1..).zip(&self.standings.table).skip(skipped).collect();
        let columns = self.standings.table.len().div_ceil(LONGEST_COLUMN).clamp(1, MOST_COLUMNS);
        rows.chunks(rows.len().div_ceil(columns).max(1)).map(<[_]>::to_vec).collect()
    }

    /// What a team's phones are told, and whom it meets next. Nothing while it plays.
    pub fn outlook(&self, &team: &TeamId) -> Option<(Text, Option<Html>)> {
        let words = self.words;
        if self.schedule().is_some() {
            return self.standing_of(team).map(|news| (news, None));
        }
        let match_is_on =
            self.standings.current().is_some_and(|it| it.progress == Progress::Playing);
        let news = match self.standings.prospect(team) {
            Prospect::Playing => return None,
            Prospect::Due { fixture, opponent, after } => {
                let number = fixture.number.unwrap_or_default();
                let when = match after {
                    1 if match_is_on => words.due_after_this(number),
                    _ => words.due_after(after, number),
                };
                return Some((when, Some(words.against_html(self.entrant(&opponent)))));
            }
            Prospect::Placed(place) => words.placed(place),
            Prospect::KnockedOut => words.knocked_out(),
            Prospect::Withdrawn => words.withdrawn(),
            Prospect::Champion => words.you_are_champions(),
        };
        Some((news, None))
    }

    fn standing_of(&self, team: TeamId) -> Option<Text> {
        let (words, table) = (self.words, &self.standings.table);
        let Some((place, row)) = (1_usize..).zip(table).find(|(_, row)| row.team == team) else {
            return self.standings.withdrawn.contains(&team).then(|| words.withdrawn());
        };
        if self.standings.champion() == Some(team) {
            return Some(words.you_are_champions());
        }
        let points = row.points.unwrap_or_default();
        self.standings.has_rounds().then(|| words.own_standing(place, table.len(), row.won, points))
    }
}
