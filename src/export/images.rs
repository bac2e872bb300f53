//! The files of a folder of images, made one at a time.

use std::path::Path;

use super::cards::{Cards, PrintWarning};
use super::error::PrintError;
use super::file_names::FileNames;
use super::page::{BLEED, POINTS_IN_AN_INCH, Page};
use super::raster::Raster;
use super::tabletop::{self, CARDS_ON_A_SHEET};
use crate::abilities::CardId;
use crate::face::ability::Medium;
use crate::face::{Face, Point};
use crate::messages::{Language, tr};

/// A poker card.
const CARD: Point = [2.5 * POINTS_IN_AN_INCH, 3.5 * POINTS_IN_AN_INCH];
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

/// The faces come first, then the back, then for Tabletop Simulator its saved object.
pub struct Images<'a> {
    cards: &'a Cards<'a>,
    kind: ImageKind,
    shown: Vec<CardId>,
}

impl<'a> Images<'a> {
    pub fn new(cards: &'a Cards<'a>, kind: ImageKind) -> Result<Self, PrintError> {
        let shown =
            if kind == ImageKind::Tabletop { cards.with_copies().collect() } else { cards.ids.clone() };
        if shown.is_empty() { Err(PrintError::NoCopies) } else { Ok(Self { cards, kind, shown }) }
    }

    fn groups(&self) -> std::slice::Chunks<'_, CardId> {
        self.shown.chunks(if self.kind == ImageKind::Tabletop { CARDS_ON_A_SHEET } else { 1 })
    }

    /// How many of the files are images.
    pub fn page_count(&self) -> usize {
        self.groups().len() + 1
    }

    pub fn file_names(&self) -> Vec<String> {
        let mut names = FileNames::default();
        let back = names.png(BACK);
        if self.kind == ImageKind::Tabletop {
            let sheets = (0..self.groups().len()).map(tabletop::sheet_file);
            sheets.chain([back, tabletop::OBJECT_FILE.to_owned()]).collect()
        } else {
            self.shown.iter().map(|&card| names.png(self.cards.set.name(card))).chain([back]).collect()
        }
    }

    /// An image, and how many pixels it has to a point.
    pub fn page(&self, index: usize) -> (Page, f32) {
        let face = |card| self.cards.artist().face(card, CARD, Medium::Paper).0;
        let Some(here) = self.groups().nth(index) else { return self.alone(self.cards.back(CARD)) };
        if self.kind != ImageKind::Tabletop {
            return self.alone(face(here[0]));
        }
        let [columns, rows] = tabletop::grid(here.len());
        let corner = |place: usize| [(place % columns) as f32 * CARD[0], (place / columns) as f32 * CARD[1]];
        let faces = here.iter().enumerate().map(|(place, &card)| (corner(place), face(card).with_bleed(0.0)));
        let page = Page { size: [columns as f32 * CARD[0], rows as f32 * CARD[1]], faces: faces.collect() };
        (page, (tabletop::card_width([columns, rows]) as f32 / CARD[0]).min(PIXELS_IN_A_POINT))
    }

    fn alone(&self, face: Face) -> (Page, f32) {
        let bleed = if self.kind == (ImageKind::Cards { bleed: true }) { BLEED } else { 0.0 };
        let faces = vec![([bleed; 2], face.with_bleed(bleed))];
        (Page { size: CARD.map(|side| side + 2.0 * bleed), faces }, PIXELS_IN_A_POINT)
    }

    /// Makes the bytes of each of [`Self::file_names`], for `folder`, only when they are asked for.
    pub fn files(&self, folder: &Path) -> impl Iterator<Item = Result<Vec<u8>, PrintError>> {
        let mut raster = Raster::new();
        let images = (0..self.page_count()).map(move |index| {
            let (page, scale) = self.page(index);
            raster.png(&page, scale)
        });
        images.chain((self.kind == ImageKind::Tabletop).then_some(folder).into_iter().map(|folder| {
            tabletop::saved_object(self.cards, &self.shown, folder, &FileNames::default().png(BACK))
                .map_err(|error| PrintError::Image(error.to_string()))
        }))
    }

    pub fn summary(&self, lang: Language) -> String {
        if self.kind == ImageKind::Tabletop {
            tr!(lang, "tabletop-summary", cards = self.cards.copies(), sheets = self.groups().len())
        } else {
            let [width, height] =
                self.alone(self.cards.back(CARD)).0.size.map(|side| (side * PIXELS_IN_A_POINT).round());
            tr!(lang, "images-summary", cards = self.shown.len(), size = format!("{width} × {height}"))
        }
    }

    pub fn warnings(&self) -> Vec<PrintWarning> {
        self.cards.warnings(self.shown.iter().copied(), CARD)
    }
}
