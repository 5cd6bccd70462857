//! What every room works with.

use std::sync::Arc;

use super::clock::Clock;
use crate::library::Library;
use crate::limits::Limits;
use crate::store::Store;

#[derive(Clone)]
pub struct Services {
    pub store: Store,
    pub library: Arc<Library>,
    pub limits: Limits,
    pub clock: Clock,
}
