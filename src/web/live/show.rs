//! What every live page says and draws, worked out from the public view alone.

use super::cue::Cue;
use super::meter::Gauge;
use crate::game::view::{QuestionView, ScreenView};
use crate::game::{
    Answers, BestOf, ClockState, Labels, Moment, PerTeam, Phase, Player, Settings, Stage, Team,
    TeamCard, TeamId,
};
use crate::room::RoomCode;
use crate::web::board::{BoardDrawing, Side};
use crate::web::network::Network;
use crate::web::page;

pub struct Show<'a> {
    pub view: &'a ScreenView,
    pub code: &'a RoomCode,
    pub base_url: String,
    pub join_link: String,
    pub reaches_phones: bool,
    /// The last part of this page's address.
    pub page: &'a str,
    /// Where this page's commands go.
    pub commands: String,
    pub meter: Option<Gauge>,
    pub(super) now: Moment,
}

pub struct Countdown {
    pub left_ms: u128,
    pub full_ms: u128,
    pub state: &'static str,
}

/// Which hexes respond to a click.
#[derive(Clone, Copy, PartialEq)]
pub enum Clicks {
    None,
    /// Free hexes, while a pick is due.
    Picks,
    /// Claimed hexes too, to amend them.
    PicksAndAmendments,
}

impl<'a> Show<'a> {
    pub fn new(
        view: &'a ScreenView,
        code: &'a RoomCode,
        network: &Network,
        page: &'a str,
        now: Moment,
    ) -> Show<'a> {
        let commands = format!("/rooms/{code}/{page}/commands");
        Show {
            view,
            code,
            base_url: network.base_url(),
            join_link: network.join_link(code),
            reaches_phones: network.reaches_phones(),
            page,
            commands,
            meter: None,
            now,
        }
    }

    pub fn card(&self, team: &Team) -> &'a TeamCard {
        &self.view.cards[*team]
    }

    /// Each of the room's teams, with its players.
    pub fn line_ups(&self) -> Vec<(TeamId, &'a TeamCard, Vec<&'a Player>)> {
        let view = self.view;
        let line_up = |&id: &TeamId| (id, &view.teams[id], view.roster.members(id).collect());
        view.evening.taking_part.iter().map(line_up).collect()
    }

    pub fn direction(&self, team: &Team) -> &'static str {
        if *team == self.view.board.top_to_bottom() { "top to bottom" } else { "left to right" }
    }

    pub fn cue(&self) -> Cue {
        Cue::of(self.view)
    }

    pub fn is_one_hex_from_winning(&self, team: &Team) -> bool {
        let board = self.view.board;
        board.winner().is_none() && board.free_cells().any(|cell| board.would_win(cell, *team))
    }

    /// Whether the open question still awaits its first buzz or answer.
    pub fn is_being_read(&self) -> bool {
        matches!(self.cue().name, "pick" | "go")
    }

    pub fn buzzers_are_out(&self) -> bool {
        let is_out = |question: &QuestionView| {
            question.stage == Stage::Buzzing && question.revealed_answer.is_none()
        };
        self.view.question.as_ref().is_some_and(is_out)
    }

    pub fn wins(&self, team: &Team) -> u8 {
        self.view.wins[*team]
    }

    /// One for each game needed, true where it is won.
    pub fn pips(&self, team: &Team) -> Vec<bool> {
        (0..self.view.settings.best_of.majority())
            .map(|game| game < self.view.wins[*team])
            .collect()
    }

    pub fn game(&self) -> String {
        let game = describe_game(self.view.game, &self.view.settings);
        match self.contest().and_then(|contest| contest.title_on_board()) {
            Some(title) if self.view.settings.best_of == BestOf::One => title,
            Some(title) => format!("{title} · {game}"),
            None => game,
        }
    }

    /// As people would type it.
    pub fn address(&self) -> &str {
        self.base_url.trim_start_matches("http://").trim_start_matches("https://")
    }

    pub fn join_qr(&self) -> String {
        page::qr_code(&self.join_link)
    }

    pub fn is(&self, phase: Phase) -> bool {
        self.view.phase == phase
    }

    pub fn is_typed(&self) -> bool {
        self.view.settings.answers == Answers::Typed
    }

    pub fn has_letters(&self) -> bool {
        self.view.settings.labels != Labels::Numbers
    }

    /// The colour of whoever the room should be looking at.
    pub fn colour(&self) -> &'static str {
        self.headline().team.map_or("neutral", |card| card.colour.id())
    }

    /// Pages count down from when they receive this, so their own clocks do not matter.
    pub fn countdown(&self) -> Option<Countdown> {
        let clock = self.view.question.as_ref()?.clock?;
        let state = match clock.state {
            ClockState::Running { .. } => "running",
            ClockState::Paused { .. } => "paused",
            ClockState::RanOut => "out",
        };
        Some(Countdown {
            left_ms: clock.left(self.now).as_millis(),
            full_ms: clock.full.as_millis(),
            state,
        })
    }

    pub fn awaits_go(&self) -> bool {
        self.view.question.as_ref().is_some_and(|question| question.awaiting_go)
    }

    pub fn can_pause(&self) -> bool {
        self.countdown().is_some_and(|countdown| countdown.state == "running")
    }

    pub fn can_resume(&self) -> bool {
        let is_paused = |question: &QuestionView| {
            !question.awaiting_go && question.clock.is_some_and(|clock| clock.is_paused())
        };
        self.view.question.as_ref().is_some_and(is_paused)
    }

    /// A class that steps the text down, so that a long question still fits.
    pub fn length(&self, question: &QuestionView) -> &'static str {
        match question.text.chars().count()
            + question.options.iter().map(|option| option.chars().count() + 20).sum::<usize>()
        {
            0..=130 => "short",
            131..=320 => "medium",
            _ => "long",
        }
    }

    pub fn board(&self, clicks: Clicks) -> BoardDrawing {
        let view = self.view;
        let mut drawing =
            BoardDrawing::new(view.board, PerTeam::from_fn(|team| Side::of(&view.cards[team])));
        let is_picking = view.phase == Phase::Picking;
        for (hex, known) in drawing.hexes.iter_mut().zip(&view.hexes) {
            let is_free = known.owner.is_none();
            let is_open = view.question.as_ref().is_some_and(|question| question.cell == hex.cell);
            let just_taken = view.last.as_ref().filter(|last| last.cell == hex.cell && !is_free);
            let is_on_offer = is_free && is_picking;
            let would_win = |team: &Team| is_on_offer && view.board.would_win(hex.cell, *team);
            let winners = Vec::from_iter(Team::BOTH.into_iter().filter(would_win));
            (hex.label, hex.repeat) = (known.label.to_string(), known.repeat);
            hex.classes.extend(is_open.then_some("open"));
            match winners[..] {
                [] => {}
                [team] => hex.classes.extend(["vital", view.cards[team].colour.id()]),
                _ => hex.classes.push("vital"),
            }
            hex.classes.extend(just_taken.map(|last| if last.stolen { "stolen" } else { "taken" }));
            hex.is_button = match clicks {
                Clicks::None => false,
                Clicks::Picks => is_picking && is_free,
                Clicks::PicksAndAmendments => is_picking || !is_free,
            };
        }
        drawing
    }
}

pub fn describe_game(game: u8, settings: &Settings) -> String {
    match settings.best_of {
        BestOf::One => "One game".to_owned(),
        best_of => format!("Game {game} · best of {}", best_of.games()),
    }
}
