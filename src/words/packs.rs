//! What is wrong with a question, and what the library refuses.

use super::{Complaint, Text, Worded, Words};
use crate::library::{About, FolderError, LibraryError, Theirs};
use crate::pack::{Excess, Flaw, limits};

impl Words {
    pub(crate) fn pack_flaw(self, flaw: &Flaw) -> Text {
        match flaw {
            Flaw::Blank => self.pack_flaw_blank(),
            Flaw::NoQuestion { answer } => self.pack_flaw_no_question(answer),
            Flaw::NoAnswer { question } => self.pack_flaw_no_answer(question),
            Flaw::LongQuestion => self.pack_flaw_long_question(limits::CHARACTERS),
            Flaw::LongAnswer => self.pack_flaw_long_answer(limits::CHARACTERS),
            Flaw::OnlyALink => self.pack_flaw_only_a_link(),
            Flaw::SpreadsheetError { answer } => self.pack_flaw_spreadsheet_error(answer),
            Flaw::Repeats(number) => self.pack_flaw_repeats(number),
            Flaw::GivenAway { answer } => self.pack_flaw_given_away(answer),
            Flaw::WrongLetter { answer, stated, instead: None } => {
                self.pack_flaw_wrong_letter(answer, stated)
            }
            Flaw::WrongLetter { answer, stated, instead: Some(letter) } => {
                self.pack_flaw_other_letter(answer, stated, letter)
            }
            Flaw::NoLetter { answer } => self.pack_flaw_no_letter(answer),
            Flaw::LongList => self.pack_flaw_long_list(limits::LIST_ITEMS),
            Flaw::LongNote => self.pack_flaw_long_note(limits::NOTE_CHARACTERS),
        }
    }

    /// Their sentences, one after another.
    pub(crate) fn pack_flaws(self, flaws: &[Flaw]) -> String {
        flaws.iter().map(|flaw| self.pack_flaw(flaw)).collect::<Vec<_>>().join(" ")
    }
}

impl Worded for LibraryError {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            Self::NoSuchPack => words.error_no_such_pack(),
            Self::NotShared => words.error_pack_not_shared(),
            Self::NotOwnQuestion => words.error_not_own_question(),
            Self::Changed { theirs, .. } => match &**theirs {
                Theirs::Question(question) => {
                    let answers = question.answers().collect::<Vec<_>>().join(" / ");
                    words.error_question_changed(&question.text, answers)
                }
                Theirs::About(About { name, language, description }) => {
                    words.error_pack_changed(name, language, !description.is_empty(), description)
                }
            },
            Self::TooManyQuestions => words.error_pack_full(limits::QUESTIONS),
            Self::TooMuch(excess) => excess.complaint(words),
            Self::Full(megabytes) => words.error_library_full(megabytes),
            Self::NotMedia => words.error_not_media(),
            Self::NoSuchMedia => words.error_media_gone(),
            Self::Store(error) => error.complaint(words),
        }
    }
}

impl Worded for Excess {
    fn complaint(&self, words: Words) -> Complaint {
        match self {
            Self::Text => words.error_pack_too_much_text(limits::TEXT_BYTES >> 20, limits::TEXTS),
            Self::Media => {
                words.error_pack_too_much_media(limits::MEDIA_BYTES >> 20, limits::FILES)
            }
        }
    }
}

impl Worded for FolderError {
    fn complaint(&self, words: Words) -> Complaint {
        words.error_packs_folder(self.folder.to_string_lossy(), self.cause.to_string())
    }
}
