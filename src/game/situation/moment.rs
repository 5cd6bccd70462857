//! Whether a command is possible now, whoever sends it.

use super::{Contest, Situation};
use crate::game::people::MOST_PLAYERS;
use crate::game::tournament::Prospect;
use crate::game::{
    Answers, BestOf, Cell, Command, Joining, Phase, Refusal, Series, Stage, Team, TeamId,
};

type Ruling = Result<(), Refusal>;

impl Situation {
    pub(super) fn check_moment(&self, command: &Command) -> Ruling {
        let turn = || self.open_turn();
        match *command {
            Command::Start | Command::Rematch if self.tournament.is_some() => {
                Refusal::MatchUnderWay.unless(self.is_between_series())?;
                Refusal::TournamentIsOver.unless(self.contest()?.standings.current().is_some())
            }
            Command::Start => Refusal::AlreadyStarted.unless(self.phase == Phase::Lobby),
            Command::Rematch => Refusal::RematchTooSoon.unless(self.phase == Phase::MatchOver),
            Command::Next => self.check_next_game(),
            Command::Undo => Refusal::NothingToUndo.unless(self.can_undo),
            Command::Configure(_) | Command::SetUp(_) => {
                Refusal::SeriesUnderWay.unless(self.is_between_series())
            }
            Command::Shorten { best_of } => self.check_shorten(best_of),
            Command::EndEarly => {
                Refusal::TeamsAreLevel.unless(self.under_way()?.leader().is_some())
            }
            Command::EndBreak => Refusal::NoBreak.unless(self.is_half_time),

            Command::Pick { cell, .. } => self.check_pick(cell),
            Command::Amend { cell, team, .. } => self.check_amend(cell, team),
            Command::Skip | Command::Award { .. } | Command::TimeUp | Command::ComputerAnswers => {
                turn().map(drop)
            }
            Command::Go => Refusal::NothingAwaitsGo.unless(turn()?.awaiting_go),
            Command::Correct | Command::Wrong => {
                Refusal::NobodyHasBuzzed.unless(turn()?.stage != Stage::Buzzing)
            }
            Command::Review { .. } => {
                Refusal::NothingToReview.unless(matches!(turn()?.stage, Stage::Review(_)))
            }
            Command::HearSteal => {
                let turn = turn()?;
                let is_first = matches!(turn.stage, Stage::Answering(_) | Stage::Review(_));
                Refusal::NoStealDue.unless(is_first && turn.steal_is_due() && !turn.revealed)
            }
            Command::Reveal => Refusal::AlreadyRevealed.unless(!turn()?.revealed),
            Command::Buzz { .. } => self.check_buzz(),
            Command::Answer { .. } | Command::Pass => self.check_typing(),
            Command::CountVotes => {
                self.check_typing()?;
                Refusal::NoVotes.unless(self.has_votes)
            }
            Command::Close => self.series().and(Err(Refusal::TeamsAnswer)),
            Command::ShowGuess { team } => {
                let attempt = self.series()?.latest_turn().and_then(|turn| turn.attempt_by(team));
                Refusal::NothingTyped.unless(attempt.is_some_and(|it| it.text.is_some()))?;
                self.check_result_is_open()
            }
            Command::Pause | Command::Interrupted { .. } => {
                let is_running = turn()?.clock.is_some_and(|clock| clock.deadline().is_some());
                Refusal::NoClockRunning.unless(is_running)
            }
            Command::Resume => match turn()?.clock {
                Some(_) if turn()?.awaiting_go => Err(Refusal::ClockAwaitsGo),
                clock => Refusal::ClockIsNotPaused.unless(clock.is_some_and(|it| it.is_paused())),
            },

            Command::Draw(_) => {
                let last_is_over = self.tournament.as_ref().is_none_or(|contest| contest.can_draw);
                Refusal::DrawTooSoon.unless(self.is_between_series() && last_is_over)
            }
            Command::DrawAgain => {
                let Contest { standings, staying, .. } = self.contest()?;
                Refusal::DrawTooSoon
                    .unless(self.is_between_series() && standings.champion().is_some())?;
                let format = standings.format;
                Refusal::Invalid(format.wrong_count(*staying)).unless(format.can_draw(*staying))
            }
            Command::ShowStandings => {
                let is_on_screen = self.contest()?.is_on_screen;
                Refusal::StandingsTooSoon.unless(self.is_between_series())?;
                Refusal::StandingsAreShown.unless(!is_on_screen)
            }
            Command::Withdraw { id } => self.check_withdrawal(id),
            Command::Join { team: Some(Joining::NewTeam(_)), .. } => {
                self.contest().or(Err(Refusal::OneMatchAtATime))?.check_has_room()
            }
            Command::FoundTeam { .. } | Command::ChangeRounds { .. } => {
                Err(Refusal::OneMatchAtATime)
            }

            Command::Readmit { player } => {
                Refusal::NotBarred.unless(self.roster.is_barred(player))?;
                let has_room = self.roster.players().len() < MOST_PLAYERS;
                Refusal::RoomIsFull { most: MOST_PLAYERS }.unless(has_room)
            }

            Command::Appeal
            | Command::GiveSeat { .. }
            | Command::StartBreak { .. }
            | Command::Meter { .. }
            | Command::Join { .. }
            | Command::MovePlayer { .. }
            | Command::RenamePlayer { .. }
            | Command::RemovePlayer { .. }
            | Command::Shuffle
            | Command::Lock { .. }
            | Command::ChangeTeam { .. } => Ok(()),
        }
    }

    /// Names whoever has won the race for the open question.
    pub(in crate::game) fn lost_race(&self) -> Option<Refusal> {
        let buzz = self.open_turn().ok()?.buzz?;
        let player = buzz.player.and_then(|player| self.roster.player(player));
        let name = player.map_or(&self.teams[self.seats[buzz.team]].name, |player| &player.name);
        Some(Refusal::BuzzedFirst { name: name.clone() })
    }

    /// A result cannot be reopened once something else rests on it.
    pub(super) fn check_result_is_open(&self) -> Ruling {
        let series = self.series()?;
        Refusal::DrawnSince.unless(!self.series_is_history)?;
        if let Some(Contest { standings, .. }) = &self.tournament {
            let has_left = |seat| standings.withdrawn.contains(&series.seats[seat]);
            Refusal::WithdrawnSince.unless(!Team::BOTH.into_iter().any(has_left))?;
        }
        Refusal::CutShort.unless(series.ending().is_none())
    }

    fn check_next_game(&self) -> Ruling {
        match self.series()?.phase() {
            Phase::GameOver => Ok(()),
            Phase::MatchOver if self.tournament.is_some() => Err(Refusal::NextMatchIsDue),
            Phase::MatchOver => Err(Refusal::RematchIsDue),
            _ => Err(Refusal::GameIsNotOver),
        }
    }

    fn check_shorten(&self, wanted: BestOf) -> Ruling {
        let series = self.under_way()?;
        let now = series.settings.best_of;
        Refusal::NoShorter { now, wanted }.unless(wanted.games() < now.games())?;
        Refusal::BothWouldWin { wins: series.wins(), wanted }.unless(series.can_shorten_to(wanted))
    }

    fn check_pick(&self, cell: Cell) -> Ruling {
        let series = self.series_with(cell)?;
        match series.phase() {
            Phase::Picking => {
                Refusal::HexIsClaimed { cell }.unless(series.board.owner(cell).is_none())
            }
            Phase::GameOver | Phase::MatchOver => Err(Refusal::GameIsOver),
            _ => Err(Refusal::QuestionIsOpen),
        }
    }

    fn check_amend(&self, cell: Cell, team: Option<Team>) -> Ruling {
        let series = self.series_with(cell)?;
        Refusal::HexIsOpen.unless(series.open.as_ref().is_none_or(|turn| turn.cell != cell))?;
        Refusal::HexUnchanged { cell }.unless(series.board.owner(cell) != team)?;
        self.check_result_is_open()
    }

    fn check_buzz(&self) -> Ruling {
        let turn = self.open_turn()?;
        self.lost_race().map_or(Ok(()), Err)?;
        Refusal::BuzzersAreClosed.unless(turn.stage == Stage::Buzzing && !turn.revealed)?;
        Refusal::FalseStart.unless(!turn.awaiting_go)
    }

    fn check_typing(&self) -> Ruling {
        let turn = self.open_turn()?;
        Refusal::AnswersAreSpoken.unless(self.series()?.settings.answers == Answers::Typed)?;
        Refusal::AnswerIsIn.unless(turn.takes_answers())
    }

    fn check_withdrawal(&self, id: TeamId) -> Ruling {
        let standings = &self.contest()?.standings;
        let team = self.teams.get(id).ok_or(Refusal::NoSuchTeam { id })?.name.clone();
        Refusal::TournamentIsOver.unless(standings.champion().is_none())?;
        let is_out = matches!(standings.prospect(id), Prospect::Withdrawn | Prospect::KnockedOut);
        Refusal::AlreadyOut { team }.unless(!is_out)
    }

    fn series_with(&self, cell: Cell) -> Result<&Series, Refusal> {
        let series = self.series()?;
        let size = series.board.size();
        Refusal::OffBoard { size, cell }.unless(size.contains(cell)).map(|()| series)
    }

    fn under_way(&self) -> Result<&Series, Refusal> {
        let series = self.series()?;
        Refusal::SeriesIsOver.unless(series.winner().is_none()).map(|()| series)
    }

    fn contest(&self) -> Result<&Contest, Refusal> {
        self.tournament.as_ref().ok_or(Refusal::NoTournament)
    }
}
