//! Rows to cards.

use std::collections::{HashMap, HashSet};

use super::cell;
use super::export::from_text;
use super::grid::{Grid, Row};
use super::layout::Layout;
use crate::abilities::{
    CardSet, CardSpec, Condition, Fault, Given, MOST_CARDS, MOST_COPIES, Named, SetSpec, name_key, nearest,
};
use crate::formats::error::sheet::{CellFault, Problem, SheetError, SheetNote};
use crate::formats::field::Field;
use crate::formats::place::column_letters;
use crate::formats::text::folded;
use crate::messages::excerpt;

/// Dropping a bad row can orphan one that requires it. Chains longer than this are left for the
/// editor to point out.
const MOST_PASSES: usize = 6;
/// Looking for a near match reads every name, so it is done only for the first few faults.
const FAULTS_WITH_SUGGESTIONS: usize = 5;
/// What the row that adds up the copies is called, folded.
const SUM_LABELS: [&str; 6] = ["total", "totals", "sum", "osszesen", "osszes", "osszeg"];

/// The good rows as cards, and what is wrong with the rest.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub spec: SetSpec,
    pub faults: Vec<SheetError>,
    pub notes: Vec<SheetNote>,
    /// Cards whose one value covers several categories: the name, the value, and how many.
    pub shared_values: Vec<(String, i32, usize)>,
}

/// A value, and how many categories it covers.
type SharedValue = (i32, usize);

struct Importer<'a> {
    layout: &'a Layout,
    header: Option<&'a Row>,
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
        let mut importer = Importer {
            layout,
            header,
            rows: Vec::new(),
            places: HashMap::new(),
            faults: Vec::new(),
            import: Self::default(),
        };
        let mut skipped: Vec<usize> = above.iter().rev().skip(1).rev().map(|row| row.number).collect();
        for row in body {
            if importer.is_no_card(row) {
                skipped.push(row.number);
            } else if let Err(fault) = importer.add(row) {
                importer.faults.push(fault);
            }
            if importer.rows.len() > MOST_CARDS {
                return Self { faults: vec![SheetError::Set(Fault::TooManyCards)], ..Self::default() };
            }
        }
        importer.tell_cards_from_categories();
        importer.drop_faulty_cards();
        importer.trace_requirements_to_faulty_rows(body);

        let notes = importer.notes(grid, body, skipped);
        let Importer { mut import, mut faults, .. } = importer;
        import.notes = notes;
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
        self.faults.is_empty() && self.notes.iter().all(|note| matches!(note, SheetNote::NeverGiven { .. }))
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
    fn cell(&self, row: &'a Row, field: Field) -> &'a str {
        self.layout.column(field).map_or("", |column| row.cell(column))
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

    /// What was left out of the sheet, and what is doubtful in it.
    fn notes(&self, grid: &Grid, body: &[Row], skipped: Vec<usize>) -> Vec<SheetNote> {
        let mut notes = Vec::from_iter(grid.sheet.clone().map(SheetNote::Sheet));
        if !grid.other_sheets.is_empty() {
            notes.push(SheetNote::OtherSheets(grid.other_sheets.clone()));
        }
        if !skipped.is_empty() {
            notes.push(SheetNote::SkippedRows(skipped));
        }
        let ignored = self.ignored_columns(grid, body);
        if !ignored.is_empty() {
            notes.push(SheetNote::IgnoredColumns(ignored));
        }
        notes.extend(self.rivals());
        notes.extend(never_given(&self.import.spec));
        notes
    }

    /// The names of the columns that have something in them and belong to no field.
    fn ignored_columns(&self, grid: &Grid, body: &[Row]) -> Vec<String> {
        let is_unused = |&column: &usize| !self.layout.columns.contains(&Some(column));
        let is_filled =
            |&column: &usize| self.header.into_iter().chain(body).any(|row| !row.cell(column).is_empty());
        let name = |column| {
            let header = self.header_of(column);
            if header.is_empty() { column_letters(column) } else { header }
        };
        grid.columns().into_iter().filter(is_unused).filter(is_filled).take(100).map(name).collect()
    }

    /// Unused columns whose headers could have meant a field too.
    fn rivals(&self) -> impl Iterator<Item = SheetNote> {
        let cells = self.header.into_iter().flat_map(|header| &header.cells);
        let unused = cells.filter(|(column, _)| !self.layout.columns.contains(&Some(*column)));
        unused.take(100).filter_map(|(_, left)| {
            let (field, _) = Field::named_by(left)?;
            Some(SheetNote::Rivals {
                field,
                taken: self.header_of(self.layout.column(field)?),
                left: excerpt(left),
            })
        })
    }

    /// A comment, a sum, a ruled line, the header again, or a row with nothing in the columns that count.
    fn is_no_card(&self, row: &'a Row) -> bool {
        let is_empty = |field| self.cell(row, field).is_empty();
        let does_nothing = is_empty(Field::Categories) && is_empty(Field::Removes);
        let begins_a_comment = |cell: &str| cell.starts_with('#') && !cell::is_failed_formula(cell);
        let is_comment = row.cells.first().is_some_and(|(_, cell)| begins_a_comment(cell))
            && (does_nothing || row.cells.len() == 1);
        let is_sum =
            does_nothing && SUM_LABELS.contains(&folded(self.cell(row, Field::Name)).trim_end_matches(':'));
        let is_ruled =
            row.cells.iter().all(|(_, cell)| cell.len() >= 3 && cell.chars().all(|c| "-=:`".contains(c)));
        is_comment
            || is_sum
            || is_ruled
            || Field::ALL.into_iter().all(is_empty)
            || self.header.is_some_and(|header| header.cells == row.cells)
    }

    fn add(&mut self, row: &'a Row) -> Result<(), CellFault> {
        // More cells than the header has come from a separator that should have been in quotes.
        if let (Some(width), Some((column, _))) =
            (self.header.and_then(|header| header.width), row.cells.last())
            && *column >= width
        {
            return Err(self.fault_at(row, *column, Problem::BeyondHeader));
        }
        let (card, shared) = self.card(row).map_err(|(field, problem)| self.fault(row, field, problem))?;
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

    /// The card of a row, and its one value if that covers several categories, with their number.
    fn card(&self, row: &'a Row) -> Result<(CardSpec, Option<SharedValue>), (Field, Problem)> {
        let filled = |field| Some(self.cell(row, field)).filter(|text| !cell::is_blank(text));
        let list = |field| cell::entries(from_text(self.cell(row, field)));
        let at = |field: Field| move |problem: Problem| (field, problem);

        for field in Field::ALL {
            match self.cell(row, field) {
                cell::UNCALCULATED => return Err((field, Problem::NoResult)),
                text if cell::is_failed_formula(text) => return Err((field, Problem::FailedFormula)),
                _ => {}
            }
        }
        let mut card = CardSpec::new(from_text(self.cell(row, Field::Name)));
        if card.name.is_empty() {
            return Err((Field::Name, Problem::Card(Fault::NoName)));
        }
        if let Some(text) = filled(Field::Count) {
            let count = cell::whole_number(text).map_err(at(Field::Count))?;
            card.count = u32::try_from(count)
                .ok()
                .filter(|&count| count <= MOST_COPIES)
                .ok_or((Field::Count, Problem::Count))?;
        }
        let value = filled(Field::Value).map_or(Ok(0), cell::value).map_err(at(Field::Value))?;
        let mut covered = 0;
        for entry in list(Field::Categories) {
            let (name, own) =
                cell::category(entry, filled(Field::Value).is_some()).map_err(at(Field::Categories))?;
            covered += usize::from(own.is_none());
            card.categories.push(Given::new(
                name,
                own.unwrap_or(if self.layout.count_once && covered > 1 { 0 } else { value }),
            ));
        }
        card.requires = list(Field::Requires)
            .into_iter()
            .map(|entry| cell::requirement(entry).map(Condition::plain))
            .collect::<Result<_, _>>()
            .map_err(at(Field::Requires))?;
        card.removes = list(Field::Removes).into_iter().map(cell::unescape).collect();
        card.target = filled(Field::Target).map(cell::target).transpose().map_err(at(Field::Target))?;
        card.text = from_text(self.cell(row, Field::Text)).to_owned();
        Ok((card, (covered > 1 && value != 0).then_some((value, covered))))
    }

    /// A bare name is a category if there is one of that name, and else a card.
    fn tell_cards_from_categories(&mut self) {
        let cards = &mut self.import.spec.cards;
        let categories: HashSet<String> =
            cards.iter().flat_map(CardSpec::named_categories).map(name_key).collect();
        for requirement in cards.iter_mut().flat_map(CardSpec::needs_mut) {
            if let Named::Category(name) = requirement
                && !categories.contains(&name_key(name))
            {
                *requirement = Named::Card(std::mem::take(name));
            }
        }
    }

    /// A requirement that only a faulty row could meet is not misspelt: that row is what needs mending.
    fn trace_requirements_to_faulty_rows(&mut self, body: &'a [Row]) {
        let faulty: HashSet<usize> = self.faults.iter().map(|fault| fault.row).collect();
        let mut givers = HashMap::new();
        for row in body.iter().filter(|row| faulty.contains(&row.number)) {
            let entries = cell::entries(from_text(self.cell(row, Field::Categories))).into_iter();
            let categories = entries.filter_map(|entry| Some(cell::category(entry, true).ok()?.0));
            for name in categories.chain([from_text(self.cell(row, Field::Name)).to_owned()]) {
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
            for error in errors {
                if let Some(place) = error.card().filter(|&place| faulty.insert(place)) {
                    let is_shown = self.faults.len() < FAULTS_WITH_SUGGESTIONS;
                    let fault = if is_shown { set.suggesting(&error.fault) } else { error.fault };
                    self.faults.push(self.fault(self.rows[place], field_of(&fault), Problem::Card(fault)));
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
    let no_header = (!layout.is_complete()).then_some(SheetError::NoHeader(nearest_row));
    layout.ambiguous.map(SheetError::ColumnTwice).or(no_header)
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

fn field_of(fault: &Fault) -> Field {
    match fault {
        Fault::TooManyCopies => Field::Count,
        Fault::TooManyCategories(_) | Fault::NoCategoryName | Fault::CategoryTwice(_) => Field::Categories,
        Fault::Value(_) => Field::Value,
        Fault::UnknownRequirement { .. } => Field::Requires,
        Fault::TextTooLong => Field::Text,
        _ => Field::Name,
    }
}

/// All that must agree for two rows to be copies of one card.
fn identity(card: &CardSpec) -> impl PartialEq + use<> {
    fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
        std::collections::BTreeSet::from_iter(items).into_iter().collect()
    }
    let requirement = |requirement| cell::requirement_text(requirement, name_key, |_| true);
    (
        sorted(card.categories.iter().map(|given| (name_key(&given.category), given.value))),
        sorted(card.requires.iter().map(requirement)),
        sorted(card.removes.iter().map(|name| name_key(name))),
        card.target(),
        card.text.clone(),
    )
}
