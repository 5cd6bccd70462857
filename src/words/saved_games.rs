//! Why a log or a saved game cannot be read.

use super::unreadable::Reason;
use super::{Complaint, Text, Worded, Words};
use crate::game::{BrokenLog, OutOfPlace, UnreadableGame};
use crate::hosting::Unloadable;

impl Worded for Unloadable {
    fn complaint(&self, words: Words) -> Complaint {
        words.error_unloadable_game(match self {
            Unloadable::Empty => words.error_empty_game_file(),
            Unloadable::OtherKind { extension } => words.error_other_kind_of_file(extension),
            Unloadable::Unreadable(cause) => cause.complaint(words),
            Unloadable::EventTooLarge => words.error_event_too_large(),
            Unloadable::NothingHappens => words.error_empty_game(),
            Unloadable::Unplayable(refusal) => refusal.complaint(words),
        })
    }
}

impl Worded for UnreadableGame {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            UnreadableGame::NotAGame(cause) => words.error_not_a_game(Reason::of(cause).say(words)),
            UnreadableGame::Newer(format) => words.error_newer_game(format),
            UnreadableGame::BadEvent(number, cause) => {
                words.error_bad_event(number, Reason::of(cause).say(words))
            }
            UnreadableGame::Broken(broken) => broken.complaint(words),
        }
    }
}

impl Worded for BrokenLog {
    fn complaint(&self, words: Words) -> Complaint {
        words.error_broken_log(self.number, words.damage(self.cause))
    }
}

impl Words {
    pub(super) fn damage(self, cause: OutOfPlace) -> Text {
        match cause {
            OutOfPlace::AnotherMatchDue => self.damage_another_match_due(),
            OutOfPlace::CutShort => self.damage_cut_short(),
            OutOfPlace::DrawSize => self.damage_draw_size(),
            OutOfPlace::HexNotFree => self.damage_hex_not_free(),
            OutOfPlace::HexOffBoard => self.damage_hex_off_board(),
            OutOfPlace::HexOpen => self.damage_hex_open(),
            OutOfPlace::LettersMissing => self.damage_letters_missing(),
            OutOfPlace::NoAnswerDue => self.damage_no_answer_due(),
            OutOfPlace::NoGameDue => self.damage_no_game_due(),
            OutOfPlace::NoOpenQuestion => self.damage_no_open_question(),
            OutOfPlace::NoPickDue => self.damage_no_pick_due(),
            OutOfPlace::NoRoundDue => self.damage_no_round_due(),
            OutOfPlace::NoSuchBoard => self.damage_no_such_board(),
            OutOfPlace::NoSeries => self.damage_no_series(),
            OutOfPlace::NoSuchPlayer => self.damage_no_such_player(),
            OutOfPlace::NoSuchTeam => self.damage_no_such_team(),
            OutOfPlace::NotAnswered => self.damage_not_answered(),
            OutOfPlace::NotInTournament => self.damage_not_in_tournament(),
            OutOfPlace::NothingToAppeal => self.damage_nothing_to_appeal(),
            OutOfPlace::NothingToUndo => self.damage_nothing_to_undo(),
            OutOfPlace::PastThatStage => self.damage_past_that_stage(),
            OutOfPlace::PlayerNumber => self.damage_player_number(),
            OutOfPlace::SeriesOver => self.damage_series_over(),
            OutOfPlace::SeriesUnderWay => self.damage_series_under_way(),
            OutOfPlace::TeamDrawnTwice => self.damage_team_drawn_twice(),
            OutOfPlace::TeamMissing => self.damage_team_missing(),
            OutOfPlace::TeamPlaysItself => self.damage_team_plays_itself(),
            OutOfPlace::TooShort => self.damage_too_short(),
        }
    }
}
