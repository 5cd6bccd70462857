//! Draws a tournament, or goes back from one to two teams.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::game::tournament::{Format, PlanFields};
use crate::game::{Answers, Colour, Event, Name, Night, Refusal, TeamCard, TeamId};

pub fn draw(night: &Night, plan: &PlanFields, rng: &mut dyn Rng) -> Result<Vec<Event>, Refusal> {
    let is_typed = night.settings.answers == Answers::Typed;
    Refusal::TablesNeedTyping.unless(is_typed || plan.format != Format::Swiss)?;
    let names = &plan.teams;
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
    events.push(Event::Drawn { format: plan.format, draw, rounds: plan.rounds });
    Ok(events)
}

/// The same format and teams, less any that have withdrawn, by lot.
pub fn again(night: &Night, rng: &mut dyn Rng) -> Result<Vec<Event>, Refusal> {
    let tournament = night.tournament.as_ref().ok_or(Refusal::NoTournament)?;
    let mut draw = Vec::from_iter(tournament.staying());
    let mut events = share_out_the_rest(night, &draw);
    draw.shuffle(rng);
    events.push(Event::Drawn { format: tournament.format, draw, rounds: tournament.planned });
    Ok(events)
}

/// A new team for the tables that all play at once, and its id. Only the host, who `may_recall`,
/// can bring back one that has withdrawn.
pub fn found(night: &Night, name: Name, may_recall: bool) -> Result<(TeamId, Vec<Event>), Refusal> {
    let tournament = night.swiss().ok_or(Refusal::OneMatchAtATime)?;
    let is_namesake = |team: &&TeamId| night.teams[**team].name.folded() == name.folded();
    if let Some(&team) = tournament.draw.iter().find(is_namesake) {
        let taken = Refusal::TeamNameIsTaken { team: night.teams[team].name.clone() };
        taken.unless(may_recall && !tournament.includes(team))?;
        return Ok((team, vec![Event::Entered { team }]));
    }
    // An earlier team keeps its id while it has players, or while an undo could bring it back.
    let is_spare = |&id: &TeamId| {
        let is_unused = !tournament.draw.contains(&id) && night.roster.members(id).next().is_none();
        night.teams.get(id).is_none() || (is_unused && !night.has_played())
    };
    let most = usize::from(u8::MAX) + 1;
    let id = (0..=u8::MAX).map(TeamId).find(is_spare).ok_or(Refusal::TooManyTeams { most })?;
    let card = TeamCard { colour: colour_for(id, &name), name };
    Ok((id, vec![Event::TeamChanged { id, card }, Event::Entered { team: id }]))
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
