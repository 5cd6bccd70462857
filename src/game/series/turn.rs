//! One question's life: asked, answered, stolen, settled.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Answers, Cell, Clock, Label, Moment, PlayerId, Question, Settings, Sheet, Team};
use crate::judge::Verdict;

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
    /// Somebody stopped the clock, where an undo only holds it.
    pub(super) was_paused: bool,
    /// An appeal against the turn before has been heard since it was asked.
    pub waited_for_appeal: bool,
    pub buzz: Option<Buzz>,
    /// The clock ran out with the buzzers open.
    pub nobody_buzzed: bool,
    /// At most one for each team, in the order made.
    pub attempts: Vec<Attempt>,
    pub votes: Vec<Vote>,
    /// Only when everyone answers.
    pub sheet: Option<Arc<Sheet>>,
    /// An undo has brought it back.
    pub is_reopened: bool,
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
    /// That led to it.
    pub votes: Arc<[Vote]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Right,
    /// By the judge's word, which can be appealed.
    Rejected,
    /// By a person's word.
    Wrong,
    Doubtful,
    Passed,
    TimedOut,
}

/// Stored in logs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub player: PlayerId,
    /// `None` is a vote to pass.
    pub text: Option<String>,
    /// The differently typed vote that it counts with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub like: Option<String>,
    /// For the report: nobody sees it while the question is open. Older logs have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
}

impl Vote {
    /// The same for all the votes that count together.
    pub fn counts_as(&self) -> Option<&str> {
        self.like.as_deref().or(self.text.as_deref())
    }
}

/// A turn that is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub turn: Turn,
    pub taker: Option<Team>,
    /// The first team missed and the other had its chance, whatever was amended later.
    pub went_to_steal: bool,
}

impl Outcome {
    pub(super) fn new(turn: Turn, taker: Option<Team>) -> Outcome {
        let went_to_steal = taker != Some(turn.first_to_answer()) && turn.can_be_stolen();
        Outcome { turn, taker, went_to_steal }
    }

    pub fn is_stolen(&self) -> bool {
        self.taker == Some(self.turn.first_to_answer().other())
    }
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
            was_paused: false,
            waited_for_appeal: false,
            buzz: None,
            nobody_buzzed: false,
            attempts: Vec::new(),
            votes: Vec::new(),
            sheet: settings
                .everyone_answers()
                .then(|| Sheet::new(!settings.mode.has_host()).into()),
            is_reopened: false,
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

    /// With two options, the other team would only have to say the other one, unless both teams
    /// answer at once.
    pub fn can_be_stolen(&self) -> bool {
        self.question.options.len() != 2 || self.sheet.is_some()
    }

    /// Whether the team that did not answer first has still to be heard.
    pub fn steal_is_due(&self) -> bool {
        self.can_be_stolen() && self.attempt_by(self.first_to_answer().other()).is_none()
    }

    /// The clock is waiting for Resume.
    pub fn is_paused(&self) -> bool {
        !self.awaiting_go && self.clock.is_some_and(Clock::is_paused)
    }

    /// Without a host, an answer under review is weighed in the open: both teams are locked in.
    pub fn answer_is_public(&self, settings: &Settings) -> bool {
        self.revealed || (!settings.mode.has_host() && matches!(self.stage, Stage::Review(_)))
    }

    /// As an undo leaves it.
    pub(in crate::game) fn reopen(&mut self) {
        self.hold_full_clock();
        (self.was_paused, self.is_reopened) = (false, true);
        self.votes.clear();
    }

    pub(super) fn hold_full_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.pause(clock.full);
        }
    }

    /// Steals, and answers after a buzz, have half the time. A pause holds.
    pub(super) fn begin(&mut self, stage: Stage, settings: &Settings, now: Moment) {
        let (timed, is_paused) = (!matches!(stage, Stage::Review(_)), self.is_paused());
        self.clock =
            settings.seconds.duration().filter(|_| timed).map(|full| Clock::running(full / 2, now));
        if is_paused {
            self.hold_full_clock();
        }
        self.was_paused &= timed;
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
            votes: std::mem::take(&mut self.votes).into(),
        });
    }

    /// Moves on after an attempt was made or its standing changed.
    pub(super) fn advance(&mut self, settings: &Settings, now: Moment) -> Progress {
        let (stealer, steal_is_due) = (self.first_to_answer().other(), self.steal_is_due());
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
