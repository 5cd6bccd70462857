//! A night's games told again, move by move. What was undone is left out.

use crate::game::{Cell, Night, Outcome, PerTeam, Series, Team, TeamCard, Turn};

/// One game, as the series stood after each of its moves.
pub struct Recap<'a> {
    /// Which of the night's series it is from, counting from 1.
    pub series: usize,
    pub cards: &'a PerTeam<TeamCard>,
    /// Never empty: the first is the board as it was dealt.
    states: Vec<&'a Series>,
}

/// What led to a step.
#[derive(Debug, PartialEq)]
pub enum Happening<'a> {
    Dealt,
    Picked(&'a Turn),
    /// The question is still open, and has passed to a steal or a review.
    Continued(&'a Turn),
    Settled(&'a Outcome),
    Amended(Cell, Option<Team>),
    /// The series was shortened or ended.
    Curtailed,
}

impl<'a> Recap<'a> {
    /// Oldest first.
    pub fn of_each_game(night: &'a Night) -> Vec<Recap<'a>> {
        let games = night.played.iter().zip(1..).flat_map(|(history, series)| {
            history.games().into_iter().map(move |states| Recap {
                series,
                cards: &history.cards,
                states,
            })
        });
        games.collect()
    }

    pub fn states(&self) -> &[&'a Series] {
        &self.states
    }

    pub fn last_step(&self) -> usize {
        self.states.len() - 1
    }

    /// Any step past the last is the last.
    pub fn state(&self, step: usize) -> &'a Series {
        self.states[step.min(self.last_step())]
    }

    pub fn end(&self) -> &'a Series {
        self.state(self.last_step())
    }

    pub fn happening(&self, step: usize) -> Happening<'a> {
        let Some(earlier) = step.checked_sub(1) else { return Happening::Dealt };
        let (before, after) = (self.state(earlier), self.state(step));
        if after.ending().is_some() || before.settings.best_of != after.settings.best_of {
            return Happening::Curtailed;
        }
        let serial = |series: &Series| series.last.as_ref().map(|last| last.turn.serial);
        let changed = (after.board.size().cells())
            .find(|&cell| before.board.owner(cell) != after.board.owner(cell));
        match (&after.open, &after.last, changed) {
            (_, _, Some(cell)) if serial(before) == serial(after) => {
                Happening::Amended(cell, after.board.owner(cell))
            }
            (Some(turn), ..) if before.open.is_none() && turn.attempts.is_empty() => {
                Happening::Picked(turn)
            }
            (Some(turn), ..) => Happening::Continued(turn),
            (None, Some(outcome), _) => Happening::Settled(outcome),
            (None, None, _) => Happening::Dealt,
        }
    }
}

/// The step at which team A's chance moved furthest towards the winner, or either way if the game
/// is not over. `None` if it never did.
pub fn turning_point(chances: &[f64], winner: Option<Team>) -> Option<usize> {
    let swing = |pair: &[f64]| match winner {
        Some(Team::A) => pair[1] - pair[0],
        Some(Team::B) => pair[0] - pair[1],
        None => (pair[1] - pair[0]).abs(),
    };
    let swings = chances.windows(2).map(swing).zip(1..).filter(|(swing, _)| *swing > 0.0);
    swings.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, step)| step)
}
