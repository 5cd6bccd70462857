//! Turns a command into the events that it causes, or refuses it. Nothing changes here.

mod board;
mod computer;
mod dealer;
mod evening;
mod paper;
mod people;
mod permission;
mod tournament;
mod turn;
mod typed;

use std::sync::Arc;

use dealer::Dealer;
pub use paper::{PaperHex, deal_on_paper};
use rand::Rng;
pub(super) use typed::tally;

use super::{
    Actor, Answers, Command, Event, Memory, Moment, Night, Phase, Play, Present, Refusal, Series,
    Settings, Stock, Turn,
};

/// Everything that a decision needs from outside the log.
pub struct Context<'a> {
    pub now: Moment,
    pub rng: &'a mut dyn Rng,
    pub stock: &'a Stock,
    pub memory: &'a Memory,
    pub present: &'a Present,
}

impl Context<'_> {
    fn dealer<'a>(&'a mut self, night: &'a Night) -> Dealer<'a> {
        Dealer::new(self.stock, self.memory, &night.spent, self.rng)
    }
}

/// A command, with its sender and the step that they saw.
#[derive(Clone, Debug)]
pub struct Order {
    pub actor: Actor,
    pub command: Command,
    pub step: Option<u64>,
}

impl Order {
    pub fn new(actor: Actor, command: Command) -> Order {
        Order { actor, command, step: None }
    }
}

pub fn decide(night: &Night, order: Order, context: &mut Context) -> Result<Vec<Event>, Refusal> {
    let Order { actor, command, step } = order;
    if step.is_some_and(|step| step != night.step) {
        return Err(too_late(night, actor, &command));
    }
    permission::check(night, actor, &command, context)?;
    evening::check_not_on_break(night, &command)?;
    computer::check_turn(night, actor, &command)?;
    computer::check_no_tournament(night, &command)?;

    let plays = match command {
        Command::Start | Command::Rematch if night.tournament.is_some() => {
            return board::start(night, tournament::next_match(night)?, context);
        }
        Command::Start if night.phase() == Phase::Lobby => {
            return board::start(night, night.seats(), context);
        }
        Command::Start => return Err(Refusal::not_now("The series has already started.")),
        Command::Rematch if night.phase() == Phase::MatchOver => {
            return board::start(night, night.seats(), context);
        }
        Command::Rematch => {
            return Err(Refusal::not_now("A rematch has to wait until the series is over."));
        }
        Command::Next => return board::next_game(night, context),
        Command::Pick { cell } => return board::pick(night, cell, context),
        Command::Skip => return board::skip(night, context),
        Command::Undo => return computer::undo(night, context),

        Command::Draw(plan) => return tournament::draw(night, &plan, context.rng),
        Command::ShowStandings => return Ok(vec![tournament::show_standings(night)?]),
        Command::Withdraw { id } => return Ok(vec![tournament::withdraw(night, id)?]),
        Command::StartBreak { message, minutes } => {
            return evening::start_break(night, &message, minutes, context.now);
        }
        Command::EndBreak => return Ok(vec![evening::end_break(night)?]),

        Command::Configure(settings) => return configure(night, *settings),
        Command::Meter { shown } => {
            let settings = Settings { hide_meter: !shown, ..Settings::clone(&night.settings) };
            return Ok(vec![Event::Configured { settings: Arc::new(settings) }]);
        }
        Command::Join { name, team } => {
            return Ok(vec![people::join(night, name, team, context.rng)?]);
        }
        Command::MovePlayer { player, to } => {
            return Ok(vec![people::move_player(night, player, to)?]);
        }
        Command::RenamePlayer { player, name } => {
            return Ok(vec![people::rename(night, player, name)?]);
        }
        Command::RemovePlayer { player, bar } => {
            return Ok(vec![people::remove(night, player, bar)?]);
        }
        Command::Shuffle => return Ok(people::shuffle(night, context.rng)),
        Command::Lock { locked } => return Ok(vec![Event::Locked { locked }]),
        Command::ChangeTeam { id, name, colour } => {
            return people::change_team(night, id, name, colour);
        }

        Command::Answer { text } => {
            typed::answer(night, actor, Some(typed::clean(&text)?), context.present)?
        }
        Command::Pass => typed::answer(night, actor, None, context.present)?,
        Command::CountVotes => vec![typed::count_votes(night)?],
        Command::Amend { cell, team } => vec![board::amend(night, cell, team)?],
        Command::Award { team } => open_turn(night).map(|_| vec![Play::Awarded { team }])?,
        Command::Shorten { best_of } => vec![evening::shorten(night, best_of)?],
        Command::EndEarly => vec![evening::end_early(night)?],
        Command::Correct => vec![turn::rule(night, true)?],
        Command::Wrong => vec![turn::rule(night, false)?],
        Command::Review { accept } => vec![turn::review(night, accept)?],
        Command::Appeal => vec![turn::appeal(night, actor)?],
        Command::Buzz { team } => vec![turn::buzz(night, actor, team)?],
        Command::Go => vec![turn::go(night)?],
        Command::HearSteal => vec![turn::hear_steal(night)?],
        Command::Reveal => vec![turn::reveal(night)?],
        Command::ShowGuess { team } => vec![turn::show_guess(night, team)?],
        Command::Pause => vec![turn::pause(night, context.now)?],
        Command::Interrupted { since } => computer::interrupted(night, since)?,
        Command::Resume => vec![turn::resume(night)?],
        Command::TimeUp => vec![computer::time_up(night, context)?],
        Command::ComputerAnswers => vec![computer::answer(night, context.rng)?],
    };
    board::settle(night, plays, context)
}

/// Checks settings that are fine one by one but make no game together.
pub fn check_settings(settings: &Settings) -> Result<(), Refusal> {
    if settings.no_host && settings.answers != Answers::Typed {
        return Err(Refusal::Malformed(
            "A game with no host needs typed answers, for the judge to read.".to_owned(),
        ));
    }
    computer::check_settings(settings)
}

fn configure(night: &Night, settings: Settings) -> Result<Vec<Event>, Refusal> {
    if !night.is_between_series() {
        return Err(Refusal::not_now("The set-up cannot change while a series is under way."));
    }
    check_settings(&settings)?;
    let mut events = computer::make_room(night, &settings);
    events.push(Event::Configured { settings: Arc::new(settings) });
    Ok(events)
}

fn too_late(night: &Night, actor: Actor, command: &Command) -> Refusal {
    let beaten = night.open_turn().is_some_and(|turn| turn.buzz.is_some());
    match command {
        Command::Buzz { team } if beaten => turn::buzz(night, actor, *team).err(),
        _ => None,
    }
    .unwrap_or_else(|| Refusal::not_now("The game had already moved on, so that was not counted."))
}

fn open_turn(night: &Night) -> Result<(&Series, &Turn), Refusal> {
    let series = night.series().ok_or_else(not_started)?;
    Ok((series, series.open.as_ref().ok_or_else(|| Refusal::not_now("No question is open."))?))
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn not_started() -> Refusal {
    Refusal::not_now("The series has not started yet.")
}
