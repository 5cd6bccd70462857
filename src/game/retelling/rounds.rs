//! The report of a round in which all tables played at once.

use std::sync::Arc;

use super::asked::{Asked, Response, time_taken};
use crate::game::tournament::Tournament;
use crate::game::{Duel, Ending, PerTeam, RoomQuestion, Round, Score, TeamCard, TeamId, Vote};

pub struct RoundReport {
    /// In its tournament, from 1.
    pub number: usize,
    /// How many of the night's series came before it.
    pub(super) series_before: usize,
    /// One for each board. The hexes claimed stand for the games won.
    pub scores: Vec<Score>,
    pub bye: Option<TeamCard>,
    pub questions: Vec<RoomQuestionReport>,
}

pub struct RoomQuestionReport {
    pub asked: Asked,
    /// The teams that were right.
    pub knew: Vec<Arc<TeamCard>>,
}

impl RoundReport {
    pub(super) fn of_each(tournament: &Tournament) -> impl Iterator<Item = RoundReport> {
        let cards = Vec::from_iter(tournament.teams.iter().cloned().map(Arc::new));
        tournament.rounds.iter().zip(1..).map(move |(round, number)| RoundReport {
            number,
            series_before: tournament.series.start,
            scores: round.duels.iter().map(|duel| score(tournament, round, duel)).collect(),
            bye: round.bye.map(|team| tournament.teams[team].clone()),
            questions: Vec::from_iter(
                round.asked.iter().map(|heard| question(tournament, round, heard, &cards)),
            ),
        })
    }
}

fn score(tournament: &Tournament, round: &Round, duel: &Duel) -> Score {
    let seats = duel.now.seats;
    let ending = match duel.now.board.winner() {
        Some(_) => None,
        None if duel.is_walkover() => Some(Ending::Walkover),
        None => round.was_cut_short.then_some(Ending::Hexes),
    };
    Score {
        seats,
        cards: PerTeam::from_fn(|seat| tournament.teams[seats[seat]].clone()),
        wins: duel.now.hexes(),
        winner: round.winner_of(duel),
        ending,
        is_struck_out: false,
    }
}

fn question(
    tournament: &Tournament,
    round: &Round,
    heard: &RoomQuestion,
    cards: &[Arc<TeamCard>],
) -> RoomQuestionReport {
    let was_silent = |&team: &TeamId| round.seats(team) && heard.teams_heard().all(|it| it != team);
    let mut misses = tournament.staying().filter(was_silent).count();
    let (mut responses, mut knew) = (Vec::new(), Vec::new());
    for team in heard.teams_heard() {
        let Some(card) = cards.get(usize::from(team.0)) else { continue };
        let (right, stole) = (heard.sheet.is_right(team), has_stolen(round, heard, team));
        let response = |player, typed: &Option<String>, right, after| Response {
            player,
            card: card.clone(),
            typed: typed.clone(),
            right,
            stole,
            after,
        };
        let voter = |it: &Vote| response(it.player, &it.text, heard.vote_is_right(team, it), None);
        match (heard.votes_of(team), heard.sheet.response_of(team)) {
            ([], Some(answer)) => {
                responses.push(response(
                    answer.sender,
                    &answer.text,
                    right,
                    time_taken(answer.after),
                ));
            }
            (votes, _) => responses.extend(votes.iter().map(voter)),
        }
        knew.extend(right.then(|| card.clone()));
        misses += usize::from(!right);
    }
    let (label, question) = (heard.label.clone(), heard.question.clone());
    RoomQuestionReport { asked: Asked { label, question, responses, misses }, knew }
}

fn has_stolen(round: &Round, heard: &RoomQuestion, team: TeamId) -> bool {
    round.place_of(team).is_some_and(|(board, seat)| {
        let outcome = round.duels[board].outcome_of(heard.serial);
        outcome.is_some_and(|outcome| outcome.is_stolen() && outcome.taker == Some(seat))
    })
}
