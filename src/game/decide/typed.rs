//! Typed answers: who speaks for a team, and what the judge makes of it.

use super::context::{one_line, open_turn};
use crate::game::{Night, Play, PlayerId, Present, Refusal, Series, Turn, Voice, Vote};
use crate::judge::{self, Verdict};

const LONGEST_ANSWER: usize = 200;

pub fn clean(text: &str) -> Result<String, Refusal> {
    let text = one_line(text);
    match text.chars().count() {
        0 => Err(Refusal::EmptyAnswer),
        1..=LONGEST_ANSWER => Ok(text),
        length => Err(Refusal::LongAnswer { most: LONGEST_ANSWER, length }),
    }
}

/// No text is a pass.
pub fn answer(
    night: &Night,
    sender: Option<PlayerId>,
    text: Option<String>,
    present: &Present,
) -> Result<Vec<Play>, Refusal> {
    let (series, turn) = open_turn(night)?;
    let Some(player) = sender.filter(|_| series.settings.voice == Voice::Vote) else {
        return Ok(vec![judged(series, turn, sender, text)]);
    };

    let mut votes: Vec<Vote> =
        turn.votes.iter().filter(|vote| vote.player != player).cloned().collect();
    votes.push(Vote { player, text: text.clone() });
    let members = night.roster.members(series.seats[turn.team()]);
    let has_voted = |id| votes.iter().any(|vote| vote.player == id);
    let yet_to_vote =
        members.filter(|member| present.contains(&member.id) && !has_voted(member.id)).count();
    let tally = tally(&votes);
    let support = |place: usize| tally.get(place).map_or(0, |&(_, count)| count);
    let is_settled = yet_to_vote == 0 || support(0) > support(1) + yet_to_vote;
    let winner = tally.first().filter(|_| is_settled);
    let verdict =
        winner.map(|(vote, _)| judged(series, turn, Some(vote.player), vote.text.clone()));
    Ok([Play::Voted { player, text }].into_iter().chain(verdict).collect())
}

/// Takes the answer that leads so far.
pub fn count_votes(night: &Night) -> Result<Play, Refusal> {
    let (series, turn) = open_turn(night)?;
    let (vote, _) = *tally(&turn.votes).first().ok_or(Refusal::NoVotes)?;
    Ok(judged(series, turn, Some(vote.player), vote.text.clone()))
}

/// The first vote for each answer, with its support: the most popular first, then the earliest.
pub fn tally(votes: &[Vote]) -> Vec<(&Vote, usize)> {
    let mut groups: Vec<(Option<String>, &Vote, usize)> = Vec::new();
    for vote in votes {
        let form = vote.text.as_deref().map(judge::plain_form);
        match groups.iter_mut().find(|(known, ..)| *known == form) {
            Some((.., count)) => *count += 1,
            None => groups.push((form, vote, 1)),
        }
    }
    groups.sort_by_key(|&(.., count)| std::cmp::Reverse(count));
    groups.into_iter().map(|(_, vote, count)| (vote, count)).collect()
}

fn judged(series: &Series, turn: &Turn, player: Option<PlayerId>, text: Option<String>) -> Play {
    let question = &turn.question;
    // A wrong option is wrong outright, however like the right one it looks.
    let is_wrong_option = |text: &String| {
        question.options.contains(&question.answer)
            && question.options.contains(text)
            && question.answers().all(|answer| answer != text)
    };
    let verdict = match &text {
        Some(text) if !is_wrong_option(text) => {
            judge::judge(question.answers(), text, series.settings.strictness)
        }
        _ => Verdict::Reject,
    };
    Play::Answered { player, text, verdict }
}
