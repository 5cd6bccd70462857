//! The time left on a question or a break. Pages count down from when they receive it, so their own
//! clocks do not matter.

use crate::game::view::ScreenView;
use crate::game::{ClockState, Moment};

pub struct Countdown {
    pub left_ms: u128,
    pub full_ms: u128,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Running,
    AwaitingGo,
    Paused,
    RanOut,
}

impl Countdown {
    pub fn of_question(view: &ScreenView, now: Moment) -> Option<Countdown> {
        let clock = view.clock?;
        let state = match clock.state {
            ClockState::Running { .. } => State::Running,
            ClockState::Paused { .. } if !view.is_paused() => State::AwaitingGo,
            ClockState::Paused { .. } => State::Paused,
            ClockState::RanOut => State::RanOut,
        };
        let (left_ms, full_ms) = (clock.left(now).as_millis(), clock.full.as_millis());
        Some(Countdown { left_ms, full_ms, state })
    }

    pub fn of_break(view: &ScreenView, now: Moment) -> Option<Countdown> {
        let half_time = view.evening.half_time.as_ref()?;
        let (left_ms, full_ms) = (half_time.left(now).as_millis(), half_time.length.as_millis());
        Some(Countdown { left_ms, full_ms, state: State::Running })
    }

    pub fn seconds(&self) -> u128 {
        self.left_ms.div_ceil(1000)
    }

    pub fn is_paused(&self) -> bool {
        self.state == State::Paused
    }

    pub fn ran_out(&self) -> bool {
        self.state == State::RanOut
    }

    /// For the scripts and the style sheets.
    pub fn state_id(&self) -> &'static str {
        match self.state {
            State::Running => "running",
            State::AwaitingGo | State::Paused => "paused",
            State::RanOut => "out",
        }
    }
}
