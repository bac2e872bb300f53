//! A deck as Tabletop Simulator loads it: sheets of faces, and a saved object that names them.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::cards::Cards;
use crate::abilities::CardId;

const MOST_COLUMNS: usize = 10;
const MOST_ROWS: usize = 7;
/// The back stands in for a hidden card, so a sheet's last place is free for a face.
pub const CARDS_ON_A_SHEET: usize = MOST_COLUMNS * MOST_ROWS;
/// The game takes no narrower sheet.
const FEWEST_LINES: usize = 2;
const MOST_PIXELS: usize = 4_096;
/// A card's sides are as these, and a whole multiple of them in pixels.
const SHAPE: [usize; 2] = [5, 7];
const IDS_FOR_A_SHEET: usize = 100;
/// All but what parts folders, follows a drive's letter, or means nothing in an address.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub const OBJECT_FILE: &str = "deck.json";

pub fn sheet_file(index: usize) -> String {
    format!("sheet-{}.png", index + 1)
}

/// The columns and rows for so many cards: nearly a square, so that each gets the most pixels.
pub fn grid(cards: usize) -> [usize; 2] {
    let is_wide_enough = |columns: &usize| columns * columns * SHAPE[0] >= cards * SHAPE[1];
    let columns = (FEWEST_LINES..MOST_COLUMNS).find(is_wide_enough).unwrap_or(MOST_COLUMNS);
    [columns, cards.div_ceil(columns).max(FEWEST_LINES)]
}

/// The most pixels that a card can have across in such a grid.
pub fn card_width([columns, rows]: [usize; 2]) -> usize {
    (MOST_PIXELS / (columns * SHAPE[0]).max(rows * SHAPE[1])) * SHAPE[0]
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Saved<'a> {
    object_states: [Object<'a>; 1],
}

/// The game has no deck of one card.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "PascalCase")]
enum Object<'a> {
    Deck(Deck<'a>),
    Card {
        #[serde(flatten)]
        card: Card<'a>,
        custom_deck: Map<String, Value>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Deck<'a> {
    name: &'a str,
    nickname: &'a str,
    transform: &'a Value,
    #[serde(rename = "DeckIDs")]
    ids: Vec<usize>,
    custom_deck: Map<String, Value>,
    contained_objects: Vec<Card<'a>>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "PascalCase")]
struct Card<'a> {
    name: &'a str,
    #[serde(rename = "CardID")]
    id: usize,
    nickname: &'a str,
    transform: &'a Value,
}

fn address(file: &Path) -> String {
    let path = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    if cfg!(windows) {
        windows_address(&path.to_string_lossy())
    } else {
        format!("file://{}", percent_encode(path.as_os_str().as_encoded_bytes(), ESCAPED))
    }
}

/// Of a whole path on a drive or on another computer, with or without the prefix of a long path.
fn windows_address(path: &str) -> String {
    let path = path.replace('\\', "/").replacen("//?/UNC/", "//", 1).replacen("//?/", "", 1);
    let start = if path.starts_with("//") { "file:" } else { "file:///" };
    format!("{start}{}", percent_encode(path.as_bytes(), ESCAPED))
}

/// With every copy of `shown`, whose sheets are in `folder` beside `back_file`.
pub fn saved_object(
    cards: &Cards,
    shown: &[CardId],
    folder: &Path,
    back_file: &str,
) -> serde_json::Result<Vec<u8>> {
    let face_down = json!({
        "posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1,
    });
    let (mut sheets, mut copies) = (Map::new(), Vec::new());
    for (index, here) in shown.chunks(CARDS_ON_A_SHEET).enumerate() {
        let (key, [columns, rows]) = (index + 1, grid(here.len()));
        let sheet = json!({
            "FaceURL": address(&folder.join(sheet_file(index))), "BackURL": address(&folder.join(back_file)),
            "NumWidth": columns, "NumHeight": rows, "BackIsHidden": true, "UniqueBack": false,
        });
        sheets.insert(key.to_string(), sheet);
        for (&card, id) in here.iter().zip(key * IDS_FOR_A_SHEET..) {
            let copy = Card { name: "Card", id, nickname: cards.set.name(card), transform: &face_down };
            copies.extend(std::iter::repeat_n(copy, cards.count(card)));
        }
    }
    let object = match copies.as_slice() {
        [only] => Object::Card { card: only.clone(), custom_deck: sheets },
        _ => Object::Deck(Deck {
            name: "DeckCustom",
            nickname: cards.set.title(),
            transform: &face_down,
            ids: copies.iter().map(|copy| copy.id).collect(),
            custom_deck: sheets,
            contained_objects: copies,
        }),
    };
    serde_json::to_vec(&Saved { object_states: [object] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_escapes_what_would_end_it_or_change_its_meaning() {
        let escaped = address(Path::new("Pakli #2/100% kész?/back.png"));
        assert!(escaped.starts_with("file:///") && !escaped.starts_with("file:////"), "{escaped}");
        assert!(escaped.ends_with("/Pakli%20%232/100%25%20k%C3%A9sz%3F/back.png"), "{escaped}");
        for (path, expected) in [
            (r"C:\Users\Ő\C# deck\back.png", "file:///C:/Users/%C5%90/C%23%20deck/back.png"),
            (r"\\?\C:\deck\back.png", "file:///C:/deck/back.png"),
            (r"\\school\art room\back.png", "file://school/art%20room/back.png"),
            (r"\\?\UNC\school\art\back.png", "file://school/art/back.png"),
        ] {
            assert_eq!(windows_address(path), expected);
        }
    }

    #[test]
    fn every_sheet_holds_its_cards_within_the_games_limits() {
        for cards in 1..=CARDS_ON_A_SHEET {
            let [columns, rows] = grid(cards);
            let width = card_width([columns, rows]);
            assert!(
                (2..=10).contains(&columns) && (2..=7).contains(&rows) && columns * rows >= cards,
                "{cards}"
            );
            assert!(width >= 400 && columns * width <= 4_096 && rows * width * 7 / 5 <= 4_096, "{cards}");
        }
    }
}
