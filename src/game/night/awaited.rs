//! Whom an open question is waiting for, when it takes an answer from every phone.

use super::Night;
use crate::game::{Ballot, Command, Player, Present, RoomQuestion, Round, Team, Turn};

impl Night {
    /// The players who are here and have not responded to a question that everyone answers.
    pub fn yet_to_respond<'a>(
        &'a self,
        present: &'a Present,
    ) -> impl Iterator<Item = (Team, &'a Player)> {
        let sheet =
            self.open_turn().and_then(|turn| turn.sheet.as_deref()).filter(|it| !it.is_closed());
        let players = sheet.into_iter().flat_map(move |sheet| {
            let is_silent = |player: &&Player| sheet.response_of(player.id).is_none();
            self.roster.players().filter(is_silent).filter(|player| present.contains(&player.id))
        });
        players.filter_map(|player| Some((self.series()?.seat_of(player.team)?, player)))
    }

    /// The command that ends the answering, if that is waiting for nobody: the last has answered,
    /// or has left.
    pub fn closing_due(&self, present: &Present) -> Option<Command> {
        if let Some(round) = self.round() {
            return self.all_tables_have_answered(round, present).then_some(Command::Close);
        }
        let is_live =
            |turn: &&Turn| turn.takes_answers() && !turn.is_paused() && self.half_time.is_none();
        let turn = self.open_turn().filter(is_live)?;
        match &turn.sheet {
            // Closing it again at once would make the undo pointless.
            Some(_) if turn.is_reopened => None,
            Some(sheet) => {
                let are_all_in =
                    sheet.responses().len() > 0 && self.yet_to_respond(present).next().is_none();
                are_all_in.then_some(Command::Close)
            }
            None if turn.votes.is_empty() => None,
            None => Ballot::of(self)?.is_settled(present).then_some(Command::CountVotes),
        }
    }

    /// During a pause, a table that has wandered off is waited for too.
    fn all_tables_have_answered(&self, round: &Round, present: &Present) -> bool {
        let is_live = |asked: &&RoomQuestion| asked.takes_answers() && self.half_time.is_none();
        let Some(asked) = round.current().filter(is_live) else { return false };
        let is_awaited = |player: &&Player| {
            asked.sheet.response_of(player.team).is_none()
                && (asked.is_paused() || present.contains(&player.id))
                && self.is_taking_part(player.team)
        };
        let has_voted = |player: &Player| {
            asked.ballot(player.team, &self.roster, &round.settings).is_settled(present)
        };
        asked.has_been_tried() && self.roster.players().filter(is_awaited).all(has_voted)
    }
}
