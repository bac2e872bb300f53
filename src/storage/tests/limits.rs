//! Input past a limit.

use super::*;
use crate::document::{CardsWork, Work};
use crate::formats::deck::Spelling;
use crate::formats::error::sheet::SheetError;
use crate::formats::sheet::Book;
use crate::formats::sheet::workbook_tests::{ods_of, zipped};
use crate::formats::{FormatError, Limit};
use crate::messages::Country;

/// Sparse, where the file system has such files.
#[cfg(unix)]
fn three_gigabytes(folder: &Path, name: &str, start: &str) -> PathBuf {
    let path = put(folder, name, format!("{start}{}", " ".repeat(1 << 16)));
    fs::File::options().write(true).open(&path).unwrap().set_len(3 << 30).unwrap();
    path
}

#[cfg(unix)]
#[test]
fn a_huge_file_is_refused_by_the_limit_of_its_kind() {
    let (home, _) = folder();
    for (name, start, limit) in [
        ("deck.txt", "C 8\n", Limit::Deck),
        ("cards.csv", "name,categories\n", Limit::CardSet),
        ("cards.ron", "(kind: \"card-set\", version: 1,", Limit::WithPictures),
        ("table.ron", "(kind: \"table-session\", version: 1,", Limit::WithPictures),
    ] {
        let path = three_gigabytes(home.path(), name, start);
        assert_eq!(kind(open(&path)), FileErrorKind::Format(FormatError::TooLarge(limit)));
    }
    let streamed = read::deck_file(&home.path().join("deck.txt"), Spelling::Any, |_| panic!("it was read"));
    assert_eq!(kind(streamed), FileErrorKind::Format(FormatError::TooLarge(Limit::Deck)));
}

#[cfg(unix)]
#[test]
fn a_newer_file_past_this_releases_limit_is_still_newer_and_not_damaged() {
    let (home, _) = folder();
    assert!(open(&three_gigabytes(home.path(), "x.ron", NEWER)).unwrap_err().is_from_a_newer_release());
}

#[test]
fn an_endless_stream_is_refused() {
    for byte in *b" \nx\0" {
        let read = read::deck_stream(std::io::repeat(byte), Path::new("-"), Spelling::Any, drop);
        assert!(matches!(kind(read), FileErrorKind::Format(_)), "{byte}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    for start in ["(x: ", "(kind: \"card-set\", version: 1, set: ", "(kind: \"card-set\", version: 1, x: "] {
        for bracket in ["(", "[", "(a:", "Some(", "{", "/*"] {
            assert!(complaint("x.ron", start.to_owned() + &bracket.repeat(200_000)).contains("line 1"));
        }
    }
}

#[test]
fn a_session_holds_100_000_moves_and_no_more() {
    let session = |moves: usize| {
        let made = "Play(by: \"Anna\", card: \"Csizma\", on: \"Anna\"),\n".repeat(moves - 4);
        text(&frozen_path("session-free.ron")).replace(" moves: [", &format!(" moves: [{made}"))
    };
    assert_eq!(
        crate::formats::saved::session::read(&session(100_000), &|_| None).unwrap().0.session.entries().len(),
        100_000
    );
    assert!(complaint("x.ron", session(100_001)).contains("limit of 100,000 moves"));
}

#[test]
fn a_list_far_past_its_limit_is_refused_before_its_end() {
    for (start, item, limit) in [
        ("set: (cards: [", "(name: \"a\"),", "10,000 different cards"),
        ("game: (draw_pile: [", "\"a\",", "100,000 copies"),
        ("history: (moves: [Play(reshuffle: [", "\"a\",", "100,000 copies"),
        ("history: (moves: [", "Discard(by: \"a\", card: \"b\"),", "100,000 moves"),
    ] {
        let never_closed = format!("(kind: \"table-session\", version: 1, {start}{}", item.repeat(260_000));
        let said = complaint("x.ron", never_closed);
        assert!(said.contains(limit), "{said}");
    }
}

#[test]
fn a_file_too_large_to_read_is_not_written() {
    let card = |number: usize| {
        let card = crate::abilities::CardSpec::new(number.to_string()).giving("gem", 1);
        crate::abilities::CardSpec { text: "♦".repeat(2_000), ..card }
    };
    let spec = crate::abilities::SetSpec { cards: (0..6_000).map(card).collect(), ..Default::default() };
    assert_eq!(
        CardsWork::new(spec).into_document().write().err(),
        Some(FormatError::TooLarge(Limit::CardSet))
    );
}

fn ods_with(content: &str) -> Result<Book, FormatError> {
    Book::read(&ods_of(content), None, Country::HUNGARY)
}

fn ods(rows: &str) -> Result<Book, FormatError> {
    ods_with(&format!("<table:table table:name=\"a\">{rows}</table:table>"))
}

fn repeated(down: &str, across: &str, kind: &str, content: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated=\"{down}\">\
         <table:table-cell table:number-columns-repeated=\"{across}\" {kind}>{content}</table:table-cell>\
         </table:table-row>"
    )
}

const TEXT: &str = "office:value-type=\"string\"";

#[test]
fn a_workbook_that_unpacks_hugely_is_refused() {
    let part = " ".repeat(17 << 20);
    let bomb = zipped(&[("xl/workbook.xml", &part), ("xl/sharedStrings.xml", &part)]);
    assert!(bomb.len() < 1 << 20);
    assert!(complaint("x.xlsx", bomb).contains("32 MiB"));
}

#[test]
fn ods_repeats_are_read_and_the_blank_rest_of_a_sheet_costs_nothing() {
    let rows = repeated("2", "3", TEXT, "<text:p>a&amp;b</text:p>") + &repeated("1048570", "1024", "", "\n ");
    let grid = ods(&rows).unwrap().grids.remove(0);
    assert_eq!((grid.rows.len(), grid.rows[1].cell(2)), (2, "a&b"));
}

#[test]
fn ods_repeats_past_the_limits_are_refused() {
    for kind in [TEXT, "calcext:value-type=\"error\""] {
        assert_eq!(ods(&repeated("9000", "9000", kind, "")), Err(SheetError::TooManyCells.into()));
    }
    let spaces = "<text:s text:c=\"1000\"/>".to_owned();
    for content in ["x", " ", "&amp;", "<text:p/>"].map(|one| one.repeat(1000)).into_iter().chain([spaces]) {
        let read = ods(&repeated("100", "1000", TEXT, &content));
        assert_eq!(read.err(), Some(FormatError::TooLarge(Limit::CardSet)), "{content:.9}");
    }
    let escaped = ods(&repeated("&#57;000", "9", TEXT, "x"));
    assert!(matches!(escaped.err(), Some(FormatError::Sheet(SheetError::Workbook))));
}
