//! A deck as Tabletop Simulator loads it: sheets of faces, and a saved object that names them.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::abilities::{CardId, CardSet};
use crate::face::Point;

const MOST_COLUMNS: usize = 10;
const MOST_ROWS: usize = 7;
/// The back stands in for a hidden card, so a sheet's last place is free for a face.
pub const CARDS_ON_A_SHEET: usize = MOST_COLUMNS * MOST_ROWS;
/// The game takes no narrower sheet.
const FEWEST_LINES: usize = 2;
const MOST_PIXELS: f32 = 4_096.0;
/// A poker card that is a multiple of this many pixels wide is a whole number of them high.
const PIXEL_STEP: f32 = 5.0;
const IDS_FOR_A_SHEET: usize = 100;
/// All but what parts folders, follows a drive's letter, or means nothing in an address.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub const OBJECT_FILE: &str = "deck.json";

/// Cards of one deck, with the files that have their two sides.
pub struct Sheet {
    pub cards: Vec<CardId>,
    pub shape: Point,
    pub fronts: String,
    pub backs: String,
    /// Whether the backs are a sheet too, and not one for all.
    pub has_own_backs: bool,
}

/// The columns and rows for so many cards: nearly a square, so that each gets the most pixels.
pub fn grid(cards: usize, [width, height]: Point) -> [usize; 2] {
    let is_wide_enough = |&columns: &usize| {
        (columns * columns) as f32 * width >= cards as f32 * height && columns * MOST_ROWS >= cards
    };
    let columns = (FEWEST_LINES..MOST_COLUMNS).find(is_wide_enough).unwrap_or(MOST_COLUMNS);
    [columns, cards.div_ceil(columns).max(FEWEST_LINES)]
}

/// The most pixels that a card can have across in such a grid.
pub fn card_width([columns, rows]: [usize; 2], [width, height]: Point) -> f32 {
    (MOST_PIXELS / (columns as f32).max(rows as f32 * height / width) / PIXEL_STEP).floor() * PIXEL_STEP
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Saved<'a> {
    object_states: Vec<Object<'a>>,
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
    transform: Value,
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
    transform: Value,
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

/// With a pile for each deck, side by side, of every copy. The sheets' files are in `folder`.
pub fn saved_object(set: &CardSet, sheets: &[Sheet], folder: &Path) -> serde_json::Result<Vec<u8>> {
    const PILE_GAP: usize = 4;
    let (mut object_states, mut keys) = (Vec::new(), 1..);
    for deck in sheets.chunk_by(|one, next| set.card(one.cards[0]).deck == set.card(next.cards[0]).deck) {
        let transform = json!({
            "posX": PILE_GAP * object_states.len(), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180,
            "scaleX": 1, "scaleY": 1, "scaleZ": 1,
        });
        let (mut custom_deck, mut copies) = (Map::new(), Vec::new());
        for (sheet, key) in deck.iter().zip(&mut keys) {
            let [columns, rows] = grid(sheet.cards.len(), sheet.shape);
            let files = json!({
                "FaceURL": address(&folder.join(&sheet.fronts)), "BackURL": address(&folder.join(&sheet.backs)),
                "NumWidth": columns, "NumHeight": rows, "BackIsHidden": true, "UniqueBack": sheet.has_own_backs,
            });
            custom_deck.insert(key.to_string(), files);
            for (&card, id) in sheet.cards.iter().zip(key * IDS_FOR_A_SHEET..) {
                let copy = Card { name: "Card", id, nickname: set.name(card), transform: transform.clone() };
                copies.extend(std::iter::repeat_n(copy, set.card(card).count as usize));
            }
        }
        let name = &set.deck_of(deck[0].cards[0]).name;
        object_states.push(match copies.as_slice() {
            [only] => Object::Card { card: only.clone(), custom_deck },
            _ => Object::Deck(Deck {
                name: "DeckCustom",
                nickname: if name.is_empty() { set.title() } else { name },
                transform,
                ids: copies.iter().map(|copy| copy.id).collect(),
                custom_deck,
                contained_objects: copies,
            }),
        });
    }
    serde_json::to_vec(&Saved { object_states })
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
            let [columns, rows] = grid(cards, [180.0, 252.0]);
            let width = card_width([columns, rows], [180.0, 252.0]) as usize;
            assert!(
                (2..=10).contains(&columns) && (2..=7).contains(&rows) && columns * rows >= cards,
                "{cards}"
            );
            assert!(width >= 400 && columns * width <= 4_096 && rows * width * 7 / 5 <= 4_096, "{cards}");
        }
    }
}
