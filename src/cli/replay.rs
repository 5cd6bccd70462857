//! `letterlock replay`: reads saved games.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::game::view::{HexView, ScreenView};
use crate::game::{Entry, Night, Phase, SavedGame, Team};

#[derive(clap::Args)]
pub struct Options {
    /// A saved game
    file: PathBuf,
    /// Another saved game to compare it with
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

pub fn run(options: &Options) -> Outcome {
    let (saved, night) = read(&options.file)?;
    let mut out = std::io::stdout();
    let Some(other_file) = &options.against else {
        return Ok(writeln!(out, "{}", describe(&ScreenView::of(&night)))?);
    };
    let (ours, theirs) = (saved.events, read(other_file)?.0.events);
    let Some(index) =
        (0..ours.len().max(theirs.len())).find(|&index| ours.get(index) != theirs.get(index))
    else {
        return Ok(writeln!(out, "The logs are the same: {} events.", ours.len())?);
    };
    writeln!(out, "Event {}:", index + 1)?;
    for (file, log) in [(&options.file, &ours), (other_file, &theirs)] {
        let event = log.get(index).map(serde_json::to_string::<Entry>).transpose()?;
        writeln!(
            out,
            "  {}: {}",
            file.display(),
            event.as_deref().unwrap_or("(the log has ended)")
        )?;
    }
    Err(format!("the logs first differ at event {}", index + 1).into())
}

fn read(file: &Path) -> Result<(SavedGame, Night), String> {
    let with_place = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
    SavedGame::read(&std::fs::read(file).map_err(|cause| with_place(&cause))?).map_err(|cause| {
        with_place(&crate::words::Worded::complaint(&cause, crate::words::Words::english()))
    })
}

fn describe(view: &ScreenView) -> String {
    let name = |team: Team| &view.cards[team].name;
    let state = match (view.phase, view.evening.series_winner.or(view.board.winner())) {
        (Phase::Lobby, _) => return format!("{} v {}: not started.", name(Team::A), name(Team::B)),
        (Phase::MatchOver, Some(winner)) => format!("{} won the series.", name(winner)),
        (_, Some(winner)) => format!("{} won game {}.", name(winner), view.game),
        (_, None) => {
            format!("Game {} is under way, and it is up to {}.", view.game, name(view.turn))
        }
    };
    let sign = |hex: &HexView| match hex.owner {
        Some(Team::A) => "▲".to_owned(),
        Some(Team::B) => "●".to_owned(),
        None => hex.label.as_str().escape_debug().to_string(),
    };
    let rows =
        view.hexes.chunks(view.board.size().side().into()).enumerate().map(|(row, hexes)| {
            let signs: String = hexes.iter().map(|hex| format!("{:<4}", sign(hex))).collect();
            format!("{}{}", "  ".repeat(row), signs.trim_end())
        });
    format!(
        "▲ {} {}–{} {} ●\n{state} {} went top to bottom.\n\n{}",
        name(Team::A),
        view.wins.a,
        view.wins.b,
        name(Team::B),
        name(view.board.top_to_bottom()),
        rows.collect::<Vec<_>>().join("\n")
    )
}
