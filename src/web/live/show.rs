//! The parts that every live page is drawn from. They hold only what anyone in the room may know.

use super::arena;
use super::audience::Audience;
use super::controls::Controls;
use super::countdown::Countdown;
use super::cue::Cue;
use super::headline::Headline;
use super::invitation::Invitation;
use super::meter::Gauge;
use super::sound::Sound;
use crate::game::view::{HexView, QuestionView, ScreenView};
use crate::game::{
    BestOf, Command, Labels, Moment, Move, PerTeam, Phase, Player, Team, TeamCard, TeamId,
};
use crate::room::{Room, RoomCode, Snapshot};
use crate::web::kit::board::{BoardDrawing, Control};
use crate::web::kit::{App, Contest, badge};
use crate::words::{Html, Text, Words};

pub struct Show<'a> {
    pub words: Words,
    pub audience: Audience,
    pub code: &'a RoomCode,
    pub view: &'a ScreenView,
    pub controls: Controls<'a>,
    pub invitation: Invitation<'a>,
    pub headline: Headline,
    pub cue: Cue,
    pub countdown: Option<Countdown>,
    pub break_countdown: Option<Countdown>,
    pub contest: Option<Contest<'a>>,
    pub meter: Option<Gauge>,
    /// How many of each team have yet to answer, when everyone does.
    awaited: PerTeam<usize>,
    pub sound: Sound,
}

impl<'a> Show<'a> {
    pub fn new(
        app: &App,
        room: &'a Room,
        snapshot: &'a Snapshot,
        audience: Audience,
        words: Words,
        now: Moment,
        has_screen: bool,
    ) -> Show<'a> {
        let (code, view) = (&room.code, &snapshot.screen);
        Show {
            words,
            audience,
            code,
            view,
            controls: Controls::new(&snapshot.situation, audience, code),
            invitation: Invitation::new(&app.network, code),
            headline: Headline::of(words, view),
            cue: Cue::of(view),
            countdown: Countdown::of_question(view, now),
            break_countdown: Countdown::of_break(view, now),
            contest: Contest::of(words, view),
            awaited: PerTeam::from_fn(|team| {
                snapshot.awaited.iter().filter(|(it, _)| *it == team).count()
            }),
            meter: Gauge::of(room, view, audience),
            sound: Sound::of(audience, view.settings.mode, has_screen),
        }
    }

    pub fn card(&self, team: &Team) -> &'a TeamCard {
        &self.view.cards[*team]
    }

    pub fn badge(&self, team: &Team) -> Html {
        badge(self.card(team))
    }

    /// Each team that is taking part, or has players all the same.
    pub fn line_ups(&self) -> Vec<(TeamId, &'a TeamCard, Vec<&'a Player>)> {
        let view = self.view;
        let line_up = |id| {
            let players = Vec::from_iter(view.roster.members(id));
            let is_listed = !players.is_empty() || view.evening.taking_part.contains(&id);
            is_listed.then(|| (id, &view.teams[id], players))
        };
        view.teams.ids().filter_map(line_up).collect()
    }

    /// For each team of people: how many have answered, and of how many.
    pub fn progress(&self) -> Vec<(&'a TeamCard, usize, usize)> {
        let answered = self.view.question.as_ref().and_then(|it| it.answered).unwrap_or_default();
        let people = Team::BOTH.into_iter().filter(|&it| !self.view.settings.mode.is_computer(it));
        people.map(|it| (self.card(&it), answered[it], answered[it] + self.awaited[it])).collect()
    }

    pub fn is_paused(&self) -> bool {
        self.view.question.as_ref().is_some_and(|question| question.is_paused)
    }

    /// What a skip would do that the host may not have thought of.
    pub fn skip_warning(&self) -> Option<Html> {
        let question = self.view.question.as_ref().filter(|question| question.has_been_tried)?;
        self.controls.allows(&Command::Skip).then(|| match question.answered {
            Some(_) => self.words.skip_loses_answers_html(),
            None => self.words.skip_warning_html(self.badge(&question.picker)),
        })
    }

    pub fn name_of(&self, made: &Move) -> Text {
        self.words.a_move(made, &self.view.teams)
    }

    /// Whether this page can change who owns `hex`.
    pub fn amends(&self, hex: &HexView) -> bool {
        let has_sheet = match self.audience {
            Audience::Console => true,
            Audience::OneScreen => !self.is_interlude(),
            _ => false,
        };
        let team = Some(hex.owner.map_or(Team::A, Team::other));
        has_sheet && self.controls.allows(&Command::Amend { cell: hex.cell, team })
    }

    pub fn amends_any(&self) -> bool {
        self.view.hexes.iter().any(|hex| self.amends(hex))
    }

    pub fn is(&self, phase: Phase) -> bool {
        self.view.phase == phase
    }

    pub fn series_is_on(&self) -> bool {
        !matches!(self.view.phase, Phase::Lobby | Phase::MatchOver)
    }

    /// The board is put aside, for half-time or a tournament's standings.
    pub fn is_interlude(&self) -> bool {
        self.view.evening.half_time.is_some() || self.view.evening.shows_standings
    }

    pub fn awaits_go(&self) -> bool {
        self.view.question.as_ref().is_some_and(|question| question.awaiting_go)
    }

    pub fn has_letters(&self) -> bool {
        self.view.settings.labels != Labels::Numbers
    }

    pub fn goes_down(&self, team: &Team) -> bool {
        *team == self.view.board.top_to_bottom()
    }

    pub fn is_one_hex_from_winning(&self, team: &Team) -> bool {
        let board = self.view.board;
        board.winner().is_none() && board.free_cells().any(|cell| board.would_win(cell, *team))
    }

    /// One for each game needed, true where it is won.
    pub fn pips(&self, team: &Team) -> impl Iterator<Item = bool> {
        let won = self.view.wins[*team];
        (0..self.view.settings.best_of.majority()).map(move |game| game < won)
    }

    pub fn game(&self) -> Text {
        match self.contest.as_ref().and_then(|contest| contest.title_between(self.view.seats)) {
            Some(title) if self.view.settings.best_of == BestOf::One => title,
            Some(title) => self.words.match_and_game(title, self.words.game(self.view)),
            None => self.words.game(self.view),
        }
    }

    /// A class that steps the text down, so that a long question still fits.
    pub fn length(&self, question: &QuestionView) -> &'static str {
        let options = question.options.iter().map(|option| option.chars().count() + 20);
        match question.text.chars().count() + options.sum::<usize>() {
            0..=130 => "short",
            131..=320 => "medium",
            _ => "long",
        }
    }

    pub fn board(&self) -> BoardDrawing {
        let control = |hex: &HexView| match hex.owner {
            None if self.controls.allows(&Command::Pick { cell: hex.cell }) => Control::Submits,
            Some(_) if self.amends(hex) => Control::Amends,
            _ => Control::None,
        };
        arena::drawing(self.words, self.view, control)
    }
}
