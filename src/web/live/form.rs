//! Commands as forms carry them. Templates render these values, so a renamed field fails to compile.
//!
//! A button can carry only one value, so [`ACTION`] holds a type and its fields: `award&team=a`.

use serde_json::Value;

use crate::game::{Cell, Command, Minutes, Name, PlayerId, Team, TeamId};
use crate::web::kit::{Result, page};

pub const ACTION: &str = "do";
pub const STEP: &str = "step";

/// Names a field, and checks that each of the commands has it.
macro_rules! fields {
    ($($NAME:ident = $field:ident of $($command:ident)&+;)*) => {$(
        pub const $NAME: &str = {
            let _ = |command: Command| matches!(command, $(Command::$command { $field: _, .. })|+);
            stringify!($field)
        };
    )*};
}

fields! {
    CELL = cell of Pick & Amend;
    TEXT = text of Answer;
    NAME = name of RenamePlayer & ChangeTeam & FoundTeam;
    TO = to of MovePlayer;
    PLAYER = player of GiveSeat;
    SEAT = seat of GiveSeat;
    MESSAGE = message of StartBreak;
    MINUTES = minutes of StartBreak;
}

/// What people type stays text, even when it reads as a number.
const TYPED: [&str; 4] = [TEXT, NAME, MESSAGE, "request"];

/// A command that the form's own fields complete.
pub enum Partial {
    /// With the board, in a round.
    Pick(Option<usize>),
    Amend(Option<Team>, Option<usize>),
    FoundTeam,
    Answer,
    StartBreak,
    RenamePlayer(PlayerId),
    MovePlayer(PlayerId),
    GiveSeat,
    RenameTeam(TeamId),
}

impl Partial {
    pub fn action(&self) -> String {
        let (cell, name) = (Cell::FIRST, Name::fixed(""));
        match *self {
            Partial::Pick(board) => without(&Command::Pick { cell, board }, &[CELL]),
            Partial::FoundTeam => without(&Command::FoundTeam { name }, &[NAME]),
            Partial::Amend(team, board) => without(&Command::Amend { cell, team, board }, &[CELL]),
            Partial::Answer => without(&Command::Answer { text: String::new() }, &[TEXT]),
            Partial::StartBreak => {
                let (message, minutes) = (String::new(), Minutes::default());
                without(&Command::StartBreak { message, minutes }, &[MESSAGE, MINUTES])
            }
            Partial::RenamePlayer(player) => {
                without(&Command::RenamePlayer { player, name }, &[NAME])
            }
            Partial::MovePlayer(player) => {
                without(&Command::MovePlayer { player, to: TeamId(0) }, &[TO])
            }
            Partial::GiveSeat => {
                let (player, seat) = (PlayerId(0), PlayerId(0));
                without(&Command::GiveSeat { player, seat }, &[PLAYER, SEAT])
            }
            Partial::RenameTeam(id) => {
                action(&Command::ChangeTeam { id, name: None, colour: None })
            }
        }
    }
}

pub fn action(command: &Command) -> String {
    without(command, &[])
}

fn without(command: &Command, left_to_the_form: &[&str]) -> String {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(command) else { return String::new() };
    let text = |value| match value {
        Value::String(text) => text,
        other => other.to_string(),
    };
    let kind = fields.remove("type").map(text).unwrap_or_default();
    let kept = fields.into_iter().filter(|(name, _)| !left_to_the_form.contains(&name.as_str()));
    let pairs = Vec::from_iter(kept.map(|(name, value)| (name, text(value))));
    match serde_html_form::to_string(pairs) {
        Ok(encoded) if !encoded.is_empty() => format!("{kind}&{encoded}"),
        _ => kind,
    }
}

/// The object that the API would have been sent.
pub fn as_json(body: &[u8]) -> Result<Value> {
    let mut fields: Vec<(String, String)> = page::form(body)?;
    if let Some((_, action)) = fields.iter().find(|(name, _)| name == ACTION) {
        fields.extend(page::form::<Vec<_>>(format!("type={action}"))?);
    }
    // A team keeps its name when the field is left blank.
    if fields.contains(&("type".to_owned(), "change_team".to_owned())) {
        fields.retain(|(name, text)| name != NAME || !text.trim().is_empty());
    }
    let typed = |(name, text): (String, String)| {
        let parsed = serde_json::from_str(&text).ok().filter(|_| !TYPED.contains(&name.as_str()));
        (name, parsed.unwrap_or(Value::String(text)))
    };
    Ok(Value::Object(fields.into_iter().map(typed).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{BestOf, Colour};

    fn sent(action: &str, typed: &[(&str, &str)]) -> Command {
        let body = serde_html_form::to_string([typed, &[(ACTION, action)]].concat()).unwrap();
        serde_json::from_value(as_json(body.as_bytes()).unwrap()).unwrap()
    }

    #[test]
    fn a_button_sends_the_command_that_it_was_drawn_from() {
        for command in [
            Command::HearSteal,
            Command::Award { team: None },
            Command::amend(Cell::FIRST, Some(Team::B)),
            Command::Buzz { team: None },
            Command::Answer { text: "null & 1=1".to_owned() },
            Command::Shorten { best_of: BestOf::One },
            Command::RemovePlayer { player: PlayerId(7), bar: true },
            Command::ChangeTeam { id: TeamId(1), name: None, colour: Some(Colour::Teal) },
        ] {
            assert_eq!(sent(&action(&command), &[]), command);
        }
    }

    #[test]
    fn a_forms_own_fields_complete_its_command() {
        let (cell, player) = ("c3".parse().unwrap(), PlayerId(2));
        let name = Name::fixed("1984");
        let typed = [(CELL, "c3"), (TEXT, "true"), (NAME, "1984"), (TO, "3")];
        for (partial, command) in [
            (Partial::Pick(Some(2)), Command::Pick { cell, board: Some(2) }),
            (Partial::Amend(None, None), Command::amend(cell, None)),
            (Partial::Answer, Command::Answer { text: "true".to_owned() }),
            (Partial::MovePlayer(player), Command::MovePlayer { player, to: TeamId(3) }),
            (Partial::RenamePlayer(player), Command::RenamePlayer { player, name: name.clone() }),
            (
                Partial::RenameTeam(TeamId(0)),
                Command::ChangeTeam { id: TeamId(0), name: Some(name), colour: None },
            ),
        ] {
            assert_eq!(sent(&partial.action(), &typed), command);
        }
    }
}
