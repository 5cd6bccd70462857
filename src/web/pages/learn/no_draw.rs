//! Why there is no draw: a full board, a prediction, and the walk along its coastline.

use actix_web::HttpRequest;
use askama::Template;
use serde::Deserialize;

use super::stones::{self, Overlay};
use crate::bot::practice::{BLUE, Colouring, RED};
use crate::game::board::coastline::{Bank, Coastline, Step};
use crate::game::{Cell, Size, Team};
use crate::web::kit::Result;
use crate::web::kit::board::{BoardDrawing, Side, point_at};
use crate::web::kit::{WebError, page};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    board: Option<Colouring>,
    steps: usize,
    guess: Option<Guess>,
    /// A hex to change the colour of.
    hex: Option<Cell>,
    shuffle: Option<Size>,
    predict: Option<Guess>,
    walk: Option<Walk>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Guess {
    Red,
    Blue,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Walk {
    Back,
    Step,
    /// A step after which the page asks for another.
    Play,
    Pause,
    Finish,
}

#[derive(Template)]
#[template(path = "learn/no-draw.html")]
struct NoDraw {
    pub words: crate::words::Words,
    colouring: Colouring,
    coastline: Coastline,
    steps: usize,
    guess: Option<Team>,
    wants_more: bool,
}

pub async fn show(request: HttpRequest) -> Result {
    let mut fields: Fields = page::form(request.query_string())?;
    let colouring = match (fields.board.filter(|_| fields.shuffle.is_none()), fields.hex) {
        (Some(board), None) => board,
        (Some(board), Some(cell)) => {
            board.flipped(cell).map_err(|why| WebError::malformed(why.to_string()))?
        }
        (None, _) => Colouring::shuffled(fields.shuffle.unwrap_or_default(), &mut rand::rng()),
    };
    if Some(colouring) != fields.board || fields.shuffle.is_some() {
        fields = Fields::default();
    }
    let coastline = colouring.board().coastline();
    let coastline = coastline.ok_or_else(|| WebError::internal("a full board had no coastline"))?;

    let length = coastline.steps.len();
    let walk = fields.predict.map(|_| Walk::Play).or(fields.walk);
    let steps = match (walk, fields.steps.min(length)) {
        (None | Some(Walk::Pause), steps) => steps,
        (Some(Walk::Back), steps) => steps.saturating_sub(1),
        (Some(Walk::Step), steps) => length.min(steps + 1),
        (Some(Walk::Play), steps) => steps % length + 1,
        (Some(Walk::Finish), _) => length,
    };
    let guess = fields.predict.or(fields.guess).map(|guess| match guess {
        Guess::Red => RED,
        Guess::Blue => BLUE,
    });
    page::html(NoDraw {
        words: crate::words::Words::english(),
        colouring,
        coastline,
        steps,
        guess,
        wants_more: walk == Some(Walk::Play),
    })
}

impl NoDraw {
    fn size(&self) -> Size {
        self.colouring.board().size()
    }

    fn is_finished(&self) -> bool {
        self.steps == self.coastline.steps.len()
    }

    fn is_playing(&self) -> bool {
        self.wants_more && !self.is_finished()
    }

    fn winner(&self) -> Side {
        stones::side(self.coastline.winner)
    }

    fn guessed(&self) -> Option<Side> {
        self.guess.map(stones::side)
    }

    fn last_step(&self) -> Option<&Step> {
        self.coastline.steps[..self.steps].last()
    }

    fn banks(&self) -> Option<(String, String)> {
        let name = |bank| match bank {
            Bank::Hex(cell) => cell.to_string(),
            Bank::TopShore => "the top shore".to_owned(),
            Bank::BottomShore => "the bottom shore".to_owned(),
            Bank::LeftShore => "the left shore".to_owned(),
            Bank::RightShore => "the right shore".to_owned(),
        };
        self.last_step().map(|step| (name(step.down_bank), name(step.across_bank)))
    }

    fn drawing(&self) -> askama::Result<BoardDrawing> {
        let mut drawing = stones::drawing(self.colouring.board(), |_| true);
        let mut walk = self.corners();
        if self.is_finished() {
            drawing.winning_chain.clone_from(&self.coastline.chain);
            let others = self.size().cells().filter(|cell| !self.coastline.chain.contains(cell));
            stones::add_class(&mut drawing, "faded", others);
        } else {
            drawing.winning_chain.clear();
            walk.truncate(self.steps + 1);
        }
        drawing.overlay = Overlay { walk, ..Overlay::default() }.render()?;
        Ok(drawing)
    }

    /// Where the walk is after each step. The drawing's shores meet halfway along an edge of the
    /// corner hex, so the way out is moved there.
    fn corners(&self) -> Vec<(i32, i32)> {
        let steps = &self.coastline.steps;
        let mut corners: Vec<_> =
            steps.iter().map(|step| point_at(step.from.row, step.from.column)).collect();
        if let [.., Step { down_bank: Bank::TopShore | Bank::BottomShore, .. }, _] = steps[..] {
            corners.pop();
        }
        let last = f64::from(self.size().side() - 1);
        corners.extend([0.5, 0.95].map(|beyond| match self.coastline.winner {
            RED => point_at(last + beyond, -beyond),
            BLUE => point_at(-beyond, last + beyond),
        }));
        corners
    }
}
