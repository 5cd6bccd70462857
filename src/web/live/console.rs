//! The host's private console: the answer and the controls.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use askama::Template;

use super::form::{self, Partial};
use super::show::Show;
use super::{alternatives, headline};
use crate::game::tournament::Progress;
use crate::game::view::{Guess, HostView};
use crate::game::{
    BestOf, Colour, Command, Phase, Player, Present, Question, Standing, Team, TeamId,
};
use crate::hosting::HostId;
use crate::library::is_sound;
use crate::room::{Room, Snapshot};
use crate::web::kit::App;
use crate::web::kit::address::{self, LivePage};
use crate::web::kit::network::Interface;
use crate::words::{Text, Words};

#[derive(Template)]
#[template(path = "live/console.html")]
pub struct Console<'a> {
    words: Words,
    show: Show<'a>,
    host: &'a HostView,
    present: &'a Present,
    interfaces: Vec<Interface>,
    address_in_use: IpAddr,
    /// The latest question as it now stands, if it is in one of the host's own packs.
    own_question: Option<Arc<Question>>,
}

impl<'a> Console<'a> {
    pub fn new(show: Show<'a>, app: &App, room: &Room, snapshot: &'a Snapshot) -> Console<'a> {
        let is_owner = room.record.host == HostId::OWNER;
        Console {
            words: show.words,
            show,
            host: &snapshot.host,
            present: &snapshot.present,
            interfaces: if is_owner { app.network.choices() } else { Vec::new() },
            address_in_use: app.network.ip(),
            own_question: alternatives::own_question(app, room, snapshot),
        }
    }

    /// Correct and Wrong keep their place under the thumb for as long as the board is up.
    fn has_rulings(&self) -> bool {
        let show = &self.show;
        show.view.settings.mode.has_host() && !show.is(Phase::Lobby) && !show.is_interlude()
    }

    /// The teams that a player of `team` can be moved to.
    fn other_teams(&self, team: &TeamId) -> Vec<TeamId> {
        let view = self.show.view;
        let is_open = |other: &&TeamId| *other != team && Some(**other) != view.computers_team;
        view.evening.taking_part.iter().filter(is_open).copied().collect()
    }

    /// Each "Ada 2" whose "Ada" is away, with that Ada.
    fn likely_returns(&self) -> Vec<(&'a Player, &'a Player)> {
        let roster = &self.show.view.roster;
        let away = roster.players().filter(|player| !self.present.contains(&player.id));
        let away: HashMap<_, _> = away.map(|player| (player.name.folded(), player)).collect();
        let old_seat = |player: &Player| away.get(&player.name.without_number()?.folded()).copied();
        roster.players().filter_map(|player| Some((player, old_seat(player)?))).collect()
    }

    /// The button that overrules the judge on `guess`: its label and its command.
    fn overruling(&self, guess: &Guess) -> Option<(Text, Command)> {
        let (accept, team) = (self.words.accept_guess(), Some(guess.team));
        match (&self.show.view.last, guess.standing) {
            (_, Standing::Doubtful) => None,
            (None, _) => Some((accept, Command::Award { team })),
            (Some(last), _) if last.taker == team => {
                Some((self.words.reject_guess(), Command::Amend { cell: last.cell, team: None }))
            }
            (Some(last), _) => Some((accept, Command::Amend { cell: last.cell, team })),
        }
    }
}
