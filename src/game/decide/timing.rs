//! Commands about the clock: pausing it, running it out, and taking a break.

use super::context::{Context, one_line, open_turn};
use super::{everyone, typed};
use crate::game::{Answers, Event, Minutes, Moment, Night, Play, Refusal, Stage};

const LONGEST_MESSAGE: usize = 120;

/// Stops the clock, if one is running, as it stood at `at`.
pub fn pause(night: &Night, at: Moment) -> Option<Play> {
    let clock = night.clock().filter(|clock| clock.deadline().is_some())?;
    Some(Play::Paused { left_ms: clock.left(at).as_millis() as u32 })
}

/// Goes by the clock as it is now, so a timer set for an earlier question does nothing.
pub fn check_time_is_up(night: &Night, now: Moment) -> Result<(), Refusal> {
    Refusal::StillTime.unless(night.deadline().is_some_and(|deadline| deadline <= now))
}

pub fn time_up(night: &Night, context: &mut Context) -> Result<Play, Refusal> {
    let (series, turn) = open_turn(night)?;
    check_time_is_up(night, context.now)?;
    let timed_out =
        Play::TimedOut { captain: night.captain(context.present).map(|captain| captain.id) };
    Ok(match series.settings.answers {
        Answers::Typed if turn.sheet.is_some() => everyone::close(night, context)?,
        Answers::Typed => typed::count_votes(night).unwrap_or(timed_out),
        Answers::Buzzer if turn.stage == Stage::Buzzing => timed_out,
        _ => Play::TimeSignalled,
    })
}

/// Called again during a break, it sets a new message and countdown.
pub fn start_break(
    night: &Night,
    message: &str,
    minutes: Minutes,
    now: Moment,
) -> Result<Vec<Event>, Refusal> {
    let message = one_line(message);
    let (most, length) = (LONGEST_MESSAGE, message.chars().count());
    Refusal::LongMessage { most, length }.unless(length <= most)?;
    let pause = pause(night, now).map(Event::Play);
    Ok(pause.into_iter().chain([Event::BreakStarted { message, minutes }]).collect())
}
