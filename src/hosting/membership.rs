//! Who can show that they are already in a room.

use super::Hosting;
use crate::room::RoomCode;
use crate::secret::Token;
use crate::store::hosts::HostId;
use crate::store::rooms::{self, RoomRecord};
use crate::store::{Connection, Result};

/// A screen has no seat, and still belongs in its room when its address is slowed.
pub fn screen_token(room: &RoomRecord) -> Token {
    Token::derived(room.token_hash)
}

/// Whether `token` is the room's host token or its screens'.
pub fn opens(token: &Token, room: &RoomRecord) -> bool {
    [room.token_hash, screen_token(room).hash()].contains(&token.hash())
}

impl Hosting {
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
