//! Whose command it is to send.

use super::Situation;
use crate::game::{Actor, Command, PlayerId, Refusal, Series, Team};

impl Situation {
    /// In whose name whoever set up a game with no host sends `command`: their team's when that is
    /// to act, and otherwise the host's.
    pub fn lead_as(&self, lead: PlayerId, command: &Command) -> Actor {
        let seat = self.seat_of(lead).ok();
        let is_at_a_table =
            self.tournament.as_ref().is_some_and(|it| it.standings.schedule.is_some());
        let is_playing = match command {
            Command::Answer { .. } | Command::Appeal | Command::Buzz { .. } => true,
            Command::Pick { .. } | Command::Pass | Command::FoundTeam { .. } if is_at_a_table => {
                true
            }
            Command::MovePlayer { player, .. } if is_at_a_table => *player == lead,
            Command::Pass if self.open_turn().is_ok_and(|turn| turn.sheet.is_some()) => true,
            Command::Pick { .. } | Command::Pass => seat == Some(self.turn()),
            Command::Review { .. } => seat.is_some() && seat == self.mode.referee_of(self.turn()),
            _ => false,
        };
        if is_playing { Actor::Player(lead) } else { Actor::Host }
    }

    pub(in crate::game) fn seat_of(&self, player: PlayerId) -> Result<Team, Refusal> {
        let player = self.roster.player(player).ok_or(Refusal::NoLongerInRoom)?;
        self.series()?.seat_of(player.team).ok_or(Refusal::TeamIsNotPlaying)
    }

    pub(super) fn check_sender(&self, actor: Actor, command: &Command) -> Result<(), Refusal> {
        match (actor, command) {
            (Actor::Server, _) | (Actor::Visitor, Command::Join { .. }) => Ok(()),
            (Actor::Visitor, _) => Err(Refusal::NotJoined),
            (Actor::Host, Command::Buzz { team: None } | Command::Appeal) => {
                Err(Refusal::PlayersOnly)
            }
            (Actor::Host, _) => {
                Refusal::NobodyRules.unless(self.mode.has_host() || self.lead_may(command))
            }
            (Actor::Player(player), _) => self.check_player(player, command),
        }
    }

    /// Nobody stands in for the computer, as they may for a team that has left.
    pub(super) fn check_computer(&self, actor: Actor, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Pick { .. } | Command::Answer { .. } | Command::Pass => {
                let duty = self.series.as_ref().and_then(Series::computers_duty);
                Refusal::ComputersTurn.unless(actor == Actor::Server || duty.is_none())
            }
            // The computer has a seat, and a tournament's teams change seats.
            Command::Draw(_) => {
                Refusal::ComputerInTournament.unless(self.next_settings.mode.computer().is_none())
            }
            Command::Configure(settings) => Refusal::ComputerInTournament
                .unless(settings.mode.computer().is_none() || self.tournament.is_none()),
            _ => Ok(()),
        }
    }

    /// What sets one player of the entitled team apart from another.
    pub(super) fn check_speaker(&self, actor: Actor, command: &Command) -> Result<(), Refusal> {
        match (actor, command, &self.captain) {
            (Actor::Player(player), Command::Answer { .. } | Command::Pass, Some(captain))
                if captain.id != player =>
            {
                Err(Refusal::CaptainAnswers { captain: captain.name.clone() })
            }
            (Actor::Player(player), Command::Appeal, _) => {
                let turn = self.series()?.open_to_appeal(self.seat_of(player)?);
                turn.ok_or(Refusal::NothingToAppeal)?;
                self.check_result_is_open()
            }
            _ => Ok(()),
        }
    }

    /// Without a host, whoever set the game up is playing, so they keep it moving but do not rule.
    fn lead_may(&self, command: &Command) -> bool {
        let is_away = |team: Team| {
            !self.roster.members(self.seats[team]).any(|player| self.present.contains(&player.id))
        };
        match command {
            Command::Pick { .. } | Command::Pass | Command::CountVotes => is_away(self.turn()),
            Command::Review { .. } => self.mode.referee_of(self.turn()).is_some_and(is_away),
            Command::Award { .. } => self.answer_was_shown,
            Command::Correct
            | Command::Wrong
            | Command::Amend { .. }
            | Command::Answer { .. }
            | Command::Buzz { .. }
            | Command::HearSteal
            | Command::Reveal
            | Command::ShowGuess { .. } => false,
            _ => true,
        }
    }

    fn check_player(&self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        let entitled = match command {
            Command::Pick { .. } | Command::Answer { .. } | Command::Pass => Some(self.turn()),
            Command::Review { .. } if !self.mode.has_host() => self.mode.referee_of(self.turn()),
            Command::Appeal if !self.mode.has_host() => None,
            Command::Buzz { team } => *team,
            _ => return Err(Refusal::HostOnly),
        };
        let seat = self.seat_of(player)?;
        match entitled.filter(|&team| team != seat) {
            Some(team) => Err(Refusal::UpTo { team: self.teams[self.seats[team]].name.clone() }),
            None => Ok(()),
        }
    }
}
