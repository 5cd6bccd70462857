//! Measures a pack against its limits, in the terms that bound its exports.

use super::{Media, Pack, limits};

/// The library renames each file to a hash and an extension, which take at most this.
const OWN_NAME_BYTES: usize = 37;
/// What a zip spends on a file, besides naming it twice.
const ZIP_ENTRY_BYTES: usize = 128;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bulk {
    pub texts: usize,
    pub text_bytes: usize,
    pub files: usize,
    pub media_bytes: usize,
}

/// What a pack has too much of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Text,
    Media,
}

impl Bulk {
    pub fn of(pack: &Pack, media: &[Media]) -> Bulk {
        let mut bulk = Bulk::default();
        for question in &pack.questions {
            bulk.add_question(&serde_json::to_vec(question).unwrap_or_default());
            let renaming = |name: &String| OWN_NAME_BYTES.saturating_sub(name.len());
            bulk.text_bytes += question.media.as_ref().map_or(0, renaming);
        }
        media.iter().for_each(|file| bulk.add_file(&file.name, file.bytes.len()));
        bulk
    }

    /// Takes a question's JSON, so that a stored pack is measured without being parsed.
    pub fn add_question(&mut self, json: &[u8]) {
        self.texts += 1;
        self.text_bytes += json.len();
        for pair in json.windows(2) {
            match pair {
                // Each further field, and each further item of a list, begins so.
                b",\"" => self.texts += 1,
                // A workbook spells these out: `&amp;`, `&lt;`, `_x005F_x`.
                [b'&' | b'<' | b'>', _] => self.text_bytes += 4,
                b"_x" => self.text_bytes += 6,
                _ => {}
            }
        }
    }

    pub fn add_file(&mut self, name: &str, bytes: usize) {
        self.files += 1;
        self.media_bytes += bytes + ZIP_ENTRY_BYTES + 2 * name.len().max(OWN_NAME_BYTES);
    }

    pub fn check(self) -> Result<(), Excess> {
        if self.texts > limits::TEXTS || self.text_bytes > limits::TEXT_BYTES {
            Err(Excess::Text)
        } else if self.files > limits::FILES || self.media_bytes > limits::MEDIA_BYTES {
            Err(Excess::Media)
        } else {
            Ok(())
        }
    }
}
