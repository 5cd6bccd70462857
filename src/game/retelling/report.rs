//! What happened in a night, as it now stands: undone turns are gone, and amendments count.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use super::asked::time_taken;
pub use super::asked::{Asked, Response};
pub use super::records::Record;
use super::records::records;
use super::responses::Settled;
pub use super::rounds::{RoomQuestionReport, RoundReport};
use crate::game::night::History;
use crate::game::{
    Cell, Name, Night, Outcome, PerTeam, PlayerId, Question, Results, Score, Series, Team, TeamCard,
};

pub struct Report {
    pub series: Vec<SeriesReport>,
    pub rounds: Vec<RoundReport>,
    pub results: Results,
    /// The best first. Those who are in the room and never answered come last.
    pub players: Vec<Record>,
}

pub enum Part<'a> {
    /// With its place among the night's series, from 0.
    Series(usize, &'a SeriesReport),
    Round(&'a RoundReport),
}

pub struct SeriesReport {
    pub score: Score,
    pub turns: Vec<TurnReport>,
}

pub struct TurnReport {
    pub game: u8,
    pub cell: Cell,
    pub asked: Asked,
    pub picker: Team,
    /// In the order made. Empty when the host only awarded the hex.
    pub tries: Vec<Try>,
    pub taker: Option<Team>,
    pub stolen: bool,
    /// The host changed the hex's owner afterwards.
    pub amended: bool,
}

pub struct Try {
    pub team: Team,
    pub player: Option<(PlayerId, Name)>,
    pub typed: Option<String>,
    pub buzzed: bool,
    /// Until the buzz, the typed answer or the host's ruling.
    pub after: Option<Duration>,
    /// It won the hex, by anyone's word.
    pub right: bool,
}

pub struct Missed<'a> {
    pub question: &'a Arc<Question>,
    pub misses: usize,
}

impl Report {
    /// Nothing in it gives away the open question, even one that was also asked earlier.
    pub fn of(night: &Night) -> Report {
        let open = night.open_question().map(|question| question.id());
        let is_settled = |asked: &Asked| Some(asked.question.id()) != open;
        let mut report = Report {
            series: night.played.iter().map(|history| SeriesReport::of(night, history)).collect(),
            rounds: night.tournaments().flat_map(RoundReport::of_each).collect(),
            results: Results::of(night),
            players: Vec::new(),
        };
        report.series.iter_mut().for_each(|it| it.turns.retain(|turn| is_settled(&turn.asked)));
        report.rounds.iter_mut().for_each(|it| it.questions.retain(|one| is_settled(&one.asked)));

        let questions = Vec::from_iter(report.questions());
        let mut players = records(&questions, &night.roster);
        let heard: HashSet<_> = players.iter().map(|record| record.name.folded()).collect();
        let silent = night.roster.players().filter(|player| !heard.contains(&player.name.folded()));
        players.extend(
            silent.map(|it| Record::blank(it.id, &it.name, &night.teams[it.team], questions.len())),
        );
        Report { players, ..report }
    }

    /// In the order played.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        (0..=self.series.len()).flat_map(move |place| {
            let rounds = self.rounds.iter().filter(move |round| round.series_before == place);
            rounds.map(Part::Round).chain(self.series.get(place).map(|it| Part::Series(place, it)))
        })
    }

    /// In the order asked.
    pub fn questions(&self) -> impl Iterator<Item = &Asked> {
        self.parts().flat_map(|part| match part {
            Part::Series(_, series) => Vec::from_iter(series.turns.iter().map(|it| &it.asked)),
            Part::Round(round) => Vec::from_iter(round.questions.iter().map(|it| &it.asked)),
        })
    }

    /// A player's response to each question, in the order asked.
    pub fn responses_of<'a>(
        &'a self,
        player: &'a Record,
    ) -> impl Iterator<Item = Option<&'a Response>> {
        self.questions().zip(&player.responses).map(|(turn, place)| turn.responses.get((*place)?))
    }

    /// Every question that was missed: the most missed first, then in the order asked.
    pub fn missed(&self) -> Vec<Missed<'_>> {
        let mut missed: Vec<Missed> = Vec::new();
        let mut places = HashMap::new();
        for turn in self.questions().filter(|turn| turn.times_missed() > 0) {
            let place = *places.entry(turn.question.id()).or_insert_with(|| {
                missed.push(Missed { question: &turn.question, misses: 0 });
                missed.len() - 1
            });
            missed[place].misses += turn.times_missed();
        }
        missed.sort_by_key(|missed| Reverse(missed.misses));
        missed
    }
}

impl SeriesReport {
    pub(super) fn of(night: &Night, history: &History) -> SeriesReport {
        let cards = PerTeam::from_fn(|seat| Arc::new(history.cards[seat].clone()));
        let games = history.games();
        SeriesReport {
            score: Score::of(history),
            turns: games.iter().flat_map(|states| turns_of_game(night, states, &cards)).collect(),
        }
    }
}

impl TurnReport {
    /// The try that won the hex.
    pub fn winning_try(&self) -> Option<&Try> {
        self.tries.iter().find(|attempt| attempt.right)
    }
}

fn turns_of_game(
    night: &Night,
    states: &[&Series],
    cards: &PerTeam<Arc<TeamCard>>,
) -> Vec<TurnReport> {
    let mut outcomes: Vec<&Outcome> = Vec::new();
    let mut previous = None;
    for state in states {
        let last = state.last.as_deref();
        let serial = last.map(|outcome| outcome.turn.serial);
        if std::mem::replace(&mut previous, serial) == serial {
            // A ruling on a settled turn's responses changes how it was settled.
            let remarked = last.zip(outcomes.last_mut());
            if let Some((last, known)) =
                remarked.filter(|(last, known)| last.turn.sheet != known.turn.sheet)
            {
                *known = last;
            }
            continue;
        }
        match last {
            Some(outcome) => outcomes.push(outcome),
            // An appeal has opened it again.
            None if state.open.is_some() => drop(outcomes.pop()),
            None => {}
        }
    }
    let Some(end) = states.last() else { return Vec::new() };
    let report = |(index, outcome): (usize, &&Outcome)| {
        let cell = outcome.turn.cell;
        let picked_again = outcomes[index + 1..].iter().any(|later| later.turn.cell == cell);
        let taker = end.board.owner(cell).filter(|_| !picked_again);
        turn_report(night, end.game, outcome, &Settled { turn: &outcome.turn, taker, cards })
    };
    outcomes.iter().enumerate().map(report).collect()
}

/// `outcome` is the turn as it was first settled.
fn turn_report(night: &Night, game: u8, outcome: &Outcome, settled: &Settled) -> TurnReport {
    let Settled { turn, taker, .. } = *settled;
    let first = turn.first_to_answer();
    let try_by = |team: Team| {
        let (attempt, buzz) = (turn.attempt_by(team), turn.buzz.filter(|buzz| buzz.team == team));
        let after = buzz.map(|buzz| buzz.after).or(attempt.map(|attempt| attempt.after))?;
        let typed = attempt.and_then(|attempt| attempt.text.clone());
        // A player who passed, or whose time ran out, gave no answer.
        let typist = attempt.filter(|_| typed.is_some()).and_then(|attempt| attempt.player);
        let player = typist.or(buzz.and_then(|buzz| buzz.player));
        Some(Try {
            team,
            player: player.and_then(|id| Some((id, night.roster.name_ever(id)?.clone()))),
            typed,
            buzzed: buzz.is_some(),
            after: time_taken(after),
            right: taker == Some(team),
        })
    };
    let misses = match taker {
        Some(taker) => usize::from(taker != first),
        None => 1 + usize::from(outcome.went_to_steal),
    };
    let (label, question) = (turn.label.clone(), turn.question.clone());
    TurnReport {
        game,
        cell: turn.cell,
        asked: Asked { label, question, responses: settled.responses(), misses },
        picker: turn.picker,
        tries: [first, first.other()].into_iter().filter_map(try_by).collect(),
        taker,
        stolen: taker == Some(first.other()),
        amended: taker != outcome.taker,
    }
}
