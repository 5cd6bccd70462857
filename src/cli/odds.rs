//! `letterlock odds`: a position a line in, red's chance and the best pick out.

use std::io::{BufRead, Write};

use super::Outcome;
use crate::bot::{Effort, Rates, odds};
use crate::game::{Board, Cell, PerTeam, Size, Team};
use crate::words::{Complaint, Words};

const RED: Team = Team::A;
const BLUE: Team = Team::B;

pub fn run(words: Words) -> Outcome {
    answer_all(words, std::io::stdin().lock(), std::io::stdout().lock())
}

fn answer_all(words: Words, input: impl BufRead, mut output: impl Write) -> Outcome {
    for (line, number) in input.split(b'\n').zip(1_u64..) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            let reply =
                answer(words, line).map_err(|cause| words.error_odds_line(number, cause))?;
            writeln!(output, "{reply}")?;
        }
    }
    Ok(())
}

fn answer(words: Words, line: &str) -> Result<String, Complaint> {
    let fields: Vec<_> = line.split('\t').map(str::trim).collect();
    let &[size, red, blue, picker, red_pick, red_steal, blue_pick, blue_steal] = &fields[..] else {
        return Err(words.error_odds_fields(fields.len()));
    };
    let side: i64 = size.parse().map_err(|_| words.error_odds_size(quoted(size)))?;
    let size = Size::try_from(side).map_err(|_| words.error_odds_size(side.to_string()))?;
    let mut board = Board::new(size, RED);
    claim(words, &mut board, red, RED)?;
    claim(words, &mut board, blue, BLUE)?;
    let picker = match picker.to_ascii_lowercase().as_str() {
        "red" => RED,
        "blue" => BLUE,
        _ => return Err(words.error_odds_picker(quoted(picker))),
    };
    let rates = PerTeam {
        a: rates(words, "red", red_pick, red_steal)?,
        b: rates(words, "blue", blue_pick, blue_steal)?,
    };
    let odds = odds(&board, picker, rates, Effort::Full);
    Ok(format!("{:.4}\t{}", odds.chance[RED], odds.best_pick.map_or("-".into(), String::from)))
}

fn claim(words: Words, board: &mut Board, names: &str, team: Team) -> Result<(), Complaint> {
    for name in names.split_whitespace().filter(|&name| name != "-") {
        let cell: Cell = name.parse().map_err(|_| words.error_odds_cell(quoted(name)))?;
        if !board.size().contains(cell) {
            return Err(words.error_odds_off_board(cell, board.size()));
        }
        if board.owner(cell).is_some() {
            return Err(words.error_odds_twice(cell));
        }
        board.set(cell, Some(team));
    }
    Ok(())
}

fn rates(words: Words, side: &str, pick: &str, steal: &str) -> Result<Rates, Complaint> {
    let parse = || Rates::new(pick.parse().ok()?, steal.parse().ok()?);
    parse().ok_or_else(|| words.error_odds_rates(side, quoted(pick), quoted(steal)))
}

fn quoted(field: &str) -> String {
    format!("\"{field:.20}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(input: &str) -> Result<String, String> {
        let mut output = Vec::new();
        answer_all(Words::english(), input.replace(',', "\t").as_bytes(), &mut output)
            .map_err(|e| e.to_string())?;
        Ok(String::from_utf8(output).unwrap())
    }

    #[test]
    fn each_position_gets_reds_chance_and_a_pick() {
        let one_hex_decides = "4,b1 b3 b4 a1 c1 d1 a3 a4,a2 c2 d2 c3 d3 c4 d4,blue,1,1,0.75,0";
        let finished = "5,a1 a2 a3 a4 a5,-,Red,0,0,1,1";
        let input = format!("\u{feff}{one_hex_decides}\r\n\n{finished}");
        assert_eq!(printed(&input).unwrap(), "0.2500\tb2\n1.0000\t-\n");
    }

    #[test]
    fn a_bad_line_is_named_with_its_fault() {
        for (line, fault) in [
            ("4,-,-,red", "found 4"),
            ("6,-,-,red,1,1,1,1", "4, 5 or 7, not 6"),
            ("big,-,-,red,1,1,1,1", "4, 5 or 7, not \"big\""),
            ("4,e1,-,red,1,1,1,1", "e1 is not on a 4×4 board"),
            ("4,é,-,red,1,1,1,1", "\"é\" is not a hex"),
            ("4,a1,a1,red,1,1,1,1", "a1 is listed twice"),
            ("4,-,-,green,1,1,1,1", "red or blue"),
            ("4,-,-,red,90,1,1,1", "red's rates"),
            ("4,-,-,red,1,1,1,NaN", "blue's rates"),
        ] {
            let message = printed(&format!("\n{line}")).unwrap_err();
            assert!(message.starts_with("line 2: ") && message.contains(fault), "{message}");
        }
    }
}
