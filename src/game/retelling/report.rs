//! What happened in a night, as it now stands: undone turns are gone, and amendments count.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

pub use super::records::Record;
use super::records::{Answered, records};
pub use super::responses::Response;
use super::responses::{responses_in, wrong_answers};
use crate::game::night::History;
use crate::game::{
    Cell, Label, Name, Night, Outcome, PlayerId, Question, Results, Score, Series, Team,
};

/// Longer than any clock, so the game was put aside rather than thought about.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

pub struct Report {
    pub series: Vec<SeriesReport>,
    pub results: Results,
    /// The best first. Those who are in the room and never answered come last.
    pub players: Vec<Record>,
}

pub struct SeriesReport {
    pub score: Score,
    pub turns: Vec<TurnReport>,
}

pub struct TurnReport {
    pub game: u8,
    pub cell: Cell,
    pub label: Label,
    pub question: Arc<Question>,
    pub picker: Team,
    /// In the order made. Empty when the host only awarded the hex.
    pub tries: Vec<Try>,
    pub responses: Vec<Response>,
    pub taker: Option<Team>,
    pub stolen: bool,
    /// The host changed the hex's owner afterwards.
    pub amended: bool,
    /// How many teams had their chance and missed it.
    pub misses: usize,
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
        let open = night.open_turn().map(|turn| turn.question.id());
        let report = |history| {
            let mut series = SeriesReport::of(night, history);
            series.turns.retain(|turn| Some(turn.question.id()) != open);
            series
        };
        let series = Vec::from_iter(night.played.iter().map(report));
        let answered = Vec::from_iter(series.iter().flat_map(SeriesReport::answered));
        let (mut players, questions) = (records(&answered, &night.roster), answered.len());
        let heard: HashSet<_> = players.iter().map(|record| record.name.folded()).collect();
        let silent = night.roster.players().filter(|player| !heard.contains(&player.name.folded()));
        players.extend(
            silent.map(|it| Record::blank(it.id, &it.name, &night.teams[it.team], questions)),
        );
        Report { series, results: Results::of(night), players }
    }

    pub fn turns(&self) -> impl Iterator<Item = &TurnReport> {
        self.series.iter().flat_map(|series| &series.turns)
    }

    /// A player's response to each question, in the order asked.
    pub fn responses_of<'a>(
        &'a self,
        player: &'a Record,
    ) -> impl Iterator<Item = Option<&'a Response>> {
        self.turns().zip(&player.responses).map(|(turn, place)| turn.responses.get((*place)?))
    }

    /// Every question that was missed: the most missed first, then in the order asked.
    pub fn missed(&self) -> Vec<Missed<'_>> {
        let mut missed: Vec<Missed> = Vec::new();
        let mut places = HashMap::new();
        for turn in self.turns().filter(|turn| turn.times_missed() > 0) {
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
    pub(super) fn answered(&self) -> impl Iterator<Item = Answered<'_>> {
        self.turns.iter().map(|turn| Answered {
            cards: &self.score.cards,
            responses: &turn.responses,
            stolen_by: turn.taker.filter(|_| turn.stolen),
        })
    }

    pub(super) fn of(night: &Night, history: &History) -> SeriesReport {
        SeriesReport {
            score: Score::of(history),
            turns: history.games().iter().flat_map(|states| turns_of_game(night, states)).collect(),
        }
    }
}

impl TurnReport {
    /// How many of its responses were right.
    pub fn right(&self) -> usize {
        self.responses.iter().filter(|response| response.right).count()
    }

    /// By players where each had a say, and otherwise by teams.
    fn times_missed(&self) -> usize {
        self.misses.max(self.responses.len() - self.right())
    }

    /// Each with how many gave it, the commonest first.
    pub fn wrong_answers(&self) -> Vec<(&str, usize)> {
        wrong_answers(&self.responses)
    }

    /// The try that won the hex.
    pub fn winning_try(&self) -> Option<&Try> {
        self.tries.iter().find(|attempt| attempt.right)
    }
}

fn turns_of_game(night: &Night, states: &[&Series]) -> Vec<TurnReport> {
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
        turn_report(night, end.game, outcome, end.board.owner(cell).filter(|_| !picked_again))
    };
    outcomes.iter().enumerate().map(report).collect()
}

/// `outcome` is the turn as it was settled, and `taker` who has the hex for it in the end.
fn turn_report(night: &Night, game: u8, outcome: &Outcome, taker: Option<Team>) -> TurnReport {
    let turn = &outcome.turn;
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
            after: Some(after).filter(|&after| after <= LONGEST_THOUGHT),
            right: taker == Some(team),
        })
    };
    let mut responses = responses_in(turn, taker);
    for response in &mut responses {
        response.after.take_if(|after| *after > LONGEST_THOUGHT);
    }
    TurnReport {
        game,
        cell: turn.cell,
        label: turn.label.clone(),
        question: turn.question.clone(),
        picker: turn.picker,
        tries: [first, first.other()].into_iter().filter_map(try_by).collect(),
        responses,
        taker,
        stolen: taker == Some(first.other()),
        amended: taker != outcome.taker,
        misses: match taker {
            Some(taker) => usize::from(taker != first),
            None => 1 + usize::from(outcome.went_to_steal),
        },
    }
}
