//! Remembers what became of recent commands, so that one that is sent again acts once.
//!
//! A command that acted has its receipt in the log's own commit, and so outlasts a restart. One
//! that was refused changed nothing, and is remembered only in memory.

use std::collections::VecDeque;

use sha2::{Digest, Sha256};

use super::error::RoomError;
use crate::game::{Actor, Command, Refusal};
use crate::store::rooms::Receipt;

/// Eight questions' answers from a full room.
pub(super) const MOST_DONE: usize = 4096;
/// Kept apart, so that a phone that hammers a button makes the room forget nothing that counted.
const MOST_REFUSED: usize = 1024;

/// How a sender names a command, and the earlier ones that they no longer want.
#[derive(Default)]
pub struct Ticket {
    pub(super) receipt: Option<Receipt>,
    withdraws: Vec<i64>,
}

impl Ticket {
    /// Each sender's ids are their own, so two scripts may both count from 1.
    pub fn new(sender: Actor, command: &Command, id: Option<&str>, withdraws: &[String]) -> Ticket {
        let request = |id: &str| digest(&format!("{sender:?} {id}"));
        let receipt =
            |id| Receipt { request: request(id), command: digest(&format!("{command:?}")) };
        Ticket {
            receipt: id.map(receipt),
            withdraws: withdraws.iter().map(|id| request(id)).collect(),
        }
    }
}

fn digest(text: &str) -> i64 {
    Sha256::digest(text).iter().take(8).fold(0, |sum, &byte| sum << 8 | i64::from(byte))
}

#[derive(Default)]
pub(super) struct Receipts {
    done: VecDeque<Receipt>,
    refused: VecDeque<(Receipt, Refusal)>,
    withdrawn: VecDeque<i64>,
}

impl Receipts {
    /// `done` has the oldest first.
    pub fn new(done: Vec<Receipt>) -> Receipts {
        Receipts { done: done.into(), ..Receipts::default() }
    }

    /// Those that have not arrived yet will be refused when they do.
    pub fn withdraw(&mut self, ticket: &Ticket) {
        for &request in &ticket.withdraws {
            if !self.withdrawn.contains(&request) {
                remember(&mut self.withdrawn, request, MOST_REFUSED);
            }
        }
    }

    /// What became of this command the first time, if this is not the first.
    pub fn outcome(&self, receipt: Option<Receipt>) -> Option<Result<(), RoomError>> {
        let receipt = receipt?;
        if let Some(&first) = self.done.iter().find(|done| done.request == receipt.request) {
            return Some(if first == receipt { Ok(()) } else { Err(RoomError::RequestReused) });
        }
        if let Some((_, refusal)) = self.refused.iter().find(|(first, _)| *first == receipt) {
            return Some(Err(refusal.clone().into()));
        }
        self.withdrawn.contains(&receipt.request).then_some(Err(RoomError::RequestWithdrawn))
    }

    /// A failure of the server's own is not kept, since another try may well succeed.
    pub fn note<T>(&mut self, receipt: Option<Receipt>, outcome: &Result<T, RoomError>) {
        match (receipt, outcome) {
            (Some(receipt), Ok(_)) => remember(&mut self.done, receipt, MOST_DONE),
            (Some(receipt), Err(RoomError::Refused(refusal))) => {
                remember(&mut self.refused, (receipt, refusal.clone()), MOST_REFUSED);
            }
            _ => {}
        }
    }
}

fn remember<T>(latest: &mut VecDeque<T>, item: T, most: usize) {
    if latest.len() >= most {
        latest.pop_front();
    }
    latest.push_back(item);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn receipt(number: usize) -> Option<Receipt> {
        Ticket::new(Actor::Host, &Command::Shuffle, Some(&number.to_string()), &[]).receipt
    }

    #[test]
    fn only_the_latest_are_kept_and_refusals_push_out_nothing_that_counted() {
        let mut receipts = Receipts::default();
        for number in 0..=MOST_DONE {
            receipts.note(receipt(number), &Ok(()));
        }
        for number in MOST_DONE + 1..3 * MOST_DONE {
            receipts.note::<()>(receipt(number), &Err(Refusal::StaleStep.into()));
        }
        assert!(receipts.outcome(receipt(0)).is_none());
        assert!(matches!(receipts.outcome(receipt(1)), Some(Ok(()))));
        assert_eq!((receipts.done.len(), receipts.refused.len()), (MOST_DONE, MOST_REFUSED));
    }

    #[test]
    fn a_command_that_could_not_be_saved_may_be_tried_again() {
        let mut receipts = Receipts::default();
        receipts.note::<()>(receipt(1), &Err(RoomError::Restarting));
        assert!(receipts.outcome(receipt(1)).is_none());
    }
}
