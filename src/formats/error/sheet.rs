//! What the importer has to say about a sheet.

use crate::abilities::{Fault, MOST_COPIES};
use crate::face::picture::PictureError;
use crate::formats::field::Field;
use crate::formats::limit::{MOST_CELLS, MOST_ROWS};
use crate::formats::place::column_letters;
use crate::messages::{Language, Say, sentence, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    /// With the number and the text of the row that comes nearest to being one.
    NoHeader(Option<(usize, String)>),
    ColumnTwice(Field),
    OpenQuote {
        row: usize,
    },
    TooManyCells,
    OldExcel,
    /// With the workbook reader's own words.
    Workbook(String),
    /// Of the set as a whole.
    Set(Fault),
    Cell {
        fault: Box<CellFault>,
        sheet: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellFault {
    pub row: usize,
    pub column: usize,
    pub header: String,
    pub text: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NotWhole,
    AmbiguousNumber,
    ValueOutOfRange,
    Count,
    Target,
    Extra,
    PerTerm,
    Action,
    ValueWithoutCategory,
    BeyondHeader,
    NoResult,
    FailedFormula,
    NeedsFaultyRow(usize),
    DiffersFromRow(usize),
    Card(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetNote {
    Picture {
        name: String,
        why: PictureError,
    },
    /// How many more pictures failed than have a note.
    MorePictures(usize),
    Sheet(String),
    OtherSheets(Vec<String>),
    /// Two headers could mean this field.
    Rivals {
        field: Field,
        taken: String,
        left: String,
    },
    /// A category that some card removes, and that is perhaps misspelt.
    NeverGiven {
        name: String,
        near: Option<String>,
    },
    /// A column has this field's header, and is not read as it.
    NotRules {
        field: Field,
        left: String,
    },
    /// The rows whose target is "opponents", which could mean all of them or one.
    Opponents(Vec<usize>),
    IgnoredColumns(Vec<String>),
    SkippedRows(Vec<usize>),
}

impl Say for Problem {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NotWhole => tr!(lang, "cell-not-whole"),
            Self::AmbiguousNumber => tr!(lang, "cell-ambiguous-number"),
            Self::ValueOutOfRange => tr!(lang, "cell-value-out-of-range"),
            Self::Count => tr!(lang, "cell-count", most = MOST_COPIES),
            Self::Target => tr!(lang, "cell-target"),
            Self::Extra => tr!(lang, "cell-extra"),
            Self::PerTerm => tr!(lang, "cell-per-term"),
            Self::Action => tr!(lang, "cell-action"),
            Self::ValueWithoutCategory => tr!(lang, "cell-value-without-category"),
            Self::BeyondHeader => tr!(lang, "cell-beyond-header"),
            Self::NoResult => tr!(lang, "cell-no-result"),
            Self::FailedFormula => tr!(lang, "cell-failed-formula"),
            Self::NeedsFaultyRow(row) => tr!(lang, "cell-needs-faulty-row", row = row.to_string()),
            Self::DiffersFromRow(row) => tr!(lang, "cell-differs", row = row.to_string()),
            Self::Card(fault) => fault.say(lang),
        }
    }
}

impl Say for SheetError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NoHeader(None) => tr!(lang, "sheet-no-header"),
            Self::NoHeader(Some((row, text))) => {
                let place = tr!(lang, "place-row", row = row.to_string());
                lang.at(tr!(lang, "place-quoted", place = place, text = text), tr!(lang, "sheet-no-header"))
            }
            Self::OldExcel => tr!(lang, "sheet-old-excel"),
            Self::ColumnTwice(field) => tr!(lang, "sheet-column-twice", field = field.say(lang)),
            Self::OpenQuote { row } => tr!(lang, "sheet-open-quote", row = row.to_string()),
            Self::TooManyCells => tr!(lang, "sheet-too-many-cells", rows = MOST_ROWS, cells = MOST_CELLS),
            Self::Workbook(detail) => tr!(lang, "sheet-workbook", detail = detail),
            Self::Set(fault) => fault.say(lang),
            Self::Cell { fault, sheet } => {
                let CellFault { row, column, header, text, problem } = &**fault;
                let letters = column_letters(*column);
                let column = if header.is_empty() { letters } else { format!("{letters} ({header})") };
                let mut place = tr!(lang, "place-cell", row = row.to_string(), column = column);
                if let Some(sheet) = sheet {
                    place = tr!(lang, "place-in-sheet", place = place, sheet = sheet);
                }
                lang.at(tr!(lang, "place-quoted", place = place, text = text), problem.say(lang))
            }
        }
    }
}

impl Say for SheetNote {
    fn say(&self, lang: Language) -> String {
        /// Enough to see what is meant.
        fn some(items: impl ExactSizeIterator<Item = String>) -> String {
            let more = (items.len() > 10).then(|| "…".to_owned());
            items.take(10).chain(more).collect::<Vec<_>>().join(", ")
        }
        match self {
            Self::Sheet(name) => tr!(lang, "sheet-note-sheet", name = name),
            Self::OtherSheets(names) => tr!(lang, "sheet-note-others", names = some(names.iter().cloned())),
            Self::Rivals { field, taken, left } => {
                tr!(lang, "sheet-note-rivals", field = field.say(lang), taken = taken, left = left)
            }
            Self::Picture { name, why } => tr!(lang, "sheet-note-picture", name = name, why = why.say(lang)),
            Self::MorePictures(count) => tr!(lang, "sheet-note-more-pictures", count = *count),
            Self::NeverGiven { name, near } => {
                sentence(&lang.suggesting(tr!(lang, "sheet-note-never-given", name = name), near.as_deref()))
            }
            Self::NotRules { field, left } => {
                tr!(lang, "sheet-note-not-rules", field = field.say(lang), left = left)
            }
            Self::Opponents(rows) => {
                tr!(lang, "sheet-note-opponents", rows = some(rows.iter().map(usize::to_string)))
            }
            Self::IgnoredColumns(names) => {
                tr!(lang, "sheet-note-columns", columns = some(names.iter().cloned()))
            }
            Self::SkippedRows(rows) => {
                tr!(lang, "sheet-note-rows", rows = some(rows.iter().map(usize::to_string)))
            }
        }
    }
}
