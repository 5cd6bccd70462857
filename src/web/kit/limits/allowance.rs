//! A rate limit for each of many keys.
//!
//! It can be asked whether a key has run out without spending anything, which is what keeps a
//! right guess from standing out among wrong ones.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub struct Allowance<K> {
    /// How long one use takes to be forgiven.
    interval: Duration,
    /// How far ahead of that a key may run.
    credit: Duration,
    forgiven_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Allowance<K> {
    /// Allows `uses` at once, and gives them back evenly over `period`.
    pub fn new(uses: u32, period: Duration) -> Allowance<K> {
        let interval = period / uses;
        Allowance { interval, credit: interval * (uses - 1), forgiven_at: Mutex::default() }
    }

    /// Returns whether there was a use left to spend.
    pub fn spend(&self, key: K, now: Instant) -> bool {
        let mut keys = self.keys();
        let forgiven_at = keys.entry(key).or_insert(now);
        let has_some = *forgiven_at <= now + self.credit;
        if has_some {
            *forgiven_at = now.max(*forgiven_at) + self.interval;
        }
        has_some
    }

    pub fn is_spent(&self, key: &K, now: Instant) -> bool {
        self.keys().get(key).is_some_and(|&forgiven_at| forgiven_at > now + self.credit)
    }

    /// How long a key that has run out is told to wait.
    pub fn seconds_to_wait(&self) -> u32 {
        self.interval.as_secs_f32().ceil().max(2.0) as u32
    }

    pub fn forget_forgiven(&self, now: Instant) {
        let mut keys = self.keys();
        keys.retain(|_, forgiven_at| *forgiven_at > now);
        keys.shrink_to_fit();
    }

    fn keys(&self) -> MutexGuard<'_, HashMap<K, Instant>> {
        self.forgiven_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uses_come_back_one_by_one_and_refusals_cost_nothing() {
        let (allowance, start) = (Allowance::new(3, Duration::from_secs(30)), Instant::now());
        let granted = |key, seconds| {
            let now = start + Duration::from_secs(seconds);
            allowance.forget_forgiven(now);
            let granted = (0..10).filter(|_| allowance.spend(key, now)).count();
            assert!(allowance.is_spent(&key, now));
            granted
        };
        assert_eq!([granted('a', 0), granted('b', 0), granted('a', 9)], [3, 3, 0]);
        assert_eq!([granted('a', 10), granted('a', 1000)], [1, 3]);
        assert_eq!(allowance.keys().len(), 1);
    }
}
