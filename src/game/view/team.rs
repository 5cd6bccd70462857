//! What a team knows beyond the screen: its own answers, never the other team's.

use super::question::name_of;
use crate::game::{Ballot, Name, Night, Player, Present, Series, Stage, Standing, Team, Turn};

#[derive(Clone, Debug, Default)]
pub struct TeamView {
    /// How the team's latest try went.
    pub report: Option<TryView>,
    /// Each answer proposed (`None` to pass) and its support, the most popular first.
    pub votes: Vec<(Option<String>, usize)>,
    pub captain: Option<Player>,
    /// A doubtful answer, for this team to rule on when there is no host.
    pub to_review: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TryView {
    pub by: Option<Name>,
    /// Empty unless something was typed.
    pub text: String,
    pub fate: Fate,
    /// Another question has been asked since.
    pub is_earlier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Won,
    /// Right, where that scores a point even with no hex to win.
    Scored,
    /// It is in, and the question is still open to the other tables.
    LockedIn,
    Doubtful,
    /// Right, but the other team answered first and may be right too.
    Waiting,
    /// Right, but the hex went elsewhere.
    Beaten,
    Wrong,
    Passed,
    TimedOut,
    NobodyBuzzed,
}

impl TeamView {
    pub fn of(night: &Night, team: Team, present: &Present) -> TeamView {
        let Some(series) = night.series() else { return TeamView::default() };
        let report = report(night, series, team);
        let Some(turn) = &series.open else { return TeamView { report, ..TeamView::default() } };
        let is_answering = turn.takes_answers() && turn.team() == team;
        let is_referee = matches!(turn.stage, Stage::Review(doubted) if series.settings.mode.referee_of(doubted) == Some(team));
        let ballot = is_answering.then(|| Ballot::of(night)).flatten();
        TeamView {
            report,
            votes: ballot.as_ref().map(votes).unwrap_or_default(),
            captain: night.captain(present).filter(|_| is_answering).cloned(),
            to_review: turn
                .attempt_by(turn.team())
                .filter(|_| is_referee)
                .and_then(|attempt| attempt.text.clone()),
        }
    }
}

pub(super) fn votes(ballot: &Ballot) -> Vec<(Option<String>, usize)> {
    ballot.tally().iter().map(|it| (it.forms[0].text.clone(), it.support)).collect()
}

fn report(night: &Night, series: &Series, team: Team) -> Option<TryView> {
    if let Some(turn) = series.open.as_ref().filter(|turn| turn.attempt_by(team).is_some()) {
        return try_in(night, turn, team, |standing| match standing {
            Standing::Right => Some(Fate::Waiting),
            Standing::Doubtful => Some(Fate::Doubtful),
            _ => None,
        });
    }
    let may_appeal = !series.settings.mode.has_host() && series.open_to_appeal(team).is_some();
    let is_news = series.open.as_ref().is_none_or(|open| may_appeal || open.waited_for_appeal);
    let last = series.last.as_deref().filter(|_| is_news)?;
    if last.turn.nobody_buzzed {
        let (text, fate) = (String::new(), Fate::NobodyBuzzed);
        return Some(TryView { by: None, text, fate, is_earlier: false });
    }
    let report = try_in(night, &last.turn, team, |standing| match standing {
        _ if last.taker == Some(team) => Some(Fate::Won),
        Standing::Right => Some(Fate::Beaten),
        _ => None,
    });
    report.map(|report| TryView { is_earlier: series.open.is_some(), ..report })
}

/// A spoken answer is left out: the room has heard how it went.
fn try_in(
    night: &Night,
    turn: &Turn,
    team: Team,
    unless_lost: impl Fn(Standing) -> Option<Fate>,
) -> Option<TryView> {
    let attempt = turn.attempt_by(team)?;
    let fate = match attempt.standing {
        Standing::Passed => Fate::Passed,
        Standing::TimedOut => Fate::TimedOut,
        standing => attempt.text.as_ref().map(|_| unless_lost(standing).unwrap_or(Fate::Wrong))?,
    };
    let (by, text) = (name_of(night, attempt.player), attempt.text.clone().unwrap_or_default());
    Some(TryView { by, text, fate, is_earlier: false })
}
