//! Rows to cards.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::book::Book;
use super::duplicate_names::{DuplicateNames, RowOutcome};
use super::faults::{self, Origin};
use super::grid::Grid;
use super::layout::{Column, Layout};
use super::notes::{self, RowNotes};
use super::row::{Cells, names_in};
use super::spelling::names::Names;
use super::{card, cell, hands, headers, headings, slots};
use crate::abilities::deck::{Deck, FaceKind, MOST_DECKS, Slot};
use crate::abilities::look::Picture;
use crate::abilities::{CardSet, Fault, MOST_CARDS, SetSpec, name_key, tidy_name};
use crate::document::{Choices, Field, Role};
use crate::formats::error::sheet::{Problem, SheetError};
use crate::formats::error::sheet_note::SheetNote;
use crate::messages::excerpt;
use crate::support::fingerprint;

const SAMPLES: usize = 3;

/// Every card of the sheets that were read, those with faults too, and what there is to say of them.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub spec: SetSpec,
    pub faults: Vec<SheetError>,
    pub notes: Vec<SheetNote>,
    /// The places of the cards that have those faults. `None` if one is a fault of the whole sheet.
    faulty_cards: Option<HashSet<usize>>,
    /// The pictures that lie on the cards' rows, by the names that the cards know them by.
    pub embedded: HashMap<String, Arc<[u8]>>,
    /// Their places in the book.
    pub sheets: Vec<usize>,
    /// Of the first of them, or 0 if it has none.
    pub header_row: usize,
    /// A heading that several sheets have stands once.
    pub columns: Vec<ColumnRead>,
}

#[derive(Clone, Debug)]
pub struct ColumnRead {
    pub heading: String,
    pub role: Role,
    /// Its first different cells.
    pub samples: Vec<String>,
}

/// One sheet on its way in.
struct Sheet<'a> {
    grid: &'a Grid,
    layout: Layout,
    /// Its name, where there are others to tell it from.
    name: Option<String>,
    /// That of its cards' deck, unless a column says otherwise.
    deck: String,
}

impl Sheet<'_> {
    /// The rows that are cards, and notes on the others.
    fn rows(&self, choices: &Choices) -> (Vec<Cells<'_>>, RowNotes) {
        let (layout, header) = (&self.layout, self.layout.header_in(self.grid));
        let mut notes = RowNotes::default();
        notes.skipped.extend(self.grid.rows[..layout.header.unwrap_or(0)].iter().map(|row| row.number));
        let all = layout.body_in(self.grid).iter().map(|row| Cells { row, layout });
        let (skipped, mut rows): (Vec<Cells>, _) = all.partition(|cells| cells.is_no_card(header));
        notes.skipped.extend(skipped.iter().map(|cells| cells.row.number));
        if !choices.keeps_bare_rows {
            notes.bare = headings::among(&rows);
            rows.retain(|cells| notes.bare.binary_search(&cells.row.number).is_err());
        }
        (rows, notes)
    }

    /// The header's, unless most rows go beyond it, so that it is the header which stops short.
    fn width(&self, rows: &[Cells]) -> Option<usize> {
        let goes_beyond =
            |cells: &&Cells, width| cells.row.cells.last().is_some_and(|(place, _)| *place >= width);
        let header = self.layout.header_in(self.grid)?;
        let all = self.layout.body_in(self.grid).iter().map(|row| Cells { row, layout: &self.layout });
        let width = all
            .filter(|cells| cells.is_a_header(header))
            .filter_map(|cells| cells.row.width)
            .fold(header.width?, usize::max);
        let beyond = rows.iter().filter(|cells| goes_beyond(cells, width)).count();
        (beyond < SAMPLES || 2 * beyond <= rows.len()).then_some(width)
    }

    fn columns(&self) -> impl Iterator<Item = ColumnRead> {
        const ROWS_SAMPLED: usize = 100;
        self.layout.columns().iter().map(|column| {
            let mut seen = HashSet::new();
            let cells =
                self.layout.body_in(self.grid).iter().take(ROWS_SAMPLED).map(|row| row.shown(column.place));
            let samples = cells.filter(|text| !cell::is_blank(text) && seen.insert(*text)).take(SAMPLES);
            ColumnRead {
                heading: column.heading.clone(),
                role: column.role,
                samples: samples.map(excerpt).collect(),
            }
        })
    }
}

#[derive(Default)]
struct ImportBuilder<'a> {
    duplicate_names: DuplicateNames,
    /// The first row of each card.
    origins: Vec<Origin<'a>>,
    problems: Vec<(Origin<'a>, usize, Problem)>,
    decks: Vec<Deck>,
    embedded: HashMap<String, Arc<[u8]>>,
}

impl<'a> ImportBuilder<'a> {
    /// Stops once there are too many cards.
    fn gather(
        &mut self,
        (index, sheet): (usize, &'a Sheet),
        rows: &[Cells<'a>],
        names: &Names,
        choices: &Choices,
        notes: &mut RowNotes,
    ) {
        let (width, layout) = (sheet.width(rows), &sheet.layout);
        let serials: Vec<&str> = layout
            .with(None)
            .filter(|column| column.is_serial)
            .map(|column| column.heading.as_str())
            .collect();
        let mut by_deck: Vec<(String, Vec<Cells>)> = Vec::new();
        for &cells in rows {
            let origin = Origin { cells, index, sheet: sheet.name.as_deref() };
            let mut read = card::read(cells, names, choices.count_once, width);
            let deck = if read.card.deck.is_empty() { &sheet.deck } else { &read.card.deck };
            let place = by_deck
                .iter()
                .position(|(name, _)| name == deck || name_key(name) == name_key(deck))
                .unwrap_or_else(|| {
                    by_deck.push((deck.clone(), Vec::new()));
                    by_deck.len() - 1
                });
            by_deck[place].1.push(cells);
            read.card.deck.clone_from(&by_deck[place].0);
            self.take_picture(sheet.grid, cells.row.number, &mut read.card.picture);
            notes.hidden.extend(
                sheet.grid.hidden_rows.binary_search(&cells.row.number).ok().map(|_| cells.row.number),
            );
            notes.take(cells, &read);
            self.problems.extend(read.problems.into_iter().map(|(place, problem)| (origin, place, problem)));
            let arrival = self.duplicate_names.add(read.card, index, &serials, names, layout.has_rules);
            self.origins.extend((!matches!(arrival, RowOutcome::CopyOf(_))).then_some(origin));
            match arrival {
                RowOutcome::New => {}
                RowOutcome::CopyOf(place) => {
                    notes.merged.push((cells.row.number, excerpt(&self.duplicate_names.cards[place].name)))
                }
                RowOutcome::Numbered => {
                    notes.numbered.extend(self.duplicate_names.cards.last().map(|card| excerpt(&card.name)))
                }
                RowOutcome::Contradicts(place) => {
                    let problem = Problem::DiffersFromRow(self.origins[place].cells.row.number);
                    self.problems.push((origin, origin.place_of(Field::Name), problem));
                }
            }
            if self.origins.len() > MOST_CARDS || by_deck.len() > MOST_DECKS {
                return;
            }
        }
        let header = layout.header_in(sheet.grid);
        let is_headed = |column: &Column| header.is_some_and(|row| !row.cell(column.place).is_empty());
        let headers: Vec<&str> = layout
            .columns()
            .iter()
            .map(|column| if is_headed(column) { &column.heading } else { "" })
            .collect();
        for (name, rows) in by_deck {
            let deck = slots::deck(&name, layout, &headers, &rows);
            match self.decks.iter_mut().find(|known| known.name == name) {
                Some(known) => known.learn_from(&deck),
                None => self.decks.push(deck),
            }
        }
    }

    /// A picture in its cell reads as a failed formula.
    fn take_picture(&mut self, grid: &Grid, row: usize, picture: &mut Option<Picture>) {
        let is_unnamed = picture
            .as_ref()
            .is_none_or(|named| cell::is_failed_formula(named.name()) || named.name() == cell::UNCALCULATED);
        if let Some(bytes) = grid.pictures.get(&row).filter(|_| is_unnamed) {
            let name = format!("picture-{:08x}", fingerprint::of(bytes) as u32);
            self.embedded.insert(name.clone(), bytes.clone());
            *picture = Some(Picture::Missing(name));
        }
    }
}

impl Import {
    pub fn new(book: &Book, choices: &Choices) -> Self {
        let import = Self::as_chosen(book, choices);
        // Another game's "Conditions" may name some of its cards, and still be no rules of Pakli's.
        let is_foreign = |column: &&ColumnRead| {
            let is_here = |fault: &&SheetError| matches!(fault, SheetError::Cell { fault, .. } if fault.header == column.heading);
            let is_guessed = |field| {
                !headers::is_plain(&column.heading, field)
                    && choices.columns.iter().all(|(role, _)| *role != Some(field))
            };
            column.role.is_some_and(|field| {
                [Field::Requires, Field::Target, Field::Actions].contains(&field) && is_guessed(field)
            }) && import.faults.iter().filter(is_here).count() > 1
        };
        let foreign: Vec<_> =
            import.columns.iter().filter(is_foreign).map(|column| (None, column.heading.clone())).collect();
        if foreign.is_empty() || import.spec.decks.iter().any(|deck| deck.kind != FaceKind::Columns) {
            return import;
        }
        Self::as_chosen(
            book,
            &Choices { columns: [choices.columns.clone(), foreign].concat(), ..choices.clone() },
        )
    }

    fn as_chosen(book: &Book, choices: &Choices) -> Self {
        let mut import = Self::default();
        if let Err(fault) = import.read(book, choices) {
            import.faults.insert(0, fault);
        }
        import
    }

    fn read(&mut self, book: &Book, choices: &Choices) -> Result<(), SheetError> {
        self.sheets = book.chosen(&choices.sheets)?;
        let sheet = |&place: &usize| {
            let grid = &book.grids[place];
            let name = grid.name.as_deref().filter(|_| book.grids.len() > 1).map(excerpt);
            let deck =
                grid.name.as_deref().filter(|_| self.sheets.len() > 1).map(tidy_name).unwrap_or_default();
            Sheet { grid, layout: Layout::detect(grid, choices), name, deck }
        };
        let sheets: Vec<Sheet> = self.sheets.iter().map(sheet).collect();
        if sheets.iter().any(|sheet| sheet.layout.has_too_many_columns) {
            return Err(SheetError::TooManyColumns);
        }
        self.describe(&sheets, choices);
        self.notes = notes::of_book(book, &self.sheets, choices);
        if let Some(field) = sheets.iter().find_map(|sheet| sheet.layout.ambiguous) {
            self.faults.push(SheetError::ColumnTwice(field));
        }

        let (rows, row_notes): (Vec<_>, Vec<_>) = sheets.iter().map(|sheet| sheet.rows(choices)).unzip();
        let names = names_in(rows.iter().flatten().copied());
        let mut builder = ImportBuilder::default();
        for ((sheet, rows), mut row_notes) in sheets.iter().enumerate().zip(&rows).zip(row_notes) {
            builder.gather(sheet, rows, &names, choices, &mut row_notes);
            if builder.origins.len() > MOST_CARDS {
                return Err(SheetError::Set(Fault::TooManyCards));
            }
            let sheet_notes = sheet.1.layout.notes.iter().cloned().chain(row_notes.into_notes(choices));
            self.notes.extend(sheet_notes.map(|note| match &sheet.1.name {
                Some(name) if sheets.len() > 1 => SheetNote::InSheet(name.clone(), Box::new(note)),
                _ => note,
            }));
        }
        let ImportBuilder { duplicate_names, origins, problems, decks, embedded } = builder;
        (self.spec, self.embedded) =
            (SetSpec { cards: duplicate_names.cards, decks, ..SetSpec::default() }, embedded);
        let spellings = hands::spellings(&self.spec.cards);
        if choices.hands_as_places {
            hands::make_places(&mut self.spec.cards);
        } else if !spellings.is_empty() {
            self.notes.push(SheetNote::Hands(spellings));
        }
        let (faults, faulty_cards) = faults::of(&self.spec, &origins, problems);
        self.faulty_cards = self.faults.is_empty().then_some(faulty_cards);
        self.faults.extend(faults);
        if self.spec.cards.is_empty() {
            return Err(SheetError::Set(Fault::NoCards));
        }
        self.notes
            .extend(notes::of_cards(&self.spec, sheets.iter().map(|sheet| (sheet.grid, &sheet.layout))));
        Ok(())
    }

    /// Lists the columns, and finds those that the user has named and that are not there.
    fn describe(&mut self, sheets: &[Sheet], choices: &Choices) {
        let mut seen = HashSet::new();
        self.columns = sheets
            .iter()
            .flat_map(Sheet::columns)
            .filter(|column| seen.insert(name_key(&column.heading)))
            .collect();
        // Where the sheets read a heading differently, a field says more than a detail does.
        for read in sheets
            .iter()
            .skip(1)
            .flat_map(|sheet| sheet.layout.columns())
            .filter(|column| column.role.is_some())
        {
            self.columns
                .iter_mut()
                .filter(|column| column.heading == read.heading)
                .for_each(|column| column.role = column.role.or(read.role));
        }
        self.header_row =
            sheets.first().and_then(|sheet| sheet.layout.header_in(sheet.grid)).map_or(0, |row| row.number);
        for (_, heading) in &choices.columns {
            if sheets.iter().all(|sheet| sheet.layout.named(heading).is_none()) {
                let known = self.columns.iter().map(|column| column.heading.clone()).collect();
                self.faults.push(SheetError::NoSuchColumn { name: excerpt(heading), known });
            }
        }
    }

    /// Whether it is surely a sheet of cards, and no row or other sheet of it was left out.
    pub fn is_all_of_the_sheet(&self) -> bool {
        self.faults.is_empty() && !self.notes.iter().any(SheetNote::is_a_guess_or_a_loss)
    }

    /// The note that names the columns which are on no card. It is asked for once the pictures have been found.
    pub fn left_off(&self) -> Option<SheetNote> {
        let (all, mut seen) = (self.spec.decks.iter().flat_map(|deck| &deck.placements), HashSet::new());
        let left = all.filter(|placed| placed.slot == Slot::NotPrinted && seen.insert(&placed.heading));
        Some(Vec::from_iter(left.map(|placed| placed.heading.clone())))
            .filter(|left| !left.is_empty())
            .map(SheetNote::LeftOff)
    }

    /// The places of the cards to leave out, if there are others and no fault is one of the whole sheet.
    pub fn faulty_cards(&self) -> Option<&HashSet<usize>> {
        self.faulty_cards.as_ref().filter(|faulty| faulty.len() < self.spec.cards.len())
    }

    /// All of the sheet as a set, or else its faults.
    pub fn whole(&self) -> Result<CardSet, SheetError> {
        match &self.faults[..] {
            [] => CardSet::from_spec(&self.spec).map_err(|error| SheetError::Set(error.fault)),
            [only] => Err(only.clone()),
            several => Err(SheetError::Several(several.to_vec())),
        }
    }
}

impl Choices {
    /// Drops what was said of columns that the sheet no longer has.
    pub fn forget_all_but(&mut self, columns: &[ColumnRead]) {
        let is_a_letter =
            |named: &str| named.len() <= 2 && named.bytes().all(|byte| byte.is_ascii_uppercase());
        self.columns.retain(|(_, named)| {
            is_a_letter(named) || columns.iter().any(|column| name_key(&column.heading) == name_key(named))
        });
    }

    /// Gives a role to one of the `columns` as they are read now. Only values can have several.
    pub fn assign(&mut self, heading: &str, role: Role, columns: &[ColumnRead]) {
        let values =
            columns.iter().filter(|column| column.role == Some(Field::Value) && column.heading != heading);
        let values: Vec<_> = values.map(|column| (column.role, column.heading.clone())).collect();
        self.columns.retain(|(chosen, named)| {
            named != heading && *chosen != Some(Field::Value) && (role.is_none() || *chosen != role)
        });
        self.columns.extend(values.into_iter().chain([(role, heading.to_owned())]));
    }
}
