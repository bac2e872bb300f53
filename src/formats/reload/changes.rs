//! How two versions of a set's cards differ, for the user to read.

use std::collections::{HashMap, HashSet};

use super::cells::{Column, NAME, Row, rows};
use crate::abilities::SetSpec;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Each with what differs in it.
    pub changed: Vec<(String, Vec<Difference>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub column: Column,
    pub before: String,
    pub after: String,
}

impl Changes {
    pub fn between(old: &SetSpec, new: &SetSpec) -> Self {
        let (old, new, mut changes) = (rows(old), rows(new), Self::default());
        let name = |row: &Row| row.text(&NAME).to_owned();
        let new_rows: HashMap<_, _> = new.iter().map(|row| (&row.key, row)).collect();
        for before in &old {
            let Some(after) = new_rows.get(&before.key) else {
                changes.removed.push(name(before));
                continue;
            };
            let difference = |column: &Column| Difference {
                column: column.clone(),
                before: before.text(column).to_owned(),
                after: after.text(column).to_owned(),
            };
            let differences: Vec<_> = before.columns_unlike(after).map(difference).collect();
            changes.changed.extend((!differences.is_empty()).then(|| (name(before), differences)));
        }
        let old_keys: HashSet<_> = old.iter().map(|row| &row.key).collect();
        Self { added: new.iter().filter(|row| !old_keys.contains(&row.key)).map(name).collect(), ..changes }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
