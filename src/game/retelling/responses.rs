//! What each player said to a question, whether they typed it, voted for it or buzzed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use crate::game::{Attempt, Mark, PlayerId, Standing, Team, Turn, Vote};
use crate::judge::Verdict;

pub struct Response {
    pub player: PlayerId,
    pub team: Team,
    /// `None` for a pass, or an answer given aloud.
    pub typed: Option<String>,
    pub right: bool,
    pub after: Option<Duration>,
}

/// `taker` is who has the hex in the end, which says whether a team's own answer was right.
pub(super) fn responses_in(turn: &Turn, taker: Option<Team>) -> Vec<Response> {
    if let Some(sheet) = &turn.sheet {
        let responses = sheet.responses().map(|(player, response)| Response {
            player,
            team: response.team,
            typed: response.text.clone(),
            right: sheet.mark(response) == Mark::Right,
            after: Some(response.after),
        });
        return responses.collect();
    }
    let of_team = |team| {
        let attempt = turn.attempt_by(team);
        let uncounted = if team == turn.team() { &turn.votes[..] } else { &[] };
        let votes = attempt.map_or(uncounted, |attempt| &attempt.votes[..]);
        let has_won = taker == Some(team);
        match votes {
            [] => Vec::from_iter(spokesperson(turn, team, has_won)),
            _ => voters(turn, team, votes, attempt.map(|attempt| (attempt, has_won))),
        }
    };
    Team::BOTH.into_iter().flat_map(of_team).collect()
}

fn spokesperson(turn: &Turn, team: Team, has_won: bool) -> Option<Response> {
    let attempt = turn.attempt_by(team).filter(|attempt| attempt.standing != Standing::TimedOut);
    let buzz = turn.buzz.filter(|buzz| buzz.team == team);
    Some(Response {
        player: attempt.and_then(|attempt| attempt.player).or(buzz.and_then(|buzz| buzz.player))?,
        team,
        typed: attempt.and_then(|attempt| attempt.text.clone()),
        right: has_won && attempt.is_none_or(|attempt| attempt.standing != Standing::Passed),
        after: buzz.map(|buzz| buzz.after).or(attempt.map(|attempt| attempt.after)),
    })
}

/// Those who voted for the team's answer share its fate. The rest have the judge's word.
fn voters(
    turn: &Turn,
    team: Team,
    votes: &[Vote],
    result: Option<(&Attempt, bool)>,
) -> Vec<Response> {
    let chosen = result.and_then(|(attempt, has_won)| {
        let vote = votes.iter().find(|vote| vote.text.is_some() && vote.text == attempt.text)?;
        Some((vote.counts_as(), has_won))
    });
    let is_exact = |text: &str| turn.question.answers().any(|it| it.eq_ignore_ascii_case(text));
    let is_right = |vote: &Vote| match (chosen, vote.verdict) {
        (Some((answer, has_won)), _) if vote.counts_as() == answer => has_won,
        (_, Some(verdict)) => verdict == Verdict::Accept,
        (_, None) => vote.text.as_deref().is_some_and(is_exact),
    };
    let response = |vote: &Vote| Response {
        player: vote.player,
        team,
        typed: vote.text.clone(),
        right: is_right(vote),
        after: None,
    };
    votes.iter().map(response).collect()
}

/// Each with how many gave it, the commonest first.
pub(super) fn wrong_answers(responses: &[Response]) -> Vec<(&str, usize)> {
    let (mut answers, mut places) = (Vec::new(), HashMap::new());
    for text in responses.iter().filter(|it| !it.right).filter_map(|it| it.typed.as_deref()) {
        let place = *places.entry(text.to_lowercase()).or_insert_with(|| {
            answers.push((text, 0));
            answers.len() - 1
        });
        answers[place].1 += 1;
    }
    answers.sort_by_key(|&(_, count)| Reverse(count));
    answers
}
