//! The computer's answers, and what its presence changes for everyone else.

use rand::Rng;

use super::context::{Context, open_turn};
use super::timing;
use crate::game::computer::{Duty, SEAT};
use crate::game::{Event, Moment, Night, Play, Refusal, Series, Settings, Stage};
use crate::judge::Verdict;

/// Moves any players out of the seat that the computer is about to take, or back once it leaves.
pub fn make_room(night: &Night, settings: &Settings) -> Vec<Event> {
    let (its, theirs) = (Night::FIRST_SEATS[SEAT], Night::FIRST_SEATS[SEAT.other()]);
    let is_playing = settings.mode.computer().is_some();
    let (from, team) = if is_playing { (its, theirs) } else { (theirs, its) };
    let moving =
        night.roster.members(from).filter(|it| is_playing || night.displaced.contains(&it.id));
    moving.map(|player| Event::PlayerMoved { player: player.id, team }).collect()
}

/// It gives the right answer at its level's rate, and otherwise passes.
pub fn answer(night: &Night, rng: &mut dyn Rng) -> Result<Play, Refusal> {
    let (series, turn) = open_turn(night)?;
    let is_due = night.computers_cue().is_some_and(|cue| cue.duty == Duty::Answer);
    let skill = series.settings.mode.computer().filter(|_| is_due);
    let skill = skill.ok_or(Refusal::ComputerIsNotDue)?;
    let (text, verdict) = if skill.knows(turn.stage == Stage::Stealing(SEAT), rng) {
        (Some(turn.question.answer.clone()), Verdict::Accept)
    } else {
        (None, Verdict::Reject)
    };
    Ok(Play::Answered { player: None, text, verdict })
}

/// A short clock hurries the computer, and never costs it an answer.
pub fn time_up(night: &Night, context: &mut Context) -> Result<Play, Refusal> {
    let timed_out = timing::time_up(night, context)?;
    Ok(answer(night, context.rng).unwrap_or(timed_out))
}

/// After a restart a person's clock waits for them, but the computer carries straight on.
pub fn interrupted(night: &Night, since: Moment) -> Vec<Play> {
    let resumed = night.series().and_then(Series::computers_duty).map(|_| Play::Resumed);
    timing::pause(night, since).into_iter().chain(resumed).collect()
}
