//! For a decision whose later events depend on what its earlier ones did.

use super::context::Context;
use crate::game::{Entry, Event, Night, Refusal};

pub struct Rehearsal<'a, 'b> {
    /// As it would be after the events so far.
    pub night: Night,
    pub events: Vec<Event>,
    pub context: &'a mut Context<'b>,
}

impl<'a, 'b> Rehearsal<'a, 'b> {
    pub fn new(night: &Night, context: &'a mut Context<'b>) -> Rehearsal<'a, 'b> {
        Rehearsal { night: night.clone(), events: Vec::new(), context }
    }

    pub fn add(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), Refusal> {
        for event in events {
            let entry = Entry { at: self.context.now, event };
            self.night.apply(&entry).map_err(|broken| Refusal::OutOfPlace(broken.cause))?;
            self.events.push(entry.event);
        }
        Ok(())
    }
}
