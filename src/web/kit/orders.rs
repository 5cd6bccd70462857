//! Reads a command from JSON. Pages turn their forms into the same object, so both send the same.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::{Result, WebError};
use crate::game::{Actor, Command, Order};
use crate::words::Unreadable;

pub fn read(actor: Actor, body: &Value) -> Result<Order> {
    #[derive(Deserialize)]
    struct Envelope {
        #[serde(rename = "type")]
        kind: String,
        step: Option<u64>,
    }
    let Envelope { kind, step } = fields(body)?;
    let command = Command::deserialize(body)
        .map_err(|cause| WebError::malformed(Unreadable::command(&kind, &cause)))?;
    Ok(Order { actor, command, step })
}

pub fn fields<T: DeserializeOwned>(body: &Value) -> Result<T> {
    serde_path_to_error::deserialize(body)
        .map_err(|error| WebError::malformed(Unreadable::body(&error)))
}
