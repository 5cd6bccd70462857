//! Which commands a page offers. It asks the rules, so a button is live only if it would be obeyed.

use super::audience::Audience;
use crate::game::view::ScreenView;
use crate::game::{Actor, Command, Refusal, Situation};
use crate::room::RoomCode;
use crate::web::kit::Contest;
use crate::web::kit::address::{self, Address, Origin};
use crate::words::{Text, Words};

pub struct Controls<'a> {
    situation: &'a Situation,
    audience: Audience,
    code: &'a RoomCode,
    /// Where the page's commands go.
    pub address: Address,
}

/// The one button that moves things on, whenever no team has to act.
pub struct Advance {
    pub label: Text,
    pub command: Command,
    pub keys: &'static str,
}

impl<'a> Controls<'a> {
    pub fn new(situation: &'a Situation, audience: Audience, code: &'a RoomCode) -> Controls<'a> {
        Controls { situation, audience, code, address: audience.at(address::commands, code) }
    }

    pub fn allows(&self, command: &Command) -> bool {
        self.permit(command).is_ok()
    }

    /// A buzzer is out before Go too: a false start is part of the game.
    pub fn offers_buzzer(&self, buzz: &Command) -> bool {
        matches!(self.permit(buzz), Ok(()) | Err(Refusal::FalseStart))
    }

    /// Whether a lead may send `command` for a team that has left.
    pub fn stands_in(&self, command: &Command) -> bool {
        self.audience.actor(command, self.situation) == Actor::Host && self.allows(command)
    }

    pub fn may_read_log(&self) -> bool {
        self.situation.host_may_read_log()
    }

    /// The set-up's page, while the set-up can change.
    pub fn set_up(&self) -> Option<Address> {
        let origin = Origin { from: self.audience.page() };
        let can_change = self.allows(&Command::SetUp(Box::default()));
        can_change.then(|| address::room_setup(self.code).with(&origin))
    }

    pub fn advance(&self, words: &Words, view: &ScreenView) -> Option<Advance> {
        let contest = Contest::of(*words, view);
        let offers =
            [Command::EndBreak, Command::ShowStandings, Command::Start, Command::Next, Command::Go];
        let afresh = [Command::Rematch, Command::DrawAgain];
        let command = offers.into_iter().chain(afresh).find(|it| self.allows(it))?;
        let next = &view.next_cards;
        let (label, keys) = match (&command, contest) {
            (Command::EndBreak, _) => (words.end_break(), "Space"),
            (Command::ShowStandings, Some(contest)) => (contest.call_for_standings(), "Space"),
            (Command::Start, Some(contest)) if let Some(rounds) = contest.schedule() => {
                (words.start_round(rounds.begun + 1), "Space")
            }
            (Command::Start, Some(_)) => (words.start_match(), "Space"),
            (Command::Start, None) => (words.start_game(), "Space"),
            (Command::Next, _) => (words.next_game(), "Space"),
            (Command::Go, _) => (words.go(), "Space G"),
            (Command::DrawAgain, _) => (words.draw_again(), ""),
            _ if *next != view.cards => (words.start_between(&next.a.name, &next.b.name), ""),
            _ => (words.rematch(), ""),
        };
        Some(Advance { label, command, keys })
    }

    fn permit(&self, command: &Command) -> Result<(), Refusal> {
        self.situation.permit(self.audience.actor(command, self.situation), command)
    }
}
