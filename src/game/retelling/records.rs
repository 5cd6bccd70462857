//! Each player's record over some series.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::asked::Asked;
use crate::game::{Name, PlayerId, Roster, TeamCard};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The latest, if they came back as a new player.
    pub id: PlayerId,
    pub name: Name,
    /// Of the team that they last answered for.
    pub card: TeamCard,
    /// Their responses, passes too.
    pub asked: usize,
    pub right: usize,
    /// Right answers at hexes that their team stole.
    pub steals: usize,
    /// Their quickest right answer.
    pub fastest: Option<Duration>,
    /// For each of the series' questions: their response's place among its responses.
    pub(super) responses: Vec<Option<usize>>,
}

/// By right answers, then steals, then the fewest tries, then speed.
///
/// Someone who joins a team again under the same name is the same player.
pub(super) fn records(questions: &[&Asked], roster: &Roster) -> Vec<Record> {
    let (mut records, mut by_id, mut by_name) =
        (Vec::<Record>::new(), HashMap::new(), HashMap::new());
    for (question, turn) in questions.iter().enumerate() {
        for (place, response) in turn.responses.iter().enumerate() {
            let (id, card) = (response.player, &*response.card);
            let Some(name) = roster.name_ever(id) else { continue };
            let row = *by_id.entry(id).or_insert_with(|| {
                *by_name.entry((name.folded(), card.name.folded())).or_insert_with(|| {
                    records.push(Record::blank(id, name, card, questions.len()));
                    records.len() - 1
                })
            });
            let record = &mut records[row];
            record.id = id;
            record.card.clone_from(card);
            record.responses[question] = Some(place);
            record.asked += 1;
            if response.right {
                record.right += 1;
                record.steals += usize::from(response.stole);
                record.fastest = record.fastest.into_iter().chain(response.after).min();
            }
        }
    }
    records.sort_by_cached_key(|record| {
        let fastest = record.fastest.unwrap_or(Duration::MAX);
        (Reverse((record.right, record.steals)), record.asked, fastest, record.name.folded())
    });
    records
}

impl Record {
    pub(super) fn blank(id: PlayerId, name: &Name, card: &TeamCard, questions: usize) -> Record {
        let (name, card, responses) = (name.clone(), card.clone(), vec![None; questions]);
        Record { id, name, card, asked: 0, right: 0, steals: 0, fastest: None, responses }
    }
}
