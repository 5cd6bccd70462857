//! One question's life: asked, answered, stolen, settled.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Answers, Cell, Clock, Label, Moment, PlayerId, Question, Settings, Team};

/// Counts the questions that a room has put on screen, from 1.
pub type Serial = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub serial: Serial,
    pub cell: Cell,
    pub label: Label,
    pub question: Arc<Question>,
    pub picker: Team,
    pub stage: Stage,
    /// When the team to act could begin.
    pub stage_began: Moment,
    pub clock: Option<Clock>,
    /// Read first: the host has not said Go.
    pub awaiting_go: bool,
    pub buzz: Option<Buzz>,
    /// At most one for each team, in the order made.
    pub attempts: Vec<Attempt>,
    pub votes: Vec<Vote>,
    /// The host has put the answer on the screen.
    pub revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Buzzing,
    Answering(Team),
    Stealing(Team),
    /// A person must rule on this team's doubtful answer.
    Review(Team),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Buzz {
    pub team: Team,
    pub player: Option<PlayerId>,
    pub after: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub team: Team,
    pub player: Option<PlayerId>,
    /// What was typed; `None` for a spoken answer, a pass or a time-out.
    pub text: Option<String>,
    pub standing: Standing,
    pub after: Duration,
    /// The host has put the text on the screen.
    pub shown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Right,
    /// By the judge's word, which can be appealed.
    Rejected,
    /// By a person's word, a pass or the clock.
    Wrong,
    Doubtful,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vote {
    pub player: PlayerId,
    pub text: Option<String>,
}

/// A turn that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub turn: Turn,
    pub taker: Option<Team>,
    pub stolen: bool,
}

/// Where a turn stands once its attempts are weighed.
pub(super) enum Progress {
    StillOpen,
    Settled(Option<Team>),
}

impl Turn {
    pub(super) fn new(
        serial: Serial,
        (cell, label): (Cell, Label),
        question: Arc<Question>,
        picker: Team,
        settings: &Settings,
        now: Moment,
    ) -> Turn {
        let mut turn = Turn {
            serial,
            cell,
            label,
            question,
            picker,
            stage: if settings.answers == Answers::Buzzer {
                Stage::Buzzing
            } else {
                Stage::Answering(picker)
            },
            stage_began: now,
            clock: settings.seconds.duration().map(|full| Clock::running(full, now)),
            awaiting_go: settings.read_first,
            buzz: None,
            attempts: Vec::new(),
            votes: Vec::new(),
            revealed: false,
        };
        if turn.awaiting_go {
            turn.hold_full_clock();
        }
        turn
    }

    /// The team that the turn is waiting on, or whose answer is being weighed.
    pub fn team(&self) -> Team {
        match self.stage {
            Stage::Buzzing => self.picker,
            Stage::Answering(team) | Stage::Stealing(team) | Stage::Review(team) => team,
        }
    }

    /// The team that had, or has, the first try.
    pub fn first_to_answer(&self) -> Team {
        self.buzz.map_or(self.picker, |buzz| buzz.team)
    }

    pub fn takes_answers(&self) -> bool {
        matches!(self.stage, Stage::Answering(_) | Stage::Stealing(_)) && !self.revealed
    }

    pub fn attempt_by(&self, team: Team) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.team == team)
    }

    pub(super) fn attempt_by_mut(&mut self, team: Team) -> Option<&mut Attempt> {
        self.attempts.iter_mut().find(|attempt| attempt.team == team)
    }

    /// With two options, the other team would only have to say the other one.
    pub fn can_be_stolen(&self) -> bool {
        self.question.options.len() != 2
    }

    /// Without a host, an answer under review is weighed in the open: both teams are locked in.
    pub fn answer_is_public(&self, settings: &Settings) -> bool {
        self.revealed || (!settings.mode.has_host() && matches!(self.stage, Stage::Review(_)))
    }

    pub(in crate::game) fn hold_full_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.pause(clock.full);
        }
    }

    /// Steals, and answers after a buzz, have half the time.
    pub(super) fn begin(&mut self, stage: Stage, settings: &Settings, now: Moment) {
        let timed = !matches!(stage, Stage::Review(_));
        self.clock =
            settings.seconds.duration().filter(|_| timed).map(|full| Clock::running(full / 2, now));
        self.stage = stage;
        self.stage_began = now;
        self.awaiting_go = false;
        self.votes.clear();
    }

    pub(super) fn record(
        &mut self,
        player: Option<PlayerId>,
        text: Option<String>,
        standing: Standing,
        now: Moment,
    ) {
        let team = self.team();
        let buzzer = self.buzz.filter(|buzz| buzz.team == team).and_then(|buzz| buzz.player);
        let after = now.since(self.stage_began);
        self.attempts.push(Attempt {
            team,
            player: player.or(buzzer),
            text,
            standing,
            after,
            shown: false,
        });
    }

    /// Moves on after an attempt was made or its standing changed.
    pub(super) fn advance(&mut self, settings: &Settings, now: Moment) -> Progress {
        let stealer = self.first_to_answer().other();
        let steal_is_due = self.can_be_stolen() && self.attempt_by(stealer).is_none();
        let best = self
            .attempts
            .iter()
            .find(|attempt| matches!(attempt.standing, Standing::Right | Standing::Doubtful));
        let next = match best {
            Some(attempt) if attempt.standing == Standing::Right => {
                return Progress::Settled(Some(attempt.team));
            }
            // The other team is the referee, and must not see the answer before it has had its steal.
            Some(attempt) if settings.mode.has_host() || !steal_is_due => {
                Stage::Review(attempt.team)
            }
            _ if steal_is_due => Stage::Stealing(stealer),
            _ => return Progress::Settled(None),
        };
        self.begin(next, settings, now);
        Progress::StillOpen
    }
}
