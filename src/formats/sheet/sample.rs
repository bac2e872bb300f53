//! What a column's cells say about it, whatever its header says.

use std::collections::{BTreeMap, HashSet};

use super::cell::{self, from_text};
use super::grid::Row;
use super::headers::Certainty;
use super::spelling::{category, target};
use crate::abilities::deck::MOST_DECKS;
use crate::abilities::{MOST_CATEGORIES, NAME_LENGTH, name_key};
use crate::document::Field;
use crate::face::picture::{self, library};
use crate::formats::limit::MOST_COLUMNS;

const CELLS_JUDGED: usize = 500;
/// A cell of more words than this is no slip of the pen.
const MOST_WORDS_IN_A_SLIP: usize = 3;

/// The first filled cells of a column.
#[derive(Default)]
pub struct Sample<'a>(Vec<&'a str>);

/// Of each column that has anything in `header` or `body`, by its place, and whether there were too many.
pub fn of_each<'a>(header: Option<&'a Row>, body: &'a [Row]) -> (BTreeMap<usize, Sample<'a>>, bool) {
    let headed = header.into_iter().flat_map(|row| &row.cells).take(MOST_COLUMNS);
    let mut samples: BTreeMap<usize, Sample> = headed.map(|(place, _)| (*place, Sample::default())).collect();
    let mut has_more = header.is_some_and(|row| row.cells.len() > MOST_COLUMNS);
    let rows = body.iter().filter(|row| header.is_none_or(|header| header.cells != row.cells));
    for (place, cell) in rows.flat_map(|row| &row.cells).filter(|(_, cell)| !cell::is_blank(cell)) {
        if samples.len() == MOST_COLUMNS && !samples.contains_key(place) {
            has_more = true;
            continue;
        }
        let Sample(cells) = samples.entry(*place).or_default();
        cells.extend((cells.len() < CELLS_JUDGED).then_some(cell.as_str()));
    }
    (samples, has_more)
}

fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell::is_failed_formula(cell)
}

pub fn is_a_file(cell: &str) -> bool {
    let is_an_ending =
        |end: &str| (3..=4).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphabetic());
    // A text may end in an address.
    cell.rsplit_once('.').is_some_and(|(_, end)| is_an_ending(end)) && !cell.contains(['\n', '，', '。'])
}

/// Whether a column's one odd cell is a slip, to be reported, and no sign of what the column holds.
pub fn could_be_a_slip(cell: &str, field: Field) -> bool {
    let is_short = cell.split_whitespace().count() <= MOST_WORDS_IN_A_SLIP;
    is_short && (matches!(field, Field::Count | Field::Value) || !cell::is_number(cell))
}

fn is_of_kind(cell: &str, field: Field) -> bool {
    let are_labels = || cell::entries(from_text(cell)).iter().all(|entry| !cell::is_sentence(entry));
    match field {
        Field::Name | Field::Text | Field::Flavour => has_letters(cell),
        Field::Count => cell::count(cell).is_ok(),
        Field::Value => cell::value_with_unit(cell).is_ok(),
        Field::Categories => {
            are_labels() && !(is_a_file(cell) || cell::is_sentence(cell) && cell.ends_with('.'))
        }
        Field::Removes => are_labels() && !cell::is_number(cell),
        Field::Target => target::read(cell).is_ok(),
        Field::Picture => picture::is_named_as_one(cell.as_ref()) || library::by_id(cell).is_some(),
        Field::Deck => !cell::is_sentence(cell),
        // These name other cards, so they are judged once the names are known.
        Field::Requires | Field::Tags | Field::Keeps | Field::Extra | Field::Actions => true,
    }
}

impl<'a> Sample<'a> {
    /// Of the cells as they show, with the share of the rows that have one.
    pub fn of(rows: impl ExactSizeIterator<Item = &'a Row>, place: usize) -> (Self, f32) {
        let (count, mut filled) =
            (rows.len(), rows.map(|row| row.shown(place)).filter(|cell| !cell::is_blank(cell)));
        let cells: Vec<_> = filled.by_ref().take(CELLS_JUDGED).collect();
        let fullness = (cells.len() + filled.count()) as f32 / count.max(1) as f32;
        (Self(cells), fullness)
    }

    /// In letters, of which a Chinese or Japanese sign says as much as three.
    pub fn mean_length(&self) -> usize {
        let letters = |c: char| if c.len_utf8() > 2 && c.is_alphabetic() { 3 } else { 1 };
        self.0.iter().flat_map(|cell| cell.chars()).map(letters).sum::<usize>() / self.0.len().max(1)
    }

    pub fn cells(&self) -> &[&str] {
        &self.0
    }

    pub fn mostly(&self, is: impl Fn(&str) -> bool) -> bool {
        2 * self.0.iter().filter(|cell| is(cell)).count() > self.0.len()
    }

    /// Whether the cells let the column be what its header says. A weak header needs most of them to say so.
    pub fn allows(&self, field: Field, certainty: Certainty) -> bool {
        // A failed formula could have been anything, and is reported by itself.
        let is_unknown = |cell: &str| cell == cell::UNCALCULATED || cell::is_failed_formula(cell);
        if field == Field::Deck && self.variety() > MOST_DECKS
            || field == Field::Value && self.has_court_cards()
            || field == Field::Categories && self.has_too_many_labels()
        {
            return false;
        } else if certainty == Certainty::Weak {
            return self.mostly(|cell| is_of_kind(cell, field));
        }
        let odd: Vec<&&str> =
            self.0.iter().filter(|cell| !is_unknown(cell) && !is_of_kind(cell, field)).collect();
        match odd[..] {
            _ if matches!(field, Field::Text | Field::Flavour) || 2 * odd.len() <= self.0.len() => true,
            [only] => field != Field::Name && could_be_a_slip(only, field),
            _ => false,
        }
    }

    fn has_too_many_labels(&self) -> bool {
        let entries = self
            .0
            .iter()
            .flat_map(|cell| cell::entries(cell))
            .filter_map(|entry| category::read(entry, false).ok());
        entries.map(|entry| name_key(&entry.name)).collect::<HashSet<_>>().len() > MOST_CATEGORIES
    }

    /// How many different cells it has.
    pub fn variety(&self) -> usize {
        self.0.iter().collect::<HashSet<_>>().len()
    }

    /// Whether most of `rows` have a cell in it, and most of those are unlike the others.
    pub fn tells_rows_apart(&self, rows: usize) -> bool {
        2 * self.variety() > rows.min(CELLS_JUDGED)
    }

    /// Whether nearly all of `rows` have a cell in it.
    pub fn is_in_all(&self, rows: usize) -> bool {
        10 * self.0.len() > 9 * rows.min(CELLS_JUDGED)
    }

    /// Words, as against numbers, codes such as `A17`, and files' names.
    pub fn is_words(&self) -> bool {
        let letters = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count();
        self.mostly(|cell| {
            has_letters(cell) && letters(cell) > cell.matches(char::is_numeric).count() && !is_a_file(cell)
        })
    }

    pub fn is_prose(&self) -> bool {
        self.mostly(|cell| has_letters(cell) && cell::is_sentence(cell))
    }

    pub fn is_too_long_for_names(&self) -> bool {
        self.is_prose() && self.0.iter().any(|cell| cell.chars().count() > NAME_LENGTH)
    }

    /// Numbers of any kind, whole or not.
    pub fn is_numbers(&self) -> bool {
        self.mostly(cell::is_number)
    }

    /// The ranks of playing cards, which are no slips among numbers.
    pub fn has_court_cards(&self) -> bool {
        ["J", "Q", "K"].iter().all(|rank| self.0.contains(rank))
    }

    pub fn is_values(&self) -> bool {
        self.mostly(|cell| cell::value(cell).is_ok())
    }

    /// 1, 2, 3 and so on, from anywhere.
    pub fn counts_up(&self) -> bool {
        let numbers: Vec<Option<i64>> = self.0.iter().map(|cell| cell::whole_number(cell).ok()).collect();
        numbers.len() > 1
            && numbers
                .windows(2)
                .all(|pair| pair[0].zip(pair[1]).is_some_and(|(one, next)| one.checked_add(1) == Some(next)))
    }
}
