//! Columns that are headed `tags`, `keeps`, `extra` or `actions`, and hold something else.
//!
//! Those are everyday words, so the header alone does not make a column of rules. Its cells decide,
//! and a cell with a slip in it counts as a rule, so that the slip is reported.

use std::collections::HashMap;

use super::cell;
use super::grid::Row;
use super::row::{Cells, names_in};
use super::spelling::names::Names;
use super::spelling::{action, condition, extra};
use crate::abilities::{MOST_TAGS, NAME_LENGTH, Named, name_key};
use crate::formats::field::{Columns, Field};

/// Looking for a near match reads every name, so a column is judged by its first filled cells,
/// and a cell by its first entries.
const CELLS_JUDGED: usize = 50;
const ENTRIES_JUDGED: usize = 4;
const MOST_WORDS_IN_A_TAG: usize = 3;

/// The fields whose columns are better left unread.
pub fn fields(header: &Row, body: &[Row], columns: &Columns) -> Vec<Field> {
    let has_column = |&field: &Field| columns[field as usize].is_some();
    let is_exported =
        header.cells.iter().map(|(_, cell)| cell.as_str()).eq(Field::WRITTEN.map(Field::header));
    if is_exported || !Field::RULES.iter().chain(&[Field::Tags]).any(has_column) {
        return Vec::new();
    }
    let rows = body.iter().map(|row| Cells { row, columns });
    let rows: Vec<Cells> = rows.filter(|cells| !cells.is_no_card(Some(header))).collect();
    let names = names_in(rows.iter().copied());

    let votes = Field::RULES.map(|field| (field, Vote::on(field, &rows, &names)));
    let has_rules = votes.iter().any(|(_, vote)| vote.rules > 0 && vote.rules >= vote.others);
    // Beside a column of rules, one odd cell is a slip, however far it is from any rule.
    let slips = usize::from(has_rules);
    let foreign = votes.iter().filter(|(_, vote)| vote.others > vote.rules.max(slips));
    let mut foreign: Vec<Field> = foreign.map(|&(field, _)| field).collect();
    if !has_rules && !are_tags(&rows) && !requires_a_tag(&rows, &names) {
        foreign.push(Field::Tags);
    }
    foreign
}

/// How many cells of a column look like rules, and how many do not.
struct Vote {
    rules: usize,
    others: usize,
}

impl Vote {
    fn on(field: Field, rows: &[Cells], names: &Names) -> Self {
        let filled = || rows.iter().filter(|cells| !cells.list(field).is_empty());
        // Such a card has nothing else to do.
        let is_all_it_does = |cells: &Cells| cells.names_no_category() && !cells.get(Field::Name).is_empty();
        if field == Field::Actions && filled().any(is_all_it_does) {
            return Self { rules: 1, others: 0 };
        }
        let is_rule = |cells: &&Cells| {
            let mut entries = cells.list(field).into_iter().take(ENTRIES_JUDGED);
            match field {
                Field::Actions => entries.any(|own| action::is_meant(own, names)),
                Field::Extra => {
                    cells.extras().iter().take(ENTRIES_JUDGED).any(|own| extra::is_meant(own, names))
                }
                _ => entries.any(|own| condition::is_meant(own, names)),
            }
        };
        let (rules, others): (Vec<&Cells>, Vec<&Cells>) = filled().take(CELLS_JUDGED).partition(is_rule);
        Self { rules: rules.len(), others: others.len() }
    }
}

/// Whether the column is mostly short labels, all within the limits, and the same on copies of a card.
fn are_tags(rows: &[Cells]) -> bool {
    let is_label = |tag: &&str| {
        tag.split_whitespace().count() <= MOST_WORDS_IN_A_TAG && tag.contains(char::is_alphabetic)
    };
    let (mut by_card, mut labels, mut others) = (HashMap::new(), 0, 0);
    for cells in rows {
        let (text, tags) = (cells.get(Field::Tags), cells.list(Field::Tags));
        let is_too_much = tags.len() > MOST_TAGS || tags.iter().any(|tag| tag.chars().count() > NAME_LENGTH);
        let differs = *by_card.entry(name_key(cells.get(Field::Name))).or_insert(text) != text;
        if is_too_much || differs || text == cell::UNCALCULATED || cell::is_failed_formula(text) {
            return false;
        } else if !tags.is_empty() {
            *(if tags.iter().all(is_label) { &mut labels } else { &mut others }) += 1;
        }
    }
    labels >= others
}

fn requires_a_tag(rows: &[Cells], names: &Names) -> bool {
    let entries = rows.iter().flat_map(|cells| cells.list(Field::Requires));
    let mut conditions = entries.filter_map(|entry| condition::read(entry, names).ok());
    conditions.any(|own| own.needs().any(|need| matches!(need, Named::Tag(_))))
}
