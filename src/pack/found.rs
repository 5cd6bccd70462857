//! What a reader makes of a file, before its questions are checked.

use super::draft::Draft;
use super::{Column, Media};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Csv,
    Tsv,
    Xlsx,
    Ods,
    Kahoot,
    Quizizz,
    Blooket,
    Gimkit,
    Quizlet,
    Anki,
    Json,
    JsonLines,
    OpenTriviaDb,
    TriviaApi,
    LetterJson,
    Rosco,
    Gift,
    Aiken,
    MoodleXml,
    OpenTriviaQa,
    Irc,
    MoxQuizz,
    Yaml,
    List,
    Zip,
}

impl Format {
    /// For scripts.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// For people.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Format::Csv => ("csv", "CSV"),
            Format::Tsv => ("tsv", "tab-separated text"),
            Format::Xlsx => ("xlsx", "an Excel workbook"),
            Format::Ods => ("ods", "an OpenDocument spreadsheet"),
            Format::Kahoot => ("kahoot", "a Kahoot template"),
            Format::Quizizz => ("quizizz", "a Quizizz template"),
            Format::Blooket => ("blooket", "a Blooket template"),
            Format::Gimkit => ("gimkit", "a Gimkit template"),
            Format::Quizlet => ("quizlet", "Quizlet cards"),
            Format::Anki => ("anki", "Anki cards"),
            Format::Json => ("json", "JSON"),
            Format::JsonLines => ("jsonl", "JSON Lines"),
            Format::OpenTriviaDb => ("opentdb", "Open Trivia DB"),
            Format::TriviaApi => ("the-trivia-api", "The Trivia API"),
            Format::LetterJson => ("letter-json", "JSON by letter"),
            Format::Rosco => ("rosco", "a rosco"),
            Format::Gift => ("gift", "Moodle GIFT"),
            Format::Aiken => ("aiken", "Aiken"),
            Format::MoodleXml => ("moodle-xml", "Moodle XML"),
            Format::OpenTriviaQa => ("opentriviaqa", "OpenTriviaQA"),
            Format::Irc => ("irc", "IRC trivia"),
            Format::MoxQuizz => ("moxquizz", "MoxQuizz"),
            Format::Yaml => ("red-yaml", "YAML"),
            Format::List => ("list", "a list"),
            Format::Zip => ("zip", "a zip"),
        }
    }
}

#[derive(Debug, Default)]
pub struct Found {
    pub format: Format,
    pub about: About,
    pub drafts: Vec<Draft>,
    pub columns: Vec<Column>,
    pub guesses: Vec<String>,
    pub media: Vec<Media>,
}

/// What a file says of its pack. Any of it may be empty.
#[derive(Debug, Default)]
pub struct About {
    pub name: String,
    pub language: String,
    pub description: String,
}

impl Found {
    pub fn new(format: Format, drafts: Vec<Draft>) -> Self {
        Self { format, drafts, ..Self::default() }
    }
}
