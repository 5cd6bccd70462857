//! `letterlock replay`: reads saved games.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::game::view::{HexView, ScreenView};
use crate::game::{Entry, Night, Phase, SavedGame, Team};
use crate::words::{Complaint, Worded, Words};

#[derive(clap::Args)]
pub struct Options {
    /// A saved game
    file: PathBuf,
    /// Another saved game to compare it with
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

pub fn run(words: Words, options: &Options) -> Outcome {
    let (saved, night) = read(words, &options.file)?;
    let mut out = std::io::stdout();
    let Some(other_file) = &options.against else {
        return Ok(writeln!(out, "{}", describe(words, &ScreenView::of(&night)))?);
    };
    let (ours, theirs) = (saved.events, read(words, other_file)?.0.events);
    let Some(index) =
        (0..ours.len().max(theirs.len())).find(|&index| ours.get(index) != theirs.get(index))
    else {
        return Ok(writeln!(out, "{}", words.terminal_logs_agree(ours.len()))?);
    };
    writeln!(out, "{}", words.terminal_event(index + 1))?;
    for (file, log) in [(&options.file, &ours), (other_file, &theirs)] {
        let event = log.get(index).map(serde_json::to_string::<Entry>).transpose()?;
        let event = event.unwrap_or_else(|| words.terminal_log_ended().into());
        writeln!(out, "  {}: {event}", file.display())?;
    }
    Err(words.error_logs_differ(index + 1).into())
}

fn read(words: Words, file: &Path) -> Result<(SavedGame, Night), Complaint> {
    let bytes =
        std::fs::read(file).map_err(|cause| words.error_saved_file(file, cause.to_string()))?;
    SavedGame::read(&bytes).map_err(|cause| words.error_saved_file(file, cause.complaint(words)))
}

fn describe(words: Words, view: &ScreenView) -> String {
    let (Some(round), Some(standings)) = (&view.round, &view.evening.standings) else {
        return describe_board(words, view);
    };
    let table = standings.table.iter().zip(1_usize..).map(|(row, place)| {
        let name = &standings.teams[row.team].name;
        words.terminal_table_row(place, name, row.won, row.points.unwrap_or_default()).into_owned()
    });
    let boards = (0..round.boards.len()).filter_map(|board| view.facing(board));
    let heading = [words.game(view).into_owned(), Vec::from_iter(table).join("\n")];
    let parts = heading.into_iter().chain(boards.map(|board| describe_board(words, &board)));
    Vec::from_iter(parts).join("\n\n")
}

fn describe_board(words: Words, view: &ScreenView) -> String {
    let name = |team: Team| &view.cards[team].name;
    let winner = view.faced().map_or(view.evening.series_winner, |board| board.winner);
    let state = match (view.phase, winner.or(view.board.winner())) {
        (Phase::Lobby, _) => {
            return words.terminal_not_started(name(Team::A), name(Team::B)).into();
        }
        (Phase::MatchOver, Some(winner)) if view.round.is_none() => {
            words.terminal_series_won(name(winner))
        }
        (_, Some(winner)) => words.terminal_game_won(name(winner), view.game),
        (_, None) => words.terminal_under_way(view.game, name(view.turn)),
    };
    let sign = |hex: &HexView| match hex.owner {
        Some(Team::A) => "▲".to_owned(),
        Some(Team::B) => "●".to_owned(),
        None if hex.label.as_str().is_empty() => "·".to_owned(),
        None => hex.label.as_str().escape_debug().to_string(),
    };
    let rows =
        view.hexes.chunks(view.board.size().side().into()).enumerate().map(|(row, hexes)| {
            let signs: String = hexes.iter().map(|hex| format!("{:<4}", sign(hex))).collect();
            format!("{}{}", "  ".repeat(row), signs.trim_end())
        });
    format!(
        "▲ {} {}–{} {} ●\n{state} {}\n\n{}",
        name(Team::A),
        view.wins.a,
        view.wins.b,
        name(Team::B),
        words.terminal_went_down(name(view.board.top_to_bottom())),
        rows.collect::<Vec<_>>().join("\n")
    )
}
