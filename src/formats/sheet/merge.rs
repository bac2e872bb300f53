//! Cells that are merged downwards.

use super::grid::Grid;
use super::layout::Layout;
use crate::document::{Choices, Field};
use crate::formats::error::FormatError;
use crate::formats::limit::Limit;

/// A cell that stretches down over other rows, given by their numbers.
pub(super) struct Merge {
    pub column: usize,
    pub top: usize,
    pub bottom: usize,
}

impl Grid {
    /// Gives a merged cell to each card that it stands beside. A row with no name of its own is no
    /// card, and filling it would make one more copy.
    pub(super) fn fill_merged(&mut self, merges: &[Merge]) -> Result<(), FormatError> {
        if merges.is_empty() {
            return Ok(());
        }
        let layout = Layout::detect(self, &Choices::default());
        let Some(names) = layout.place(Field::Name).or(layout.place(Field::Text)) else { return Ok(()) };
        let (body, mut size) = (&mut self.rows[layout.header.map_or(0, |place| place + 1)..], 0);
        for merge in merges {
            let Ok(top) = body.binary_search_by_key(&merge.top, |row| row.number) else { continue };
            let text = body[top].cell(merge.column).to_owned();
            let shown = body[top].shown(merge.column).to_owned();
            for row in body[top..].iter_mut().take_while(|row| row.number <= merge.bottom) {
                size += text.len().max(shown.len()) as u64 + 1;
                Limit::CardSet.check(size)?;
                if let Err(place) = row.cells.binary_search_by_key(&merge.column, |(column, _)| *column)
                    && !text.is_empty()
                    && !row.cell(names).is_empty()
                {
                    row.cells.insert(place, (merge.column, text.clone()));
                    if shown != text {
                        let place = row.formatted.partition_point(|(column, _)| *column < merge.column);
                        row.formatted.insert(place, (merge.column, shown.clone()));
                    }
                }
            }
        }
        Ok(())
    }
}
