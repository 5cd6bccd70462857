//! What happened in a night, as it now stands: undone turns are gone, and amendments count.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use crate::game::night::History;
use crate::game::{
    Cell, Label, Name, Night, Outcome, PlayerId, Question, Results, Score, Series, Team, TeamCard,
};

/// Longer than any clock, so the game was put aside rather than thought about.
const LONGEST_THOUGHT: Duration = Duration::from_secs(600);

pub struct Report {
    pub series: Vec<SeriesReport>,
    pub results: Results,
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

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerReport {
    /// The latest, if they came back as a new player.
    pub id: PlayerId,
    pub name: Name,
    pub card: TeamCard,
    pub answers: usize,
    pub hexes: usize,
    pub steals: usize,
    /// Their quickest right answer.
    pub fastest: Option<Duration>,
}

pub struct Missed<'a> {
    pub question: &'a Question,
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
        Report { series: night.played.iter().map(report).collect(), results: Results::of(night) }
    }

    pub fn turns(&self) -> impl Iterator<Item = &TurnReport> {
        self.series.iter().flat_map(|series| &series.turns)
    }

    pub fn players(&self) -> Vec<PlayerReport> {
        rank_players(&self.series)
    }

    /// Every question that was missed: the most missed first, then in the order asked.
    pub fn missed(&self) -> Vec<Missed<'_>> {
        let mut missed: Vec<Missed> = Vec::new();
        let mut places = HashMap::new();
        for turn in self.turns().filter(|turn| turn.misses > 0) {
            let place = *places.entry(turn.question.id()).or_insert_with(|| {
                missed.push(Missed { question: &turn.question, misses: 0 });
                missed.len() - 1
            });
            missed[place].misses += turn.misses;
        }
        missed.sort_by_key(|missed| Reverse(missed.misses));
        missed
    }
}

impl SeriesReport {
    pub(super) fn of(night: &Night, history: &History) -> SeriesReport {
        SeriesReport {
            score: Score::of(history),
            turns: history.games().iter().flat_map(|states| turns_of_game(night, states)).collect(),
        }
    }
}

impl TurnReport {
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
    TurnReport {
        game,
        cell: turn.cell,
        label: turn.label.clone(),
        question: turn.question.clone(),
        picker: turn.picker,
        tries: [first, first.other()].into_iter().filter_map(try_by).collect(),
        taker,
        stolen: taker == Some(first.other()),
        amended: taker != outcome.taker,
        misses: match taker {
            Some(taker) => usize::from(taker != first),
            None => 1 + usize::from(outcome.went_to_steal),
        },
    }
}

/// By hexes won, then steals, then the fewest tries, then speed.
///
/// Someone who joins a team again under the same name is the same player.
pub(super) fn rank_players(series: &[SeriesReport]) -> Vec<PlayerReport> {
    let mut players = BTreeMap::new();
    for SeriesReport { score, turns } in series {
        let tries = turns.iter().flat_map(|turn| turn.tries.iter().map(move |one| (turn, one)));
        for (turn, attempt) in tries {
            let Some((id, name)) = &attempt.player else { continue };
            let team = score.cards[attempt.team].name.folded();
            let player = players.entry((name.folded(), team)).or_insert_with(|| PlayerReport {
                id: *id,
                name: name.clone(),
                card: score.cards[attempt.team].clone(),
                answers: 0,
                hexes: 0,
                steals: 0,
                fastest: None,
            });
            player.id = *id;
            player.answers += 1;
            if attempt.right {
                player.hexes += 1;
                player.steals += usize::from(turn.stolen);
                player.fastest = player.fastest.into_iter().chain(attempt.after).min();
            }
        }
    }
    let mut ranked: Vec<PlayerReport> = players.into_values().collect();
    ranked.sort_by_key(|player| {
        let fastest = player.fastest.unwrap_or(Duration::MAX);
        (Reverse((player.hexes, player.steals)), player.answers, fastest)
    });
    ranked
}
