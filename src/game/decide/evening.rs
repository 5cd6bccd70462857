//! Commands that keep the evening to time: breaks, and cutting a series short.

use super::{not_started, turn};
use crate::game::{BestOf, Command, Event, Minutes, Moment, Night, Play, Refusal, Series};

const LONGEST_MESSAGE: usize = 120;

/// Called again during a break, it sets a new message and countdown.
pub fn start_break(
    night: &Night,
    message: &str,
    minutes: Minutes,
    now: Moment,
) -> Result<Vec<Event>, Refusal> {
    let message = super::one_line(message);
    let length = message.chars().count();
    if length > LONGEST_MESSAGE {
        return Err(Refusal::Malformed(format!(
            "The message can have {LONGEST_MESSAGE} characters, and this one has {length}."
        )));
    }
    let pause = turn::pause(night, now).ok().map(Event::Play);
    Ok(pause.into_iter().chain([Event::BreakStarted { message, minutes }]).collect())
}

pub fn end_break(night: &Night) -> Result<Event, Refusal> {
    let no_break = || Refusal::not_now("There is no break to end.");
    night.half_time.as_ref().map(|_| Event::BreakEnded).ok_or_else(no_break)
}

/// During a break the host may still put things right, but nobody plays on.
pub fn check_not_on_break(night: &Night, command: &Command) -> Result<(), Refusal> {
    let plays_on = matches!(
        command,
        Command::Start
            | Command::Next
            | Command::Rematch
            | Command::Pick { .. }
            | Command::Go
            | Command::Resume
            | Command::Skip
            | Command::Correct
            | Command::Wrong
            | Command::HearSteal
            | Command::Reveal
            | Command::Answer { .. }
            | Command::Pass
            | Command::Buzz { .. }
            | Command::CountVotes
            | Command::Appeal
            | Command::Review { .. }
    );
    if plays_on && night.half_time.is_some() {
        return Err(Refusal::not_now(
            "It is half-time. Play goes on when the host ends the break.",
        ));
    }
    Ok(())
}

pub fn shorten(night: &Night, best_of: BestOf) -> Result<Play, Refusal> {
    let series = under_way(night)?;
    let (games, wins) = (best_of.games(), series.wins());
    let why_not = match series.settings.best_of.games() {
        _ if series.can_shorten_to(best_of) => return Ok(Play::Shortened { best_of }),
        now if now <= games => {
            format!("This is a best of {now}, so a best of {games} is no shorter.")
        }
        _ => format!("At {}–{}, both teams would have won a best of {games}.", wins.a, wins.b),
    };
    Err(Refusal::not_now(why_not))
}

pub fn end_early(night: &Night) -> Result<Play, Refusal> {
    let level = || {
        Refusal::not_now("The teams are level on games and on hexes. Play for one more hex first.")
    };
    let (winner, by) = under_way(night)?.leader().ok_or_else(level)?;
    Ok(Play::Ended { winner, by })
}

fn under_way(night: &Night) -> Result<&Series, Refusal> {
    let series = night.series().ok_or_else(not_started)?;
    let is_over = || Refusal::not_now("The series is already over.");
    series.winner().is_none().then_some(series).ok_or_else(is_over)
}
