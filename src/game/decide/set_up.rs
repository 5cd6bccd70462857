//! A whole set-up as one decision, so that a refusal of any part changes nothing.

use super::context::Context;
use super::{decide, draw};
use crate::game::tournament::Plan;
use crate::game::{
    Actor, Command, Entry, Event, Night, Order, Phase, Refusal, SetUp, Team, TeamCard, TeamId,
};

/// The night as it would be after the events so far.
struct Rehearsal<'a, 'b> {
    night: Night,
    events: Vec<Event>,
    context: &'a mut Context<'b>,
}

pub fn set_up(night: &Night, set_up: SetUp, context: &mut Context) -> Result<Vec<Event>, Refusal> {
    let SetUp { settings, pair, plan, first_player, starts } = set_up;
    let mut rehearsal = Rehearsal { night: night.clone(), events: Vec::new(), context };
    let pair = pair.or_else(|| (night.seq == 0).then(TeamCard::default_pair));
    // Beside a draw, a pair names only a new room's first teams.
    if let Some(pair) = pair.filter(|_| plan.is_none() || night.seq == 0) {
        rehearsal.seat(pair)?;
    }
    rehearsal.run(Actor::Host, Command::Configure(Box::new(settings)))?;
    if let Some(plan) = plan.filter(|plan| !is_drawn(night, plan)) {
        rehearsal.run(Actor::Host, Command::Draw(plan))?;
    }
    if first_player.is_some() {
        rehearsal.run(Actor::Visitor, Command::Join { name: first_player, team: None })?;
    }
    if starts {
        let start = if night.phase() == Phase::Lobby { Command::Start } else { Command::Rematch };
        rehearsal.run(Actor::Host, start)?;
    }
    Ok(rehearsal.events)
}

/// A draw that people have seen stands, with its results, if only the other settings have changed.
fn is_drawn(night: &Night, plan: &Plan) -> bool {
    let Some(drawn) = night.tournament.as_ref().filter(|it| it.format == plan.format) else {
        return false;
    };
    let wanted = plan.teams.names();
    let is_listed = |&team: &TeamId| wanted.contains(&night.teams[team].name);
    // A team that has withdrawn may be left off the list. Until play begins, it may come back.
    let stays = |team: &&TeamId| {
        drawn.includes(**team) || (night.tournament_has_begun() && is_listed(team))
    };
    let kept = drawn.draw.iter().filter(stays);
    let names = Vec::from_iter(kept.map(|&team| night.teams[team].name.clone()));
    match plan.seeded {
        true => names == wanted,
        false if night.settings.seeded => false,
        false => names.len() == wanted.len() && names.iter().all(|name| wanted.contains(name)),
    }
}

impl Rehearsal<'_, '_> {
    /// Puts two teams in the first seats, in place of any tournament.
    fn seat(&mut self, [first, mut second]: [TeamCard; 2]) -> Result<(), Refusal> {
        second.name = second.name.unlike([&first.name]);
        let (pair, had_tournament) = ([first, second], self.night.tournament.is_some());
        Refusal::TournamentUnderWay.unless(self.night.can_draw())?;
        let mut changes = draw::down_to(&self.night, &pair);
        for (seat, card) in Team::BOTH.into_iter().zip(pair) {
            let id = Night::FIRST_SEATS[seat];
            changes.extend(
                (self.night.home_card(id) != Some(&card))
                    .then_some(Event::TeamChanged { id, card }),
            );
        }
        // Once there is play to go back to, undo must put the old teams back first.
        let is_a_move = had_tournament || (!changes.is_empty() && self.night.series().is_some());
        changes.extend(is_a_move.then_some(Event::PairSeated));
        changes.into_iter().try_for_each(|event| self.add(event))
    }

    fn run(&mut self, actor: Actor, command: Command) -> Result<(), Refusal> {
        let events = decide(&self.night, Order::new(actor, command), self.context)?;
        events.into_iter().try_for_each(|event| self.add(event))
    }

    fn add(&mut self, event: Event) -> Result<(), Refusal> {
        let entry = Entry { at: self.context.now, event };
        self.night.apply(&entry).map_err(|broken| Refusal::OutOfPlace(broken.cause))?;
        self.events.push(entry.event);
        Ok(())
    }
}
