//! A question that the whole room hears: announced, staked on, answered and marked.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::game::{
    Ballot, Cell, Clock, Label, Mark, Moment, Player, PlayerId, Present, Question, Roster, Serial,
    Settings, Sheet, TeamId, Voice, Vote,
};
use crate::judge::Verdict;

/// Staking has half the time to answer, but a short clock is not cut below this.
const SHORTEST_STAKING: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, PartialEq)]
pub struct RoomQuestion {
    pub serial: Serial,
    pub label: Label,
    pub question: Arc<Question>,
    pub stage: RoomStage,
    pub stage_began: Moment,
    pub clock: Option<Clock>,
    /// Read first: the host has not said Go.
    pub awaiting_go: bool,
    /// The host has put the answer on the screen, to rule on close calls there.
    pub revealed: bool,
    /// By board. An amendment can leave one on a hex that is no longer to be had.
    pub(super) stakes: BTreeMap<usize, Cell>,
    pub sheet: Sheet<TeamId, PlayerId>,
    pub(super) votes: BTreeMap<TeamId, Arc<Vec<Vote>>>,
    /// Players from this one on joined after it opened.
    pub(super) first_latecomer: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomStage {
    Staking,
    Answering,
    /// No more answers are taken.
    Closed,
}

impl RoomQuestion {
    pub(super) fn announced(
        serial: Serial,
        label: Label,
        question: Arc<Question>,
        settings: &Settings,
        now: Moment,
    ) -> RoomQuestion {
        let to_stake = |full: Duration| (full / 2).max(SHORTEST_STAKING).min(full);
        RoomQuestion {
            serial,
            label,
            question,
            stage: RoomStage::Staking,
            stage_began: now,
            clock: settings.seconds.duration().map(|full| Clock::running(to_stake(full), now)),
            awaiting_go: false,
            revealed: false,
            stakes: BTreeMap::new(),
            sheet: Sheet::new(!settings.mode.has_host()),
            votes: BTreeMap::new(),
            first_latecomer: PlayerId(0),
        }
    }

    pub fn is_staking(&self) -> bool {
        self.stage == RoomStage::Staking
    }

    pub fn takes_answers(&self) -> bool {
        self.stage == RoomStage::Answering
    }

    /// The clock is waiting for Resume.
    pub fn is_paused(&self) -> bool {
        !self.awaiting_go && self.clock.is_some_and(Clock::is_paused)
    }

    pub fn has_been_tried(&self) -> bool {
        self.sheet.responses().len() > 0 || !self.votes.is_empty()
    }

    pub fn votes_of(&self, team: TeamId) -> &[Vote] {
        self.votes.get(&team).map_or(&[], |votes| votes)
    }

    pub fn vote_of(&self, player: &Player) -> Option<&Vote> {
        self.votes_of(player.team).iter().find(|vote| vote.player == player.id)
    }

    /// The teams that have sent an answer or a vote.
    pub fn teams_heard(&self) -> impl Iterator<Item = TeamId> {
        let only_answered =
            self.sheet.responses().filter(|(team, _)| !self.votes.contains_key(team));
        self.votes.keys().copied().chain(only_answered.map(|(team, _)| team))
    }

    pub fn ballot<'a>(
        &'a self,
        team: TeamId,
        roster: &'a Roster,
        settings: &'a Settings,
    ) -> Ballot<'a> {
        Ballot::new(roster, team, self.votes_of(team), &self.question, settings)
    }

    /// Those who voted for their team's answer share its mark.
    pub fn vote_is_right(&self, team: TeamId, vote: &Vote) -> bool {
        let spokesperson = self.sheet.response_of(team).map(|answer| answer.sender);
        let chosen = self.votes_of(team).iter().find(|it| Some(it.player) == spokesperson);
        if chosen.is_some_and(|chosen| chosen.counts_as() == vote.counts_as()) {
            return self.sheet.is_right(team);
        }
        let verdict = vote.verdict.unwrap_or(Verdict::Reject);
        vote.text.as_ref().is_some_and(|text| self.sheet.would_mark(text, verdict) == Mark::Right)
    }

    /// Who answers for `team`, when teams have captains. They take turns in the order of joining,
    /// and someone who joins or comes back in mid-question does not take it from whoever is typing.
    pub fn captain<'a>(
        &self,
        team: TeamId,
        roster: &'a Roster,
        settings: &Settings,
        present: &Present,
    ) -> Option<&'a Player> {
        if settings.voice != Voice::Captain {
            return None;
        }
        let members = roster.members(team).filter(|player| player.id < self.first_latecomer);
        let count = members.clone().count();
        let mut in_turn =
            members.cycle().skip((self.serial as usize).checked_rem(count)?).take(count);
        in_turn.find(|player| present.has_stayed_since(player.id, self.stage_began))
    }

    pub(super) fn open(&mut self, settings: &Settings, roster: &Roster, now: Moment) {
        (self.stage, self.stage_began) = (RoomStage::Answering, now);
        self.first_latecomer = roster.next_id();
        self.clock = settings.seconds.duration().map(|full| Clock::running(full, now));
        self.awaiting_go = settings.read_first;
        if self.awaiting_go {
            self.hold_full_clock();
        }
    }

    pub(super) fn hold_full_clock(&mut self) {
        self.clock.iter_mut().for_each(|clock| clock.pause(clock.full));
    }
}
