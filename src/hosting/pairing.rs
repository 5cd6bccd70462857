//! The links that make another device a host's: one that works once, and one to keep.

use std::time::Duration;

use serde::Deserialize;

use super::Hosting;
use super::devices::add_device;
use crate::game::Moment;
use crate::secret::{Token, TokenHash};
use crate::store::hosts::{self, HostId, KeyKind};
use crate::store::{Connection, Result};
use crate::time;

pub const PAIRING_LASTS: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    Pair,
    Recover,
}

/// What has become of a one-time link.
pub enum Pairing {
    Waiting,
    Paired,
    Expired,
}

/// Any earlier one stops working.
pub fn new_pairing_link(db: &Connection, host: HostId) -> Result<Token> {
    replace_key(db, host, KeyKind::Pairing, Some(time::wall_clock() + PAIRING_LASTS))
}

impl Hosting {
    /// Also gives how many devices the host has, by which a new one is noticed.
    pub async fn offer_pairing(&self, host: HostId) -> Result<(Token, u32)> {
        let offer = move |db: &Connection| {
            Ok((new_pairing_link(db, host)?, hosts::count_keys(db, host, KeyKind::Device)?))
        };
        self.store.write(offer).await
    }

    pub async fn pairing(&self, host: HostId, devices_before: u32) -> Result<Pairing> {
        let look = move |db: &Connection| {
            Ok(if hosts::count_keys(db, host, KeyKind::Device)? > devices_before {
                Pairing::Paired
            } else if hosts::has_live_key(db, host, KeyKind::Pairing, time::wall_clock())? {
                Pairing::Waiting
            } else {
                Pairing::Expired
            })
        };
        self.store.read(look).await
    }

    pub async fn withdraw_pairing(&self, host: HostId) -> Result<()> {
        self.store.write(move |db| hosts::remove_keys(db, host, KeyKind::Pairing, None)).await
    }

    pub async fn new_recovery_link(&self, host: HostId) -> Result<Token> {
        self.store.write(move |db| replace_key(db, host, KeyKind::Recovery, None)).await
    }

    /// Gives the new device's token, unless the link is unknown, used or expired.
    pub async fn redeem(&self, link: Link, secret: TokenHash) -> Result<Option<Token>> {
        let kind = if link == Link::Pair { KeyKind::Pairing } else { KeyKind::Recovery };
        let redeem = move |db: &Connection| {
            let Some(host) = hosts::find_by_key(db, kind, secret, time::wall_clock())? else {
                return Ok(None);
            };
            hosts::remove_keys(db, host, KeyKind::Pairing, None)?;
            add_device(db, host).map(Some)
        };
        self.store.write(redeem).await
    }
}

fn replace_key(
    db: &Connection,
    host: HostId,
    kind: KeyKind,
    expires: Option<Moment>,
) -> Result<Token> {
    let token = Token::random();
    hosts::remove_keys(db, host, kind, None)?;
    hosts::add_key(db, host, kind, token.hash(), expires).map(|()| token)
}
