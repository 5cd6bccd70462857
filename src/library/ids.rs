//! What the editor's tabs and rows are known by.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Deserialize;
use uuid::Uuid;

use crate::store::packs::Place;

/// An open editor. Older pages, and scripts, choose a number.
pub type TabId = UuidOr<u64>;

/// A question in its pack. One that came from a file is known by its position.
pub type RowId = UuidOr<i64>;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String", bound = "N: FromStr<Err: Display>")]
pub enum UuidOr<N> {
    Uuid(Uuid),
    Number(N),
}

impl RowId {
    pub fn of(place: &Place) -> RowId {
        place.id.map_or(RowId::Number(place.position), RowId::Uuid)
    }
}

impl<N: FromStr> TryFrom<String> for UuidOr<N> {
    type Error = N::Err;

    fn try_from(text: String) -> Result<Self, N::Err> {
        Uuid::try_parse(&text).map(Self::Uuid).or_else(|_| text.parse().map(Self::Number))
    }
}

impl<N: Display> Display for UuidOr<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Uuid(id) => id.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}
