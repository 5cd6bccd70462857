//! The packs that hosts have made.

use rusqlite::{Connection, OptionalExtension, Row, params};
use uuid::Uuid;

use super::hosts::HostId;
use super::{Result, StoreError};
use crate::game::Question;

/// What an empty pack counts for, so that a host cannot make them without end.
const BYTES_A_PACK: u64 = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackId(pub i64);

#[derive(Clone, Debug)]
pub struct About {
    pub name: String,
    pub language: String,
    pub description: String,
}

#[derive(Clone, Debug)]
pub struct PackRecord {
    pub id: PackId,
    pub host: HostId,
    pub about: About,
    pub stamp: String,
    pub revision: u64,
    pub share_token: Option<String>,
}

#[derive(Clone, Copy)]
pub enum State {
    /// Being written or erased.
    Hidden,
    Ready,
    /// Deleted, until that is undone.
    Binned,
}

impl State {
    fn name(self) -> &'static str {
        match self {
            State::Hidden => "hidden",
            State::Ready => "ready",
            State::Binned => "binned",
        }
    }
}

/// Where a question stands in its pack, and the edit that last changed it.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub position: i64,
    /// Only a question that the editor added has one.
    pub id: Option<Uuid>,
    pub stamp: String,
}

const SELECT_PACKS: &str =
    "SELECT id, host, name, language, description, stamp, revision, share_token FROM packs";
const SELECT_QUESTIONS: &str =
    "SELECT position, stamp, question, id FROM pack_questions WHERE pack = ?";

fn record(row: &Row) -> rusqlite::Result<PackRecord> {
    Ok(PackRecord {
        id: row.get(0)?,
        host: row.get(1)?,
        about: About { name: row.get(2)?, language: row.get(3)?, description: row.get(4)? },
        stamp: row.get(5)?,
        revision: row.get(6)?,
        share_token: row.get(7)?,
    })
}

/// The pack starts hidden.
pub fn create(db: &Connection, host: HostId, about: &About) -> Result<PackId> {
    let insert =
        "INSERT INTO packs (host, name, language, description) VALUES (?, ?, ?, ?) RETURNING id";
    let values = params![host, about.name, about.language, about.description];
    Ok(db.query_row(insert, values, |row| row.get(0))?)
}

/// The newest comes first.
pub fn list(db: &Connection, host: HostId, state: State) -> Result<Vec<PackRecord>> {
    let mut select = db
        .prepare_cached(&format!("{SELECT_PACKS} WHERE host = ? AND state = ? ORDER BY id DESC"))?;
    Ok(select.query_map(params![host, state.name()], record)?.collect::<rusqlite::Result<_>>()?)
}

pub fn find(db: &Connection, host: HostId, id: PackId) -> Result<Option<PackRecord>> {
    find_in(db, host, id, State::Ready)
}

pub fn find_in(
    db: &Connection,
    host: HostId,
    id: PackId,
    state: State,
) -> Result<Option<PackRecord>> {
    let mut select =
        db.prepare_cached(&format!("{SELECT_PACKS} WHERE host = ? AND id = ? AND state = ?"))?;
    Ok(select.query_row(params![host, id, state.name()], record).optional()?)
}

pub fn find_shared(db: &Connection, token: &str) -> Result<Option<PackRecord>> {
    let select = format!("{SELECT_PACKS} WHERE share_token = ? AND state = 'ready'");
    Ok(db.query_row(&select, [token], record).optional()?)
}

/// False if `host` has no such pack in the state `from`.
pub fn shift(db: &Connection, host: HostId, id: PackId, from: State, to: State) -> Result<bool> {
    let update = "UPDATE packs SET state = ? WHERE host = ? AND id = ? AND state = ?";
    Ok(db.execute(update, params![to.name(), host, id, from.name()])? > 0)
}

pub fn set_share_token(db: &Connection, id: PackId, token: Option<&str>) -> Result<()> {
    db.execute("UPDATE packs SET share_token = ? WHERE id = ?", params![token, id])?;
    Ok(())
}

pub fn set_about(db: &Connection, id: PackId, about: &About, stamp: &str) -> Result<()> {
    let update = "UPDATE packs SET name = ?, language = ?, description = ?, stamp = ? WHERE id = ?";
    db.execute(update, params![about.name, about.language, about.description, stamp, id])?;
    revise(db, id)
}

pub fn revise(db: &Connection, id: PackId) -> Result<()> {
    db.execute("UPDATE packs SET revision = revision + 1 WHERE id = ?", [id])?;
    Ok(())
}

pub fn questions(db: &Connection, id: PackId) -> Result<Vec<(Place, Question)>> {
    let mut select = db.prepare_cached(&format!("{SELECT_QUESTIONS} ORDER BY position"))?;
    select.query_and_then([id], placed_question)?.collect()
}

pub fn question(db: &Connection, id: PackId, position: i64) -> Result<Option<(Place, Question)>> {
    let mut select = db.prepare_cached(&format!("{SELECT_QUESTIONS} AND position = ?"))?;
    select.query_and_then(params![id, position], placed_question)?.next().transpose()
}

pub fn question_by_id(db: &Connection, id: PackId, row: Uuid) -> Result<Option<(Place, Question)>> {
    let mut select = db.prepare_cached(&format!("{SELECT_QUESTIONS} AND id = ?"))?;
    select.query_and_then(params![id, row.to_string()], placed_question)?.next().transpose()
}

/// The first position from `wanted` on that holds no question.
pub fn free_position(db: &Connection, id: PackId, wanted: i64) -> Result<i64> {
    let mut position = wanted;
    while question(db, id, position)?.is_some() {
        position = position.wrapping_add(1);
    }
    Ok(position)
}

fn placed_question(row: &Row) -> Result<(Place, Question)> {
    let id = row.get::<_, Option<String>>(3)?.as_deref().map(Uuid::try_parse).transpose();
    let id = id.map_err(|error| StoreError::Unreadable(error.to_string()))?;
    let place = Place { position: row.get(0)?, id, stamp: row.get(1)? };
    Ok((place, serde_json::from_str(&row.get::<_, String>(2)?)?))
}

pub fn count_questions(db: &Connection, id: PackId) -> Result<usize> {
    Ok(db.query_row("SELECT count(*) FROM pack_questions WHERE pack = ?", [id], |row| row.get(0))?)
}

/// Shows `visit` each question as it is stored, but for the one at `position`.
pub fn each_json_but(
    db: &Connection,
    id: PackId,
    position: Option<i64>,
    mut visit: impl FnMut(&[u8]),
) -> Result<()> {
    let select = "SELECT question FROM pack_questions WHERE pack = ? AND position IS NOT ?";
    let mut select = db.prepare_cached(select)?;
    let mut rows = select.query(params![id, position])?;
    while let Some(row) = rows.next()? {
        visit(row.get_ref(0)?.as_bytes().map_err(rusqlite::Error::from)?);
    }
    Ok(())
}

pub fn put_question(db: &Connection, id: PackId, place: &Place, question: &Question) -> Result<()> {
    let upsert = "INSERT OR REPLACE INTO pack_questions (pack, position, stamp, question, id)
                  VALUES (?, ?, ?, ?, ?)";
    let (json, row) = (serde_json::to_string(question)?, place.id.map(|row| row.to_string()));
    db.prepare_cached(upsert)?.execute(params![id, place.position, place.stamp, json, row])?;
    Ok(())
}

pub fn remove_question(db: &Connection, id: PackId, position: i64) -> Result<()> {
    let delete = "DELETE FROM pack_questions WHERE pack = ? AND position = ?";
    db.execute(delete, params![id, position])?;
    Ok(())
}

/// Erases up to `most` questions, or the pack once it has none. True when it has gone.
pub fn erase_some(db: &Connection, id: PackId, most: usize) -> Result<bool> {
    let delete = "DELETE FROM pack_questions WHERE pack = ?1 AND position IN
                  (SELECT position FROM pack_questions WHERE pack = ?1 LIMIT ?2)";
    let is_empty = db.execute(delete, params![id, most])? < most;
    if is_empty {
        db.execute("DELETE FROM packs WHERE id = ?", [id])?;
    }
    Ok(is_empty)
}

pub fn stored_bytes(db: &Connection, host: HostId) -> Result<u64> {
    let select = "SELECT coalesce(sum(?2 + (SELECT coalesce(sum(octet_length(question)), 0)
                                            FROM pack_questions WHERE pack = packs.id)), 0)
                  FROM packs WHERE host = ?1";
    Ok(db.query_row(select, params![host, BYTES_A_PACK], |row| row.get(0))?)
}
