//! Draws a tournament, or goes back from one to two teams.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::game::tournament::Plan;
use crate::game::{Colour, Event, Name, Night, Refusal, TeamCard, TeamId};

pub fn draw(night: &Night, plan: &Plan, rng: &mut dyn Rng) -> Vec<Event> {
    let names = plan.teams.names();
    let mut draw = ids_for(night, names);
    let mut events = Vec::new();
    for (&id, name) in draw.iter().zip(names) {
        if night.home_card(id).is_none_or(|card| card.name != *name) {
            let card = TeamCard { name: name.clone(), colour: colour_for(id, name) };
            events.push(Event::TeamChanged { id, card });
        }
    }
    events.extend(share_out_the_rest(night, &draw));
    if !plan.seeded {
        draw.shuffle(rng);
    }
    events.push(Event::Drawn { format: plan.format, draw });
    events
}

/// The same format and teams, less any that have withdrawn, by lot.
pub fn again(night: &Night, rng: &mut dyn Rng) -> Result<Vec<Event>, Refusal> {
    let tournament = night.tournament.as_ref().ok_or(Refusal::NoTournament)?;
    let mut draw = tournament.draw.clone();
    draw.retain(|&team| tournament.includes(team));
    let mut events = share_out_the_rest(night, &draw);
    draw.shuffle(rng);
    events.push(Event::Drawn { format: tournament.format, draw });
    Ok(events)
}

/// Players follow their team's name to its seat in `pair`. Those of a team that is renamed stay
/// with it, and those of a tournament's other teams are shared out.
pub fn down_to(night: &Night, pair: &[TeamCard; 2]) -> Vec<Event> {
    let seats = [Night::FIRST_SEATS.a, Night::FIRST_SEATS.b];
    let mut by_turns = seats.into_iter().cycle();
    let moves = night.roster.players().filter_map(|player| {
        let name = night.teams[player.team].name.folded();
        let own = pair.iter().position(|card| card.name.folded() == name);
        let stays = night.tournament.is_none() && seats.contains(&player.team);
        let elsewhere = || if stays { None } else { by_turns.next() };
        let team = own.map(|place| seats[place]).or_else(elsewhere)?;
        (team != player.team).then_some(Event::PlayerMoved { player: player.id, team })
    });
    moves.collect()
}

fn share_out_the_rest(night: &Night, draw: &[TeamId]) -> Vec<Event> {
    let left_out = night.roster.players().filter(|player| !draw.contains(&player.team));
    let new_places = left_out.zip(draw.iter().cycle());
    new_places.map(|(player, &team)| Event::PlayerMoved { player: player.id, team }).collect()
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
