//! The one reader behind every format that comes as rows or records.
//!
//! It finds the header, gives each column a [`Role`], and makes a question of each row.

mod budget;
mod escaping;
mod flags;
mod headed;
mod header;
mod infer;
mod keys;
mod labels;
mod layout;
mod profile;
mod ragged;
mod records;
mod row;
mod vocabulary;

use crate::import::found::{About, Found};
use crate::import::role::{self, Column, Role};
use crate::import::tally::share;
use crate::import::text::ends_as_question;
use crate::import::{Format, Guess, Hints};
use crate::pack::export::PACK_COLUMNS;
use crate::pack::letters;
use crate::pack::text::{excerpt, tidy};
pub use budget::Budget;
use escaping::Escaping;
pub use header::find_header;
use keys::Answers;
use labels::Heading;
pub use labels::{Labels, announces_answer};
use layout::Layout;
pub use profile::asks;
pub use records::Records;
pub use row::Row;
pub use vocabulary::Label;

const SAMPLE_ROWS: usize = 300;
const SAMPLE_CELLS: usize = 3;

/// The habits of a table's source, which settle what its cells alone cannot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Table,
    /// A word comes before its definition.
    Cards,
    /// A question comes first, and all that follows is accepted.
    Bot,
    /// From JSON or YAML, where lists are real lists and option numbers tend to start at 0.
    Records,
    /// Each cell is exactly the text that is meant.
    Exact,
}

pub struct Table {
    format: Format,
    style: Style,
    /// A reader sets it when it is no row of the file.
    pub header: Option<Row>,
    rows: Vec<Row>,
}

impl Table {
    pub fn new(format: Format, style: Style, rows: Vec<Row>) -> Self {
        Self { format, style, header: None, rows }
    }

    fn sample(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(SAMPLE_ROWS)]
    }

    /// Takes off the header and what stands above it. Returns the title, if there is one.
    fn take_header(&mut self, hints: &Hints) -> String {
        // The rule under a Markdown table's header, or a letter heading its part of a list.
        self.rows.retain(|row| {
            let is_rule = row.cells().all(|cell| cell.bytes().all(|byte| b"-=: ".contains(&byte)));
            let is_letter =
                row.filled() == 1 && row.cells().any(|cell| letters::parse(cell, "").is_some());
            self.header.is_some() || !(is_rule || is_letter)
        });
        if self.header.is_some() {
            return String::new();
        }
        let is_title = |row: &&Row| row.filled() == 1 && !row.cells().any(ends_as_question);
        let is_table = share(self.sample(), |row| row.filled() > 1) >= 0.5;
        let titles = self.rows.iter().take_while(is_title).count() * usize::from(is_table);
        let place = match hints.header {
            Some(false) => None,
            Some(true) => {
                find_header(&self.rows).or(Some(titles).filter(|at| *at < self.rows.len()))
            }
            None => find_header(&self.rows),
        };
        let title =
            self.rows.first().filter(|_| titles > 0).map(|row| row.cells().collect::<String>());
        self.header = place.map(|place| self.rows[place].clone());
        self.rows.drain(..place.map_or(titles, |place| place + 1));
        if let Some(header) = &self.header {
            // A spreadsheet's last row may add up the others.
            self.rows.pop_if(|row| {
                row.cell(0) == "Total"
                    && !row.cells().skip(1).any(|cell| cell.contains(char::is_alphabetic))
            });
            // Files that were joined together repeat their header.
            self.rows.retain(|row| !row.cells().eq(header.cells()));
        }
        let title =
            title.filter(|title| title.len() <= 80 && !title.to_lowercase().contains("template"));
        title.unwrap_or_default().trim_matches(['#', ':', ' ']).to_owned()
    }

    /// Our own export says what the pack is called, and needs no guessing.
    fn take_own_columns(&mut self) -> Option<About> {
        let header = self.header.as_ref()?;
        let [name, language, description] =
            PACK_COLUMNS.map(|name| header.cells().position(|heading| heading == name));
        let columns = [name?, language?, description?];
        self.style = Style::Exact;
        if !matches!(self.format, Format::Xlsx) {
            Escaping::FormulaGuard.undo_in(&mut self.rows);
        }
        let filled =
            |column| self.rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
        let [name, language, description] =
            columns.map(|column| filled(column).unwrap_or_default().to_owned());
        Some(About { name, language, description })
    }

    /// Leaves plain text in each cell, and one kind of thing in each column.
    fn even_out(&mut self) {
        if self.style != Style::Exact {
            Escaping::of(self.sample()).undo_in(&mut self.rows);
        }
        if self.style == Style::Table {
            if let Some(header) = &mut self.header {
                ragged::spread_list(header, &mut self.rows);
            }
            flags::turn_into_stars(self.header.as_mut(), &mut self.rows);
        }
    }

    /// The roles, and whether the headings or the cells left no doubt of them.
    fn guess_roles(&self, headings: &[Heading]) -> (Vec<Role>, bool) {
        let mut roles = headed::roles(headings, self.sample());
        let misfits = self.style == Style::Table && headed::misfits(&roles, self.sample());
        if misfits {
            roles.fill(None);
        }
        let has_sides = headings.iter().any(|heading| heading.label == Label::Front);
        let is_sure = infer::complete(&mut roles, self.sample(), self.style, has_sides);
        (roles.into_iter().map(|role| role.unwrap_or(Role::Ignore)).collect(), is_sure && !misfits)
    }

    /// Takes off a header of words that we do not know, and says so.
    fn take_unknown_header(&mut self, roles: &[Role]) -> Option<Guess> {
        let question = roles.iter().position(|role| *role == Role::Question)?;
        let (first, below) = self.sample().split_first()?;
        if self.header.is_some() || !header::stands_out(first, below, question) {
            return None;
        }
        let header = self.header.insert(self.rows.remove(0));
        Some(Guess::Header { line: header.line })
    }

    fn template(&self) -> Option<Format> {
        self.header.as_ref().filter(|_| self.style == Style::Table).and_then(header::template)
    }

    /// Says so when the right option is a guess.
    fn layout(&self, roles: Vec<Role>, headings: &[Heading]) -> (Layout, Option<Guess>) {
        let mut options: Vec<_> =
            (0..roles.len()).filter(|at| roles[*at] == Role::Option).collect();
        options.sort_by_key(|column| headings[*column].place.unwrap_or(u32::MAX));
        let mut layout = Layout::new(roles, options, self.style, self.sample());
        let mut guess = None;
        if let Some(answer) = layout.column_of(Role::Answer).filter(|_| self.style != Style::Exact)
        {
            let (is_code, is_template) = (self.style == Style::Records, self.template().is_some());
            let options_of = |row: &Row| layout.options_of(row);
            (layout.answers, guess) =
                Answers::of(&self.rows, answer, options_of, is_code, is_template);
        } else if layout.takes_first_option(self.sample()) {
            guess = Some(Guess::FirstOptionIsRight);
        }
        (layout, guess)
    }

    fn columns(&self, roles: &[Role]) -> Vec<Column> {
        let column = |(index, role): (usize, &Role)| {
            let cells =
                self.sample().iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
            let heading = self.header.as_ref().map_or("", |header| header.cell(index));
            let shown = |cell| tidy(excerpt(cell, 80));
            Column {
                heading: shown(heading),
                samples: cells.take(SAMPLE_CELLS).map(shown).collect(),
                role: *role,
            }
        };
        roles.iter().enumerate().map(column).collect()
    }
}

pub fn read(mut table: Table, hints: &Hints) -> Found {
    let title = table.take_header(hints);
    let about = table.take_own_columns().unwrap_or(About { name: title, ..About::default() });
    table.even_out();
    let width = table.rows.iter().chain(&table.header).map(Row::width).max().unwrap_or(0);
    let headings = headed::headings(table.header.as_ref().unwrap_or(&Row::default()), width);
    let (mut roles, is_sure) = table.guess_roles(&headings);

    let mut guesses = Vec::new();
    if hints.header.is_none() {
        guesses.extend(table.take_unknown_header(&roles));
    }
    match &hints.roles {
        Some(chosen) => {
            roles = (0..width).map(|at| chosen.get(at).copied().unwrap_or(Role::Ignore)).collect()
        }
        None if hints.swap => role::swap(&mut roles),
        None if !is_sure => guesses.push(Guess::Roles(roles.clone())),
        None => {}
    }

    let (layout, guess) = table.layout(roles, &headings);
    guesses.extend(guess);
    if table.header.is_some() && table.rows.first().is_some_and(|row| layout.is_help(row)) {
        table.rows.remove(0);
    }
    let format = table.template().unwrap_or(table.format);
    let columns = table.columns(&layout.roles);
    let drafts = table.rows.into_iter().filter_map(|row| layout.draft(&row)).collect();
    Found { about, columns, guesses, ..Found::new(format, drafts) }
}

/// Tells a sheet of questions from one of notes or scores.
pub fn holds_questions(rows: &[Row]) -> bool {
    let roles = |header: &Row| headed::roles(&headed::headings(header, header.width()), &[]);
    let has_header =
        find_header(rows).is_some_and(|at| roles(&rows[at]).contains(&Some(Role::Question)));
    has_header || share(rows, |row| row.filled() > 1 && row.cells().any(ends_as_question)) > 0.5
}
