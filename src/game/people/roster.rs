//! The players who are in the room, and those who have been.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Name, TeamId};
use crate::game::log::{OutOfPlace, require};

pub const MOST_PLAYERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub team: TeamId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    players: BTreeMap<PlayerId, Player>,
    barred: BTreeMap<PlayerId, Player>,
    /// Reports still name those who have gone.
    departed: BTreeMap<PlayerId, Name>,
    /// Ids are never used twice, so an old token cannot open a new seat.
    ids_used: u32,
    pub locked: bool,
}

impl Roster {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    /// In the order of joining.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.players.values()
    }

    pub fn members(&self, team: TeamId) -> impl Iterator<Item = &Player> + Clone {
        self.players.values().filter(move |player| player.team == team)
    }

    /// A player's name, or the last that they had before they left.
    pub(in crate::game) fn name_ever(&self, id: PlayerId) -> Option<&Name> {
        self.player(id).map(|player| &player.name).or_else(|| self.departed.get(&id))
    }

    /// A player's id, then those of any who have left under their very name: themselves, before
    /// they were given their seat back.
    pub(in crate::game) fn ids_ever(&self, id: PlayerId) -> Vec<PlayerId> {
        let name = self.name_ever(id);
        let earlier = self.departed.iter().filter(|(gone, was)| **gone != id && Some(*was) == name);
        std::iter::once(id).chain(earlier.map(|(gone, _)| *gone)).collect()
    }

    pub fn has_had_players(&self) -> bool {
        self.ids_used > 0
    }

    pub fn is_barred(&self, id: PlayerId) -> bool {
        self.barred.contains_key(&id)
    }

    /// As they were when they were barred.
    pub fn barred(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.barred.values()
    }

    /// `wanted`, with a number added if someone other than `holder` has it already.
    pub(in crate::game) fn free_name(&self, wanted: Name, holder: PlayerId) -> Name {
        let others = self.players().filter(|player| player.id != holder);
        wanted.unlike(others.map(|player| &player.name))
    }

    pub(in crate::game) fn bars_name(&self, name: &Name) -> bool {
        self.barred.values().any(|barred| barred.name.folded() == name.folded())
    }

    pub(in crate::game) fn next_id(&self) -> PlayerId {
        PlayerId(self.ids_used + 1)
    }

    pub(in crate::game) fn admit(&mut self, player: Player) -> Result<(), OutOfPlace> {
        require(player.id == self.next_id(), OutOfPlace::PlayerNumber)?;
        self.ids_used = player.id.0;
        self.players.insert(player.id, player);
        Ok(())
    }

    pub(in crate::game) fn remove(&mut self, id: PlayerId, barred: bool) -> Result<(), OutOfPlace> {
        let gone = self.players.remove(&id).ok_or(OutOfPlace::NoSuchPlayer)?;
        self.departed.insert(id, gone.name.clone());
        self.barred.extend(barred.then_some((id, gone)));
        Ok(())
    }

    pub(in crate::game) fn readmit(&mut self, player: Player) -> Result<(), OutOfPlace> {
        self.barred.remove(&player.id).ok_or(OutOfPlace::NoSuchPlayer)?;
        self.players.insert(player.id, player);
        Ok(())
    }

    pub(in crate::game) fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, OutOfPlace> {
        self.players.get_mut(&id).ok_or(OutOfPlace::NoSuchPlayer)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
