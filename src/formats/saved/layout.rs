//! How the decks of a saved set look.

use super::files::layout::{
    BackFile, CornerFile, DeckFile, FaceFile, LayoutFile, SignFile, SlotFile, SourceFile,
};
use super::mirror::mirror;
use super::pictures::SavedPictures;
use crate::abilities::CardSpec;
use crate::abilities::deck::{CardSize, Corner, Deck, FaceKind, Layout, Placement, Sign, Slot, Source};
use crate::abilities::look::{Back, Colour};
use crate::formats::error::saved::{Invalid, SavedError};
use crate::messages::excerpt;

mirror!(LayoutFile of Layout { Classic, Numbers, FullPicture, Words });
mirror!(FaceFile of FaceKind { Columns, Rules, Version2 });
mirror!(SourceFile of Source { Name, Categories, Value, Tags, Text, Flavour, Detail });
mirror!(CornerFile of Corner { TopLeft, TopRight, BottomLeft, BottomRight });
mirror!(SlotFile of Slot { Title, Corner(corner), Picture, TypeLine, TextBox, List, Choice, Flavour, Footer, Back, Colour, NotPrinted });
mirror!(SignFile of Sign { Bare, Heading, Coin, Diamond, Heart, Drawing(id) });

pub(super) fn colour(code: Option<String>) -> Result<Option<Colour>, SavedError> {
    let read = |code: String| {
        Colour::from_code(&code).ok_or_else(|| SavedError::Field("colour", Invalid::Colour(excerpt(&code))))
    };
    code.map(read).transpose()
}

pub(super) fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn back(file: Option<BackFile>, pictures: &mut SavedPictures) -> Result<Back, SavedError> {
    let file = file.unwrap_or_default();
    Ok(Back { colour: colour(file.colour)?, picture: file.picture.map(|picture| pictures.picture(picture)) })
}

impl From<Deck> for DeckFile {
    fn from(deck: Deck) -> Self {
        let column = |placed: Placement| {
            (placed.source.into(), placed.heading, placed.slot.into(), placed.sign.into())
        };
        let back = Some(deck.back).filter(|back| *back != Back::default());
        Self {
            name: deck.name,
            layout: deck.layout.into(),
            face: deck.kind.into(),
            size: deck.size.millimetres().into(),
            colour: deck.colour.map(hex),
            back: back
                .map(|back| BackFile { colour: back.colour.map(hex), picture: back.picture.map(Into::into) }),
            columns: deck.placements.into_iter().map(column).collect(),
        }
    }
}

impl DeckFile {
    pub(super) fn into_deck(self, pictures: &mut SavedPictures) -> Result<Deck, SavedError> {
        let placement = |(source, heading, slot, sign): (SourceFile, _, SlotFile, SignFile)| Placement {
            source: source.into(),
            heading,
            slot: slot.into(),
            sign: sign.into(),
        };
        Ok(Deck {
            name: self.name,
            layout: self.layout.into(),
            kind: self.face.into(),
            size: CardSize::new(self.size.into()).ok_or(SavedError::Field("size", Invalid::CardSize))?,
            colour: colour(self.colour)?,
            back: back(self.back, pictures)?,
            placements: self.columns.into_iter().map(placement).collect(),
        })
    }
}

/// The one deck of a set from version 1 or 2. That printed the ticked details at the foot, in the cards' order,
/// and headed only those that are no words.
pub(super) fn deck_of_version_2(
    printed: &[String],
    file: Option<BackFile>,
    cards: &[CardSpec],
    pictures: &mut SavedPictures,
) -> Result<Deck, SavedError> {
    let mut deck = Deck { kind: FaceKind::Version2, back: back(file, pictures)?, ..Deck::new("") };
    for (heading, _) in cards.iter().flat_map(|card| card.details.iter()) {
        if printed.contains(heading) && deck.detail(heading).is_none() {
            deck.placements.push(Placement::new(Source::Detail, heading, Slot::Footer, Sign::Heading));
        }
    }
    Ok(deck)
}
