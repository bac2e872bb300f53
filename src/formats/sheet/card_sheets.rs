//! Which sheets of a workbook hold cards, as against notes, sums and copies of the others.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::grid::{Grid, Row};
use super::header_row::HeaderScore;
use super::layout::Layout;
use super::slot_words::{self, Hint};
use crate::abilities::deck::MOST_DECKS;
use crate::abilities::name_key;
use crate::document::{Choices, Field};

struct Table<'a> {
    place: usize,
    grid: &'a Grid,
    header: HeaderScore,
    /// Each row with the cell that names it.
    rows: Vec<(String, &'a Row)>,
    /// How many cells its header has, or else its first row.
    headings: usize,
    is_one_column: bool,
}

fn mostly<T>(items: &[T], tenths: usize, is: impl Fn(&T) -> bool) -> bool {
    10 * items.iter().filter(|item| is(item)).count() >= tenths * items.len()
}

impl<'a> Table<'a> {
    fn new(place: usize, grid: &'a Grid) -> Self {
        let layout = Layout::detect(grid, &Choices::default());
        let names = layout.place(Field::Name).or(layout.place(Field::Text)).unwrap_or(0);
        let body = layout.body_in(grid).iter().filter(|row| !row.cell(names).is_empty());
        let header = layout.header_in(grid).map(HeaderScore::of).unwrap_or_default();
        let is_one_column = mostly(&grid.rows, 7, |row| row.cells.len() == 1);
        Self {
            place,
            grid,
            header,
            headings: layout.header_in(grid).unwrap_or(&grid.rows[0]).cells.len(),
            rows: body.map(|row| (name_key(row.cell(names)), row)).collect(),
            is_one_column,
        }
    }

    /// Whether it is numbers beside the names of other sheets, or beside labels that come again and again in them.
    fn sums_up(&self, labels: &HashSet<String>) -> bool {
        let rows = &self.grid.rows[1..];
        let is_a_sum = |row: &Row| {
            let ((_, first), rest) = (&row.cells[0], &row.cells[1..]);
            !rest.is_empty()
                && rest.iter().all(|(_, cell)| cell::is_number(cell.trim_end_matches('%')))
                && (cell::is_sum_label(first) || labels.contains(&name_key(first)))
        };
        mostly(rows, 6, is_a_sum)
    }

    /// Whether nearly every row is in one of `others`, with nearly all of its cells.
    fn repeats(&self, others: &HashMap<&str, Vec<(usize, &Row)>>, is_kept: impl Fn(usize) -> bool) -> bool {
        mostly(&self.rows, 9, |(name, row)| {
            let mut namesakes = others
                .get(name.as_str())
                .into_iter()
                .flatten()
                .filter(|(place, _)| *place != self.place && is_kept(*place))
                .take(8);
            namesakes.any(|(_, other)| {
                let [few, many] =
                    if row.cells.len() < other.cells.len() { [row, other] } else { [other, row] };
                mostly(&few.cells, 8, |(_, text)| many.cells.iter().any(|(_, other)| other == text))
            })
        })
    }
}

/// Their places. A hidden sheet is among them only if no other has cards.
pub fn among(grids: &[Grid]) -> Vec<usize> {
    if grids.len() < 2 {
        return (0..grids.len()).collect();
    }
    let mut tables: Vec<Table> =
        grids.iter().enumerate().map(|(place, grid)| Table::new(place, grid)).collect();
    let mut labels: HashSet<String> =
        grids.iter().filter_map(|grid| grid.name.as_deref()).map(name_key).collect();
    for grid in grids {
        let mut seen = HashSet::new();
        let words = grid
            .rows
            .iter()
            .flat_map(|row| &row.cells)
            .filter(|(_, cell)| cell.len() < 40 && !cell::is_number(cell));
        labels.extend(words.filter(|cell| !seen.insert(*cell)).map(|(_, cell)| name_key(cell)));
    }
    let is_called = |table: &Table, hint| {
        table.grid.name.as_deref().is_some_and(|name| {
            slot_words::has(name, hint) || slot_words::has(&name.replace(' ', "").to_lowercase(), hint)
        })
    };
    // Each sieve is passed over if nothing would be left.
    let mut keep = |is: &dyn Fn(&Table) -> bool| {
        if tables.iter().any(is) {
            tables.retain(is);
        }
    };
    keep(&|table| table.grid.rows.len() > 1 && !table.rows.is_empty());
    keep(&|table| {
        !is_called(table, Hint::Aside) && (table.header.has_names || !is_called(table, Hint::Remark))
    });
    keep(&|table| table.grid.rows.len() < 2 || table.header.has_rules || !table.sums_up(&labels));
    keep(&|table| !table.is_one_column || table.header.known > 0);
    // Beside sheets with headers that are known, one with none must at least be a whole table.
    keep(&|table| {
        table.header.has_names
            || table.headings > 1
                && mostly(&table.rows, 6, |(_, row)| (2..=table.headings + 1).contains(&row.cells.len()))
    });
    keep(&|table| !table.grid.is_hidden);

    let mut by_name: HashMap<&str, Vec<_>> = HashMap::new();
    for table in &tables {
        table.rows.iter().for_each(|(name, row)| by_name.entry(name).or_default().push((table.place, *row)));
    }
    // A sheet of all the cards goes before the decks that it repeats, and a copy before its original.
    let (mut kept, mut longest_first): (Vec<usize>, Vec<&Table>) =
        tables.iter().map(|table| (table.place, table)).unzip();
    longest_first.sort_by_key(|table| std::cmp::Reverse((table.rows.len(), table.place)));
    for table in longest_first {
        if table.repeats(&by_name, |place| kept.contains(&place)) && kept.len() > 1 {
            kept.retain(|&place| place != table.place);
        }
    }
    kept.truncate(MOST_DECKS);
    kept
}
