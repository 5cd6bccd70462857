//! Who can show that they are already in a room.

use std::time::Duration;

use super::Hosting;
use crate::room::RoomCode;
use crate::secret::Token;
use crate::store::hosts::HostId;
use crate::store::rooms::{self, RoomRecord};
use crate::store::{Connection, Result};
use crate::time;

/// A room that has been still for longer is no longer a player's game.
const AN_EVENING: Duration = Duration::from_secs(12 * 60 * 60);

/// A screen has no seat, and still belongs in its room when its address is slowed.
pub fn screen_token(room: &RoomRecord) -> Token {
    Token::derived(room.token_hash)
}

/// Whether `token` is the room's host token or its screens'.
pub fn opens(token: &Token, room: &RoomRecord) -> bool {
    [room.token_hash, screen_token(room).hash()].contains(&token.hash())
}

impl Hosting {
    /// The room that a player with this token is playing in tonight.
    pub async fn players_room(&self, token: &Token) -> Result<Option<RoomCode>> {
        let (token, since) = (token.hash(), time::wall_clock().before(AN_EVENING));
        let code = self.store.read(move |db| rooms::latest_seat(db, token, since)).await?;
        Ok(code.as_deref().map(RoomCode::typed))
    }

    /// Whether the caller is the room's host, or has been a player or a screen in it.
    ///
    /// It asks the database even of a live room, so that timing gives no code away.
    pub async fn belongs_in(
        &self,
        code: &RoomCode,
        host: Option<HostId>,
        tokens: Vec<Token>,
    ) -> Result<bool> {
        if host.is_none() && tokens.is_empty() {
            return Ok(false);
        }
        let code = code.clone();
        let look = move |db: &Connection| {
            let Some(room) = rooms::find(db, code.as_str())? else { return Ok(false) };
            let mut belongs = host == Some(room.host);
            for token in &tokens {
                belongs |= opens(token, &room) || rooms::has_seated(db, room.id, token.hash())?;
            }
            Ok(belongs)
        };
        self.store.read(look).await
    }
}
