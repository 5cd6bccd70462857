//! Reads a command from JSON. Pages turn their forms into the same object, so both send the same.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::{Result, WebError};
use crate::game::{Actor, Command, Order};
use crate::room::Ticket;
use crate::words::{Unreadable, Words};

const MOST_WITHDRAWN: usize = 16;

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

/// `sender` is whoever holds the token, which for a lead is not always the order's actor.
pub fn ticket(sender: Actor, command: &Command, body: &Value) -> Result<Ticket> {
    #[derive(Deserialize)]
    struct Ids {
        request: Option<String>,
        #[serde(default)]
        withdraws: Vec<String>,
    }
    let Ids { request, withdraws } = fields(body)?;
    if withdraws.len() > MOST_WITHDRAWN {
        let too_many = |words: Words| words.error_too_many_withdrawn(MOST_WITHDRAWN);
        return Err(WebError::malformed(too_many));
    }
    Ok(Ticket::new(sender, command, request.as_deref().filter(|id| !id.is_empty()), &withdraws))
}

pub fn fields<T: DeserializeOwned>(body: &Value) -> Result<T> {
    serde_path_to_error::deserialize(body)
        .map_err(|error| WebError::malformed(Unreadable::body(&error)))
}
