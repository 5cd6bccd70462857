//! What anyone with the room's code may know.

use std::sync::Arc;

use super::EveningView;
use crate::game::computer::Cue;
use crate::game::tournament::Progress;
use crate::game::{
    Board, Cell, Clock, Given, Label, Mark, Move, Name, Night, Outcome, Outlook, PerTeam, Phase,
    PlayerId, Roster, Serial, Series, Settings, Share, Stage, Standing, Story, Team, TeamCard,
    TeamId, Teams, Turn,
};

#[derive(Clone, Debug)]
pub struct ScreenView {
    pub seq: u64,
    pub step: u64,
    pub phase: Phase,
    pub settings: Arc<Settings>,
    pub cards: PerTeam<TeamCard>,
    /// Of the next series, outside a tournament. A set-up may have changed them since the last.
    pub next_cards: PerTeam<TeamCard>,
    pub seats: PerTeam<TeamId>,
    pub teams: Arc<Teams>,
    pub roster: Arc<Roster>,
    pub game: u8,
    pub wins: PerTeam<u8>,
    pub turn: Team,
    pub board: Board,
    /// In reading order; empty in the lobby.
    pub hexes: Vec<HexView>,
    pub question: Option<QuestionView>,
    /// The turn before, until the next pick.
    pub last: Option<LastView>,
    /// Only once the series is over.
    pub story: Option<Story>,
    pub questions_repeat: bool,
    pub evening: EveningView,
    pub computers_team: Option<TeamId>,
    pub computers_cue: Option<Cue>,
    /// `None` in the lobby, and once a series has been cut short.
    pub outlook: Option<Outlook>,
    pub hides_meter: bool,
    pub move_to_undo: Option<Move>,
    /// By the latest move, if that was an undo.
    pub taken_back: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct HexView {
    pub cell: Cell,
    pub label: Label,
    /// Which of several hexes with this label it is, from 1.
    pub repeat: Option<usize>,
    pub owner: Option<Team>,
}

#[derive(Clone, Debug)]
pub struct QuestionView {
    pub serial: Serial,
    pub cell: Cell,
    pub label: Label,
    pub text: String,
    /// A tag such as `pt-BR`, or empty.
    pub language: String,
    pub options: Vec<String>,
    /// The file extension of its picture or sound. The name could give the answer away.
    pub media_extension: Option<String>,
    pub stage: Stage,
    pub picker: Team,
    pub can_be_stolen: bool,
    /// The first team has answered, and nobody has said that it is wrong.
    pub first_answer_stands: bool,
    pub awaiting_go: bool,
    pub clock: Option<Clock>,
    pub is_paused: bool,
    /// Until the other team's turn comes.
    pub buzzed: Option<Name>,
    /// Someone has answered, so a skip would throw that away.
    pub has_been_tried: bool,
    /// Only once it is public.
    pub revealed_answer: Option<String>,
    /// An undo brought it back after its answer had been on the screen.
    pub spoiled: bool,
    /// How many of each team have responded, when everyone answers.
    pub answered: Option<PerTeam<usize>>,
    /// For a host with no console. Empty until the answer is revealed.
    pub doubtful: Vec<Given>,
    pub shown_guesses: Vec<(Team, String)>,
}

#[derive(Clone, Debug)]
pub struct LastView {
    pub serial: Serial,
    pub cell: Cell,
    pub label: Label,
    pub answer: String,
    pub taker: Option<Team>,
    pub stolen: bool,
    pub answered_by: Option<Name>,
    /// When everyone answers.
    pub shares: Option<PerTeam<Share>>,
    pub shown_guesses: Vec<(Team, String)>,
}

impl ScreenView {
    pub fn of(night: &Night) -> ScreenView {
        let series = night.series();
        let settings = night.settings_in_force();
        let last = series
            .filter(|series| series.open.is_none() && series.ending().is_none())
            .and_then(|series| series.last.as_deref());
        ScreenView {
            seq: night.seq,
            step: night.step,
            phase: night.phase(),
            settings: settings.clone(),
            cards: night.cards(),
            next_cards: PerTeam::from_fn(|seat| night.teams[Night::FIRST_SEATS[seat]].clone()),
            seats: night.seats(),
            teams: night.teams.clone(),
            roster: night.roster.clone(),
            game: series.map_or(1, |series| series.game),
            wins: series.map(Series::wins).unwrap_or_default(),
            turn: series.map_or(Team::A, Series::turn),
            board: series.map_or(Board::new(settings.size, Team::A), |series| series.board),
            hexes: series.map(hexes).unwrap_or_default(),
            question: night.open_turn().map(|turn| question(night, turn)),
            last: last.map(|outcome| last_view(night, outcome)),
            story: Story::of(night),
            questions_repeat: night.spent.ran_dry,
            evening: EveningView::of(night),
            computers_team: night.computers_team(),
            computers_cue: night.computers_cue(),
            outlook: series.filter(|series| series.ending().is_none()).map(Series::outlook),
            hides_meter: night.settings.hide_meter,
            move_to_undo: night.move_to_undo().cloned(),
            taken_back: night.taken_back().cloned(),
        }
    }

    /// A team has left a round robin, so the match on the board counts for nothing.
    pub fn is_struck_out(&self) -> bool {
        let standings = self.evening.standings.as_ref().filter(|_| !self.evening.has_moved_on);
        let fixture = standings.and_then(|standings| standings.match_between(self.seats));
        fixture.is_some_and(|fixture| fixture.progress == Progress::StruckOut)
    }

    pub fn seat_of(&self, team: TeamId) -> Option<Team> {
        self.seats.seat_of(&team)
    }
}

impl QuestionView {
    /// Whether everyone is answering it now.
    pub fn takes_responses(&self) -> bool {
        self.answered.is_some() && matches!(self.stage, Stage::Answering(_)) && !self.spoiled
    }
}

/// In reading order.
pub fn hexes(series: &Series) -> Vec<HexView> {
    let size = series.board.size();
    let hex = |cell| {
        let label = series.label(cell);
        let alike = || size.cells().filter(|&other| series.label(other) == label);
        let repeat = alike()
            .nth(1)
            .and_then(|_| alike().position(|other| other == cell))
            .map(|index| index + 1);
        HexView { cell, label: label.clone(), repeat, owner: series.board.owner(cell) }
    };
    size.cells().map(hex).collect()
}

fn question(night: &Night, turn: &Turn) -> QuestionView {
    let is_public = turn.answer_is_public(night.settings_in_force());
    let extension =
        |name: &String| name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    let buzz = turn.buzz.filter(|buzz| turn.stage == Stage::Answering(buzz.team));
    let revealed_forms = turn.sheet.iter().filter(|_| is_public).flat_map(|sheet| sheet.forms());
    QuestionView {
        serial: turn.serial,
        cell: turn.cell,
        label: turn.label.clone(),
        text: turn.question.text.clone(),
        language: turn.question.language.clone(),
        options: turn.question.options.clone(),
        media_extension: turn.question.media.as_ref().and_then(extension),
        stage: turn.stage,
        picker: turn.picker,
        can_be_stolen: turn.can_be_stolen(),
        first_answer_stands: turn
            .attempts
            .first()
            .is_none_or(|first| first.standing == Standing::Doubtful),
        awaiting_go: turn.awaiting_go,
        clock: turn.clock,
        is_paused: turn.is_paused(),
        buzzed: name_of(night, buzz.and_then(|buzz| buzz.player)),
        has_been_tried: turn.sheet.as_ref().is_some_and(|sheet| sheet.responses().len() > 0)
            || !turn.attempts.is_empty()
            || matches!(turn.stage, Stage::Stealing(_)),
        revealed_answer: is_public.then(|| turn.question.answer.clone()),
        answered: turn.sheet.as_ref().map(|sheet| {
            PerTeam::from_fn(|team| sheet.responses().filter(|(_, it)| it.team == team).count())
        }),
        doubtful: revealed_forms.filter(|given| given.mark == Mark::Doubtful).collect(),
        spoiled: !is_public && night.answer_was_shown(),
        shown_guesses: shown_guesses(turn),
    }
}

fn last_view(night: &Night, outcome: &Outcome) -> LastView {
    let turn = &outcome.turn;
    let winning = outcome.taker.and_then(|taker| turn.attempt_by(taker));
    LastView {
        serial: turn.serial,
        cell: turn.cell,
        label: turn.label.clone(),
        answer: turn.question.answer.clone(),
        taker: outcome.taker,
        stolen: outcome.is_stolen(),
        shares: turn.sheet.as_ref().map(|sheet| sheet.shares()),
        answered_by: name_of(
            night,
            winning.filter(|attempt| attempt.standing == Standing::Right).and_then(|a| a.player),
        ),
        shown_guesses: shown_guesses(turn),
    }
}

fn shown_guesses(turn: &Turn) -> Vec<(Team, String)> {
    // Once the answer is revealed, the host needs to see whatever could still win the hex.
    let contends =
        |standing| turn.revealed && matches!(standing, Standing::Right | Standing::Doubtful);
    let shown = turn.attempts.iter().filter(|attempt| attempt.shown || contends(attempt.standing));
    shown.filter_map(|attempt| Some((attempt.team, attempt.text.clone()?))).collect()
}

pub(super) fn name_of(night: &Night, player: Option<PlayerId>) -> Option<Name> {
    Some(night.roster.player(player?)?.name.clone())
}
