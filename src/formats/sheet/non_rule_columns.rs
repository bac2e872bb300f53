//! Columns that are headed `requires`, `tags`, `keeps`, `extra` or `actions`, and hold something else.
//!
//! Those are everyday words, so the header alone does not make a column of rules. Its cells decide,
//! and a cell with a slip in it counts as a rule, so that the slip is reported.

use std::collections::HashMap;

use super::cell;
use super::grid::Row;
use super::layout::Layout;
use super::row::{Cells, names_in};
use super::sample::could_be_a_slip;
use super::spelling::names::Names;
use super::spelling::{action, condition, extra};
use crate::abilities::{MOST_TAGS, NAME_LENGTH, Subject, name_key};
use crate::document::Field;

/// Looking for a near match reads every name, so a column is judged by its first filled cells,
/// and a cell by its first entries.
const CELLS_JUDGED: usize = 25;
const ENTRIES_JUDGED: usize = 4;
const MOST_WORDS_IN_A_TAG: usize = 3;

/// The fields whose columns are better left unread. In a sheet that `is_for_pakli`, no rule is outvoted.
pub fn fields(header: Option<&Row>, body: &[Row], layout: &Layout, is_for_pakli: bool) -> Vec<Field> {
    let headers = header.into_iter().flat_map(|row| &row.cells).map(|(_, cell)| cell.as_str());
    let is_exported = headers
        .take_while(|&word| word != Field::Text.word())
        .eq(Field::WRITTEN.map(Field::word).into_iter().take_while(|&word| word != Field::Text.word()));
    if is_exported
        || !Field::RULES.into_iter().chain([Field::Tags, Field::Requires]).any(|field| layout.has(field))
    {
        return Vec::new();
    }
    let rows = body.iter().map(|row| Cells { row, layout });
    let rows: Vec<Cells> = rows.filter(|cells| !cells.is_no_card(header)).collect();
    let names = names_in(rows.iter().copied());

    let votes = Field::RULES.map(|field| (field, Vote::on(field, &rows, &names)));
    let has_rules = votes.iter().any(|(_, vote)| vote.rules > 0 && vote.rules >= vote.others);
    // Beside a column of rules, one odd cell is a slip, however far it is from any rule.
    let slips = usize::from(has_rules);
    let is_outvoted = |vote: &Vote| vote.others > vote.rules && !(is_for_pakli && vote.rules > 0);
    let foreign = votes.iter().filter(|(_, vote)| is_outvoted(vote) && vote.others > slips);
    let mut foreign: Vec<Field> = foreign.map(|&(field, _)| field).collect();
    let requires = Vote::on(Field::Requires, &rows, &names);
    let is_a_slip = |cells: &Cells| could_be_a_slip(cells.get(Field::Requires), Field::Requires);
    if is_outvoted(&requires) && (requires.others > 1 || !rows.iter().all(is_a_slip)) {
        foreign.push(Field::Requires);
    }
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
        let is_rule = |cells: &&Cells| match field {
            Field::Actions => {
                cells.list(field).iter().take(ENTRIES_JUDGED).any(|entry| action::is_meant(entry, names))
            }
            Field::Extra => {
                cells.extras(names).iter().take(ENTRIES_JUDGED).any(|entry| extra::is_meant(entry, names))
            }
            _ if field == Field::Requires && cell::is_failed_formula(cells.get(field)) => true,
            _ => cells
                .conditions(field, names)
                .iter()
                .take(ENTRIES_JUDGED)
                .any(|entry| condition::is_meant(entry, names)),
        };
        let (rules, others): (Vec<&Cells>, Vec<&Cells>) = filled().take(CELLS_JUDGED).partition(is_rule);
        match others[..] {
            // Such a card has nothing else to do.
            [only]
                if field == Field::Actions
                    && only.names_no_category()
                    && only.layout.has(Field::Categories) =>
            {
                Self { rules: rules.len() + 1, others: 0 }
            }
            _ => Self { rules: rules.len(), others: others.len() },
        }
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
    conditions
        .any(|condition| condition.criteria().any(|criterion| matches!(criterion.subject(), Subject::Tag(_))))
}
