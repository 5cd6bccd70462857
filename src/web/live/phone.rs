//! A player's phone. It is given the public view and its own team's, and shows one thing to do.

use askama::Template;

use super::contest::Contest;
use super::show::{Clicks, Show};
use crate::game::tournament::Slot;
use crate::game::view::{ScreenView, TeamView};
use crate::game::{Phase, Player, Stage, Standing, Team, TeamCard, Voice};
use crate::room::Snapshot;

/// All that sets one phone's fragment apart from another's, besides its [`Seat`].
#[derive(Clone, Copy, Debug)]
pub struct Role {
    /// `None` while the player's team is waiting for its series.
    seat: Option<Team>,
    is_captain: bool,
    is_lead: bool,
}

#[derive(Template)]
#[template(path = "live/phone.html")]
pub struct Phone<'a> {
    show: Show<'a>,
    role: Role,
    team: TeamView,
    /// Nobody is left in the team that must act, so the lead may act for it.
    stands_in: bool,
}

/// The line that names the player: the only part rendered for each phone.
#[derive(Template)]
#[template(path = "live/seat.html")]
pub struct Seat<'a> {
    player: &'a Player,
    card: &'a TeamCard,
    contest: Option<Contest<'a>>,
}

impl<'a> Seat<'a> {
    pub fn new(screen: &'a ScreenView, player: &'a Player) -> Seat<'a> {
        Seat { player, card: &screen.teams[player.team], contest: Contest::of(screen) }
    }
}

impl<'a> Phone<'a> {
    pub fn role(snapshot: &Snapshot, player: &Player, is_lead: bool) -> Role {
        let seat = snapshot.screen.seat_of(player.team);
        let captain = seat.and_then(|seat| snapshot.teams[seat].captain.as_ref());
        Role { seat, is_captain: captain.is_some_and(|captain| captain.id == player.id), is_lead }
    }

    pub fn new(show: Show<'a>, snapshot: &'a Snapshot, role: Role) -> Phone<'a> {
        let screen = show.view;
        let under_review = screen
            .question
            .as_ref()
            .is_some_and(|question| matches!(question.stage, Stage::Review(_)));
        let to_act =
            if under_review { screen.settings.referee_of(screen.turn) } else { screen.turn };
        let is_away = !screen.settings.is_computer(to_act)
            && !screen
                .roster
                .members(screen.seats[to_act])
                .any(|player| snapshot.present.contains(&player.id));
        let team = role.seat.map(|seat| snapshot.teams[seat].clone()).unwrap_or_default();
        Phone { show, role, team, stands_in: role.is_lead && is_away && role.seat != Some(to_act) }
    }

    fn is_our_turn(&self) -> bool {
        self.role.seat == Some(self.show.view.turn)
    }

    fn may_pick(&self) -> bool {
        self.show.is(Phase::Picking) && (self.is_our_turn() || self.stands_in)
    }

    fn clicks(&self) -> Clicks {
        if self.may_pick() { Clicks::Picks } else { Clicks::None }
    }

    fn stage(&self) -> Option<Stage> {
        let question = self.show.view.question.as_ref()?;
        (question.revealed_answer.is_none()).then_some(question.stage)
    }

    fn may_buzz(&self) -> bool {
        self.role.seat.is_some() && self.stage() == Some(Stage::Buzzing)
    }

    fn answer_is_due(&self) -> bool {
        matches!(self.stage(), Some(Stage::Answering(_) | Stage::Stealing(_)))
    }

    fn may_type(&self) -> bool {
        let speaks_for_team = self.team.captain.is_none() || self.role.is_captain;
        self.show.is_typed() && self.answer_is_due() && self.is_our_turn() && speaks_for_team
    }

    fn took_the_hex(&self) -> bool {
        self.show.view.last.as_ref().is_some_and(|last| last.taker == self.role.seat)
    }

    fn colour(&self) -> &'static str {
        self.role.seat.map_or("neutral", |seat| self.show.card(&seat).colour.id())
    }

    fn votes(&self) -> bool {
        self.show.view.settings.voice == Voice::Vote
    }

    /// Whether the phone has something to do, for the scripts that draw attention to it.
    fn is_wanted(&self) -> bool {
        let is_racing = self.may_buzz() && !self.show.awaits_go();
        is_racing || self.may_pick() || self.may_type() || self.team.to_review.is_some()
    }
}
