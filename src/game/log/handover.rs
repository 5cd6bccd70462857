//! Makes a saved game ready to go on in another room.

use crate::game::{Entry, Event, Moment, Night};

/// `night` is what `log` replays to.
///
/// No phone has a seat in the new room, so the players leave and the door is unlocked: they join
/// again under their own names. This happens at the log's last moment, so that a clock that was
/// running loses no time.
pub fn hand_over(mut log: Vec<Entry>, night: &Night, now: Moment) -> Vec<Entry> {
    let last_moment = |log: &[Entry]| log.last().map(|entry| entry.at).unwrap_or_default();
    // A log from a machine whose clock is ahead would make every next answer instant.
    let ahead = last_moment(&log).since(now);
    log.iter_mut().for_each(|entry| entry.at = entry.at.before(ahead));

    let at = last_moment(&log);
    let leavings = night
        .roster
        .players()
        .map(|player| Event::PlayerRemoved { player: player.id, barred: false });
    let unlocking = night.roster.locked.then_some(Event::Locked { locked: false });
    log.extend(leavings.chain(unlocking).map(|event| Entry { at, event }));
    log
}
