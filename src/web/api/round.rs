//! A round in which all tables play at once, as JSON.

use serde::Serialize;

use crate::game::view::{BoardView, RoundView};
use crate::game::{Cell, Label, PerTeam, Team, TeamId};

#[derive(Serialize)]
pub struct Round<'a> {
    number: usize,
    letter: Option<&'a Label>,
    category: &'a str,
    bye: Option<TeamId>,
    boards: Vec<Board<'a>>,
    answered: &'a [TeamId],
    right: &'a [TeamId],
}

#[derive(Serialize)]
struct Board<'a> {
    seats: PerTeam<TeamId>,
    turn: Team,
    top_to_bottom: Team,
    staked: Option<Cell>,
    winner: Option<Team>,
    cells: Vec<Hex<'a>>,
}

#[derive(Serialize)]
struct Hex<'a> {
    cell: Cell,
    letter: Option<&'a Label>,
    owner: Option<Team>,
}

impl<'a> Round<'a> {
    pub fn of(round: &'a RoundView) -> Round<'a> {
        let board = |view: &'a BoardView| {
            let board = view.series.board;
            let hex = |cell| {
                let letter = Some(round.label_on(view, cell)).filter(|it| !it.as_str().is_empty());
                Hex { cell, letter, owner: board.owner(cell) }
            };
            Board {
                seats: view.series.seats,
                turn: view.series.picker,
                top_to_bottom: board.top_to_bottom(),
                staked: view.staked,
                winner: view.winner,
                cells: board.size().cells().map(hex).collect(),
            }
        };
        Round {
            number: round.number,
            letter: round.label.as_ref(),
            category: &round.category,
            bye: round.bye,
            boards: round.boards.iter().map(board).collect(),
            answered: &round.answered,
            right: &round.knew,
        }
    }
}
