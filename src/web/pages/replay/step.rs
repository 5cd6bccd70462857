//! One step of a replay: the board, and what had just happened.

use askama::Template;

use crate::game::recap::{Happening, Recap};
use crate::game::view::hexes;
use crate::game::{Cell, PerTeam, Series, Stage, Team};
use crate::web::kit::badge;
use crate::web::kit::board::{BoardDrawing, Side};
use crate::words::{Html, Words};

#[derive(Template)]
#[template(path = "replay/step.html")]
pub struct Step<'a> {
    pub words: Words,
    pub recap: &'a Recap<'a>,
    pub number: usize,
}

impl Step<'_> {
    fn state(&self) -> &Series {
        self.recap.state(self.number)
    }

    fn badge(&self, team: &Team) -> Html {
        badge(&self.recap.cards[*team])
    }

    /// A round's free hexes have no label.
    fn hex(&self, cell: &Cell) -> String {
        let label = self.state().label(*cell).as_str();
        if label.is_empty() { cell.to_string() } else { label.to_owned() }
    }

    fn board(&self) -> BoardDrawing {
        let state = self.state();
        let sides = PerTeam::from_fn(|team| Side::of(&self.recap.cards[team]));
        let marked = match self.recap.happening(self.number) {
            Happening::Dealt | Happening::Curtailed => None,
            Happening::Picked(turn) | Happening::Continued(turn) => Some((turn.cell, "open")),
            Happening::Settled(outcome) | Happening::Overruled(outcome) => {
                Some((outcome.turn.cell, "selected"))
            }
            Happening::Amended(cell, _) => Some((cell, "selected")),
        };
        let mut drawing = BoardDrawing::new(self.words, state.board, sides);
        for (hex, known) in drawing.hexes.iter_mut().zip(hexes(state)) {
            hex.repeat = known.repeat.filter(|_| !known.label.as_str().is_empty());
            hex.label = known.label.to_string();
            hex.classes
                .extend(marked.filter(|(cell, _)| *cell == hex.cell).map(|(_, class)| class));
        }
        drawing
    }
}
