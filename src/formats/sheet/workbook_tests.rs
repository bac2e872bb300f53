//! Workbooks, with what a spreadsheet shows but does not store cell by cell.

use std::io::{Cursor, Write};

use super::tests::{boots, cards_of, import};
use super::*;
use crate::formats::error::sheet::SheetError;
use crate::messages::Country;
use crate::messages::{Language, Say};

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn ods_of(content: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", content),
    ])
}

/// A workbook with a sheet of notes, then a sheet whose table starts at B3 and goes on with `rows`.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>\
         <table:table table:name=\"Notes\">{}</table:table><table:table table:name=\"Cards\">{}{}{rows}{}</table:table>\
         </office:spreadsheet></office:body></office:document-content>",
        ods_row(1, &["Read me"]),
        ods_row(2, &[]),
        ods_row(1, &["Név", "Kategória", "Érték"]),
        ods_row(1_048_000, &[]),
    );
    ods_of(&content)
}

fn ods_row(times: usize, cells: &[&str]) -> String {
    let cell = |text: &&str| {
        let kind = text
            .parse::<f64>()
            .map_or("string\"".into(), |value| format!("float\" office:value=\"{value}\""));
        format!("<table:table-cell office:value-type=\"{kind}><text:p>{text}</text:p></table:table-cell>")
    };
    let cells: String = cells.iter().map(cell).collect();
    format!(
        "<table:table-row table:number-rows-repeated=\"{times}\"><table:table-cell/>{cells}\
         <table:table-cell table:number-columns-repeated=\"1020\"/></table:table-row>"
    )
}

#[test]
fn an_ods_table_is_found_on_a_later_sheet_with_its_repeated_rows() {
    let good = ods_row(3, &["Cipő", "láb", "-2"]);
    let read = import(ods(&good));
    assert_eq!(read.notes[0], SheetNote::Sheets(vec!["Cards".into()]));
    assert_eq!(cards_of(read), Ok(boots()));
    let fault = import(ods(&(good + &ods_row(1, &["Sapka", "fej", "1.5"])))).whole().unwrap_err();
    assert!(
        fault.say(Language::English).starts_with("row 7, column D (Érték) of the sheet “Cards”"),
        "{fault:?}"
    );
}

#[test]
fn a_workbook_that_is_cut_short_or_too_large_is_refused() {
    let whole = ods(&ods_row(1, &["Cipő", "láb", "-2"]));
    assert!(Book::read(&whole[..whole.len() / 2], None, Country::HUNGARY).is_err());
    assert!(Book::read(&ods(&ods_row(1_000_000, &["Cipő", "láb", "-2"])), None, Country::HUNGARY).is_err());
}

/// Each sheet is its name, its state, its rows with commas between the cells, and a merged area. A cell
/// may be given as XML, where the styles from 1 are a time, a duration, and a date with a time,
/// and then the [`FORMATS`].
fn xlsx(sheets: &[(&str, &str, &str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text.strip_prefix('=') {
        Some(formula) => format!("<c><f>{formula}</f><v></v></c>"),
        None if text.starts_with('<') => text.to_owned(),
        None => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let row = |row: &str| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>());
    let (mut tabs, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (name, state, rows, merged) in sheets {
        tabs += &format!("<sheet name=\"{name}\" state=\"{state}\" r:id=\"{name}\"/>");
        links +=
            &format!("<Relationship Id=\"{name}\" Type=\"/worksheet\" Target=\"worksheets/{name}.xml\"/>");
        let rows: String = rows.lines().map(row).collect();
        let merges = format!("<mergeCells><mergeCell ref=\"{merged}\"/></mergeCells>");
        let content = format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>");
        parts.push((format!("xl/worksheets/{name}.xml"), content));
    }
    let book =
        "<Relationship Id=\"book\" Type=\"/relationships/officeDocument\" Target=\"xl/workbook.xml\"/>";
    parts.push(("_rels/.rels".into(), format!("<Relationships>{book}</Relationships>")));
    parts.push(("xl/workbook.xml".into(), format!("<workbook><sheets>{tabs}</sheets></workbook>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")));
    let (mut codes, mut styles) =
        (String::new(), [0, 21, 46, 22].map(|id| format!("<xf numFmtId=\"{id}\"/>")).concat());
    for (id, (code, ..)) in (164..).zip(FORMATS) {
        codes += &format!("<numFmt numFmtId=\"{id}\" formatCode='{code}'/>");
        styles += &format!("<xf numFmtId=\"{id}\"/>");
    }
    parts.push((
        "xl/styles.xml".into(),
        format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
    ));
    zipped(&parts.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

#[test]
fn a_hidden_sheet_gives_way_and_the_sheets_left_out_are_named() {
    let read = import(xlsx(&[
        ("Old", "hidden", "name,slot\nCap,head", "H8:H9"),
        ("Cards", "visible", "name,qty,slot,value\nCipő,3,láb,-2", "H8:H9"),
        ("More", "visible", "name,slot\nHat,head", "H8:H9"),
    ]));
    let cards = Vec::from_iter(read.spec.cards.iter().map(|card| (&*card.name, &*card.deck)));
    assert_eq!(cards, [("Cipő", "Cards"), ("Hat", "More")]);
    assert!(read.notes.contains(&SheetNote::OtherSheets(vec!["Old".into()])), "{:?}", read.notes);
}

#[test]
fn a_merged_cell_holds_for_every_card_beside_it() {
    let first = ods_row(1, &["Boots", "feet", "2"])
        .replace("office:value=", "table:number-rows-spanned=\"2\" office:value=");
    let in_ods = ods(&(first + &ods_row(1, &["Clogs", "feet"]) + &ods_row(1, &["Socks", "feet"])));
    let in_xlsx =
        xlsx(&[("Cards", "visible", "name,slot,value\nBoots,feet,2\nClogs,feet\nSocks,feet", "C2:C3")]);
    for workbook in [in_ods, in_xlsx] {
        let values: Vec<i32> =
            import(workbook).spec.cards.iter().map(|card| card.categories[0].value).collect();
        assert_eq!(values, [2, 2, 0]);
    }
}

#[test]
fn a_formula_without_a_result_and_files_that_cannot_be_opened_are_refused_in_plain_words() {
    let fault = import(xlsx(&[("Cards", "visible", "name,slot,value\nBoots,feet,=1+2", "H8:H9")]))
        .whole()
        .unwrap_err();
    assert!(
        fault.say(Language::English).contains("row 2, column C (value), “=…”: this formula has no result")
    );
    let old = b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec();
    let locked =
        old.iter().copied().chain("EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes)).collect();
    for (bytes, error) in [
        (old, SheetError::OldExcel),
        (locked, SheetError::Password),
        (zipped(&[("META-INF/manifest.xml", "<manifest:encryption-data/>")]), SheetError::Password),
        (zipped(&[("Index/Document.iwa", "")]), SheetError::Workbook),
    ] {
        assert_eq!(Book::read(&bytes, None, Country::HUNGARY), Err(error.into()));
    }
}

#[test]
fn a_cell_that_the_workbook_calls_an_error_is_a_fault_whatever_its_words() {
    for error in ["#SPILL!", "#CALC!", "#Something new"] {
        let rows = format!("name,count,categories\nCap,1,hat\nBoot,1,<c t=\"e\"><v>{error}</v></c>");
        let fault = import(xlsx(&[("Cards", "visible", &rows, "H8:H9")])).whole().unwrap_err();
        let said = fault.say(Language::English);
        assert!(said.starts_with("row 3, column C") && said.contains("formula"), "{said}");
    }
}

#[test]
fn a_time_or_a_date_is_read_as_it_shows() {
    let name_in = |workbook| import(workbook).spec.cards.remove(0).name;
    for (style, days, in_ods, shown) in [
        (1, "0.5208333333333334", "time-value=\"PT12H30M00S", "12:30"),
        (1, "0.000173611111", "time-value=\"PT00H00M15S", "0:00:15"),
        (2, "1.25", "time-value=\"PT30H00M00S", "30:00"),
        (3, "45366", "date-value=\"2024-03-15", "2024-03-15"),
        (3, "45366.520891203705", "date-value=\"2024-03-15T12:30:05", "2024-03-15 12:30:05"),
    ] {
        let rows = format!("name,slot\n<c s=\"{style}\"><v>{days}</v></c>,hat");
        assert_eq!(name_in(xlsx(&[("Cards", "visible", &rows, "H8:H9")])), shown);
        let row = ods_row(1, &["7", "hat"]).replace("value=\"7", in_ods);
        assert_eq!(name_in(ods(&row)), shown);
    }
}

/// A format code, a number, and how that shows.
const FORMATS: [(&str, &str, &str); 16] = [
    ("0%", "1", "100%"),
    ("#,##0", "1000", "1,000"),
    ("0.00", "2", "2.00"),
    (r#"_-* #,##0\ "Ft"_-;\-* #,##0\ "Ft"_-;_-* "-"_-;_-@_-"#, "0", "-"),
    ("000", "7", "007"),
    ("0.0%", "0.255", "25.5%"),
    ("General", "3.3000000000000003", "3.3"),
    (r#"0 "Ft""#, "1500", "1500 Ft"),
    ("[$$-409]#,##0.00", "1234.5", "$1,234.50"),
    (r"#,##0.00\ [$€-407]", "3", "3.00 €"),
    ("+0;[Red]-0;0", "2", "+2"),
    ("# ?/?", "1.5", "1 1/2"),
    ("0.0", "0.25", "0.3"),
    (r#"0"%""#, "25", "25%"),
    ("0%", "0.285", "29%"),
    ("€[$€-407]General", "4", "4"),
];

/// An XLSX and an ODS workbook with one card, which has one of the [`FORMATS`] under `header`.
fn formatted(header: &str, place: usize) -> [Import; 2] {
    let (code, number, shown) = FORMATS[place];
    let rows = format!("name,slot,{header}\nCap,head,<c s=\"{}\"><v>{number}</v></c>", place + 4);
    let comment = "<office:annotation><text:p>Ask Anna</text:p></office:annotation>";
    let row = ods_row(1, &["Cap", "head", number])
        .replace(&format!("<text:p>{number}<"), &format!("{comment}<text:p>{shown}<"));
    let row = if code.ends_with('%') { row.replace("float", "percentage") } else { row };
    let table =
        format!("<table:table table:name=\"a\">{}{row}</table:table>", ods_row(1, &["name", "slot", header]));
    [import(xlsx(&[("Cards", "visible", &rows, "H8:H9")])), import(ods_of(&table))]
}

#[test]
fn a_number_is_read_as_it_shows() {
    for (place, (code, _, shown)) in FORMATS.into_iter().enumerate() {
        for read in formatted("cost", place) {
            assert_eq!(read.spec.cards[0].details[0].1, shown, "{code}");
        }
    }
}

#[test]
fn a_count_and_a_value_are_their_numbers_however_they_show() {
    for (place, number) in [(1, 1000), (2, 2), (3, 0), (4, 7), (7, 1500), (13, 25)] {
        for (counted, valued) in formatted("count", place).into_iter().zip(formatted("value", place)) {
            let [counted, valued] =
                [counted, valued].map(|read| read.whole().unwrap().to_spec().cards.remove(0));
            assert_eq!((counted.count, valued.categories[0].value), (number, number as i32));
        }
    }
    for read in formatted("bonus", 0) {
        assert!(read.whole().unwrap_err().say(Language::English).contains("“100%”: expected a whole number"));
    }
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused_for_that() {
    let workbook = zipped(&[("xl/worksheets/sheet1.xml", &" ".repeat(34_000_000))]);
    let said = Book::read(&workbook, None, Country::HUNGARY).unwrap_err().say(Language::English);
    assert!(said.contains("too large: unpacked, its size is past the limit of 32 MiB"), "{said}");
}
