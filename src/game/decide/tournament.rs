//! Commands about a tournament.

use rand::Rng;
use rand::seq::SliceRandom;

use super::people;
use crate::game::tournament::{Plan, Prospect, Standings};
use crate::game::{Colour, Event, Name, Night, PerTeam, Refusal, TeamCard, TeamId};

pub fn draw(night: &Night, plan: &Plan, rng: &mut dyn Rng) -> Result<Vec<Event>, Refusal> {
    if !night.can_draw() {
        return Err(Refusal::not_now("A new draw has to wait until the play under way is over."));
    }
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
    Ok(events)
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

pub fn next_match(night: &Night) -> Result<PerTeam<TeamId>, Refusal> {
    if !night.is_between_series() {
        return Err(Refusal::not_now("A match is under way."));
    }
    night.next_match().ok_or_else(is_over)
}

pub fn show_standings(night: &Night) -> Result<Event, Refusal> {
    standings(night)?;
    if !night.is_between_series() {
        return Err(Refusal::not_now("The standings have to wait until this match is over."));
    }
    if night.shows_standings() {
        return Err(Refusal::not_now("The standings are already on the screen."));
    }
    Ok(Event::StandingsShown)
}

pub fn withdraw(night: &Night, team: TeamId) -> Result<Event, Refusal> {
    let standings = standings(night)?;
    let name = &people::card(night, team)?.name;
    match standings.prospect(team) {
        _ if standings.champion().is_some() => Err(is_over()),
        Prospect::Withdrawn | Prospect::KnockedOut => {
            Err(Refusal::not_now(format!("{name} are already out of the tournament.")))
        }
        _ => Ok(Event::Withdrawn { team }),
    }
}

/// A result cannot be reopened once something else rests on it.
pub fn check_result_is_open(night: &Night) -> Result<(), Refusal> {
    let Some(series) = night.series() else { return Ok(()) };
    let why_not = if night.tournament.is_some() && !night.tournament_has_begun() {
        "A new tournament has been drawn since that series."
    } else if !night.is_taking_part(series.seats.a) || !night.is_taking_part(series.seats.b) {
        "One of these teams has withdrawn."
    } else if series.ending().is_some() {
        "This series was cut short."
    } else {
        return Ok(());
    };
    Err(Refusal::not_now(format!("{why_not} Undo that first.")))
}

fn standings(night: &Night) -> Result<Standings, Refusal> {
    night.standings().ok_or_else(|| Refusal::not_now("This room is not playing a tournament."))
}

fn is_over() -> Refusal {
    Refusal::not_now("The tournament is over. Change the set-up to draw another.")
}
