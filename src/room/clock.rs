//! The time as rooms see it. Tests move it by hand, so that none of them sleeps.

use std::time::Duration;

use crate::game::Moment;
use crate::time;

/// Less than this may be only the gap between reading one clock and the other.
const SHORTEST_SLEEP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum Clock {
    System,
    #[cfg(test)]
    Driven(tokio::sync::watch::Receiver<Moment>),
}

impl Clock {
    pub fn now(&self) -> Moment {
        match self {
            Clock::System => time::now(),
            #[cfg(test)]
            Clock::Driven(hands) => *hands.borrow(),
        }
    }

    /// With no moment, it waits for ever. Time that the machine sleeps may come on top.
    pub async fn reach(&self, moment: Option<Moment>) {
        let Some(moment) = moment else { return std::future::pending().await };
        match self {
            Clock::System => tokio::time::sleep(moment.since(time::now())).await,
            #[cfg(test)]
            Clock::Driven(hands) => {
                if hands.clone().wait_for(|&now| now >= moment).await.is_err() {
                    std::future::pending().await
                }
            }
        }
    }
}

/// Notices that the machine has been asleep.
pub(super) struct SleepWatch {
    noticed: Duration,
}

impl SleepWatch {
    pub fn start() -> SleepWatch {
        SleepWatch { noticed: time::asleep() }
    }

    /// For how long, since the last call.
    pub fn slept(&mut self) -> Option<Duration> {
        let slept = time::asleep().checked_sub(self.noticed).filter(|&it| it >= SHORTEST_SLEEP)?;
        self.noticed += slept;
        Some(slept)
    }
}
