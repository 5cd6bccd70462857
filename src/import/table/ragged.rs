//! Rows that outgrow their header, where one heading stands for a whole list of options.

use std::iter::repeat_n;

use super::Row;
use super::labels::Heading;
use super::vocabulary::Label;
use crate::import::limits;
use crate::import::tally::share;

/// Gives a list in mid-table as many columns as its longest row needs, so that the rest line up.
pub fn spread_list(header: &mut Row, rows: &mut [Row]) {
    let width = header.filled_width();
    let is_list = |column: &usize| {
        let heading = Heading::of(header.cell(*column));
        matches!(heading.label, Label::Wrong | Label::Option) && heading.place.is_none()
    };
    let lists: Vec<_> = (0..width).filter(is_list).collect();
    let [list] = lists[..] else { return };
    let extra = |row: &Row| row.filled_width().saturating_sub(width);
    if list + 1 == width || share(rows, |row| extra(row) > 0) < 0.5 {
        return;
    }
    let most = rows.iter().map(extra).max().unwrap_or(0);
    if (width + most) * rows.len() > limits::CELLS {
        return;
    }
    for row in rows.iter_mut().chain([header]) {
        let end = list + 1 + extra(row);
        let cells = row.cells().take(end).chain(repeat_n("", most - extra(row)));
        *row = Row::new(row.line, cells.chain(row.cells().skip(end)).take(width + most));
    }
}
