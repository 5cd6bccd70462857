//! One step of the backward induction, for all the states with given numbers of free hexes.

use super::half::Pick;
use crate::bot::odds::Turns;
use crate::bot::position::Colour;

/// For each colour, its chance less the other's, when the other is about to pick.
pub type Leads = [f32; 2];
pub const NO_PICK: Leads = [f32::MIN; 2];

/// A row for each class of one half, and a column for each class of the other.
#[derive(Default)]
pub struct Table {
    pub width: usize,
    pub leads: Vec<Leads>,
}

impl Table {
    fn row(&self, class: u16) -> &[Leads] {
        &self.leads[usize::from(class) * self.width..][..self.width]
    }

    fn transposed(&self, between_rows: &mut dyn FnMut()) -> Table {
        let mut leads = Vec::with_capacity(self.leads.len());
        let height = self.leads.len() / self.width;
        for column in 0..self.width {
            between_rows();
            leads.extend(self.leads.chunks_exact(self.width).map(|row| row[column]));
        }
        Table { width: height, leads }
    }
}

/// [`Turns`] as the factors of a step. Each pair is indexed by the picker.
pub struct Steps {
    red_claims: [f32; 2],
    blue_claims: [f32; 2],
    expected_picks: [[f32; 2]; 2],
}

impl Steps {
    pub fn new(turns: Turns) -> Steps {
        let claims = |claimer| Colour::BOTH.map(|picker| turns.claim(picker, claimer) as f32);
        let picks = |picker| turns.expected_picks(picker).map(|picks| picks as f32);
        Steps {
            red_claims: claims(Colour::Red),
            blue_claims: claims(Colour::Blue),
            expected_picks: Colour::BOTH.map(picks),
        }
    }

    /// From the tables that a claim in the upper half and one in the lower lead to.
    pub fn table(
        &self,
        rows: &[Vec<Pick>],
        columns: &[Vec<Pick>],
        [after_upper, after_lower]: [&Table; 2],
        between_rows: &mut dyn FnMut(),
    ) -> Table {
        // Whole rows at a time are several times as quick, so the lower half's turn is taken sideways.
        let mut best =
            Table { width: rows.len(), leads: vec![NO_PICK; rows.len() * columns.len()] };
        self.try_picks(&mut best, columns, &after_lower.transposed(between_rows), between_rows);
        best = best.transposed(between_rows);
        self.try_picks(&mut best, rows, after_upper, between_rows);
        best.leads.iter_mut().for_each(|gains| *gains = self.leads(*gains));
        best
    }

    /// Raises the gains in each row of `best` to those of its class's picks.
    fn try_picks(
        &self,
        best: &mut Table,
        classes: &[Vec<Pick>],
        after: &Table,
        between_rows: &mut dyn FnMut(),
    ) {
        for (row, picks) in best.leads.chunks_mut(best.width).zip(classes) {
            between_rows();
            for &[if_red, if_blue] in picks {
                let outcomes = after.row(if_red).iter().zip(after.row(if_blue));
                for (best, (&if_red, &if_blue)) in row.iter_mut().zip(outcomes) {
                    *best = higher(*best, self.gains(if_red, if_blue));
                }
            }
        }
    }

    /// Each picker's lead from the claims on one pick, leaving out the double miss.
    pub fn gains(&self, if_red: Leads, if_blue: Leads) -> Leads {
        [
            self.red_claims[0] * if_red[0] + self.blue_claims[0] * if_blue[0],
            self.red_claims[1] * if_red[1] + self.blue_claims[1] * if_blue[1],
        ]
    }

    /// From each picker's best gain, however many double misses come first.
    pub fn leads(&self, [red, blue]: Leads) -> Leads {
        let [[red_first, blue_second], [blue_first, red_second]] = self.expected_picks;
        [red_second * red - blue_first * blue, blue_second * blue - red_first * red]
    }
}

/// Unlike `f32::max`, this is one instruction for both.
pub fn higher(a: Leads, b: Leads) -> Leads {
    [if a[0] > b[0] { a[0] } else { b[0] }, if a[1] > b[1] { a[1] } else { b[1] }]
}
