//! Deals labels and draws questions, so that none is asked twice until all have been.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::game::questions::Stocked;
use crate::game::{
    Cell, Difficulty, Event, Label, Labels, Memory, Play, Question, QuestionId, Refusal, Series,
    Settings, Spent, Stock,
};

/// A letter with this many questions is unlikely to run dry within a game.
const WELL_STOCKED: usize = 3;

/// Lives for one command, and gathers the events that its dealing calls for.
pub struct Dealer<'a> {
    stock: &'a Stock,
    memory: &'a Memory,
    spent: &'a Spent,
    rng: &'a mut dyn Rng,
    /// Flags give way when they would leave nothing to play.
    heeds_flags: bool,
    returned: HashSet<QuestionId>,
    pub events: Vec<Event>,
}

impl<'a> Dealer<'a> {
    pub fn new(
        stock: &'a Stock,
        memory: &'a Memory,
        spent: &'a Spent,
        rng: &'a mut dyn Rng,
    ) -> Dealer<'a> {
        let heeds_flags = stock.questions().any(|stocked| !memory.flagged.contains(&stocked.id));
        Dealer {
            stock,
            memory,
            spent,
            rng,
            heeds_flags,
            returned: HashSet::new(),
            events: Vec::new(),
        }
    }

    /// Labels for a new game, in reading order.
    pub fn deal(&mut self, settings: &Settings) -> Result<Vec<Label>, Refusal> {
        self.refill_if_dry()?;
        let hexes = settings.size.cell_count();
        if settings.labels == Labels::Numbers {
            return Ok((1..=hexes).map(Label::new).collect());
        }
        let mut labels = self.choose_labels(hexes, HashMap::new());
        labels.shuffle(self.rng);
        Ok(labels)
    }

    /// A question for `cell`, which is given another label first if its own has run dry.
    pub fn draw(&mut self, series: &Series, cell: Cell) -> Result<Arc<Question>, Refusal> {
        self.refill_if_dry()?;
        let numbered = series.settings.labels == Labels::Numbers;
        let mut label = if numbered { Label::default() } else { series.label(cell).clone() };
        if !numbered && self.fresh(&label).next().is_none() {
            label = self.relabel(series, &[cell]).pop().unwrap_or(label);
        }

        let wanted = series.settings.team_difficulty[series.picker]
            .unwrap_or_else(|| level_of(cell, series.game));
        let rank = |stocked: &Stocked| {
            let off_level = stocked
                .question
                .difficulty
                .map_or(0, |level| level.level().abs_diff(wanted.level()));
            (stocked.reserve, self.memory.seen.get(&stocked.id).copied(), off_level)
        };
        let ranked: Vec<_> = self.fresh(&label).map(|stocked| (rank(stocked), stocked)).collect();
        let best = ranked.iter().map(|(rank, _)| rank).min();
        let finalists: Vec<_> = ranked.iter().filter(|(rank, _)| Some(rank) == best).collect();
        let drawn = finalists.choose(self.rng).ok_or(Refusal::NoQuestions)?.1;
        let mut question = Question::clone(&drawn.question);
        question.language = drawn.language.to_string();
        if !numbered {
            question.options.clear();
        }
        Ok(Arc::new(question))
    }

    /// Before a pick: gives another label to each free hex whose own has run dry.
    pub fn refresh(&mut self, series: &Series) -> Result<(), Refusal> {
        self.refill_if_dry()?;
        if series.settings.labels == Labels::Numbers {
            return Ok(());
        }
        // The last fresh letters will have crowded the board; a refill lets it spread out again.
        let thin_out = !self.returned.is_empty();
        let mut hexes_so_far: HashMap<&Label, usize> = HashMap::new();
        let needs_another = |&cell: &Cell| {
            let label = series.label(cell);
            let earlier = hexes_so_far.entry(label).and_modify(|count| *count += 1).or_default();
            self.fresh(label).nth(if thin_out { *earlier } else { 0 }).is_none()
        };
        let dry: Vec<Cell> = series.board.free_cells().filter(needs_another).collect();
        if !dry.is_empty() {
            self.relabel(series, &dry);
        }
        Ok(())
    }

    fn relabel(&mut self, series: &Series, cells: &[Cell]) -> Vec<Label> {
        let mut in_use = HashMap::new();
        for cell in series.board.free_cells().filter(|cell| !cells.contains(cell)) {
            *in_use.entry(series.label(cell).clone()).or_default() += 1;
        }
        let labels = self.choose_labels(cells.len(), in_use);
        for (&cell, label) in
            cells.iter().zip(&labels).filter(|&(&cell, label)| series.label(cell) != label)
        {
            self.events.push(Play::Relabelled { cell, label: label.clone() }.into());
        }
        labels
    }

    /// Prefers labels with a question to spare, and among those the least used.
    fn choose_labels(&mut self, count: usize, mut in_use: HashMap<Label, usize>) -> Vec<Label> {
        struct Offer<'a> {
            label: &'a Label,
            used: usize,
            fresh: usize,
            fresh_outside_reserve: usize,
        }
        let enough = count + in_use.values().max().unwrap_or(&0) + WELL_STOCKED;
        let offer = |label: &'a Label| Offer {
            label,
            used: in_use.remove(label).unwrap_or(0),
            fresh: self.fresh(label).take(enough).count(),
            fresh_outside_reserve: self
                .fresh(label)
                .filter(|stocked| !stocked.reserve)
                .take(enough)
                .count(),
        };
        let mut offers: Vec<_> =
            self.stock.shelves.keys().map(offer).filter(|offer| offer.fresh > 0).collect();
        offers.shuffle(self.rng);
        let choose = || {
            let offer = offers.iter_mut().min_by_key(|offer| {
                let Offer { used, fresh, fresh_outside_reserve, .. } = **offer;
                (used >= fresh, used >= fresh_outside_reserve, used, fresh < used + WELL_STOCKED)
            })?;
            offer.used += 1;
            Some(offer.label.clone())
        };
        std::iter::from_fn(choose).take(count).collect()
    }

    /// When nothing is fresh, the older half of the questions return.
    fn refill_if_dry(&mut self) -> Result<(), Refusal> {
        if self.stock.questions().any(|stocked| self.is_fresh(stocked)) {
            return Ok(());
        }
        let mut ids: Vec<_> = self
            .stock
            .questions()
            .map(|stocked| stocked.id)
            .filter(|&id| self.allows(id))
            .collect();
        if ids.is_empty() {
            return Err(Refusal::NoQuestions);
        }
        ids.sort_by_key(|&id| self.spent.serial(id));
        ids.truncate(ids.len().div_ceil(2));
        self.returned.extend(&ids);
        self.events.push(Event::QuestionsReturned { ids });
        Ok(())
    }

    fn fresh(&self, label: &Label) -> impl Iterator<Item = &'a Stocked> {
        self.stock.shelves.get(label).into_iter().flatten().filter(|stocked| self.is_fresh(stocked))
    }

    fn is_fresh(&self, stocked: &Stocked) -> bool {
        self.allows(stocked.id)
            && (self.spent.serial(stocked.id).is_none() || self.returned.contains(&stocked.id))
    }

    fn allows(&self, id: QuestionId) -> bool {
        !(self.heeds_flags && self.memory.flagged.contains(&id))
    }
}

/// Neighbouring hexes always differ in level, so every route across the board meets all three.
fn level_of(cell: Cell, game: u8) -> Difficulty {
    Difficulty::ALL[usize::from(cell.column() + 2 * cell.row() + game) % Difficulty::ALL.len()]
}
