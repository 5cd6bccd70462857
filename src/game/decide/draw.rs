//! Draws a tournament.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::game::tournament::Plan;
use crate::game::{Colour, Event, Name, Night, TeamCard, TeamId};

pub fn draw(night: &Night, plan: &Plan, rng: &mut dyn Rng) -> Vec<Event> {
    let names = plan.teams.names();
    let mut draw = ids_for(night, names);
    let mut events = Vec::new();
    for (&id, name) in draw.iter().zip(names) {
        if night.teams.get(id).is_none_or(|card| card.name != *name) {
            let card = TeamCard { name: name.clone(), colour: colour_for(id, name) };
            events.push(Event::TeamChanged { id, card });
        }
    }
    let left_out = night.roster.players().filter(|player| !draw.contains(&player.team));
    let new_places = left_out.zip(draw.iter().cycle());
    events.extend(new_places.map(|(player, &team)| Event::PlayerMoved { player: player.id, team }));
    if !plan.seeded {
        draw.shuffle(rng);
    }
    events.push(Event::Drawn { format: plan.format, draw });
    events
}

/// A team that the room already has keeps its players. New names take the lowest ids left.
fn ids_for(night: &Night, names: &[Name]) -> Vec<TeamId> {
    let known =
        |name: &Name| night.teams.ids().find(|&id| night.teams[id].name.folded() == name.folded());
    let kept: Vec<_> = names.iter().map(known).collect();
    let mut spare = (0..=u8::MAX).map(TeamId).filter(|&id| !kept.contains(&Some(id)));
    kept.iter().filter_map(|id| id.or_else(|| spare.next())).collect()
}

fn colour_for(id: TeamId, name: &Name) -> Colour {
    let namesake = Colour::ALL.into_iter().find(|colour| colour.id() == name.folded());
    namesake.unwrap_or(Colour::ALL[usize::from(id.0) % Colour::ALL.len()])
}
