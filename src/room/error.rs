//! Why a room could not be found, opened or told something.

use super::code::RoomCode;
use crate::game::{BrokenLog, Refusal};
use crate::store::StoreError;

#[derive(Debug)]
pub enum RoomError {
    NotFound(RoomCode),
    Refused(Refusal),
    Store(StoreError),
    Broken(BrokenLog),
    Restarting,
    RequestReused,
    RequestWithdrawn,
    AtLimit(Limit),
    TooLong { events: usize, most: u32 },
    TooLarge { megabytes: u32 },
}

#[derive(Debug)]
pub enum Limit {
    Log { events: u64 },
    LogBytes { megabytes: u32 },
    PlayersShare,
    Nights { most: u32 },
    Space { kilobytes: u32 },
    ServersRooms { in_use: u32, idle_minutes: u64 },
    HostsRooms { in_use: u32, idle_minutes: u64 },
}

impl From<Refusal> for RoomError {
    fn from(refusal: Refusal) -> RoomError {
        RoomError::Refused(refusal)
    }
}

impl From<StoreError> for RoomError {
    fn from(error: StoreError) -> RoomError {
        RoomError::Store(error)
    }
}

impl From<BrokenLog> for RoomError {
    fn from(broken: BrokenLog) -> RoomError {
        RoomError::Broken(broken)
    }
}
