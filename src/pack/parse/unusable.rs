//! Names the kinds of file that hold no questions that we can read.

use infer::MatcherType;

use super::encoding;
use crate::pack::PackError;

const COPY: &str = "Copy its questions and paste them instead.";
pub const WORD: PackError = unusable("a word processor's document", COPY);
pub const SLIDES: PackError = unusable("a slide show", COPY);
pub const WEB_PAGE: PackError = unusable("a web page", COPY);
pub const OTHER_XML: PackError =
    unusable("XML that is no Moodle quiz", "Save it in another format.");
pub const ANKI_PACKAGE: PackError =
    unusable("an Anki package", "In Anki, export it as “Notes in Plain Text”.");
pub const OTHER_SPREADSHEET: PackError =
    unusable("a Numbers or binary Excel workbook", "Save it as XLSX or CSV.");
pub const OTHER_ZIP: PackError =
    unusable("a zip with no file of questions", "Put one beside the pictures and sounds.");

const fn unusable(what: &'static str, advice: &'static str) -> PackError {
    PackError::Unusable { what, advice }
}

/// Passes text, in any encoding.
pub fn check(bytes: &[u8]) -> Result<(), PackError> {
    const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
    const ZIP_IT: &str = "To use it in a question, put it in a zip with the questions.";
    if bytes.starts_with(b"%PDF-") {
        return Err(unusable("a PDF", COPY));
    }
    if bytes.starts_with(b"{\\rtf") {
        return Err(WORD);
    }
    if bytes.starts_with(OLD_OFFICE) {
        return Err(match infer::get(bytes).map(|kind| kind.extension()) {
            Some("doc") => WORD,
            Some("ppt") => SLIDES,
            _ => unusable(
                "an old Excel (XLS) or Office file, or one with a password",
                "Save it as XLSX or CSV, without a password.",
            ),
        });
    }
    // Some signatures are two letters that a text may start with too.
    if !bytes.starts_with(b"\x89PNG") && encoding::is_text(bytes) {
        return Ok(());
    }
    Err(match infer::get(bytes).map(|kind| kind.matcher_type()) {
        Some(MatcherType::Image) => unusable("a picture", ZIP_IT),
        Some(MatcherType::Audio) => unusable("a sound", ZIP_IT),
        Some(MatcherType::Video) => unusable("a video", "Choose another file."),
        Some(MatcherType::Archive) => unusable("an archive or a database", "Unpack or export it."),
        _ => unusable("binary data", "Choose another file."),
    })
}
