//! The faults of a sheet's cards, each at the cell that has it.

use std::collections::{HashMap, HashSet};

use super::row::Cells;
use crate::abilities::{CardSet, Fault, Part, SetError, SetSpec, name_key};
use crate::document::Field;
use crate::formats::error::sheet::{CellFault, Problem, SheetError};
use crate::messages::excerpt;

/// Looking for a near match reads every name, so it is done only for the first few faults.
const FAULTS_WITH_SUGGESTIONS: usize = 10;

/// The row that a card comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub cells: Cells<'a>,
    /// Of its sheet among those read.
    pub index: usize,
    pub sheet: Option<&'a str>,
}

impl Origin<'_> {
    pub fn place_of(&self, field: Field) -> usize {
        [field, Field::Name, Field::Text]
            .into_iter()
            .find_map(|field| self.cells.layout.place(field))
            .unwrap_or(0)
    }

    fn key(&self) -> (usize, usize) {
        (self.index, self.cells.row.number)
    }
}

/// `problems` are those of single cells, with their columns. To them come those that only the whole set shows.
/// It gives the places of the cards that have any, too.
pub fn of<'a>(
    spec: &SetSpec,
    origins: &[Origin<'a>],
    mut problems: Vec<(Origin<'a>, usize, Problem)>,
) -> (Vec<SheetError>, HashSet<usize>) {
    // What else is wrong with such a card most likely follows from the cell.
    let unreadable: HashSet<_> = problems.iter().map(|(origin, ..)| origin.key()).collect();
    let (set, errors) = CardSet::with_faults(spec);
    // A blank target is at fault only because of an action, which has a fault of its own.
    let follows = |error: &SetError, place: usize| {
        error.fault == Fault::Target && spec.cards[place].target.is_none()
            || unreadable.contains(&origins[place].key())
    };
    let mut seen = HashSet::new();
    for error in errors {
        let Some(place) = error.card().filter(|&place| !follows(&error, place)) else { continue };
        let column = origins[place].place_of(field_of(&error.fault, error.part));
        if seen.insert((place, column)) {
            let fault = if seen.len() <= FAULTS_WITH_SUGGESTIONS {
                set.suggesting(&error.fault)
            } else {
                error.fault
            };
            problems.push((origins[place], column, Problem::Card(fault)));
        }
    }
    trace_requirements(&mut problems);
    // A cause comes before what follows from it.
    problems.sort_by_key(|(origin, column, problem)| {
        (matches!(problem, Problem::NeedsFaultyRow(_)), origin.key(), *column)
    });
    let placed = |(Origin { cells, sheet, .. }, column, problem): (Origin, usize, _)| {
        let header = cells.layout.at(column).map(|column| column.heading.clone()).unwrap_or_default();
        let fault = CellFault {
            row: cells.row.number,
            column,
            header,
            text: excerpt(cells.row.cell(column)),
            problem,
        };
        SheetError::Cell { fault: Box::new(fault), sheet: sheet.map(str::to_owned) }
    };
    let faulty: HashSet<_> = problems.iter().map(|(origin, ..)| origin.key()).collect();
    let places = (0..origins.len()).filter(|&place| faulty.contains(&origins[place].key())).collect();
    (problems.into_iter().map(placed).collect(), places)
}

/// A requirement that only a faulty row could meet is not misspelt: that row is what needs mending.
fn trace_requirements(problems: &mut [(Origin, usize, Problem)]) {
    let mut givers = HashMap::new();
    for (origin, ..) in problems.iter() {
        let card = origin.cells.outline();
        for name in
            card.categories.into_iter().map(|given| given.category).chain(card.tags).chain([card.name])
        {
            givers.entry(name_key(&name)).or_insert(origin.key());
        }
    }
    for (origin, _, problem) in problems {
        if let Problem::Card(Fault::UnknownRequirement { name, .. }) = &problem
            && let Some(&(_, row)) = givers.get(&name_key(name)).filter(|&&giver| giver != origin.key())
        {
            *problem = Problem::NeedsFaultyRow(row);
        }
    }
}

fn field_of(fault: &Fault, part: Option<Part>) -> Field {
    match (part, fault) {
        (Some(Part::Tags), _) => Field::Tags,
        (Some(Part::Requires), _) => Field::Requires,
        (Some(Part::Keeps), _) => Field::Keeps,
        (Some(Part::Extras), _) => Field::Extra,
        (Some(Part::Actions), _) => Field::Actions,
        (None, Fault::TooManyCopies) => Field::Count,
        (None, Fault::TooManyCategories(_) | Fault::NoCategoryName | Fault::CategoryTwice(_))
        | (None, Fault::Places(_) | Fault::TwoSizes(_) | Fault::TooManyPlaces) => Field::Categories,
        (None, Fault::Value(_)) => Field::Value,
        (None, Fault::Target) => Field::Target,
        (None, Fault::TextTooLong) => Field::Text,
        (None, _) => Field::Name,
    }
}
