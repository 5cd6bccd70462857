//! Why there is no draw: a full board, a prediction, and the walk along its coastline.

use actix_web::HttpRequest;
use askama::Template;
use serde::{Deserialize, Serialize};

use super::stones::{self, Overlay};
use crate::bot::practice::{BLUE, Colouring, RED};
use crate::game::board::coastline::{Bank, Coastline, Step};
use crate::game::{Cell, Size, Team};
use crate::web::kit::board::{BoardDrawing, Side, point_at};
use crate::web::kit::{Result, WebError, address, page};
use crate::words::{Text, Words};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    /// A [`Colouring`].
    board: Option<String>,
    steps: usize,
    guess: Option<Guess>,
    /// A hex to change the colour of.
    hex: Option<Cell>,
    shuffle: Option<Size>,
    predict: Option<Guess>,
    walk: Option<Walk>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Guess {
    Red,
    Blue,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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
    words: Words,
    colouring: Colouring,
    coastline: Coastline,
    steps: usize,
    guess: Option<Team>,
    wants_more: bool,
}

pub async fn show(words: Words, request: HttpRequest) -> Result {
    let mut fields: Fields = page::form(request.query_string())?;
    let given = fields.board.as_deref().map(str::parse::<Colouring>).transpose();
    let given = given.map_err(WebError::malformed)?;
    let colouring = match (given.filter(|_| fields.shuffle.is_none()), fields.hex) {
        (Some(board), None) => board,
        (Some(board), Some(cell)) => board.flipped(cell).map_err(WebError::malformed)?,
        (None, _) => Colouring::shuffled(fields.shuffle.unwrap_or_default(), &mut rand::rng()),
    };
    if Some(colouring) != given || fields.shuffle.is_some() {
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
    let guess = fields.predict.or(fields.guess);
    let position = Fields { board: Some(colouring.to_string()), steps, guess, ..Fields::default() };
    let guess = guess.map(|guess| match guess {
        Guess::Red => RED,
        Guess::Blue => BLUE,
    });
    let wants_more = walk == Some(Walk::Play);
    let shown = NoDraw { words, colouring, coastline, steps, guess, wants_more };
    // Safari limits how often the address may change, so an animation's frames are left out.
    if shown.is_playing() {
        page::html(shown)
    } else {
        super::page_at(&address::no_draw().with(&position), shown)
    }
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
        stones::side(self.words, self.coastline.winner)
    }

    fn guessed(&self) -> Option<&'static str> {
        self.guess.map(stones::id)
    }

    fn last_step(&self) -> Option<&Step> {
        self.coastline.steps[..self.steps].last()
    }

    fn banks(&self) -> Option<(Text, Text)> {
        let name = |bank| match bank {
            Bank::Hex(cell) => cell.to_string().into(),
            Bank::TopShore => self.words.walk_top_shore(),
            Bank::BottomShore => self.words.walk_bottom_shore(),
            Bank::LeftShore => self.words.walk_left_shore(),
            Bank::RightShore => self.words.walk_right_shore(),
        };
        self.last_step().map(|step| (name(step.down_bank), name(step.across_bank)))
    }

    fn drawing(&self) -> askama::Result<BoardDrawing> {
        let mut drawing = stones::drawing(self.words, self.colouring.board(), |_| true);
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
