//! A series together with its teams and the way back to its start.

use super::Move;
use crate::game::log::OutOfPlace;
use crate::game::{Deal, Moment, PerTeam, Play, Serial, Series, TeamCard};

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub now: Series,
    /// Its own copy, which nothing changes once it is over.
    pub cards: PerTeam<TeamCard>,
    /// The series before each move that still stands, oldest first.
    before: Vec<Checkpoint>,
    /// It is over, and the screen has moved on to the standings.
    put_away: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Checkpoint {
    series: Series,
    next_move: Move,
}

impl History {
    pub(super) fn new(now: Series, cards: PerTeam<TeamCard>) -> History {
        History { now, cards, before: Vec::new(), put_away: false }
    }

    pub(super) fn play(
        &mut self,
        play: &Play,
        serial: Serial,
        at: Moment,
    ) -> Result<(), OutOfPlace> {
        let before = Move::of(play, &self.now)
            .map(|next_move| Checkpoint { series: self.now.clone(), next_move });
        self.now.apply(play, serial, at)?;
        self.put_away &= before.is_none();
        self.before.extend(before);
        Ok(())
    }

    pub(super) fn next_game(&mut self, deal: &Deal) -> Result<(), OutOfPlace> {
        let next = self.now.next_game(deal)?;
        self.before.push(Checkpoint {
            series: std::mem::replace(&mut self.now, next),
            next_move: Move::NextGame,
        });
        Ok(())
    }

    /// How many can be undone.
    pub(super) fn moves(&self) -> usize {
        self.before.len()
    }

    /// The moves that stand, latest first, each with the series that it was made in.
    pub(super) fn moves_back(&self) -> impl Iterator<Item = (&Move, &Series)> {
        self.before.iter().rev().map(|checkpoint| (&checkpoint.next_move, &checkpoint.series))
    }

    pub(super) fn put_away(&mut self) {
        self.put_away = true;
    }

    pub(super) fn is_put_away(&self) -> bool {
        self.put_away
    }

    /// For each game: the series before each move that still stands, and then as the game was left.
    pub fn games(&self) -> Vec<Vec<&Series>> {
        let before = self.before.iter().map(|checkpoint| &checkpoint.series);
        let states: Vec<&Series> = before.chain([&self.now]).collect();
        states.chunk_by(|one, next| one.game == next.game).map(<[_]>::to_vec).collect()
    }

    /// What undo would leave.
    pub(super) fn undone(&self) -> Option<Series> {
        let Checkpoint { mut series, next_move } = self.before.last()?.clone();
        if next_move.is_beside_question() && self.now.open.is_some() {
            series.keep_question_of(self.now.clone());
        } else if let Some(turn) = &mut series.open {
            turn.reopen();
        }
        Some(series)
    }

    pub(super) fn undo(&mut self) {
        self.now = self.undone().unwrap_or_else(|| self.now.clone());
        self.before.pop();
        self.put_away = false;
    }
}
