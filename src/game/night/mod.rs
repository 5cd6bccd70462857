//! A room's whole evening, rebuilt by applying its log.

mod half_time;
mod history;
mod tournament;
mod undo;

use std::collections::HashSet;
use std::sync::Arc;

pub use half_time::{HalfTime, Minutes};
pub(super) use history::History;

use super::log::{OutOfPlace, require};
use super::tournament::Tournament;
use super::{
    Entry, Event, Moment, PerTeam, Phase, Player, Present, Roster, Serial, Series, Settings, Spent,
    Team, TeamCard, TeamId, Teams, Turn, Voice,
};

const FIRST_SEATS: PerTeam<TeamId> = PerTeam { a: TeamId(0), b: TeamId(1) };

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Night {
    /// How many events the log holds.
    pub seq: u64,
    /// How many of them were moves.
    pub step: u64,
    /// For the next series; one under way keeps its own.
    pub settings: Arc<Settings>,
    /// In the colours that they wear now.
    pub teams: Arc<Teams>,
    /// The same teams in their own colours.
    home_teams: Teams,
    pub tournament: Option<Tournament>,
    checkpoints: Vec<undo::Checkpoint>,
    pub half_time: Option<HalfTime>,
    pub roster: Arc<Roster>,
    pub(super) played: Vec<History>,
    pub(super) spent: Spent,
    asked: Serial,
    /// Undo cannot take back what people have seen, so these outlast it.
    answers_shown: HashSet<Serial>,
}

/// A log that does not replay.
#[derive(Debug, PartialEq, Eq)]
pub struct BrokenLog {
    pub number: u64,
    pub cause: OutOfPlace,
}

impl Night {
    pub fn replay<'a>(log: impl IntoIterator<Item = &'a Entry>) -> Result<Night, BrokenLog> {
        let mut night = Night::default();
        log.into_iter().try_for_each(|entry| night.apply(entry))?;
        Ok(night)
    }

    pub fn apply(&mut self, entry: &Entry) -> Result<(), BrokenLog> {
        self.change(&entry.event, entry.at)
            .map_err(|cause| BrokenLog { number: self.seq + 1, cause })?;
        if !matches!(entry.event, Event::Play(_)) {
            self.teams = Arc::new(self.home_teams.dressed_for(self.seats()));
        }
        self.seq += 1;
        self.step += u64::from(entry.event.is_move());
        Ok(())
    }

    /// The series under way, or the last one played.
    pub fn series(&self) -> Option<&Series> {
        self.played.last().map(|history| &history.now)
    }

    pub fn open_turn(&self) -> Option<&Turn> {
        self.series()?.open.as_ref()
    }

    pub fn phase(&self) -> Phase {
        self.series().map_or(Phase::Lobby, Series::phase)
    }

    pub fn is_between_series(&self) -> bool {
        matches!(self.phase(), Phase::Lobby | Phase::MatchOver)
    }

    /// The settings that decide what may be done and seen now.
    pub fn settings_in_force(&self) -> &Arc<Settings> {
        self.series().map_or(&self.settings, |series| &series.settings)
    }

    pub fn seats(&self) -> PerTeam<TeamId> {
        let seats = self.series().map(|series| series.seats);
        seats.or_else(|| self.next_match()).unwrap_or(FIRST_SEATS)
    }

    pub fn card(&self, seat: Team) -> &TeamCard {
        &self.teams[self.seats()[seat]]
    }

    pub fn deadline(&self) -> Option<Moment> {
        self.open_turn()?.clock?.deadline()
    }

    /// Whether the open question came back by an undo after its answer was on the screen.
    pub fn answer_was_shown(&self) -> bool {
        self.open_turn().is_some_and(|turn| self.answers_shown.contains(&turn.serial))
    }

    /// Who answers for the team to act, when teams have captains. `None` lets anyone.
    pub fn captain(&self, present: &Present) -> Option<&Player> {
        let series = self.series().filter(|series| series.settings.voice == Voice::Captain)?;
        let turn = series.open.as_ref()?;
        let members = self.roster.members(series.seats[turn.team()]);
        // Someone who joins in mid-question does not take it from whoever is typing.
        let mut eligible = members
            .filter(|player| present.contains(&player.id) && player.joined <= turn.stage_began);
        let previous = series.last_to_answer[turn.team()];
        eligible.clone().find(|player| Some(player.id) > previous).or_else(|| eligible.next())
    }

    fn change(&mut self, event: &Event, at: Moment) -> Result<(), OutOfPlace> {
        match event {
            Event::Configured { settings } => self.settings = settings.clone(),
            Event::TeamChanged { id, card } => self.home_teams.set(*id, card.clone())?,
            Event::PlayerJoined { player, name, team } => {
                self.require_team(*team)?;
                let player = Player { id: *player, name: name.clone(), team: *team, joined: at };
                self.roster_mut().admit(player)?;
            }
            Event::PlayerMoved { player, team } => {
                self.require_team(*team)?;
                self.roster_mut().player_mut(*player)?.team = *team;
            }
            Event::PlayerRenamed { player, name } => {
                self.roster_mut().player_mut(*player)?.name = name.clone()
            }
            Event::PlayerRemoved { player, barred } => {
                self.roster_mut().remove(*player, *barred)?
            }
            Event::Locked { locked } => self.roster_mut().locked = *locked,
            Event::SeriesStarted { seats, deal } => {
                require(self.is_between_series(), OutOfPlace::SeriesUnderWay)?;
                require(seats.a != seats.b, OutOfPlace::TeamPlaysItself)?;
                self.require_team(seats.a.max(seats.b))?;
                let is_due = self.tournament.is_none() || self.next_match() == Some(*seats);
                require(is_due, OutOfPlace::AnotherMatchDue)?;
                self.played.push(History::new(Series::new(self.settings.clone(), *seats, deal)?));
            }
            Event::NextGame { deal } => {
                self.played.last_mut().ok_or(OutOfPlace::NoSeries)?.next_game(deal)?
            }
            Event::QuestionsReturned { ids } => self.spent.take_back(ids),
            Event::Undone => self.undo()?,
            Event::Drawn { format, draw } => self.draw(*format, draw)?,
            Event::Withdrawn { team } => self.withdraw(*team, at)?,
            Event::StandingsShown => {
                require(self.is_between_series(), OutOfPlace::SeriesUnderWay)?;
                self.played.last_mut().ok_or(OutOfPlace::NoSeries)?.put_away();
            }
            Event::BreakStarted { message, minutes } => {
                self.half_time = Some(HalfTime::new(message, *minutes, at));
            }
            Event::BreakEnded => self.half_time = None,
            Event::Play(play) => {
                self.played.last_mut().ok_or(OutOfPlace::NoSeries)?.play(
                    play,
                    self.asked + 1,
                    at,
                )?;
                if let Some(question) = event.question_drawn() {
                    self.asked += 1;
                    self.spent.add(question.id(), self.asked);
                }
                self.note_answer_shown();
            }
        }
        Ok(())
    }

    fn note_answer_shown(&mut self) {
        let Some(series) = self.series() else { return };
        let shown = match &series.open {
            Some(turn) => turn.answer_is_public(&series.settings).then_some(turn.serial),
            None => series.last.as_ref().map(|last| last.turn.serial),
        };
        self.answers_shown.extend(shown);
    }

    fn require_team(&self, team: TeamId) -> Result<(), OutOfPlace> {
        require(self.teams.get(team).is_some(), OutOfPlace::NoSuchTeam)
    }

    fn roster_mut(&mut self) -> &mut Roster {
        Arc::make_mut(&mut self.roster)
    }
}
