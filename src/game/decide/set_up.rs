//! A whole set-up as one decision, so that a refusal of any part changes nothing.

use std::sync::Arc;

use super::context::Context;
use super::decide;
use crate::game::tournament::Plan;
use crate::game::{
    Actor, Command, Entry, Event, Night, Order, PerTeam, Phase, Refusal, SetUp, Team, TeamCard,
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
    if night.seq == 0 {
        settings.check()?;
        rehearsal.add(Event::Configured { settings: Arc::new(settings) })?;
        for (seat, card) in Team::BOTH.into_iter().zip(pair.unwrap_or(TeamCard::default_pair())) {
            rehearsal.add(Event::TeamChanged { id: night.seats()[seat], card })?;
        }
    } else {
        rehearsal.run(Actor::Host, Command::Configure(Box::new(settings)))?;
        let before = PerTeam::from_fn(|seat| night.card(seat));
        for (seat, card) in Team::BOTH.into_iter().zip(pair.into_iter().flatten()) {
            if *before[seat] != card {
                let (id, name, colour) = (night.seats()[seat], Some(card.name), Some(card.colour));
                rehearsal.run(Actor::Host, Command::ChangeTeam { id, name, colour })?;
            }
        }
    }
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

/// A draw that people have seen stands, if only the other settings have changed.
fn is_drawn(night: &Night, plan: &Plan) -> bool {
    let stands =
        night.standings().is_some_and(|it| it.format == plan.format && it.champion().is_none());
    let taking_part = night.teams.ids().filter(|&team| night.is_taking_part(team));
    stands && !plan.seeded && taking_part.map(|team| &night.teams[team].name).eq(plan.teams.names())
}

impl Rehearsal<'_, '_> {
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
