//! Working out a sheet's layout: from its headers and its cells together, then from what the user says,
//! and last by guessing what is still missing.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::grid::{Grid, Row};
use super::header_row::{self, HeaderScore};
use super::headers::{self, Claim, DETAIL_MARK, Meaning};
use super::layout::{Column, Layout};
use super::sample::{self, Sample};
use super::slot_words::{self, Hint};
use super::{cell, non_rule_columns};
use crate::abilities::{name_key, tidy_name};
use crate::document::{Choices, Field, Role};
use crate::formats::error::sheet_note::SheetNote;
use crate::formats::place::column_letters;
use crate::formats::text::folded;
use crate::messages::{Language, Say, excerpt};

struct Detector<'a> {
    header: Option<&'a Row>,
    body: &'a [Row],
    samples: BTreeMap<usize, Sample<'a>>,
    layout: Layout,
    /// The columns that the user has spoken of.
    chosen: HashSet<usize>,
    /// Those whose header names a field, and whose cells are of another kind.
    misfits: HashMap<usize, Field>,
}

impl Layout {
    pub fn detect(grid: &Grid, choices: &Choices) -> Self {
        let bare = Self::new(header_row::chosen(grid, choices), Vec::new());
        let (header, body) = (bare.header_in(grid), bare.body_in(grid));
        let (samples, has_more_columns) = sample::of_each(header, body);
        let layout = Self::new(bare.header, columns(header, &samples));
        let mut detector =
            Detector { header, body, samples, layout, chosen: HashSet::new(), misfits: HashMap::new() };
        match &choices.positions {
            Some(positions) => detector.take_positions(&positions.columns),
            None => detector.read_headers(),
        }
        detector.follow(&choices.columns);
        if choices.header_row.is_none() && choices.positions.is_none() {
            detector.note_header();
        }
        detector.guess_names();
        detector.judge_rules();
        detector.guess_text();
        detector.note_details();
        detector.layout.has_rules = detector.has_rules();
        detector.layout.has_counted_names = detector.has_counted_names();
        detector.layout.has_too_many_columns = has_more_columns;
        detector.layout
    }

    /// The column that a user means by a heading, or else by a letter.
    pub fn named(&self, heading: &str) -> Option<&Column> {
        let (key, all) = (name_key(&excerpt(heading)), || self.columns().iter());
        let by_heading = all().find(|column| name_key(&column.heading) == key);
        by_heading.or_else(|| all().find(|column| column_letters(column.place) == heading))
    }
}

fn columns(header: Option<&Row>, samples: &BTreeMap<usize, Sample>) -> Vec<Column> {
    let mut taken = HashSet::new();
    let column = |(index, (&place, sample)): (usize, (&usize, &Sample))| {
        let written = header.map_or("", |row| row.shown(place));
        let words = cell::from_text(written.strip_prefix(DETAIL_MARK).unwrap_or(written));
        let words = Some(excerpt(&tidy_name(words))).filter(|words| !words.is_empty());
        let words = words.unwrap_or_else(|| column_letters(place));
        let numbered = (2_usize..).map(|number| format!("{words} ({number})"));
        let heading = std::iter::once(words.clone())
            .chain(numbered)
            .find(|heading| taken.insert((written.starts_with(DETAIL_MARK), name_key(heading))));
        let is_called_so =
            headers::surely_means(written, Meaning::Serial) && sample.variety() == sample.cells().len();
        // After a name, or where it is all that differs, a number is the card's own: Red 1, Red 2, Red 3.
        let looks_so = index == 0
            && sample.counts_up()
            && !headers::means(written, Meaning::Detail)
            && samples.values().skip(1).any(|other| other.variety() > 1);
        let is_serial = is_called_so || looks_so;
        Column { place, heading: heading.unwrap_or(words), role: None, is_serial }
    };
    samples.iter().enumerate().map(column).collect()
}

impl Detector<'_> {
    fn written(&self, place: usize) -> &str {
        self.header.map_or("", |row| row.cell(place))
    }

    fn heading(&self, place: usize) -> String {
        self.layout.at(place).map(|column| column.heading.clone()).unwrap_or_default()
    }

    /// The details that the user has not spoken of, from the left.
    fn free(&self) -> impl Iterator<Item = usize> {
        self.layout.with(None).map(|column| column.place).filter(|place| !self.chosen.contains(place))
    }

    /// The free columns whose header could mean a field: filled ones first, and then the surest.
    fn claimants(&self, field: Field) -> Vec<(usize, Claim)> {
        let claim = |place| {
            let all = headers::claims(self.written(place)).into_iter();
            Some((
                place,
                all.filter(|claim| claim.meaning == Meaning::Field(field)).min_by_key(|claim| claim.rank)?,
            ))
        };
        let mut claimants: Vec<_> = self.free().filter_map(claim).collect();
        claimants.sort_by_key(|(place, claim)| (self.samples[place].cells().is_empty(), claim.rank));
        claimants
    }

    /// Whether its cards are made for Pakli's game, as against one that only has types of card.
    fn surely_has_categories(&self) -> bool {
        let is_sure = |place| {
            self.chosen.contains(&place)
                || headers::surely_means(self.written(place), Meaning::Field(Field::Categories))
        };
        self.layout.place(Field::Categories).is_some_and(is_sure)
    }

    /// Many a game has a type and a power, so it takes one of Pakli's own words, or the user's, to say so.
    fn has_rules(&self) -> bool {
        let filled = |field| {
            self.layout
                .place(field)
                .filter(|place| self.samples.get(place).is_some_and(|sample| !sample.cells().is_empty()))
        };
        let is_worn = filled(Field::Categories).is_some_and(|place| {
            slot_words::has(self.written(place), Hint::Slot)
                || self.samples[&place].mostly(|cell| cell.contains('='))
        });
        let has_values = filled(Field::Value)
            .is_some_and(|place| self.chosen.contains(&place) || self.is_meant(place, Field::Value));
        let has_numbers = filled(Field::Value).is_some()
            || filled(Field::Categories).is_some_and(|place| {
                self.samples[&place].cells().iter().any(|cell| cell.contains(char::is_numeric))
            });
        let is_named =
            |field| filled(field).is_some_and(|place| headers::is_plain(self.written(place), field));
        filled(Field::Categories).is_some()
            && (has_values || is_worn && has_numbers || is_named(Field::Requires))
            || [Field::Removes, Field::Keeps, Field::Extra].into_iter().any(|field| filled(field).is_some())
            || is_named(Field::Actions)
    }

    fn has_counted_names(&self) -> bool {
        let place = self.layout.place(Field::Name).or(self.layout.place(Field::Text));
        let names = place.and_then(|place| self.samples.get(&place)).map_or(&[][..], Sample::cells);
        !self.layout.has(Field::Count)
            && 4 * names.iter().filter_map(|name| cell::counted(name)).count() > names.len()
    }

    /// Whether a column is this field however many of its cells are odd, so that each of those is a fault.
    fn is_meant(&self, place: usize, field: Field) -> bool {
        let (written, sample) = (self.written(place), &self.samples[&place]);
        // Sentences are no slips: they are some other game's rules, to be printed.
        let is_sure = headers::surely_means(written, Meaning::Field(field)) && !sample.is_prose();
        match field {
            // A designer may call a category anything, and a picture's file too.
            Field::Categories | Field::Removes | Field::Picture => headers::is_plain(written, field),
            Field::Count => is_sure,
            Field::Value => {
                // As against the power or the points of another game, which may well run to thousands.
                let is_our_word =
                    Language::ALL.iter().any(|&lang| folded(&field.say(lang)) == folded(written));
                let are_values = sample.is_numbers() && !sample.has_court_cards();
                is_sure || is_our_word && self.surely_has_categories() && are_values
            }
            Field::Requires | Field::Target => {
                is_sure && self.surely_has_categories() && !sample.is_numbers()
            }
            _ => false,
        }
    }

    fn read_headers(&mut self) {
        for field in Field::ALL {
            for (place, claim) in self.claimants(field) {
                let sample = &self.samples[&place];
                if !self.is_meant(place, field) && !sample.allows(field, claim.certainty) {
                    self.misfits.extend((!sample.cells().is_empty()).then_some((place, field)));
                } else if let Some(taken) = self.layout.place(field) {
                    let are_both_plain =
                        [taken, place].iter().all(|&column| headers::is_plain(self.written(column), field));
                    if are_both_plain && !field.is_further() && !sample.cells().is_empty() {
                        self.layout.ambiguous.get_or_insert(field);
                    }
                } else {
                    self.layout.assign(place, Some(field));
                }
            }
        }
    }

    fn take_positions(&mut self, places: &[Option<usize>]) {
        self.chosen.extend(self.samples.keys());
        for (field, place) in Field::ALL.into_iter().zip(places) {
            if let Some(place) = place {
                self.layout.assign(*place, Some(field));
            }
        }
    }

    fn follow(&mut self, choices: &[(Role, String)]) {
        let place = |(role, heading): &(Role, String)| Some((self.layout.named(heading)?.place, *role));
        let choices: Vec<(usize, Role)> = choices.iter().filter_map(place).collect();
        for &(place, role) in &choices {
            let is_ambiguous = |field: &mut Field| {
                role == Some(*field)
                    || self.header.is_some_and(|row| headers::is_plain(row.cell(place), *field))
            };
            self.layout.ambiguous.take_if(is_ambiguous);
            if let Some(field) = role {
                self.layout.clear(field);
            }
        }
        for (place, role) in choices {
            self.layout.assign(place, role);
            self.chosen.insert(place);
        }
    }

    fn note_header(&mut self) {
        let note = match self.header {
            None => Some(SheetNote::NoHeader),
            Some(row) if row.cells.iter().any(|(_, cell)| slot_words::is(cell, Hint::Question)) => None,
            Some(row) => (HeaderScore::of(row).known == 0).then_some(SheetNote::HeaderGuessed(row.number)),
        };
        self.layout.notes.extend(note);
    }

    fn guess_names(&mut self) {
        if let Some(place) = self.layout.place(Field::Name) {
            // A column called "Card" may hold all that the card says.
            let sample = &self.samples[&place];
            let is_text = sample.is_too_long_for_names()
                || sample.is_prose()
                    && !self.layout.has(Field::Categories)
                    && !headers::is_plain(self.written(place), Field::Name);
            if is_text && !self.layout.has(Field::Text) && !self.chosen.contains(&place) {
                self.layout.assign(place, Some(Field::Text));
                self.layout.notes.push(SheetNote::NamesFromText(self.heading(place)));
            }
            return;
        }
        // A card that was named after its answer would give that away.
        let asks = |&place: &usize| {
            slot_words::is(self.written(place), Hint::Question)
                || self.samples[&place].mostly(|cell| cell.ends_with(['?', '？']))
        };
        let question = self.layout.place(Field::Text).into_iter().chain(self.free()).find(asks);
        if let Some(place) = question.filter(|_| self.claimants(Field::Name).is_empty()) {
            self.layout.clear(Field::Text);
            self.layout.assign(place, Some(Field::Text));
            return self.layout.notes.push(SheetNote::NamesFromText(self.heading(place)));
        }
        let tells_apart = |place: &usize| self.samples[place].tells_rows_apart(self.body.len());
        let are_words = |place: &usize| self.samples[place].is_words();
        let is_no_remark = |&place: &usize| !headers::means(self.written(place), Meaning::Remark);
        let candidates = || self.free().filter(is_no_remark).filter(are_words);
        let by_header = self.claimants(Field::Name).first().map(|&(place, _)| place);
        let text = self.layout.place(Field::Text);
        // A row with no text would have no name either, and be lost.
        let is_full = |place: &usize| self.samples[place].is_in_all(self.body.len());
        let text_has_gaps =
            text.or_else(|| candidates().find(tells_apart)).is_some_and(|place| !is_full(&place));
        let most_varied = |places: &mut dyn Iterator<Item = usize>| {
            places.min_by_key(|place| std::cmp::Reverse(self.samples[place].variety()))
        };
        // Numbers under "Name" are names all the same.
        let place = by_header
            .filter(|&place| {
                self.layout.has(Field::Categories) || headers::is_plain(self.written(place), Field::Name)
            })
            .or_else(|| candidates().filter(tells_apart).find(|place| !self.samples[place].is_prose()))
            .or_else(|| {
                candidates()
                    .find(|place| !self.samples[place].is_prose() && is_full(place))
                    .filter(|_| text_has_gaps)
            })
            .or(text.filter(tells_apart))
            .or_else(|| candidates().find(tells_apart))
            .or(by_header)
            .or_else(|| {
                self.free().find(|place| {
                    self.layout.at(*place).is_some_and(|column| column.is_serial) && tells_apart(place)
                })
            })
            .or_else(|| most_varied(&mut candidates()))
            .or(text)
            .or_else(|| most_varied(&mut self.free()))
            .or(self.layout.place(Field::Categories).filter(|place| !self.chosen.contains(place)));
        let Some(place) = place else { return };
        if Some(place) == text || text.is_none() && self.samples[&place].is_prose() {
            self.layout.assign(place, Some(Field::Text));
            self.layout.notes.push(SheetNote::NamesFromText(self.heading(place)));
        } else {
            self.layout.assign(place, Some(Field::Name));
            self.layout.notes.extend(
                (Some(place) != by_header).then_some(SheetNote::Guessed(Field::Name, self.heading(place))),
            );
        }
    }

    fn judge_rules(&mut self) {
        for field in
            non_rule_columns::fields(self.header, self.body, &self.layout, self.surely_has_categories())
        {
            let is_open = |&place: &usize| !self.chosen.contains(&place) && !self.is_meant(place, field);
            if let Some(place) = self.layout.place(field).filter(is_open) {
                self.layout.assign(place, None);
                self.layout.ambiguous.take_if(|ambiguous| *ambiguous == field);
                self.misfits.insert(place, field);
            }
        }
    }

    fn guess_text(&mut self) {
        if self.layout.has(Field::Text) {
            return;
        }
        // Cards with no rule that Pakli knows have nothing else to say what they do.
        let is_prose = |&place: &usize| {
            self.samples[&place].is_prose() && !headers::means(self.written(place), Meaning::Remark)
        };
        let prose = self.free().find(is_prose).filter(|_| !self.layout.has(Field::Categories));
        if let Some(place) = prose {
            self.layout.assign(place, Some(Field::Text));
            self.layout.notes.push(SheetNote::Guessed(Field::Text, self.heading(place)));
        } else if let Some(place) =
            self.layout.place(Field::Flavour).filter(|place| !self.chosen.contains(place))
        {
            self.layout.assign(place, Some(Field::Text));
        }
    }

    /// Says why a column is a detail, where its header could have meant a field.
    fn note_details(&mut self) {
        let (mut notes, mut others) = (Vec::new(), Vec::new());
        for place in self.free().filter(|place| !self.samples[place].cells().is_empty()) {
            let left = self.heading(place);
            let rival =
                headers::claims(self.written(place)).into_iter().find_map(|claim| match claim.meaning {
                    Meaning::Field(field) => Some((field, self.heading(self.layout.place(field)?))),
                    _ => None,
                });
            match (self.misfits.get(&place), rival) {
                (Some(&field), _) => notes.push(SheetNote::NotOfKind { field, left }),
                (None, Some((field, taken))) => notes.push(SheetNote::Rivals { field, taken, left }),
                (None, None) => others.push(left),
            }
        }
        notes.extend((!others.is_empty()).then_some(SheetNote::Details(others)));
        self.layout.notes.append(&mut notes);
    }
}
