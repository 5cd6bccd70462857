//! Commands about a question that everyone answers.

use super::context::{Context, open_turn, series};
use super::typed;
use crate::game::computer::SEAT;
use crate::game::{Closing, Night, PerTeam, Play, PlayerId, Refusal, Team};

/// No text is a pass.
pub fn respond(
    night: &Night,
    sender: Option<(PlayerId, Team)>,
    text: Option<String>,
) -> Result<Play, Refusal> {
    let ((series, turn), (player, team)) = (open_turn(night)?, sender.ok_or(Refusal::PlayersOnly)?);
    let verdict = typed::verdict(&turn.question, &series.settings, text.as_ref());
    Ok(Play::Responded { player, team, text, verdict })
}

/// The computer answers now, as its team's one player.
pub fn close(night: &Night, context: &mut Context) -> Result<Play, Refusal> {
    let (series, turn) = open_turn(night)?;
    let mut silent = PerTeam::default();
    night.yet_to_respond(context.present).for_each(|(team, _)| silent[team] += 1);
    let responded = turn.sheet.iter().flat_map(|sheet| sheet.responses()).map(|(player, _)| player);
    let struck = responded.filter(|&player| night.roster.player(player).is_none()).collect();
    let skill = series.settings.mode.computer();
    let computer = skill.map(|skill| skill.knows(turn.picker != SEAT, context.rng));
    Ok(Play::Closed(Closing { silent, struck, computer }))
}

pub fn mark(night: &Night, text: Option<String>, right: bool) -> Result<Play, Refusal> {
    let sheet = series(night)?.latest_turn().and_then(|turn| turn.sheet.as_ref());
    let doubtful = || sheet?.doubts().into_iter().next();
    let text = text.or_else(|| Some(doubtful()?.text)).ok_or(Refusal::NothingToReview)?;
    Ok(Play::Marked { text, right })
}
