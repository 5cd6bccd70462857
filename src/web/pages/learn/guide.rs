//! The strategy guide. The address holds what has been tried on one of its boards.

use actix_web::HttpRequest;
use askama::Template;
use serde::Deserialize;

use super::practice::address_to_play_on;
use super::stones::{self, Overlay};
use crate::bot::fairness;
use crate::bot::practice::Move;
use crate::bot::practice::lessons::{self, Answer, BadTry, Bridges, Puzzle};
use crate::bot::practice::weak_letter::{Endgame, LetteredHex, Prospect};
use crate::game::Cell;
use crate::web::kit::address::{self, Address};
use crate::web::kit::board::BoardDrawing;
use crate::web::kit::{Result, WebError, page};
use crate::words::Words;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    lesson: Option<Lesson>,
    /// The attacks on the bridges so far.
    attack: Vec<Cell>,
    hex: Option<Cell>,
    restart: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Lesson {
    Bridge,
    Block,
    Centre,
    Letter,
}

#[derive(Template)]
#[template(path = "learn/guide.html")]
struct Guide {
    words: Words,
    bridge: BridgeLesson,
    block: PuzzleLesson,
    centre: PuzzleLesson,
    letter: LetterLesson,
    fairness: Vec<fairness::Row>,
}

pub async fn show(words: Words, request: HttpRequest) -> Result {
    let Fields { lesson, attack, hex, restart } = page::form(request.query_string())?;
    let tried = |on| hex.filter(|_| lesson == Some(on));
    let attacks = attack.into_iter().chain(tried(Lesson::Bridge)).filter(|_| !restart);
    page::html(Guide {
        words,
        bridge: BridgeLesson::new(words, attacks)?,
        block: PuzzleLesson::new(words, "block", &lessons::BLOCK, tried(Lesson::Block))?,
        centre: PuzzleLesson::new(words, "centre", &lessons::CENTRE, tried(Lesson::Centre))?,
        letter: LetterLesson::new(words, tried(Lesson::Letter))?,
        fairness: fairness::table(),
    })
}

fn percent(chance: &f64) -> u8 {
    (100.0 * chance).round_ties_even() as u8
}

struct BridgeLesson {
    drawing: BoardDrawing,
    answers: Vec<Answer>,
}

impl BridgeLesson {
    fn new(words: Words, attacks: impl Iterator<Item = Cell>) -> Result<BridgeLesson> {
        let mut bridges = Bridges::default();
        let answers = attacks.map(|cell| bridges.attack(cell).map_err(WebError::malformed));
        let answers: Vec<Answer> = answers.collect::<Result<_>>()?;
        let board = &bridges.board;
        let mut drawing = stones::drawing(words, board, |cell| {
            board.winner().is_none() && board.owner(cell).is_none()
        });
        stones::add_class(&mut drawing, "newest", answers.last().map(|answer| answer.reply));
        drawing.id_suffix = "-bridge".to_owned();
        drawing.overlay =
            Overlay { links: bridges.open_links(), ..Overlay::naming_free_hexes(board) }
                .render()?;
        Ok(BridgeLesson { drawing, answers })
    }
}

struct PuzzleLesson {
    drawing: BoardDrawing,
    attempt: Option<Attempt>,
}

struct Attempt {
    cell: Cell,
    wins: bool,
    play_on: Address,
}

impl PuzzleLesson {
    /// Each try replaces the one before.
    fn new(words: Words, id: &str, puzzle: &Puzzle, tried: Option<Cell>) -> Result<PuzzleLesson> {
        let game = puzzle.game().after(tried.map(Move::Stone)).map_err(WebError::malformed)?;
        let mut drawing =
            stones::drawing(words, game.board(), |cell| game.board().owner(cell).is_none());
        stones::add_class(&mut drawing, "newest", tried);
        if tried.is_some() {
            let winners = game.board().free_cells().filter(|&cell| puzzle.is_won_by(cell));
            stones::add_class(&mut drawing, "winning", winners);
        }
        drawing.id_suffix = format!("-{id}");
        drawing.overlay = Overlay::naming_free_hexes(game.board()).render()?;
        let attempt = tried.map(|cell| Attempt {
            cell,
            wins: puzzle.is_won_by(cell),
            play_on: address_to_play_on(&game),
        });
        Ok(PuzzleLesson { drawing, attempt })
    }
}

struct LetterLesson {
    drawing: BoardDrawing,
    hexes: Vec<LetteredHex>,
    pick: Option<Pick>,
}

struct Pick {
    letter: char,
    is_best: bool,
    prospect: Prospect,
}

impl LetterLesson {
    fn new(words: Words, tried: Option<Cell>) -> Result<LetterLesson> {
        let endgame = Endgame::default();
        let lettered = |cell| endgame.hexes.iter().find(|hex| hex.cell == cell);
        let pick = |cell| -> Result<Pick> {
            let hex = lettered(cell).ok_or_else(|| WebError::malformed(BadTry::NotFree(cell)))?;
            let prospect = endgame.prospect(hex);
            let is_best =
                endgame.hexes.iter().all(|other| endgame.prospect(other).game <= prospect.game);
            Ok(Pick { letter: hex.letter, is_best, prospect })
        };
        let pick = tried.map(pick).transpose()?;
        let mut drawing = stones::drawing(words, &endgame.board, |cell| lettered(cell).is_some());
        for hex in &mut drawing.hexes {
            hex.label.extend(lettered(hex.cell).map(|hex| hex.letter));
        }
        stones::add_class(&mut drawing, "open", tried);
        drawing.id_suffix = "-letter".to_owned();
        Ok(LetterLesson { drawing, hexes: endgame.hexes, pick })
    }
}
