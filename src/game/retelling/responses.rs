//! What each player said in a series' turn, whether they typed it, voted for it or buzzed.

use std::sync::Arc;

use super::asked::{Response, time_taken};
use crate::game::{Attempt, Mark, PerTeam, PlayerId, Standing, Team, TeamCard, Turn, Vote};
use crate::judge::Verdict;

/// A turn, with who has its hex in the end, which says whether a team's own answer was right.
pub(super) struct Settled<'a> {
    pub turn: &'a Turn,
    pub taker: Option<Team>,
    pub cards: &'a PerTeam<Arc<TeamCard>>,
}

impl Settled<'_> {
    pub fn responses(&self) -> Vec<Response> {
        let turn = self.turn;
        if let Some(sheet) = &turn.sheet {
            let responses = sheet.responses().map(|(player, response)| Response {
                typed: response.text.clone(),
                right: sheet.mark(response) == Mark::Right,
                after: time_taken(response.after),
                ..self.blank(player, response.sender)
            });
            return responses.collect();
        }
        let of_team = |team| {
            let attempt = turn.attempt_by(team);
            let uncounted = if team == turn.team() { &turn.votes[..] } else { &[] };
            match attempt.map_or(uncounted, |attempt| &attempt.votes[..]) {
                [] => Vec::from_iter(self.spokesperson(team)),
                votes => self.voters(team, votes, attempt),
            }
        };
        Team::BOTH.into_iter().flat_map(of_team).collect()
    }

    fn spokesperson(&self, team: Team) -> Option<Response> {
        let attempt = self.turn.attempt_by(team).filter(|it| it.standing != Standing::TimedOut);
        let buzz = self.turn.buzz.filter(|buzz| buzz.team == team);
        let player = attempt.and_then(|it| it.player).or(buzz.and_then(|buzz| buzz.player))?;
        let has_passed = attempt.is_some_and(|attempt| attempt.standing == Standing::Passed);
        let after = buzz.map(|buzz| buzz.after).or(attempt.map(|attempt| attempt.after));
        Some(Response {
            typed: attempt.and_then(|attempt| attempt.text.clone()),
            right: self.taker == Some(team) && !has_passed,
            after: after.and_then(time_taken),
            ..self.blank(player, team)
        })
    }

    /// Those who voted for the team's answer share its fate. The rest have the judge's word.
    fn voters(&self, team: Team, votes: &[Vote], result: Option<&Attempt>) -> Vec<Response> {
        let answer = result.and_then(|attempt| attempt.text.as_ref());
        let chosen = votes.iter().find(|vote| answer.is_some() && vote.text.as_ref() == answer);
        let answers = || self.turn.question.answers();
        let is_exact = |text: &str| answers().any(|it| it.eq_ignore_ascii_case(text));
        let is_right = |vote: &Vote| match (chosen, vote.verdict) {
            (Some(chosen), _) if vote.counts_as() == chosen.counts_as() => self.taker == Some(team),
            (_, Some(verdict)) => verdict == Verdict::Accept,
            (_, None) => vote.text.as_deref().is_some_and(is_exact),
        };
        let response = |vote: &Vote| Response {
            typed: vote.text.clone(),
            right: is_right(vote),
            ..self.blank(vote.player, team)
        };
        votes.iter().map(response).collect()
    }

    fn blank(&self, player: PlayerId, team: Team) -> Response {
        let stole = self.taker == Some(team) && team != self.turn.first_to_answer();
        let card = self.cards[team].clone();
        Response { player, card, typed: None, right: false, stole, after: None }
    }
}
