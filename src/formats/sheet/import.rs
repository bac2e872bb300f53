//! Rows to cards.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::grid::{Grid, Row};
use super::layout::Layout;
use super::notes;
use super::row::{Cells, names_in};
use super::spelling::names::Names;
use crate::abilities::{
    CardSet, CardSpec, Condition, Fault, MOST_CARDS, Named, Part, SetError, SetSpec, name_key,
};
use crate::formats::error::sheet::{CellFault, Problem, SheetError, SheetNote};
use crate::formats::field::Field;
use crate::messages::excerpt;

/// Dropping a bad row can orphan one that requires it. Chains longer than this are left for the
/// editor to point out.
const MOST_PASSES: usize = 6;
/// Looking for a near match reads every name, so it is done only for the first few faults.
const FAULTS_WITH_SUGGESTIONS: usize = 5;

/// The good rows as cards, and what is wrong with the rest.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub spec: SetSpec,
    pub faults: Vec<SheetError>,
    pub notes: Vec<SheetNote>,
    /// Cards whose one value covers several categories: the name, the value, and how many.
    pub shared_values: Vec<(String, i32, usize)>,
}

struct Importer<'a> {
    layout: &'a Layout,
    header: Option<&'a Row>,
    names: Names,
    /// The first row of each card.
    rows: Vec<&'a Row>,
    places: HashMap<String, usize>,
    faults: Vec<CellFault>,
    import: Import,
}

impl Import {
    pub fn new(grid: &Grid, layout: &Layout) -> Self {
        if let Some(error) = unusable(grid, layout) {
            return Self { faults: vec![error], ..Self::default() };
        }
        let header = layout.header.and_then(|place| grid.rows.get(place));
        let (above, body) =
            grid.rows.split_at(layout.header.filter(|_| header.is_some()).map_or(0, |place| place + 1));
        let cells = |row| Cells { row, columns: &layout.columns };
        let mut importer = Importer {
            layout,
            header,
            names: names_in(body.iter().map(cells).filter(|cells| !cells.is_no_card(header))),
            rows: Vec::new(),
            places: HashMap::new(),
            faults: Vec::new(),
            import: Self::default(),
        };
        let mut skipped: Vec<usize> = above.iter().rev().skip(1).rev().map(|row| row.number).collect();
        for row in body {
            if cells(row).is_no_card(header) {
                skipped.push(row.number);
            } else if let Err(fault) = importer.add(row) {
                importer.faults.push(fault);
            }
            if importer.rows.len() > MOST_CARDS {
                return Self { faults: vec![SheetError::Set(Fault::TooManyCards)], ..Self::default() };
            }
        }
        importer.drop_faulty_cards();
        importer.trace_requirements_to_faulty_rows(body);

        let Importer { mut import, mut faults, rows, .. } = importer;
        import.notes = notes::left_out(grid, layout, body, skipped);
        import.notes.extend(notes::doubtful(&import.spec, rows.into_iter().map(cells)));
        // A cause comes before what follows from it, as the command line shows only the first fault.
        faults.sort_by_key(|fault| (matches!(fault.problem, Problem::NeedsFaultyRow(_)), fault.row));
        import.faults = faults
            .into_iter()
            .map(|fault| SheetError::Cell { fault: Box::new(fault), sheet: grid.sheet.clone() })
            .collect();
        if import.faults.is_empty() && import.spec.cards.is_empty() {
            import.faults.push(SheetError::Set(Fault::NoCards));
        }
        import
    }

    /// Whether no row, column or other sheet was left out.
    pub fn is_all_of_the_sheet(&self) -> bool {
        let is_a_doubt = |note: &_| matches!(note, SheetNote::NeverGiven { .. } | SheetNote::Opponents(_));
        self.faults.is_empty() && self.notes.iter().all(is_a_doubt)
    }

    /// All of the sheet as a set, or else its first fault.
    pub fn whole(&self) -> Result<CardSet, SheetError> {
        match self.faults.first() {
            Some(fault) => Err(fault.clone()),
            None => CardSet::from_spec(&self.spec).map_err(|error| SheetError::Set(error.fault)),
        }
    }
}

impl<'a> Importer<'a> {
    fn cells(&self, row: &'a Row) -> Cells<'a> {
        Cells { row, columns: &self.layout.columns }
    }

    fn header_of(&self, column: usize) -> String {
        excerpt(self.header.map_or("", |header| header.cell(column)))
    }

    fn fault_at(&self, row: &Row, column: usize, problem: Problem) -> CellFault {
        CellFault {
            row: row.number,
            column,
            header: self.header_of(column),
            text: excerpt(row.cell(column)),
            problem,
        }
    }

    fn fault(&self, row: &Row, field: Field, problem: Problem) -> CellFault {
        let column = self.layout.column(field).or(self.layout.column(Field::Name));
        self.fault_at(row, column.unwrap_or_default(), problem)
    }

    fn add(&mut self, row: &'a Row) -> Result<(), CellFault> {
        // More cells than the header has come from a separator that should have been in quotes.
        if let (Some(width), Some((column, _))) =
            (self.header.and_then(|header| header.width), row.cells.last())
            && *column >= width
        {
            return Err(self.fault_at(row, *column, Problem::BeyondHeader));
        }
        let read = self.cells(row).card(&self.names, self.layout.count_once);
        let (card, shared) = read.map_err(|(field, problem)| self.fault(row, field, problem))?;
        let key = name_key(&card.name);
        if let Some(&place) = self.places.get(&key) {
            let earlier = &mut self.import.spec.cards[place];
            if identity(earlier) != identity(&card) {
                return Err(self.fault(row, Field::Name, Problem::DiffersFromRow(self.rows[place].number)));
            }
            earlier.count = earlier.count.saturating_add(card.count);
            return Ok(());
        }
        self.import
            .shared_values
            .extend(shared.map(|(value, categories)| (card.name.clone(), value, categories)));
        self.places.insert(key, self.rows.len());
        self.rows.push(row);
        self.import.spec.cards.push(card);
        Ok(())
    }

    /// A requirement that only a faulty row could meet is not misspelt: that row is what needs mending.
    fn trace_requirements_to_faulty_rows(&mut self, body: &'a [Row]) {
        let faulty: HashSet<usize> = self.faults.iter().map(|fault| fault.row).collect();
        let mut givers = HashMap::new();
        for row in body.iter().filter(|row| faulty.contains(&row.number)) {
            let card = self.cells(row).outline();
            let categories = card.categories.into_iter().map(|given| given.category);
            for name in categories.chain(card.tags).chain([card.name]) {
                givers.entry(name_key(&name)).or_insert(row.number);
            }
        }
        for fault in &mut self.faults {
            if let Problem::Card(Fault::UnknownRequirement { name, .. }) = &fault.problem
                && let Some(&row) = givers.get(&name_key(name)).filter(|&&row| row != fault.row)
            {
                fault.problem = Problem::NeedsFaultyRow(row);
            }
        }
    }

    fn drop_faulty_cards(&mut self) {
        for _ in 0..MOST_PASSES {
            let mut faulty = HashSet::new();
            let (set, errors) = CardSet::with_faults(&self.import.spec);
            // A blank target is at fault only because of an action, which has a fault of its own.
            let cards = &self.import.spec.cards;
            let follows = |error: &SetError| {
                error.fault == Fault::Target
                    && error.card().is_some_and(|place| cards[place].target.is_none())
            };
            for error in errors.into_iter().filter(|error| !follows(error)) {
                if let Some(place) = error.card().filter(|&place| faulty.insert(place)) {
                    let is_shown = self.faults.len() < FAULTS_WITH_SUGGESTIONS;
                    let fault = if is_shown { set.suggesting(&error.fault) } else { error.fault };
                    let field = field_of(&fault, error.part);
                    self.faults.push(self.fault(self.rows[place], field, Problem::Card(fault)));
                }
            }
            if faulty.is_empty() {
                return;
            }
            let all =
                std::mem::take(&mut self.import.spec.cards).into_iter().zip(std::mem::take(&mut self.rows));
            (self.import.spec.cards, self.rows) =
                all.enumerate().filter(|(place, _)| !faulty.contains(place)).map(|(_, kept)| kept).unzip();
        }
    }
}

fn unusable(grid: &Grid, layout: &Layout) -> Option<SheetError> {
    let nearest_row = grid.rows.get(layout.header.unwrap_or(0)).map(|row| {
        let cells: Vec<&str> = row.cells.iter().take(30).map(|(_, cell)| cell.as_str()).collect();
        (row.number, excerpt(&cells.join(", ")))
    });
    // Beside a column that is not understood, a text is no sign that the cards are only text.
    let is_all_read = || grid.columns().into_iter().all(|column| layout.columns.contains(&Some(column)));
    let has = |field| layout.column(field).is_some();
    let does_something = || has(Field::Actions) || has(Field::Text) && is_all_read();
    let is_usable = layout.is_complete() || has(Field::Name) && does_something();
    let no_header = (!is_usable).then_some(SheetError::NoHeader(nearest_row));
    layout.ambiguous.map(SheetError::ColumnTwice).or(no_header)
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

/// All that must agree for two rows to be copies of one card, whatever the order of its lists.
fn identity(card: &CardSpec) -> impl PartialEq + use<> {
    fn sorted<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> Vec<String> {
        let mut texts: Vec<String> = items.into_iter().map(|item| format!("{item:?}")).collect();
        texts.sort_unstable();
        texts
    }
    let mut card = card.clone();
    for name in card.needs_mut().map(Named::name_mut) {
        *name = name_key(name);
    }
    let conditions = |all: &[Condition<Named>]| BTreeSet::from_iter(all.iter().map(|own| sorted(&own.terms)));
    let keys = |names: &[String]| BTreeSet::from_iter(names.iter().map(|name| name_key(name)));
    let given = card.categories.iter().map(|given| (name_key(&given.category), given.value, given.places));
    (
        BTreeSet::from_iter(sorted(given)),
        [conditions(&card.requires), conditions(&card.keeps)],
        [keys(&card.tags), keys(&card.removes)],
        [sorted(&card.extras), sorted(&card.actions)],
        card.target(),
        card.text,
    )
}
