//! A round in which all tables play at once: one question for the room, and a board for each pair.

mod duel;
mod play;
mod question;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use duel::Duel;
pub use question::{RoomQuestion, RoomStage};

use super::log::OutOfPlace;
use super::{Answers, BestOf, Cell, Mode, PerTeam, Phase, Settings, Team, TeamId, Voice};

/// Cheap to clone: undo keeps a copy from before each move.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub settings: Arc<Settings>,
    pub duels: Vec<Arc<Duel>>,
    pub bye: Option<TeamId>,
    /// The questions that are settled, oldest first.
    pub asked: Vec<Arc<RoomQuestion>>,
    /// It outlasts the round's end, so that an undo can bring it back.
    current: Option<RoomQuestion>,
    points: Arc<BTreeMap<TeamId, usize>>,
    pub was_cut_short: bool,
    /// It is over, and the screen has moved on to the table.
    pub(super) is_put_away: bool,
}

impl Round {
    pub(super) fn new(
        chosen: &Settings,
        boards: &[PerTeam<TeamId>],
        bye: Option<TeamId>,
    ) -> Result<Round, OutOfPlace> {
        // An undo can bring these rounds back under a set-up that was made for something else.
        let mode = if chosen.mode.has_host() { Mode::Hosted } else { Mode::NoHost };
        let settings =
            Settings { answers: Answers::Typed, best_of: BestOf::One, mode, ..chosen.clone() };
        let of_boards =
            Arc::new(Settings { voice: Voice::First, taker_picks: false, ..settings.clone() });
        let duels = boards.iter().map(|&seats| Duel::new(of_boards.clone(), seats).map(Arc::new));
        Ok(Round {
            settings: Arc::new(settings),
            duels: duels.collect::<Result<_, _>>()?,
            bye,
            asked: Vec::new(),
            current: None,
            points: Arc::default(),
            was_cut_short: false,
            is_put_away: false,
        })
    }

    pub fn is_over(&self) -> bool {
        self.was_cut_short || self.duels.iter().all(|duel| duel.winner().is_some())
    }

    pub fn phase(&self) -> Phase {
        match self.open_question() {
            Some(_) => Phase::Answering,
            None if self.is_over() => Phase::MatchOver,
            None => Phase::Picking,
        }
    }

    /// The question that is announced or open.
    pub fn current(&self) -> Option<&RoomQuestion> {
        self.current.as_ref().filter(|_| !self.is_over())
    }

    /// From when its text is on the screen until it is settled.
    pub fn open_question(&self) -> Option<&RoomQuestion> {
        self.current().filter(|question| !question.is_staking())
    }

    /// The open question, or else the last that was settled.
    pub fn latest_question(&self) -> Option<&RoomQuestion> {
        self.open_question().or(self.asked.last().map(AsRef::as_ref))
    }

    /// Its right answers in this round.
    pub fn points(&self, team: TeamId) -> usize {
        self.points.get(&team).copied().unwrap_or(0)
    }

    /// The board that `team` plays on, and its seat there.
    pub fn place_of(&self, team: TeamId) -> Option<(usize, Team)> {
        let seat_at = |(board, duel): (usize, &Arc<Duel>)| Some((board, duel.now.seat_of(team)?));
        self.duels.iter().enumerate().find_map(seat_at)
    }

    /// Whether `team` has a board or the bye, as a team that arrived later has not.
    pub fn seats(&self, team: TeamId) -> bool {
        self.bye == Some(team) || self.place_of(team).is_some()
    }

    /// Nothing says when a latecomer arrived, so one counts only if it spoke.
    pub fn has_asked(&self, team: TeamId, question: &RoomQuestion) -> bool {
        self.seats(team) || question.teams_heard().any(|heard| heard == team)
    }

    pub fn winner_of(&self, duel: &Duel) -> Option<Team> {
        duel.winner().or_else(|| self.was_cut_short.then(|| self.leader_of(duel)))
    }

    /// The hex that the current question is for on `board`.
    pub fn stake_on(&self, board: usize) -> Option<Cell> {
        let (duel, cell) = (self.duels.get(board)?, *self.current()?.stakes.get(&board)?);
        (duel.winner().is_none() && duel.now.board.owner(cell).is_none()).then_some(cell)
    }

    /// The boards that the announced question is waiting for.
    pub fn yet_to_stake(&self) -> impl Iterator<Item = (usize, &Duel)> {
        let is_staking = self.current().is_some_and(RoomQuestion::is_staking);
        let duels = self.duels.iter().map(AsRef::as_ref).enumerate();
        duels.filter(move |&(board, duel)| {
            is_staking && duel.winner().is_none() && self.stake_on(board).is_none()
        })
    }

    /// Who needs fewer hexes, then who has more, then who has more points, then who picked second.
    fn leader_of(&self, duel: &Duel) -> Team {
        let (series, hexes) = (&duel.now, duel.now.hexes());
        let standing = |seat: Team| {
            let nearness = series.board.hexes_needed(seat).map(std::cmp::Reverse);
            (nearness, hexes[seat], self.points(series.seats[seat]))
        };
        if standing(Team::A) > standing(Team::B) { Team::A } else { Team::B }
    }
}
