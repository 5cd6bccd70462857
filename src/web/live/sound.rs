//! Which page plays a question's sound. Thirty phones must stay silent, and yet a room with no
//! screen must hear it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::audience::Audience;
use crate::game::{Mode, Moment};

/// Longer than a screen that polls, or is reloading, stays away.
const ABSENCE_ALLOWED: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Plays,
    /// The page has a player, which waits to be pressed.
    Offered,
    OnTheScreen,
}

impl Sound {
    pub fn of(audience: Audience, mode: Mode, has_screen: bool) -> Sound {
        match audience {
            Audience::Screen | Audience::OneScreen => Sound::Plays,
            Audience::Console if mode.has_host() && !has_screen => Sound::Plays,
            Audience::Lead(_) if !mode.has_host() && !has_screen => Sound::Plays,
            // With no host, the players need not be in one room.
            Audience::Phone(_) if mode.has_host() && has_screen => Sound::OnTheScreen,
            _ => Sound::Offered,
        }
    }
}

/// The screens that are following one room.
#[derive(Default)]
pub struct Screens {
    connected: Arc<()>,
    counted_until: AtomicU64,
}

/// A screen counts for as long as this is held, and for a moment after it arrived.
pub type Attendance = Arc<()>;

impl Screens {
    pub fn admit(&self, now: Moment) -> Attendance {
        self.counted_until.store((now + ABSENCE_ALLOWED).0, Ordering::Relaxed);
        self.connected.clone()
    }

    pub fn any(&self, now: Moment) -> bool {
        Arc::strong_count(&self.connected) > 1 || now.0 < self.counted_until.load(Ordering::Relaxed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_counts_while_it_is_connected_and_between_its_polls() {
        let screens = Screens::default();
        assert!(!screens.any(Moment(0)));
        let socket = screens.admit(Moment(0));
        assert!(screens.any(Moment(60_000)));
        drop(socket);
        assert!(!screens.any(Moment(60_000)));

        drop(screens.admit(Moment(60_000)));
        assert!(screens.any(Moment(63_000)) && !screens.any(Moment(90_000)));
    }
}
