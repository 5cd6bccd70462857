//! The browsers that may act as each host. Each is known by a token in its cookie.

use super::Hosting;
use crate::secret::{Token, TokenHash};
use crate::store::hosts::{self, HostId, KeyKind};
use crate::store::{Connection, Result};
use crate::time;

impl Hosting {
    pub async fn host_of(&self, device: TokenHash) -> Result<Option<HostId>> {
        let now = time::wall_clock();
        self.store.read(move |db| hosts::find_by_key(db, KeyKind::Device, device, now)).await
    }

    /// A new visiting host, and the token of their first device.
    pub async fn add_host(&self) -> Result<(HostId, Token)> {
        let add = |db: &Connection| {
            let host = hosts::create(db)?;
            Ok((host, add_device(db, host)?))
        };
        self.store.write(add).await
    }

    pub async fn add_device(&self, host: HostId) -> Result<Token> {
        self.store.write(move |db| add_device(db, host)).await
    }

    pub async fn count_devices(&self, host: HostId) -> Result<u32> {
        self.store.read(move |db| hosts::count_keys(db, host, KeyKind::Device)).await
    }

    /// The recovery link goes too, since it would bring a device back.
    pub async fn forget_devices(&self, host: HostId, except: Option<TokenHash>) -> Result<()> {
        let forget = move |db: &Connection| {
            hosts::remove_keys(db, host, KeyKind::Recovery, None)?;
            hosts::remove_keys(db, host, KeyKind::Device, except)
        };
        self.store.write(forget).await
    }
}

pub(super) fn add_device(db: &Connection, host: HostId) -> Result<Token> {
    let token = Token::random();
    hosts::add_key(db, host, KeyKind::Device, token.hash(), None).map(|()| token)
}
