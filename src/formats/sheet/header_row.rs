//! Which row is the header.

use super::cell;
use super::grid::{Grid, Row};
use super::headers::{self, Meaning};
use crate::abilities::name_key;
use crate::document::{Choices, Field};
use crate::formats::limit::MOST_COLUMNS;

/// A header further down than this many filled rows is not looked for.
const ROWS_TO_SEARCH: usize = 200;
/// So many usual headers settle it.
const SURE: usize = 3;
const LONGEST_HEADER: usize = 40;

/// What a row's words say for it as a header. The greater is the likelier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeaderScore {
    /// It names the cards, and their categories or what they remove.
    pub has_rules: bool,
    pub has_names: bool,
    /// How many of its cells are usual headers.
    pub known: usize,
}

impl HeaderScore {
    pub fn of(row: &Row) -> Self {
        let cells = || row.cells.iter().take(MOST_COLUMNS).map(|(_, cell)| cell.as_str());
        // A comment above the table may well list the columns.
        if is_aside(row) {
            return Self::default();
        }
        let claims: Vec<_> = cells().map(headers::claims).filter(|claims| !claims.is_empty()).collect();
        let has = |field| claims.iter().flatten().any(|claim| claim.meaning == Meaning::Field(field));
        let has_names = has(Field::Name);
        Self {
            has_rules: has_names && (has(Field::Categories) || has(Field::Removes)),
            has_names,
            known: claims.len(),
        }
    }

    /// Of a grid's header, if it has one.
    pub fn of_grid(grid: &Grid) -> Self {
        find(grid).map_or_else(Self::default, |place| Self::of(&grid.rows[place]))
    }
}

/// The header's place among the grid's rows: where the user says, where the headings that they name are,
/// or where it seems to be.
pub fn chosen(grid: &Grid, choices: &Choices) -> Option<usize> {
    if let Some(number) = choices.header_row {
        return grid.rows.iter().rposition(|row| row.number <= number);
    } else if let Some(positions) = &choices.positions {
        return positions.header.filter(|&place| place < grid.rows.len());
    }
    // A short heading may be a column's letter.
    let named: Vec<String> =
        choices.columns.iter().map(|(_, heading)| name_key(heading)).filter(|key| key.len() > 2).collect();
    let is_named =
        |row: &Row| row.cells.iter().take(MOST_COLUMNS).any(|(_, cell)| named.contains(&name_key(cell)));
    match find(grid) {
        Some(place) if is_named(&grid.rows[place]) || HeaderScore::of(&grid.rows[place]).has_names => {
            Some(place)
        }
        found => grid.rows.iter().take(ROWS_TO_SEARCH).position(is_named).or(found),
    }
}

pub fn find(grid: &Grid) -> Option<usize> {
    let rows = &grid.rows[..grid.rows.len().min(ROWS_TO_SEARCH)];
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() * 2 / 3)?;
    // Titles above the table are narrower than it.
    let is_full = |row: &Row| 2 * row.cells.len() > usual_width && !is_aside(row);
    let top = rows.iter().position(is_full).unwrap_or(0);

    let mut named: Option<(usize, HeaderScore)> = None;
    for (place, row) in rows.iter().enumerate().filter(|(_, row)| !are_labels(row)) {
        let merit = HeaderScore::of(row);
        let is_better = named
            .is_none_or(|(_, best)| merit.known > best.known || merit.has_rules && merit.known == best.known);
        // Far down, a card of the type "Item" with the effect "Bonus" is no header.
        let is_placed = place <= top + 1 || merit.has_rules && !repeats_above(rows, place);
        if merit.has_names
            && (merit.known > 1 || place == top)
            && is_better
            && is_placed
            && !is_a_card(rows, place)
        {
            named = Some((place, merit));
            if merit.has_rules {
                break;
            }
        }
    }
    let is_a_list = usual_width == 1 && rows[top].cells.len() == 1;
    let unnamed = || if is_a_list { head_of_list(rows, top) } else { (!is_a_card(rows, top)).then_some(top) };
    let labelled = || rows.iter().position(|row| are_labels(row) && HeaderScore::of(row).has_rules);
    named.map(|(place, _)| place).or_else(labelled).or_else(unnamed)
}

/// Any word could be the first card of a list, so a header has to show that it is one.
fn head_of_list(rows: &[Row], top: usize) -> Option<usize> {
    let is_set_off =
        |place: usize| rows.get(place + 1).is_some_and(|next| next.number > rows[place].number + 1);
    let (first, second) = (&rows[top].cells[0].1, &rows.get(top + 1)?.cells[0].1);
    if headers::is_plain(second, Field::Name) {
        return Some(top + 1);
    }
    let is_one = first.ends_with(':')
        || rows.len() > top + 2 && is_set_off(top) && !(top + 1..rows.len()).any(is_set_off)
        || !first.contains(' ') && rows[top + 1..].iter().all(|row| cell::is_sentence(&row.cells[0].1))
        || headers::means(first, Meaning::Field(Field::Text)) && cell::is_sentence(second)
        || headers::surely_means(first, Meaning::Field(Field::Text));
    is_one.then_some(top)
}

/// As in "Title:, My game, Type:, Fantasy", which is a header only if no other follows.
fn are_labels(row: &Row) -> bool {
    let mut known =
        row.cells.iter().take(MOST_COLUMNS).filter(|(_, cell)| !headers::claims(cell).is_empty()).peekable();
    known.peek().is_some() && known.all(|(_, cell)| cell.ends_with(':'))
}

fn is_aside(row: &Row) -> bool {
    let is_one = |cell: &str| {
        cell.starts_with(cell::FENCE) || cell.starts_with("# ") && headers::claims(cell).is_empty()
    };
    row.cells.first().is_some_and(|(_, cell)| is_one(cell))
}

fn repeats_above(rows: &[Row], place: usize) -> bool {
    let mut cells = rows[place].cells.iter().take(MOST_COLUMNS);
    cells.any(|(column, cell)| rows[..place].iter().filter(|row| row.cell(*column) == cell).count() > 1)
}

/// Whether more of a row's cells are like a card's (a number, a sentence, or a word that comes again
/// below) than are usual headers. With nothing to go by it is no card, since a header must never become one.
fn is_a_card(rows: &[Row], place: usize) -> bool {
    let (row, mut as_card, mut as_header) = (&rows[place], 0, 0);
    for (column, cell) in row.cells.iter().take(MOST_COLUMNS) {
        let comes_again =
            rows[place + 1..].iter().any(|other| other.cell(*column) == cell && other.cells != row.cells);
        if !comes_again && !headers::claims(cell).is_empty() {
            // Beside a header for names there may well be columns headed 1, 2 and 3.
            as_header += if place == 0 && headers::means(cell, Meaning::Field(Field::Name))
                || headers::is_plain(cell, Field::Name)
            {
                SURE
            } else {
                1
            };
        } else if comes_again
            || cell::is_number(cell)
            || cell.chars().count() > LONGEST_HEADER
            || cell::is_sentence(cell)
        {
            as_card += 1;
        }
    }
    as_card > as_header && as_header < SURE
}
