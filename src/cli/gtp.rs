//! `letterlock gtp`: the Hex player over the Go Text Protocol, as HexGui speaks it.

use std::io::{BufRead, Write};

use rand::rngs::SmallRng;

use super::Outcome;
use crate::bot::{Level, Limit, choose_move};
use crate::game::{Board, Cell, Size, Team};

const BLACK: Team = Team::A;
const WHITE: Team = Team::B;
const COMMANDS: [&str; 14] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "hexgui-analyze_commands",
    "known_command",
    "list_commands",
    "name",
    "play",
    "protocol_version",
    "quit",
    "showboard",
    "undo",
    "version",
];

type Reply = Result<String, String>;

pub fn run() -> Outcome {
    serve(std::io::stdin().lock(), std::io::stdout())
}

pub(super) fn serve(input: impl BufRead, output: impl Write) -> Outcome {
    Engine::new(Limit::MOVE, rand::make_rng()).converse(input, output)
}

struct Engine {
    board: Board,
    /// The board before each move, for `undo`.
    earlier: Vec<Board>,
    limit: Limit,
    rng: SmallRng,
}

impl Engine {
    fn new(limit: Limit, rng: SmallRng) -> Engine {
        Engine { board: Board::new(Size::Seven, BLACK), earlier: Vec::new(), limit, rng }
    }

    fn converse(&mut self, input: impl BufRead, mut output: impl Write) -> Outcome {
        for line in input.split(b'\n') {
            let mut line = String::from_utf8_lossy(&line?).to_ascii_lowercase();
            line.retain(|character| character == '\t' || !character.is_control());
            let uncommented = line.split('#').next().unwrap_or_default();
            let words: Vec<_> = uncommented.split_whitespace().collect();
            let (id, words) = match &words[..] {
                [] => continue,
                [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
                all => ("", all),
            };
            match self.reply(words) {
                Ok(text) => write!(output, "={id} {text}\n\n")?,
                Err(text) => write!(output, "?{id} {text}\n\n")?,
            }
            output.flush()?;
            if words == ["quit"] {
                break;
            }
        }
        Ok(())
    }

    fn reply(&mut self, words: &[&str]) -> Reply {
        match *words {
            ["protocol_version"] => Ok("2".into()),
            ["name"] => Ok("LetterLock".into()),
            ["version"] => Ok(env!("CARGO_PKG_VERSION").into()),
            ["list_commands"] => Ok(COMMANDS.join("\n")),
            ["known_command", name] => Ok(COMMANDS.contains(&name).to_string()),
            ["quit" | "hexgui-analyze_commands"] => Ok(String::new()),
            ["boardsize", side] => self.clear(size(side, side)?),
            ["boardsize", width, height] => self.clear(size(width, height)?),
            ["clear_board"] => self.clear(self.board.size()),
            ["play", colour, action] => self.play(team(colour)?, action),
            ["genmove", colour] => self.generate(team(colour)?),
            ["undo"] => {
                self.board = self.earlier.pop().ok_or("cannot undo")?;
                Ok(String::new())
            }
            ["showboard"] => Ok(diagram(&self.board)),
            ["final_score"] => match self.board.winner() {
                Some(BLACK) => Ok("B+".into()),
                Some(WHITE) => Ok("W+".into()),
                None => Err("cannot score: the game is undecided".into()),
            },
            [name, ..] if COMMANDS.contains(&name) => {
                Err(format!("syntax error: wrong number of arguments for {name}"))
            }
            _ => Err("unknown command".into()),
        }
    }

    fn clear(&mut self, size: Size) -> Reply {
        self.board = Board::new(size, BLACK);
        self.earlier.clear();
        Ok(String::new())
    }

    fn play(&mut self, team: Team, action: &str) -> Reply {
        let after = match action {
            // Swapping sides changes who plays which colour, and no stone.
            "resign" | "swap-sides" => self.board,
            "swap-pieces" => swap_pieces(&self.board, team)
                .ok_or("illegal move: only a lone stone of the other colour can be swapped")?,
            name => place(self.board, cell(name)?, team)?,
        };
        self.earlier.push(std::mem::replace(&mut self.board, after));
        Ok(String::new())
    }

    fn generate(&mut self, team: Team) -> Reply {
        let choice = choose_move(&self.board, team, Level::Hard, &mut self.rng, self.limit);
        let action = choice.map_or("resign".into(), String::from);
        self.play(team, &action)?;
        Ok(action)
    }
}

fn size(width: &str, height: &str) -> Result<Size, String> {
    let side = width.parse::<i64>().ok().filter(|_| width == height);
    side.and_then(|side| Size::try_from(side).ok())
        .ok_or_else(|| "unacceptable size: a board is 4, 5 or 7 each way".into())
}

fn team(colour: &str) -> Result<Team, String> {
    match colour {
        "b" | "black" => Ok(BLACK),
        "w" | "white" => Ok(WHITE),
        _ => Err(format!("syntax error: \"{colour:.20}\" is neither black nor white")),
    }
}

fn cell(name: &str) -> Result<Cell, String> {
    name.parse()
        .map_err(|_| format!("\"{name:.20}\" is not a hex: give a column and a row, such as c3"))
}

fn place(mut board: Board, cell: Cell, team: Team) -> Result<Board, String> {
    if !board.size().contains(cell) {
        return Err(format!("illegal move: {cell} is off the board"));
    }
    if board.owner(cell).is_some() {
        return Err(format!("illegal move: {cell} is taken"));
    }
    board.set(cell, Some(team));
    Ok(board)
}

/// The opening stone becomes `team`'s, mirrored so that it is as useful in the other direction.
fn swap_pieces(board: &Board, team: Team) -> Option<Board> {
    let mut stones = board.size().cells().filter(|&cell| board.owner(cell).is_some());
    let stone = stones.next().filter(|&cell| board.owner(cell) != Some(team))?;
    let mut swapped = Board::new(board.size(), BLACK);
    swapped.set(Cell::new(stone.column(), stone.row())?, Some(team));
    stones.next().is_none().then_some(swapped)
}

fn diagram(board: &Board) -> String {
    let mut text = String::from("\n ");
    text.extend((b'a'..).take(board.size().side().into()).flat_map(|name| [' ', name.into()]));
    for cell in board.size().cells() {
        if cell.column() == 0 {
            text += &format!("\n{}{}", " ".repeat(cell.row().into()), cell.row() + 1);
        }
        text += match board.owner(cell) {
            Some(BLACK) => " B",
            Some(WHITE) => " W",
            None => " .",
        };
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;

    use super::*;

    fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
        let mut output = Vec::new();
        let mut engine = Engine::new(Limit::Playouts(20), SmallRng::seed_from_u64(0));
        engine.converse(script.as_ref(), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        output.split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
    }

    fn expect(conversation: &[(&str, &str)]) {
        let (commands, expected): (Vec<_>, Vec<_>) = conversation.iter().copied().unzip();
        assert_eq!(replies(commands.join("\n")), expected);
    }

    #[test]
    fn a_game_is_played_scored_and_taken_back() {
        expect(&[
            ("boardsize 4 4", "="),
            ("play black a1", "="),
            ("play B A2", "="),
            ("7 play b a4 # the far side", "=7"),
            ("genmove black", "= a3"),
            ("final_score", "= B+"),
            ("genmove white", "= resign"),
            ("undo", "="),
            ("undo", "="),
            ("final_score", "? cannot score: the game is undecided"),
            ("clear_board", "="),
            ("undo", "? cannot undo"),
        ]);
    }

    #[test]
    fn a_swap_mirrors_the_stone_and_a_refused_command_changes_nothing() {
        expect(&[
            ("boardsize 4", "="),
            ("play b c1", "="),
            ("play w swap-pieces", "="),
            ("play b a3", "? illegal move: a3 is taken"),
            ("play b e1", "? illegal move: e1 is off the board"),
            ("play red a1", "? syntax error: \"red\" is neither black nor white"),
            ("play b zz", "? \"zz\" is not a hex: give a column and a row, such as c3"),
            ("play b", "? syntax error: wrong number of arguments for play"),
            ("boardsize 4 5", "? unacceptable size: a board is 4, 5 or 7 each way"),
            ("3 dance", "?3 unknown command"),
            ("showboard", "= \n  a b c d\n1 . . . .\n 2 . . . .\n  3 W . . .\n   4 . . . ."),
        ]);
    }

    #[test]
    fn blank_lines_get_no_reply_and_quit_ends_the_conversation() {
        assert_eq!(replies("\r\n# hello\nknown_command\tundo\r\nquit\nname"), ["= true", "="]);
    }

    fn word() -> impl Strategy<Value = Vec<u8>> {
        let words = ["b", "w", "a1", "g7", "4", "7", "-1", "swap-pieces", "resign"];
        let likely = prop::sample::select(words.to_vec()).prop_map(Vec::from);
        prop_oneof![4 => likely, 1 => prop::collection::vec(11..=u8::MAX, 0..6)]
    }

    proptest! {
        #![proptest_config(crate::seeded(100))]

        #[test]
        fn any_arguments_get_exactly_one_reply(
            commands in prop::collection::vec((prop::sample::select(&COMMANDS[..]), prop::collection::vec(word(), 0..3)), 0..40),
        ) {
            let lines: Vec<_> = commands
                .iter()
                .filter(|(name, _)| *name != "quit")
                .map(|(name, words)| [name.as_bytes(), &words.join(&b' ')].join(&b' '))
                .collect();
            let replies = replies(lines.join(&b'\n'));
            prop_assert_eq!(replies.len(), lines.len());
            prop_assert!(replies.iter().all(|reply| reply.starts_with(['=', '?'])));
        }
    }
}
