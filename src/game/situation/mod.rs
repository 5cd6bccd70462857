//! Who may do what now. [`decide`](super::decide) obeys it, and pages draw their buttons from it.

mod everyone;
mod moment;
mod rounds;
mod sender;

use std::sync::Arc;

use super::tournament::Standings;
use super::{
    Actor, Ballot, Command, Mode, Night, PerTeam, Phase, Player, Present, Refusal, Roster, Round,
    Series, Settings, Team, TeamId, Teams, Turn,
};

/// As much of a night as decides what may be done. It gives out nothing but its rulings, so any
/// page may hold it.
#[derive(Clone)]
pub struct Situation {
    mode: Mode,
    /// Of the next series.
    next_settings: Arc<Settings>,
    phase: Phase,
    series: Option<Series>,
    round: Option<Arc<Round>>,
    seats: PerTeam<TeamId>,
    teams: Arc<Teams>,
    roster: Arc<Roster>,
    present: Arc<Present>,
    captain: Option<Player>,
    is_half_time: bool,
    can_undo: bool,
    answer_was_shown: bool,
    has_votes: bool,
    /// There have been new teams or a new draw since the last series.
    series_is_history: bool,
    tournament: Option<Contest>,
}

#[derive(Clone)]
struct Contest {
    standings: Standings,
    /// How many teams have not withdrawn.
    staying: usize,
    is_on_screen: bool,
    can_draw: bool,
}

impl Situation {
    pub fn of(night: &Night, present: &Arc<Present>) -> Situation {
        Situation {
            mode: night.settings_in_force().mode,
            next_settings: night.settings.clone(),
            phase: night.phase(),
            round: night.round().cloned(),
            series: night.series().cloned(),
            seats: night.seats(),
            teams: night.teams.clone(),
            roster: night.roster.clone(),
            present: present.clone(),
            captain: night.captain(present).cloned(),
            is_half_time: night.half_time.is_some(),
            can_undo: night.can_undo(),
            answer_was_shown: night.answer_was_shown(),
            has_votes: Ballot::of(night).is_some_and(|ballot| ballot.votes_cast() > 0),
            series_is_history: night.has_moved_on(),
            tournament: night.standings().map(|standings| Contest {
                standings,
                staying: night.teams.ids().filter(|&team| night.is_taking_part(team)).count(),
                is_on_screen: night.shows_standings(),
                can_draw: night.can_draw(),
            }),
        }
    }

    /// A command that passes is refused only for what it holds, such as an empty answer, or if the
    /// packs have no question for it.
    pub fn permit(&self, actor: Actor, command: &Command) -> Result<(), Refusal> {
        let in_rounds = self.permit_in_rounds(actor, command);
        if let Some(ruling) = in_rounds.or_else(|| self.permit_for_everyone(actor, command)) {
            return ruling;
        }
        self.check_sender(actor, command)?;
        Refusal::HalfTime.unless(!(self.is_half_time && command.plays_on()))?;
        self.check_computer(actor, command)?;
        self.check_moment(command)?;
        self.check_speaker(actor, command)
    }

    /// The log holds the open answer, which a host who is playing must not see.
    pub fn host_may_read_log(&self) -> bool {
        self.mode.has_host() || self.is_between_series()
    }

    fn series(&self) -> Result<&Series, Refusal> {
        self.series.as_ref().ok_or(Refusal::NotStarted)
    }

    fn open_turn(&self) -> Result<&Turn, Refusal> {
        self.series()?.open.as_ref().ok_or(Refusal::NoOpenQuestion)
    }

    fn is_between_series(&self) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::MatchOver)
    }

    fn turn(&self) -> Team {
        self.series.as_ref().map_or(Team::A, Series::turn)
    }
}
