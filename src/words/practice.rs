//! Why a position in the pages about Hex cannot be.

use super::{Complaint, Worded, Words};
use crate::bot::practice::lessons::BadTry;
use crate::bot::practice::{BadColouring, Foul, Illegal};

impl Worded for Illegal {
    fn complaint(&self, words: Words) -> Complaint {
        let (number, attempt) = (self.number, self.attempt.to_string());
        match self.cause {
            Foul::AlreadyWon => words.error_move_after_win(number, attempt),
            Foul::OffBoard => words.error_move_off_board(number, attempt),
            Foul::Taken => words.error_move_taken(number, attempt),
            Foul::NoSwapRule => words.error_move_no_swap_rule(number, attempt),
            Foul::SwapOutOfTurn => words.error_move_swap_out_of_turn(number, attempt),
        }
    }
}

impl Worded for BadColouring {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            BadColouring::Letter { place, letter } => {
                words.error_colouring_letter(place, format!("{letter:?}"))
            }
            BadColouring::Length { count } => words.error_colouring_length(count),
            BadColouring::OffBoard { size, cell } => words.error_colouring_off_board(size, cell),
        }
    }
}

impl Worded for BadTry {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            BadTry::RedHasWon => words.error_lesson_is_won(),
            BadTry::NotFree(cell) => words.error_lesson_hex_not_free(cell),
        }
    }
}
