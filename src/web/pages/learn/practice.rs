//! Practice Hex. Showing a position never searches, so a person's move appears at once; the page
//! then asks for the computer's reply.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use askama::Template;
use serde::Deserialize;

use super::stones::{self, Overlay};
use crate::bot::practice::{BLUE, Game, Move, Moves, RED, advise};
use crate::bot::{Level, Limit};
use crate::game::{Size, Team};
use crate::web::kit::Result;
use crate::web::kit::board::{BoardDrawing, Side};
use crate::web::kit::{WebError, page};

pub const PATH: &str = "/learn/practice";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    size: Size,
    opponent: Opponent,
    /// Against the computer, whether the person moves second.
    second: bool,
    swap: bool,
    moves: Moves,
    hex: Option<Move>,
    undo: bool,
    restart: bool,
    hint: Option<Move>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Opponent {
    Easy,
    Medium,
    #[default]
    Hard,
    Friend,
}

impl Opponent {
    const ALL: [Opponent; 4] = [Opponent::Easy, Opponent::Medium, Opponent::Hard, Opponent::Friend];

    fn name(self) -> &'static str {
        match self {
            Opponent::Easy => "Easy",
            Opponent::Medium => "Medium",
            Opponent::Hard => "Hard",
            Opponent::Friend => "Friend",
        }
    }

    fn id(self) -> String {
        self.name().to_lowercase()
    }

    fn level(self) -> Option<Level> {
        match self {
            Opponent::Easy => Some(Level::Easy),
            Opponent::Medium => Some(Level::Medium),
            Opponent::Hard => Some(Level::Hard),
            Opponent::Friend => None,
        }
    }
}

#[derive(Template)]
#[template(path = "learn/practice.html")]
struct Practice {
    pub words: crate::words::Words,
    game: Game,
    opponent: Opponent,
    is_second: bool,
    hint: Option<Move>,
}

pub async fn show(request: HttpRequest) -> Result {
    page::html(Practice::read(request.query_string())?)
}

pub async fn reply(body: Bytes) -> Result {
    let mut practice = Practice::read(body)?;
    let level = practice.opponent.level().filter(|_| practice.is_computers_turn());
    let level = level.ok_or_else(|| not_now("It is not the computer's turn."))?;
    let reply = think(&practice.game, level).await?;
    practice.game = practice.game.after([reply]).map_err(WebError::internal)?;
    page::redirect(practice.address())
}

pub async fn hint(body: Bytes) -> Result {
    let practice = Practice::read(body)?;
    if !practice.is_persons_turn() {
        return Err(not_now("There is a hint only when it is your turn."));
    }
    let hint = think(&practice.game, Level::Hard).await?;
    page::redirect(format!("{}&hint={hint}", practice.address()))
}

/// Where `game` goes on against the computer, which is to move.
pub fn address_to_play_on(game: &Game) -> String {
    let is_second = game.mover() == Some(RED);
    Practice {
        words: crate::words::Words::english(),
        game: game.clone(),
        opponent: Opponent::Hard,
        is_second,
        hint: None,
    }
    .address()
}

async fn think(game: &Game, level: Level) -> Result<Move> {
    let game = game.clone();
    let search = super::POOL.run(move || advise(&game, level, &mut rand::rng(), Limit::MOVE));
    let advice = search.await.map_err(|busy| WebError::new(StatusCode::TOO_MANY_REQUESTS, busy))?;
    advice.ok_or_else(|| WebError::internal("the search found no move in an open game"))
}

fn not_now(message: &str) -> WebError {
    WebError::new(StatusCode::CONFLICT, message.to_owned())
}

impl Practice {
    fn read(encoded: impl AsRef<[u8]>) -> Result<Practice> {
        let Fields { size, opponent, second, swap, moves, hex, undo, restart, hint } =
            page::form(encoded)?;
        let moves = moves.0.into_iter().filter(|_| !restart);
        let game = Game::new(size, swap)
            .after(moves)
            .map_err(|why| WebError::malformed(why.to_string()))?;
        let mut practice = Practice {
            words: crate::words::Words::english(),
            game,
            opponent,
            is_second: second,
            hint,
        };
        if hex.is_some() && practice.is_computers_turn() {
            return Err(not_now("It is the computer's turn."));
        }
        practice.game =
            practice.game.after(hex).map_err(|why| WebError::malformed(why.to_string()))?;
        if let Some(undone) = practice.undone().filter(|_| undo) {
            practice.game = undone;
        }
        practice.game.clone().after(hint).map_err(|why| WebError::malformed(why.to_string()))?;
        Ok(practice)
    }

    fn fields(&self) -> [(&'static str, String); 5] {
        [
            ("size", self.game.board().size().side().to_string()),
            ("opponent", self.opponent.id()),
            ("second", self.is_second.to_string()),
            ("swap", self.game.has_swap_rule().to_string()),
            ("moves", self.game.notation()),
        ]
    }

    /// No field's value needs escaping.
    fn address(&self) -> String {
        format!("{PATH}?{}", self.fields().map(|(name, value)| format!("{name}={value}")).join("&"))
    }

    fn computer(&self) -> Option<Team> {
        self.opponent.level().map(|_| if self.is_second { RED } else { BLUE })
    }

    fn is_computers_turn(&self) -> bool {
        self.game.mover().is_some_and(|mover| Some(mover) == self.computer())
    }

    fn is_persons_turn(&self) -> bool {
        self.game.mover().is_some() && !self.is_computers_turn()
    }

    fn undone(&self) -> Option<Game> {
        self.game.undone(self.computer())
    }

    /// The side that is to move, or has won.
    fn star(&self) -> Team {
        self.game.mover().or(self.game.board().winner()).unwrap_or(RED)
    }

    fn side(&self) -> Side {
        stones::side(self.star())
    }

    fn headline(&self) -> String {
        let is_computer = self.computer().map(|computer| computer == self.star());
        match (self.game.mover(), is_computer) {
            (Some(_), Some(true)) => "The computer is thinking".to_owned(),
            (Some(_), Some(false)) => "Your move".to_owned(),
            (Some(_), None) => format!("{} to move", self.side().name),
            (None, Some(true)) => "The computer wins".to_owned(),
            (None, Some(false)) => "You win!".to_owned(),
            (None, None) => format!("{} wins!", self.side().name),
        }
    }

    fn last_move(&self) -> Option<String> {
        let cell = self.game.newest_stone()?;
        let name = stones::side(self.game.board().owner(cell)?).name;
        Some(match self.game.moves().last()? {
            Move::Stone(_) => format!("{name} played {cell}."),
            Move::Swap => format!("{name} swapped, and has the opening stone at {cell}."),
        })
    }

    fn drawing(&self) -> askama::Result<BoardDrawing> {
        let board = self.game.board();
        let mut drawing =
            stones::drawing(board, |cell| self.is_persons_turn() && board.owner(cell).is_none());
        stones::add_class(&mut drawing, "newest", self.game.newest_stone());
        if let Some(Move::Stone(cell)) = self.hint {
            stones::add_class(&mut drawing, "vital", [cell]);
        }
        drawing.overlay = Overlay::naming_free_hexes(board).render()?;
        Ok(drawing)
    }
}
