//! A board drawn small, where many stand side by side. Its free hexes are one shared shape, so that
//! sixteen boards still make a light update.

use askama::Template;

use super::board::{BoardDrawing, Side, centre};
use crate::game::view::BoardView;
use crate::game::{Label, PerTeam, Size, Team};
use crate::words::Words;

#[derive(Template)]
#[template(path = "thumbnail.html")]
pub struct Thumbnail<'a> {
    words: Words,
    drawing: BoardDrawing,
    view: &'a BoardView,
    /// What a staked hex shows.
    label: Option<&'a Label>,
}

impl<'a> Thumbnail<'a> {
    pub fn new(words: Words, view: &'a BoardView, label: Option<&'a Label>) -> Thumbnail<'a> {
        let sides = PerTeam::from_fn(|seat| Side::of(&view.cards[seat]));
        Thumbnail {
            words,
            drawing: BoardDrawing::new(words, view.series.board, sides),
            view,
            label,
        }
    }

    fn claimed_by(&self, seat: &Team) -> Vec<(i32, i32)> {
        let board = self.drawing.board;
        board.size().cells().filter(|&cell| board.owner(cell) == Some(*seat)).map(centre).collect()
    }

    fn staked(&self) -> Option<((i32, i32), &Label)> {
        self.view.staked.map(centre).zip(self.label)
    }

    fn just_taken(&self) -> Option<(i32, i32)> {
        self.view.last.as_ref().filter(|last| last.taker.is_some()).map(|it| centre(it.turn.cell))
    }
}

/// Every hex of a board, as one path.
pub fn grid(size: &Size) -> String {
    let hex = |(x, y): (i32, i32)| format!("M{x} {}l47 27v54l-47 27-47-27v-54z", y - 54);
    size.cells().map(centre).map(hex).collect()
}
