//! A series together with the way back to its start.

use crate::game::log::OutOfPlace;
use crate::game::{Deal, Moment, Play, Serial, Series};

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub now: Series,
    /// The series before each move that still stands, oldest first.
    before: Vec<Checkpoint>,
    /// It is over, and the screen has moved on to the standings.
    put_away: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Checkpoint {
    series: Series,
    /// The move had nothing to do with the open question, so undoing it leaves that alone.
    beside_question: bool,
}

impl History {
    pub(super) fn new(now: Series) -> History {
        History { now, before: Vec::new(), put_away: false }
    }

    pub(super) fn play(
        &mut self,
        play: &Play,
        serial: Serial,
        at: Moment,
    ) -> Result<(), OutOfPlace> {
        let before = play.can_be_undone().then(|| self.now.clone());
        self.now.apply(play, serial, at)?;
        let beside_question = matches!(play, Play::Amended { .. } | Play::Shortened { .. });
        self.put_away &= before.is_none();
        self.before.extend(before.map(|series| Checkpoint { series, beside_question }));
        Ok(())
    }

    pub(super) fn next_game(&mut self, deal: &Deal) -> Result<(), OutOfPlace> {
        let next = self.now.next_game(deal)?;
        self.before.push(Checkpoint {
            series: std::mem::replace(&mut self.now, next),
            beside_question: false,
        });
        Ok(())
    }

    /// How many can be undone.
    pub(super) fn moves(&self) -> usize {
        self.before.len()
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
        let Checkpoint { mut series, beside_question } = self.before.last()?.clone();
        if beside_question && self.now.open.is_some() {
            series.keep_question_of(self.now.clone());
        } else if let Some(turn) = &mut series.open {
            turn.hold_full_clock();
            turn.votes.clear();
        }
        Some(series)
    }

    pub(super) fn undo(&mut self) {
        self.now = self.undone().unwrap_or_else(|| self.now.clone());
        self.before.pop();
        self.put_away = false;
    }
}
