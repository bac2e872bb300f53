//! Results as a console shows them: in columns set apart by spaces.

use super::column::{Column, is_a_header};
use super::split::{LONGEST_LINE, Split, at_gaps, at_spaces, numbered};
use super::table::Row;

/// The rows from the header on, which `split` takes apart.
pub fn aligned(text: &str, split: Split) -> Vec<Row> {
    let (mut rows, mut header) = (Vec::new(), Vec::new());
    for (number, line) in numbered(text) {
        let titles = if line.len() <= LONGEST_LINE { split(line) } else { Vec::new() };
        // A figure among the titles makes them the labels of one player's line.
        let has_figure = titles.iter().any(|title| title.starts_with(|c: char| c.is_ascii_digit()));
        if !has_figure && is_a_header(titles.iter().map(String::as_str)) {
            header = titles.iter().map(|title| Column::named(title)).collect();
            rows.push(Row { number, cells: titles, is_uneven: false });
        } else if !header.is_empty() {
            let cells = under(&header, line);
            rows.push(Row {
                number,
                is_uneven: cells.is_none(),
                cells: cells.unwrap_or_else(|| vec![line.to_owned()]),
            });
        }
    }
    rows
}

/// A cell for each column, if the line leaves no doubt about them.
fn under(header: &[Option<Column>], line: &str) -> Option<Vec<String>> {
    let cells = at_gaps(line);
    if cells.len() == header.len() {
        return Some(cells);
    }
    // Where gaps set most cells apart, one is missing, and a space within another must not make up for it.
    let mut words = at_spaces(line);
    let is_a_lost_cell =
        cells.len() > 2 && cells.iter().any(|cell| at_spaces(cell).len() > 1 && !is_padded_to_fit(cell));
    let surplus = words.len().checked_sub(header.len()).filter(|_| !is_a_lost_cell)?;
    if surplus > 0 {
        let name = header.iter().rposition(|&column| column == Some(Column::Name))?;
        let has_letters = |word: &String| word.contains(char::is_alphabetic);
        // A name may end in a number, unless that could be the thousands of the next cell.
        let could_be_thousands = !has_letters(&words[name + surplus])
            && header.get(name + 1).is_some_and(|next| next.is_some_and(Column::is_a_count))
            && words[name + surplus + 1].len() == 3;
        if could_be_thousands || !words[name..name + surplus].iter().all(has_letters) {
            return None;
        }
        let whole = words.drain(name..=name + surplus).collect::<Vec<_>>().join(" ");
        words.insert(name, whole);
    }
    Some(words)
}

/// Whether these are two cells of which one is too long for its column, and not a name with a number
/// or a count with its thousands set off.
fn is_padded_to_fit(cell: &str) -> bool {
    cell.contains(['=', '%'])
}
