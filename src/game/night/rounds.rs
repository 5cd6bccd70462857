//! A night's rounds, when all tables play at once.

use std::sync::Arc;

use super::{Move, Night};
use crate::game::log::{OutOfPlace, require};
use crate::game::tournament::{Format, Rounds, Tournament};
use crate::game::{Moment, PerTeam, Round, RoundPlay, TeamId};

type Applied = Result<(), OutOfPlace>;

impl Night {
    /// The tournament in force, if its tables all play at once.
    pub fn swiss(&self) -> Option<&Tournament> {
        self.tournament.as_ref().filter(|tournament| tournament.format == Format::Swiss)
    }

    /// The round under way, or the last of the tournament in force.
    pub fn round(&self) -> Option<&Arc<Round>> {
        self.swiss()?.rounds.last()
    }

    pub(super) fn round_mut(&mut self) -> Result<&mut Round, OutOfPlace> {
        latest_round(&mut self.tournament)
    }

    pub(super) fn enter(&mut self, team: TeamId) -> Applied {
        self.require_team(team)?;
        let teams = self.home_teams.clone();
        let tournament = self.swiss_mut()?;
        require(!tournament.includes(team), OutOfPlace::TeamDrawnTwice)?;
        require(Format::Swiss.can_draw(tournament.staying().count() + 1), OutOfPlace::DrawSize)?;
        tournament.withdrawn.retain(|&left| left != team);
        if !tournament.draw.contains(&team) {
            tournament.draw.push(team);
        }
        tournament.teams = teams;
        Ok(())
    }

    pub(super) fn change_rounds(&mut self, rounds: Rounds) -> Applied {
        require(self.swiss_mut()?.rounds.len() <= rounds.count(), OutOfPlace::TooShort)?;
        self.keep_for_undo(Move::RoundsChange, false);
        self.swiss_mut()?.planned = Some(rounds);
        Ok(())
    }

    pub(super) fn start_round(
        &mut self,
        boards: &[PerTeam<TeamId>],
        bye: Option<TeamId>,
    ) -> Applied {
        require(self.is_between_series(), OutOfPlace::SeriesUnderWay)?;
        let tournament = self.swiss().ok_or(OutOfPlace::NoRoundDue)?;
        let planned = tournament.planned.unwrap_or_default().count();
        require(tournament.rounds.len() < planned && !boards.is_empty(), OutOfPlace::NoRoundDue)?;
        let mut seated = Vec::from_iter(boards.iter().flat_map(|it| [it.a, it.b]).chain(bye));
        require(seated.iter().all(|&it| tournament.includes(it)), OutOfPlace::NotInTournament)?;
        seated.sort();
        require(seated.windows(2).all(|pair| pair[0] != pair[1]), OutOfPlace::TeamDrawnTwice)?;

        let round = Round::new(&self.settings, boards, bye)?;
        self.keep_for_undo(Move::Start, false);
        self.swiss_mut()?.rounds.push(Arc::new(round));
        Ok(())
    }

    pub(super) fn play_round(&mut self, play: &RoundPlay, at: Moment) -> Applied {
        self.round().ok_or(OutOfPlace::NoSeries)?;
        match play {
            RoundPlay::QuestionOpened => self.keep_for_undo(Move::RoomQuestion, false),
            // Whatever the host did while it was open now comes before it.
            RoundPlay::QuestionClosed => self.keep_again_for_undo(Move::RoomQuestion),
            RoundPlay::AnswerRuled { .. } => self.keep_for_undo(Move::RoomRuling, false),
            RoundPlay::BoardAmended { cell, .. } => {
                self.keep_for_undo(Move::Amendment(*cell), false);
            }
            RoundPlay::RoundEnded => self.keep_for_undo(Move::EarlyEnd, false),
            _ => {}
        }
        latest_round(&mut self.tournament)?.apply(play, self.asked + 1, &self.roster, at)
    }

    /// Teams that have arrived since stay, and so do new names.
    pub(super) fn undo_in_rounds(&mut self, undone: &Move, mut before: Tournament) -> Applied {
        let tournament = self.swiss_mut()?;
        let is_same_round = before.rounds.len() == tournament.rounds.len();
        let rounds = before.rounds.last_mut().zip(tournament.rounds.last());
        if let Some((round, later)) = rounds.filter(|_| is_same_round) {
            Arc::make_mut(round).take_back(undone, later);
        }
        (tournament.rounds, tournament.planned) = (before.rounds, before.planned);
        tournament.withdrawn.retain(|&team| *undone != Move::Withdrawal(team));
        Ok(())
    }

    fn swiss_mut(&mut self) -> Result<&mut Tournament, OutOfPlace> {
        let tournament = self.tournament.as_mut();
        tournament.filter(|it| it.format == Format::Swiss).ok_or(OutOfPlace::NoRoundDue)
    }
}

fn latest_round(tournament: &mut Option<Tournament>) -> Result<&mut Round, OutOfPlace> {
    let round = tournament.as_mut().and_then(|tournament| tournament.rounds.last_mut());
    round.map(Arc::make_mut).ok_or(OutOfPlace::NoSeries)
}
