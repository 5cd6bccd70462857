//! The board drawn with red and blue stones, and what these pages draw over it.

use askama::Template;

use crate::bot::practice::RED;
use crate::game::{Board, Cell, PerTeam, Team};
use crate::web::kit::board::{BoardDrawing, Control, Side, centre, points};
use crate::words::Words;

/// What forms and messages call a side.
pub fn id(team: Team) -> &'static str {
    if team == RED { "red" } else { "blue" }
}

pub fn side(words: Words, team: Team) -> Side {
    let colour = if team == RED { "coral" } else { "blue" };
    Side { colour, name: words.stone_name(id(team)).into() }
}

/// Every hex is a button, so that the focus stays put when a stone lands on it.
pub fn drawing(words: Words, board: &Board, is_playable: impl Fn(Cell) -> bool) -> BoardDrawing {
    let mut drawing = BoardDrawing::new(words, *board, PerTeam::from_fn(|team| side(words, team)));
    drawing.shape_prefix = "stone-";
    for hex in &mut drawing.hexes {
        hex.control = if is_playable(hex.cell) { Control::Submits } else { Control::Rests };
    }
    drawing
}

pub fn add_class(
    drawing: &mut BoardDrawing,
    class: &'static str,
    cells: impl IntoIterator<Item = Cell>,
) {
    let cells: Vec<Cell> = cells.into_iter().collect();
    for hex in drawing.hexes.iter_mut().filter(|hex| cells.contains(&hex.cell)) {
        hex.classes.push(class);
    }
}

#[derive(Default, Template)]
#[template(path = "learn/overlay.html")]
pub struct Overlay {
    /// Hexes that show their names.
    pub named: Vec<Cell>,
    /// The two ways across each bridge.
    pub links: Vec<[Cell; 2]>,
    /// The corners that the coastline walk has reached.
    pub walk: Vec<(i32, i32)>,
}

impl Overlay {
    pub fn naming_free_hexes(board: &Board) -> Overlay {
        Overlay { named: board.free_cells().collect(), ..Overlay::default() }
    }

    fn through(&self, cells: &[Cell]) -> String {
        points(cells.iter().copied().map(centre))
    }

    fn named_places(&self) -> Vec<(Cell, String)> {
        self.named.iter().map(|&cell| (cell, self.through(&[cell]))).collect()
    }

    fn walked(&self) -> String {
        points(self.walk.iter().copied())
    }
}
