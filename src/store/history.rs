//! A host's past nights: paging through them, and erasing one.

use rusqlite::{Connection, params};

use super::Result;
use super::hosts::HostId;
use super::rooms::{RoomId, RoomRecord, SELECT_ROOMS, record};

pub fn count(db: &Connection, host: HostId) -> Result<u32> {
    Ok(db.query_row("SELECT count(*) FROM rooms WHERE host = ?", [host], |row| row.get(0))?)
}

/// The newest first, which is the order of the index.
pub fn page(db: &Connection, host: HostId, skip: u32, most: u32) -> Result<Vec<RoomRecord>> {
    let mut select =
        db.prepare(&format!("{SELECT_ROOMS} WHERE host = ? ORDER BY id DESC LIMIT ? OFFSET ?"))?;
    Ok(select.query_map(params![host, most, skip], record)?.collect::<rusqlite::Result<_>>()?)
}

/// Its log and its players go with it.
pub fn delete(db: &Connection, room: RoomId) -> Result<()> {
    db.execute("DELETE FROM rooms WHERE id = ?", [room])?;
    Ok(())
}
