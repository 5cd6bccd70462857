//! Receives files, within a limit for each and one for all that are in memory together.

use std::fmt::Display;

use actix_web::web::Bytes;
use futures_util::{Stream, TryStreamExt};
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::import::limits::ZIP_BYTES;

const ALL_BYTES: usize = 2 * ZIP_BYTES;

/// One permit is one byte.
static MEMORY: Semaphore = Semaphore::const_new(ALL_BYTES);

/// The memory that an upload has taken, which it gives back when dropped.
#[derive(Default)]
pub struct MemoryShare(Option<SemaphorePermit<'static>>);

pub enum Unreceived {
    /// With the limit, in bytes.
    TooLarge(usize),
    /// With the cause, as another crate puts it.
    Broken(String),
    Busy,
}

impl MemoryShare {
    /// `limit` is given what has arrived so far, which tells the kind of file.
    pub async fn collect<E: Display>(
        &mut self,
        chunks: impl Stream<Item = Result<Bytes, E>> + Unpin,
        limit: impl Fn(&[u8]) -> usize,
    ) -> Result<Vec<u8>, Unreceived> {
        let mut chunks = chunks.map_err(|cause| Unreceived::Broken(cause.to_string()));
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.try_next().await? {
            let (limit, mut received) = (limit(&bytes), bytes.len() + chunk.len());
            if received > limit {
                // A browser that is cut off while sending shows its own error, not ours.
                while received <= ZIP_BYTES
                    && let Some(chunk) = chunks.try_next().await?
                {
                    received += chunk.len();
                }
                return Err(Unreceived::TooLarge(limit));
            }
            self.take(chunk.len())?;
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    /// An upload that has taken it all goes on alone, since `--limits` can allow a larger one.
    fn take(&mut self, bytes: usize) -> Result<(), Unreceived> {
        let held = self.0.as_ref().map_or(0, SemaphorePermit::num_permits);
        let wanted = bytes.min(ALL_BYTES - held) as u32;
        let more = MEMORY.try_acquire_many(wanted).map_err(|_| Unreceived::Busy)?;
        match &mut self.0 {
            Some(held) => held.merge(more),
            None => self.0 = Some(more),
        }
        Ok(())
    }
}
