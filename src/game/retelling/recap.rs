//! A night's games told again, move by move. What was undone is left out.

use crate::game::tournament::Tournament;
use crate::game::{Cell, Night, Outcome, PerTeam, Round, Series, Team, TeamCard, Turn};

/// One game, as the series stood after each of its moves.
pub struct Recap<'a> {
    pub source: Source,
    pub cards: PerTeam<TeamCard>,
    /// Of the game, whether or not by a chain.
    pub winner: Option<Team>,
    /// Never empty: the first is the board as it was dealt.
    states: Vec<&'a Series>,
}

/// Where in the night a game was played. Each number counts from 1 through the whole night.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Series { series: usize, game: u8 },
    Round { round: usize, board: usize },
}

/// What led to a step.
#[derive(Debug, PartialEq)]
pub enum Happening<'a> {
    Dealt,
    Picked(&'a Turn),
    /// The question is still open, and has passed to a steal or a review.
    Continued(&'a Turn),
    Settled(&'a Outcome),
    /// The host has ruled on an answer to a question that was settled.
    Overruled(&'a Outcome),
    Amended(Cell, Option<Team>),
    /// The series was shortened or ended.
    Curtailed,
}

impl<'a> Recap<'a> {
    /// Oldest first.
    pub fn of_each_game(night: &'a Night) -> Vec<Recap<'a>> {
        let mut recaps = Vec::new();
        let mut rounds = 1..;
        for place in 0..=night.played.len() {
            for tournament in night.tournaments().filter(|it| it.series.start == place) {
                for (round, number) in tournament.rounds.iter().zip(rounds.by_ref()) {
                    recaps.extend(Recap::of_each_board(tournament, round, number));
                }
            }
            let Some(history) = night.played.get(place) else { break };
            recaps.extend(history.games().into_iter().map(|states| Recap {
                source: Source::Series { series: place + 1, game: states[0].game },
                cards: history.cards.clone(),
                winner: states.last().and_then(|end| end.board.winner()),
                states,
            }));
        }
        recaps
    }

    fn of_each_board(
        tournament: &'a Tournament,
        played: &'a Round,
        round: usize,
    ) -> impl Iterator<Item = Recap<'a>> {
        played.duels.iter().zip(1..).map(move |(duel, board)| Recap {
            source: Source::Round { round, board },
            cards: tournament.teams.dressed_for(duel.now.seats),
            winner: played.winner_of(duel),
            states: duel.states(),
        })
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
        let sheet = |series: &'a Series| series.last.as_ref().map(|last| &last.turn.sheet);
        match (&after.open, &after.last, changed) {
            (None, Some(last), _)
                if serial(before) == serial(after) && sheet(before) != sheet(after) =>
            {
                Happening::Overruled(last)
            }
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
