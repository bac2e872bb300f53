//! What was guessed, merged or left out of a sheet, and what is doubtful in it.

use std::collections::HashSet;

use super::book::Book;
use super::card::Read;
use super::grid::Grid;
use super::layout::Layout;
use super::row::Cells;
use super::sample;
use crate::abilities::{Action, CardSpec, SetSpec, name_key, nearest};
use crate::document::{Choices, Field};
use crate::formats::error::sheet_note::SheetNote;
use crate::messages::excerpt;

/// Gathered from one sheet's rows. A number is a row's.
#[derive(Default)]
pub struct RowNotes {
    pub skipped: Vec<usize>,
    pub bare: Vec<usize>,
    pub hidden: Vec<usize>,
    /// With the card that each is a copy of.
    pub merged: Vec<(usize, String)>,
    /// The names that were given.
    pub numbered: Vec<String>,
    pub shown_values: Vec<usize>,
    nameless: Vec<usize>,
    shared_value: Option<SheetNote>,
}

impl RowNotes {
    pub fn take(&mut self, cells: Cells, read: &Read) {
        let row = cells.row.number;
        self.shown_values.extend((read.shows_value && read.problems.is_empty()).then_some(row));
        let is_nameless = cells.layout.has(Field::Name) && cells.get(Field::Name).is_empty();
        self.nameless.extend((is_nameless && !read.card.name.is_empty()).then_some(row));
        if let Some((value, categories)) = read.shared_value {
            self.shared_value.get_or_insert_with(|| SheetNote::SharedValue {
                card: excerpt(&read.card.name),
                value,
                categories,
            });
        }
    }

    pub fn into_notes(self, choices: &Choices) -> impl Iterator<Item = SheetNote> + use<> {
        fn note<T>(items: Vec<T>, note: fn(Vec<T>) -> SheetNote) -> Option<SheetNote> {
            (!items.is_empty()).then(|| note(items))
        }
        let notes = [
            note(self.skipped, SheetNote::SkippedRows),
            note(self.bare, SheetNote::BareRows),
            note(self.hidden, SheetNote::HiddenRows),
            note(self.nameless, SheetNote::Nameless),
            note(self.merged, SheetNote::Merged),
            note(self.numbered, SheetNote::Numbered),
            note(self.shown_values, SheetNote::ShownValues),
            self.shared_value.filter(|_| !choices.count_once),
        ];
        notes.into_iter().flatten()
    }
}

/// `read` has the places of the sheets that were read.
pub fn of_book(book: &Book, read: &[usize], choices: &Choices) -> Vec<SheetNote> {
    let name = |grid: &Grid| grid.name.as_deref().map(excerpt);
    let mut notes =
        Vec::from_iter(book.encoding.filter(|_| choices.encoding.is_none()).map(SheetNote::Encoding));
    if book.grids.len() > 1 && !read.is_empty() {
        notes.push(SheetNote::Sheets(read.iter().filter_map(|&place| name(&book.grids[place])).collect()));
    }
    let others =
        book.grids.iter().enumerate().filter(|(place, grid)| !read.contains(place) && grid.rows.len() > 1);
    let others: Vec<String> = others.filter_map(|(_, grid)| name(grid)).collect();
    notes.extend((!others.is_empty()).then_some(SheetNote::OtherSheets(others)));
    notes
}

pub fn of_cards<'a>(spec: &SetSpec, sheets: impl Iterator<Item = (&'a Grid, &'a Layout)>) -> Vec<SheetNote> {
    let mut notes = never_given(spec);
    let is_worth_nothing = |card: &CardSpec| {
        card.categories.iter().all(|given| given.value == 0)
            && card.extras.is_empty()
            && !card.actions.iter().any(|action| matches!(action, Action::Points(_)))
    };
    if !spec.cards.iter().any(CardSpec::has_effect) {
        notes.push(SheetNote::OnlyText);
    }
    if spec.cards.iter().all(is_worth_nothing) {
        let mut numbers: Vec<String> = Vec::new();
        for (grid, layout) in sheets {
            let (samples, _) = sample::of_each(layout.header_in(grid), layout.body_in(grid));
            for column in
                layout.with(None).filter(|column| !column.is_serial && samples[&column.place].is_values())
            {
                numbers.extend((!numbers.contains(&column.heading)).then(|| column.heading.clone()));
            }
        }
        notes.push(SheetNote::WorthNothing(numbers));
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
