//! What a night's teams are called and what they wear. A change never reaches a series or a
//! tournament that is over.

use std::sync::Arc;

use super::Night;
use super::undo::LineUp;
use crate::game::computer::SEAT;
use crate::game::log::OutOfPlace;
use crate::game::{Duel, Event, Moment, PerTeam, TeamCard, TeamId, Teams};

impl Night {
    /// Of every series outside a tournament.
    pub const FIRST_SEATS: PerTeam<TeamId> = PerTeam { a: TeamId(0), b: TeamId(1) };

    /// Of the series on the board, or else the first.
    pub fn seats(&self) -> PerTeam<TeamId> {
        self.series().map_or_else(|| self.next_seats(), |series| series.seats)
    }

    pub fn next_seats(&self) -> PerTeam<TeamId> {
        self.next_match().unwrap_or(Night::FIRST_SEATS)
    }

    /// As the series on the board has them.
    pub fn cards(&self) -> PerTeam<TeamCard> {
        match self.history() {
            Some(history) => history.cards.clone(),
            None => self.home_teams.dressed_for(self.seats()),
        }
    }

    /// In its own colour, and as the next series would have it.
    pub(in crate::game) fn home_card(&self, team: TeamId) -> Option<&TeamCard> {
        self.home_teams.get(team)
    }

    pub(super) fn change_team(&mut self, id: TeamId, card: &TeamCard) -> Result<(), OutOfPlace> {
        Arc::make_mut(&mut self.home_teams).set(id, card.clone())?;
        let is_undecided = self.standings().is_some_and(|it| it.champion().is_none());
        if let Some(tournament) = self.tournament.as_mut().filter(|_| is_undecided) {
            // A draw that was undone may have left more teams than this one knows.
            if tournament.teams.get(id).is_some() {
                Arc::make_mut(&mut tournament.teams).set(id, card.clone())?;
            }
        }
        let under_way = self.played.last_mut().filter(|history| history.now.winner().is_none());
        if let Some(history) = under_way.filter(|history| history.now.seat_of(id).is_some()) {
            let seats = history.now.seats;
            let mut teams = self.home_teams.with(seats, &history.cards);
            teams.set(id, card.clone())?;
            history.cards = teams.dressed_for(seats);
        }
        Ok(())
    }

    /// Two teams that are playing look as their series has them. Between series, teams look as
    /// they will next, except that a match's two keep their away colours while its board is up.
    pub(super) fn teams_as_worn(&self) -> Arc<Teams> {
        if let Some(round) = self.round().filter(|round| !round.is_put_away) {
            let dress = |teams: Teams, duel: &Arc<Duel>| {
                teams.with(duel.now.seats, &self.home_teams.dressed_for(duel.now.seats))
            };
            return Arc::new(round.duels.iter().fold(Teams::clone(&self.home_teams), dress));
        }
        let seats = self.seats();
        let cards = match self.played.last().filter(|history| history.now.winner().is_none()) {
            Some(history) => history.cards.clone(),
            None if self.tournament.is_none() || self.shows_standings() => {
                return self.home_teams.clone();
            }
            None => self.home_teams.dressed_for(seats),
        };
        Arc::new(self.home_teams.with(seats, &cards))
    }

    /// A draw's changes to teams and players come just before it in the log, at the same moment.
    pub(super) fn note_rearranging(&mut self, event: &Event, at: Moment) {
        if self.rearranging.as_ref().is_some_and(|(began, _)| *began != at) {
            self.rearranging = None;
        }
        match event {
            Event::TeamChanged { .. } | Event::PlayerMoved { .. } if self.is_between_series() => {
                let (teams, roster) = (&self.home_teams, &self.roster);
                let before = || (at, LineUp { teams: teams.clone(), roster: roster.clone() });
                self.rearranging.get_or_insert_with(before);
            }
            Event::Drawn { .. } | Event::PairSeated => {}
            Event::Configured { settings } => {
                let before = self.rearranging.take().map(|(_, line_up)| line_up.roster);
                let seated = before.iter().flat_map(|it| it.members(Night::FIRST_SEATS[SEAT]));
                self.displaced.extend(seated.map(|player| player.id));
                self.displaced.retain(|_| settings.mode.computer().is_some());
            }
            _ => self.rearranging = None,
        }
    }
}
