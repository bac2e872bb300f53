//! A class's marks as CSV.

use super::Marks;
use crate::formats::sheet::{Dialect, as_text, write_rows};

const HEADER: [&str; 7] = ["name", "passed", "verdict", "mistake", "smallest", "grade", "file"];

pub fn write(marks: &Marks, dialect: Dialect) -> Vec<u8> {
    let rows = marks.marks.iter().map(|mark| {
        let (told, grade) = (mark.told(dialect.language()), mark.grade());
        let text = |cell: Option<&String>| cell.map(|text| as_text(text)).unwrap_or_default();
        vec![
            as_text(&mark.name),
            grade.has_passed().map(|has_passed| has_passed.to_string()).unwrap_or_default(),
            as_text(&told.verdict),
            text(told.mistake.as_ref()),
            text(told.deck().as_ref()),
            grade.word().to_owned(),
            text(told.file.as_ref()),
        ]
    });
    write_rows(dialect, std::iter::once(HEADER.map(str::to_owned).to_vec()).chain(rows))
}
