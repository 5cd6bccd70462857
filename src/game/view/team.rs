//! What a team knows beyond the screen: its own answers, never the other team's.

use super::Guess;
use crate::game::decide::tally;
use crate::game::{Night, Player, Present, Stage, Team};

#[derive(Clone, Debug, Default)]
pub struct TeamView {
    /// What the team typed for the open question, or else the last one.
    pub guess: Option<Guess>,
    /// Each answer proposed (`None` to pass) and its support, the most popular first.
    pub votes: Vec<(Option<String>, usize)>,
    pub captain: Option<Player>,
    /// A doubtful answer, for this team to rule on when there is no host.
    pub to_review: Option<String>,
}

impl TeamView {
    pub fn of(night: &Night, team: Team, present: &Present) -> TeamView {
        let Some((series, turn)) =
            night.series().and_then(|series| Some((series, series.latest_turn()?)))
        else {
            return TeamView::default();
        };
        let is_open = series.open.is_some();
        let is_answering = is_open && turn.takes_answers() && turn.team() == team;
        let is_referee = is_open
            && matches!(turn.stage, Stage::Review(doubted) if series.settings.mode.referee_of(doubted) == Some(team));
        let votes = if is_answering { tally(&turn.votes) } else { Vec::new() };
        let from_a_phone = turn.attempt_by(team).filter(|attempt| attempt.text.is_some());
        TeamView {
            guess: from_a_phone.map(|attempt| Guess::of(night, attempt)),
            votes: votes.into_iter().map(|(vote, count)| (vote.text.clone(), count)).collect(),
            captain: night.captain(present).filter(|_| is_answering).cloned(),
            to_review: turn
                .attempt_by(turn.team())
                .filter(|_| is_referee)
                .and_then(|attempt| attempt.text.clone()),
        }
    }
}
