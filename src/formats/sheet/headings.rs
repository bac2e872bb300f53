//! Which rows head a group of cards. A heading has only a name, or a name and a count, but so may a card.

use super::cell;
use super::row::Cells;
use crate::document::Field;

/// Their numbers, from the top.
pub fn among(rows: &[Cells]) -> Vec<usize> {
    let (bare, full): (Vec<Cells>, Vec<Cells>) = rows.iter().partition(|cells| cells.is_bare());
    let has_categories = full.iter().any(|cells| !cells.names_no_category());
    if bare.len() > full.len() && !has_categories {
        return Vec::new();
    }
    let begins_with_one = rows.first().is_some_and(|cells| cells.is_bare());
    let all_are_marked = full.iter().all(is_marked);
    let is_a_heading = |cells: &Cells, group: &[Cells]| {
        let is_in_a_pattern = begins_with_one && !group.is_empty();
        match cells.filled(Field::Count) {
            _ if is_marked(cells) && !all_are_marked => true,
            None => has_categories || is_in_a_pattern,
            Some(_) => {
                has_categories && is_in_a_pattern
                    || group.len() > 1 && copies(cells) == group.iter().map(copies).sum::<u64>()
            }
        }
    };
    let groups = rows.chunk_by(|_, next| !next.is_bare()).filter_map(<[_]>::split_first);
    let headings = groups.filter(|(first, group)| first.is_bare() && is_a_heading(first, group));
    headings.map(|(first, _)| first.row.number).collect()
}

fn copies(cells: &Cells) -> u64 {
    cell::count(cells.get(Field::Count)).map_or(1, u64::from)
}

/// As `HATS`, `Hats:` and `-- Hats --` are.
fn is_marked(cells: &Cells) -> bool {
    let name = cells.get(Field::Name);
    name.contains(char::is_uppercase) && !name.contains(char::is_lowercase)
        || name.ends_with([':', '-', '=', '*', ']'])
}
