//! The time as rooms see it. Tests move it by hand, so that none of them sleeps.

use crate::game::Moment;
use crate::time;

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

    /// With no moment, it waits for ever.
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
