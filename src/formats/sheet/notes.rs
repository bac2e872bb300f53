//! What was left out of a sheet, and what is doubtful in it.

use std::collections::HashSet;

use super::grid::{Grid, Row};
use super::layout::Layout;
use super::row::Cells;
use crate::abilities::{SetSpec, name_key, nearest};
use crate::formats::error::sheet::SheetNote;
use crate::formats::field::Field;
use crate::formats::place::column_letters;
use crate::messages::excerpt;

const MOST_COLUMNS_NAMED: usize = 100;

pub fn left_out(grid: &Grid, layout: &Layout, body: &[Row], skipped: Vec<usize>) -> Vec<SheetNote> {
    let header = layout.header.and_then(|place| grid.rows.get(place));
    let header_of = |column| header.map_or("", |header| header.cell(column));
    let mut notes = Vec::from_iter(grid.sheet.clone().map(SheetNote::Sheet));
    if !grid.other_sheets.is_empty() {
        notes.push(SheetNote::OtherSheets(grid.other_sheets.clone()));
    }
    if !skipped.is_empty() {
        notes.push(SheetNote::SkippedRows(skipped));
    }

    let is_unused = |&column: &usize| !layout.columns.contains(&Some(column));
    let is_filled = |&column: &usize| header.into_iter().chain(body).any(|row| !row.cell(column).is_empty());
    let ignored = grid.columns().into_iter().filter(is_unused).filter(is_filled);
    let ignored: Vec<usize> = ignored.take(MOST_COLUMNS_NAMED).collect();
    if !ignored.is_empty() {
        let name = |&column: &usize| match header_of(column) {
            "" => column_letters(column),
            header => excerpt(header),
        };
        notes.push(SheetNote::IgnoredColumns(ignored.iter().map(name).collect()));
    }
    // Those whose headers could have meant a field.
    notes.extend(ignored.into_iter().map(header_of).filter_map(|header| {
        let ((field, _), left) = (Field::named_by(header)?, excerpt(header));
        match layout.column(field) {
            Some(taken) => Some(SheetNote::Rivals { field, taken: excerpt(header_of(taken)), left }),
            None => field.is_further().then_some(SheetNote::NotRules { field, left }),
        }
    }));
    notes
}

/// `rows` has the first row of each card.
pub fn doubtful<'a>(spec: &SetSpec, rows: impl Iterator<Item = Cells<'a>>) -> Vec<SheetNote> {
    let mut notes = never_given(spec);
    let rows: Vec<usize> =
        rows.filter(|cells| cells.has_doubtful_target()).map(|cells| cells.row.number).collect();
    if !rows.is_empty() {
        notes.push(SheetNote::Opponents(rows));
    }
    notes
}

fn never_given(spec: &SetSpec) -> Vec<SheetNote> {
    let given = || spec.cards.iter().flat_map(|card| &card.categories).map(|given| given.category.as_str());
    let mut seen: HashSet<String> = given().map(name_key).collect();
    let unknown = spec.cards.iter().flat_map(|card| &card.removes).filter(|name| seen.insert(name_key(name)));
    unknown
        .take(10)
        .map(|name| SheetNote::NeverGiven { name: excerpt(name), near: nearest(name, given()) })
        .collect()
}
