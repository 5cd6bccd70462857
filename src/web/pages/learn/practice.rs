//! Practice Hex. Showing a position never searches, so a person's move appears at once; the page
//! then asks for the computer's reply.

use actix_web::HttpRequest;
use actix_web::web::Bytes;
use askama::Template;
use serde::{Deserialize, Serialize};

use super::stones::{self, Overlay};
use crate::bot::practice::{BLUE, Game, Move, Moves, RED, advise};
use crate::bot::{Level, Limit};
use crate::game::{Size, Team};
use crate::web::kit::address::{self, Address};
use crate::web::kit::board::{BoardDrawing, Side};
use crate::web::kit::{Result, WebError, page};
use crate::words::{Text, Words};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    size: Size,
    opponent: Opponent,
    /// Against the computer, whether the person moves second.
    second: bool,
    swap: bool,
    moves: Moves,
    hex: Option<Move>,
    #[serde(skip_serializing)]
    undo: bool,
    #[serde(skip_serializing)]
    restart: bool,
    hint: Option<Move>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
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

    fn id(self) -> &'static str {
        match self {
            Opponent::Easy => "easy",
            Opponent::Medium => "medium",
            Opponent::Hard => "hard",
            Opponent::Friend => "friend",
        }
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
    words: Words,
    game: Game,
    opponent: Opponent,
    is_second: bool,
    hint: Option<Move>,
}

pub async fn show(words: Words, request: HttpRequest) -> Result {
    let practice = Practice::read(words, request.query_string())?;
    super::page_at(&address::practice().with(&practice.fields()), practice)
}

pub async fn reply(words: Words, body: Bytes) -> Result {
    let mut practice = Practice::read(words, body)?;
    let level = practice.opponent.level().filter(|_| practice.is_computers_turn());
    let level = level.ok_or_else(|| WebError::not_now(Words::error_not_computers_turn))?;
    let reply = think(&practice.game, level).await?;
    let played = practice.game.after([reply]);
    practice.game = played.map_err(|illegal| WebError::internal(format!("{illegal:?}")))?;
    page::redirect(address::practice().with(&practice.fields()))
}

pub async fn hint(words: Words, body: Bytes) -> Result {
    let practice = Practice::read(words, body)?;
    if !practice.is_persons_turn() {
        return Err(WebError::not_now(Words::error_no_hint_now));
    }
    let hint = Some(think(&practice.game, Level::Hard).await?);
    page::redirect(address::practice().with(&Fields { hint, ..practice.fields() }))
}

/// Where `game` goes on against the computer, which is to move.
pub fn address_to_play_on(game: &Game) -> Address {
    address::practice().with(&Fields::of(game, Opponent::Hard, game.mover() == Some(RED)))
}

async fn think(game: &Game, level: Level) -> Result<Move> {
    let game = game.clone();
    let search = super::POOL.run(move || advise(&game, level, &mut rand::rng(), Limit::MOVE));
    let advice = search.await.map_err(WebError::too_many)?;
    advice.ok_or_else(|| WebError::internal("the search found no move in an open game"))
}

impl Fields {
    fn of(game: &Game, opponent: Opponent, second: bool) -> Fields {
        let (size, swap) = (game.board().size(), game.has_swap_rule());
        let moves = Moves(game.moves().to_vec());
        Fields { size, opponent, second, swap, moves, ..Fields::default() }
    }
}

impl Practice {
    fn read(words: Words, encoded: impl AsRef<[u8]>) -> Result<Practice> {
        let Fields { size, opponent, second, swap, moves, hex, undo, restart, hint } =
            page::form(encoded)?;
        let moves = moves.0.into_iter().filter(|_| !restart);
        let game = Game::new(size, swap).after(moves).map_err(WebError::malformed)?;
        let mut practice = Practice { words, game, opponent, is_second: second, hint };
        if hex.is_some() && practice.is_computers_turn() {
            return Err(WebError::not_now(Words::error_computers_turn));
        }
        practice.game = practice.game.after(hex).map_err(WebError::malformed)?;
        if let Some(undone) = practice.undone().filter(|_| undo) {
            practice.game = undone;
        }
        practice.game.clone().after(hint).map_err(WebError::malformed)?;
        Ok(practice)
    }

    fn fields(&self) -> Fields {
        Fields::of(&self.game, self.opponent, self.is_second)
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
        stones::side(self.words, self.star())
    }

    fn headline(&self) -> Text {
        let (words, side) = (self.words, stones::id(self.star()));
        let is_computer = self.computer().map(|computer| computer == self.star());
        match (self.game.mover(), is_computer) {
            (Some(_), Some(true)) => words.practice_thinking(),
            (Some(_), Some(false)) => words.practice_your_move(),
            (Some(_), None) => words.practice_to_move(side),
            (None, Some(true)) => words.practice_computer_wins(),
            (None, Some(false)) => words.practice_you_win(),
            (None, None) => words.practice_side_wins(side),
        }
    }

    fn last_move(&self) -> Option<Text> {
        let cell = self.game.newest_stone()?;
        let side = stones::id(self.game.board().owner(cell)?);
        Some(match self.game.moves().last()? {
            Move::Stone(_) => self.words.practice_played(side, cell),
            Move::Swap => self.words.practice_swapped(cell),
        })
    }

    fn drawing(&self) -> askama::Result<BoardDrawing> {
        let board = self.game.board();
        let is_playable = |cell| self.is_persons_turn() && board.owner(cell).is_none();
        let mut drawing = stones::drawing(self.words, board, is_playable);
        stones::add_class(&mut drawing, "newest", self.game.newest_stone());
        if let Some(Move::Stone(cell)) = self.hint {
            stones::add_class(&mut drawing, "vital", [cell]);
        }
        drawing.overlay = Overlay::naming_free_hexes(board).render()?;
        Ok(drawing)
    }
}
