//! What an undo takes back, in words.

use super::{Text, Words};
use crate::game::{Move, Teams, TurnMove};

impl Words {
    pub fn a_move(self, made: &Move, teams: &Teams) -> Text {
        match made {
            Move::InTurn(TurnMove::Pick, label) => self.move_pick(label),
            Move::InTurn(TurnMove::Answer, label) => self.move_answer(label),
            Move::InTurn(TurnMove::Pass, label) => self.move_pass(label),
            Move::InTurn(TurnMove::TimeOut, label) => self.move_time_out(label),
            Move::InTurn(TurnMove::Correct, label) => self.move_correct(label),
            Move::InTurn(TurnMove::Wrong, label) => self.move_wrong(label),
            Move::InTurn(TurnMove::HearSteal, label) => self.move_hear_steal(label),
            Move::InTurn(TurnMove::Award, label) => self.move_award(label),
            Move::InTurn(TurnMove::Appeal, label) => self.move_appeal(label),
            Move::InTurn(TurnMove::Close, label) => self.move_close(label),
            Move::InTurn(TurnMove::Mark, label) => self.move_mark(label),
            Move::Amendment(cell) => self.move_amendment(cell),
            Move::Shortening => self.move_shortening(),
            Move::EarlyEnd => self.move_early_end(),
            Move::NextGame => self.move_next_game(),
            Move::Start => self.move_start(),
            Move::Draw => self.move_draw(),
            Move::Withdrawal(team) => self.move_withdrawal(&teams[*team].name),
            Move::RoomQuestion => self.move_room_question(),
            Move::RoomRuling => self.move_room_ruling(),
            Move::RoundsChange => self.move_rounds_change(),
            Move::NewTeams => self.move_new_teams(),
        }
    }
}
