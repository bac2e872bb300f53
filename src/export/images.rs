//! The files of a folder of images, made one at a time.

use std::path::Path;

use super::cards::{Cards, PrintWarning};
use super::error::PrintError;
use super::file_names::FileNames;
use super::page::{BLEED, POINTS_IN_AN_INCH, Page};
use super::raster::Raster;
use super::tabletop::{self, CARDS_ON_A_SHEET, Sheet};
use crate::abilities::CardId;
use crate::abilities::deck::CardSize;
use crate::face::card::Medium;
use crate::face::{Face, Point};
use crate::messages::{Language, tr};

/// The print shops' poker card, which is measured in inches.
const POKER: Point = [2.5 * POINTS_IN_AN_INCH, 3.5 * POINTS_IN_AN_INCH];
const PIXELS_IN_A_POINT: f32 = 300.0 / POINTS_IN_AN_INCH;
const BACK: &str = "back";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageKind {
    /// One for each different card.
    Cards {
        bleed: bool,
    },
    Tabletop,
}

enum Subject {
    Fronts(Vec<CardId>),
    Backs(Vec<CardId>),
    DeckBack(usize),
}

/// The faces come first, then the backs, then for Tabletop Simulator its saved object.
pub struct Images<'a> {
    cards: &'a Cards<'a>,
    kind: ImageKind,
    shown: Vec<CardId>,
    images: Vec<(String, Subject)>,
    sheets: Vec<Sheet>,
}

impl<'a> Images<'a> {
    pub fn new(cards: &'a Cards<'a>, kind: ImageKind) -> Result<Self, PrintError> {
        let (set, is_tabletop, mut names) = (cards.set, kind == ImageKind::Tabletop, FileNames::default());
        let shown: Vec<_> = cards
            .counts
            .iter()
            .filter(|(_, copies)| *copies > 0 || !is_tabletop)
            .map(|&(card, _)| card)
            .collect();
        let decks: Vec<_> = shown.chunk_by(|&one, &next| set.card(one).deck == set.card(next).deck).collect();
        let back_name = |deck: &&[CardId]| match &set.deck_of(deck[0]).name {
            name if set.decks().len() > 1 && !name.is_empty() => names.png(&format!("{BACK} {name}")),
            _ => names.png(BACK),
        };
        let back_names: Vec<_> = decks.iter().map(back_name).collect();
        let (mut images, mut backs, mut sheets) = (Vec::new(), Vec::new(), Vec::new());
        for (deck, shared) in decks.into_iter().zip(back_names) {
            let count = backs.len();
            let mut needs_shared = false;
            for group in deck.chunks(if is_tabletop { CARDS_ON_A_SHEET } else { 1 }) {
                let stem = if is_tabletop {
                    format!("sheet-{}", sheets.len() + 1)
                } else {
                    set.name(group[0]).to_owned()
                };
                let has_own = group.iter().any(|&card| cards.artist().has_own_back(card));
                let (fronts, own) = (names.png(&stem), has_own.then(|| names.png(&format!("{stem} {BACK}"))));
                images.push((fronts.clone(), Subject::Fronts(group.to_vec())));
                backs.extend(own.clone().map(|name| (name, Subject::Backs(group.to_vec()))));
                needs_shared |= !has_own;
                let shape = card_size(cards, set.card(group[0]).deck);
                sheets.push(Sheet {
                    cards: group.to_vec(),
                    shape,
                    fronts,
                    backs: own.unwrap_or(shared.clone()),
                    has_own_backs: has_own,
                });
            }
            backs.splice(
                count..count,
                needs_shared.then(|| (shared, Subject::DeckBack(set.card(deck[0]).deck))),
            );
        }
        images.append(&mut backs);
        if shown.is_empty() {
            Err(PrintError::NoCopies)
        } else {
            Ok(Self { cards, kind, shown, images, sheets })
        }
    }

    /// How many of the files are images.
    pub fn page_count(&self) -> usize {
        self.images.len()
    }

    pub fn file_names(&self) -> Vec<String> {
        let object = (self.kind == ImageKind::Tabletop).then(|| tabletop::OBJECT_FILE.to_owned());
        self.images.iter().map(|(name, _)| name.clone()).chain(object).collect()
    }

    /// An image, and how many pixels it has to a point.
    pub fn page(&self, index: usize) -> (Page, f32) {
        let (artist, subject) = (self.cards.artist(), &self.images[index].1);
        let here = match subject {
            Subject::DeckBack(deck) => {
                return self.alone(artist.deck_back(*deck, card_size(self.cards, *deck)));
            }
            Subject::Fronts(here) | Subject::Backs(here) => here,
        };
        let size @ [width, height] = card_size(self.cards, self.cards.set.card(here[0]).deck);
        let face = |card| match subject {
            Subject::Backs(_) => artist.back(card, size, Medium::Paper),
            _ => Face::clone(&artist.face(card, size, Medium::Paper)),
        };
        if self.kind != ImageKind::Tabletop {
            return self.alone(face(here[0]));
        }
        let [columns, rows] = tabletop::grid(here.len(), size);
        let corner = |place: usize| [(place % columns) as f32 * width, (place / columns) as f32 * height];
        let faces = here.iter().enumerate().map(|(place, &card)| (corner(place), face(card).with_bleed(0.0)));
        let page = Page { size: [columns as f32 * width, rows as f32 * height], faces: faces.collect() };
        (page, (tabletop::card_width([columns, rows], size) / width).min(PIXELS_IN_A_POINT))
    }

    fn bleed(&self) -> f32 {
        if self.kind == (ImageKind::Cards { bleed: true }) { BLEED } else { 0.0 }
    }

    fn alone(&self, face: Face) -> (Page, f32) {
        let (bleed, size) = (self.bleed(), face.size);
        (
            Page {
                size: size.map(|side| side + 2.0 * bleed),
                faces: vec![([bleed; 2], face.with_bleed(bleed))],
            },
            PIXELS_IN_A_POINT,
        )
    }

    /// Makes the bytes of each of [`Self::file_names`], for `folder`, only when they are asked for.
    pub fn files(&self, folder: &Path) -> impl Iterator<Item = Result<Vec<u8>, PrintError>> {
        let mut raster = Raster::default();
        let images = (0..self.page_count()).map(move |index| {
            let (page, scale) = self.page(index);
            raster.png(&page, scale)
        });
        images.chain((self.kind == ImageKind::Tabletop).then_some(folder).into_iter().map(|folder| {
            tabletop::saved_object(self.cards.set, &self.sheets, folder)
                .map_err(|error| PrintError::Image(error.to_string()))
        }))
    }

    pub fn summary(&self, lang: Language) -> String {
        if self.kind == ImageKind::Tabletop {
            return tr!(lang, "tabletop-summary", cards = self.cards.copies(), sheets = self.sheets.len());
        }
        let pixels = |sheet: &Sheet| {
            sheet
                .shape
                .map(|side| ((side + 2.0 * self.bleed()) * PIXELS_IN_A_POINT).round().to_string())
                .join(" × ")
        };
        let mut sizes: Vec<_> = self.sheets.iter().map(pixels).collect();
        sizes.dedup();
        tr!(lang, "images-summary", cards = self.shown.len(), size = sizes.join(", "))
    }

    pub fn warnings(&self) -> Vec<PrintWarning> {
        self.cards.warnings(self.shown.iter().copied(), |card| {
            card_size(self.cards, self.cards.set.card(card).deck)
        })
    }
}

fn card_size(cards: &Cards, deck: usize) -> Point {
    match cards.set.decks()[deck].size {
        CardSize::POKER => POKER,
        size if size.turned() == Some(CardSize::POKER) => [POKER[1], POKER[0]],
        size => size.points(),
    }
}
