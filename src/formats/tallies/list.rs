//! The players that were read.

use super::label::says_advanced;
use crate::messages::{Language, excerpt, some, tr};
use crate::twenty_one::check::{Leader, Record, are_leaders};

#[derive(Clone, Debug, PartialEq)]
pub enum List {
    Everyone(Vec<Record>),
    Best(Vec<Leader>),
}

impl List {
    pub(super) fn of(records: Vec<Record>) -> Self {
        let leader = |record: Record| {
            let hides_settings =
                !record.strategy.is_advanced() && record.name.as_deref().is_some_and(says_advanced);
            Leader { strategy: (!hides_settings).then_some(record.strategy), ..record.into() }
        };
        if are_leaders(&records) {
            Self::Best(records.into_iter().map(leader).collect())
        } else {
            Self::Everyone(records)
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Everyone(records) if records.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tallies {
    pub list: List,
    /// The rows that have words or figures but were not taken for a player's.
    pub passed_over: Vec<usize>,
    /// Which sheet was read, where a workbook has several with results.
    pub sheet: Option<String>,
}

impl Tallies {
    pub fn notes(&self, lang: Language) -> Vec<String> {
        let sheet = self.sheet.as_ref().map(|name| tr!(lang, "tallies-sheet", name = excerpt(name)));
        let rows = (!self.passed_over.is_empty())
            .then(|| tr!(lang, "tallies-passed-over", rows = some(&self.passed_over)));
        sheet.into_iter().chain(rows).collect()
    }
}
