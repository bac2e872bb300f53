//! What is wrong with a sheet.

use crate::abilities::{Fault, MOST_COPIES};
use crate::document::Field;
use crate::formats::limit::{Limit, MOST_CELLS, MOST_COLUMNS, MOST_ROWS};
use crate::formats::place::column_letters;
use crate::messages::{Language, Say, some, tr};

pub const FAULTS_LISTED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    ColumnTwice(Field),
    NoSuchColumn {
        name: String,
        known: Vec<String>,
    },
    NoSuchSheet {
        name: String,
        known: Vec<String>,
    },
    NoSuchEncoding(String),
    OpenQuote {
        row: usize,
    },
    TooManyCells,
    TooManyColumns,
    UnpacksTooLarge(Limit),
    OldExcel,
    Xlsb,
    Password,
    Workbook,
    Several(Vec<SheetError>),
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
            Self::NoSuchColumn { name, known } => {
                tr!(lang, "sheet-no-such-column", name = name, known = some(known))
            }
            Self::NoSuchSheet { name, known } if known.is_empty() => {
                tr!(lang, "sheet-not-a-workbook", name = name)
            }
            Self::NoSuchSheet { name, known } => {
                tr!(lang, "sheet-no-such-sheet", name = name, known = some(known))
            }
            Self::NoSuchEncoding(name) => tr!(lang, "sheet-no-such-encoding", name = name),
            Self::Xlsb => tr!(lang, "sheet-xlsb"),
            Self::Password => tr!(lang, "sheet-password"),
            Self::Several(faults) => {
                let listed = faults.iter().take(FAULTS_LISTED).map(|fault| fault.say(lang));
                let more = faults.len().checked_sub(FAULTS_LISTED).filter(|&more| more > 0);
                let lines = listed.chain(more.map(|more| tr!(lang, "and-more", count = more)));
                lines.fold(tr!(lang, "sheet-faults", count = faults.len()), |all, line| all + "\n  " + &line)
            }
            Self::OldExcel => tr!(lang, "sheet-old-excel"),
            Self::ColumnTwice(field) => tr!(lang, "sheet-column-twice", field = field.say(lang)),
            Self::OpenQuote { row } => tr!(lang, "sheet-open-quote", row = row.to_string()),
            Self::TooManyCells => tr!(lang, "sheet-too-many-cells", rows = MOST_ROWS, cells = MOST_CELLS),
            Self::TooManyColumns => tr!(lang, "sheet-too-many-columns", most = MOST_COLUMNS),
            Self::UnpacksTooLarge(limit) => tr!(lang, "sheet-unpacks-too-large", limit = limit.mebibytes()),
            Self::Workbook => tr!(lang, "sheet-workbook"),
            Self::Set(fault) => fault.say(lang),
            Self::Cell { fault, sheet } => {
                let CellFault { row, column, header, text, problem } = &**fault;
                let letters = column_letters(*column);
                let column = if header.is_empty() || *header == letters {
                    letters
                } else {
                    format!("{letters} ({header})")
                };
                let mut place = tr!(lang, "place-cell", row = row.to_string(), column = column);
                if let Some(sheet) = sheet {
                    place = tr!(lang, "place-in-sheet", place = place, sheet = sheet);
                }
                lang.at(tr!(lang, "place-quoted", place = place, text = text), problem.say(lang))
            }
        }
    }
}
