//! A night's tournament: its draw, its withdrawals, and how far it has got.

use super::{History, Night};
use crate::game::log::{OutOfPlace, require};
use crate::game::tournament::{Format, Standings, Tournament};
use crate::game::{Ending, Moment, PerTeam, Play, TeamId};

impl Night {
    pub fn standings(&self) -> Option<Standings> {
        let tournament = self.tournament.as_ref()?;
        let own = self.played.iter().skip(tournament.first_series);
        Some(tournament.standings(&own.map(|history| &history.now).collect::<Vec<_>>()))
    }

    /// Whether the screen has left the board for the bracket or the table.
    pub fn shows_standings(&self) -> bool {
        self.tournament.is_some()
            && (!self.tournament_has_begun()
                || self.played.last().is_some_and(History::is_put_away))
    }

    pub fn tournament_has_begun(&self) -> bool {
        self.tournament.as_ref().is_some_and(|drawn| self.played.len() > drawn.first_series)
    }

    /// A tournament can be drawn again until its first match, and once it has a champion.
    pub fn can_draw(&self) -> bool {
        self.is_between_series() && (!self.tournament_has_begun() || self.next_match().is_none())
    }

    /// Whether players may be put in `team`.
    pub fn is_taking_part(&self, team: TeamId) -> bool {
        self.tournament.as_ref().is_none_or(|tournament| tournament.includes(team))
    }

    pub(in crate::game) fn next_match(&self) -> Option<PerTeam<TeamId>> {
        self.standings()?.current()?.seats()
    }

    pub(super) fn draw(&mut self, format: Format, draw: &[TeamId]) -> Result<(), OutOfPlace> {
        require(self.is_between_series(), OutOfPlace::SeriesUnderWay)?;
        draw.iter().try_for_each(|&team| self.require_team(team))?;
        let earlier = self.tournament.replace(Tournament::new(format, draw, self.played.len())?);
        // In the lobby a draw is part of the set-up, which one undo too many must not lose.
        match self.played.is_empty() {
            true => self.checkpoints.clear(),
            false => self.keep_for_undo(earlier, false),
        }
        Ok(())
    }

    pub(super) fn withdraw(&mut self, team: TeamId, at: Moment) -> Result<(), OutOfPlace> {
        let earlier = self.tournament.clone();
        let tournament = self.tournament.as_mut().filter(|tournament| tournament.includes(team));
        tournament.ok_or(OutOfPlace::NotInTournament)?.withdrawn.push(team);
        let under_way = self.series().filter(|_| !self.is_between_series());
        let seat = under_way.and_then(|series| series.seat_of(team));
        if let (Some(seat), Some(history)) = (seat, self.played.last_mut()) {
            history.play(&Play::Ended { winner: seat.other(), by: Ending::Walkover }, 0, at)?;
        }
        self.keep_for_undo(earlier, seat.is_some());
        Ok(())
    }
}
