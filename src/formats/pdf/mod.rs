//! Sheets of cards to print and cut: nine to a page, each 63 by 88 millimetres.

mod ink;
mod text;

use ink::{Press, shape};
use krilla::Document;
use krilla::geom::Transform;
use krilla::page::PageSettings;
use krilla::surface::Surface;
use text::Typesetter;

use crate::abilities::{CardId, CardSet};
use crate::face::ability::{Artist, Looks, Medium};
use crate::face::lettering::is_in_font;
use crate::face::{Face, INK, Point};
use crate::messages::{Language, Say, excerpt, tr};
use crate::parallel::Progress;

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;
const CARD: Point = [63.0 * POINTS_IN_A_MILLIMETRE, 88.0 * POINTS_IN_A_MILLIMETRE];
const ACROSS: usize = 3;
pub const CARDS_ON_A_PAGE: usize = ACROSS * ACROSS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => [210.0, 297.0].map(|side| side * POINTS_IN_A_MILLIMETRE),
            Self::Letter => [612.0, 792.0],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Print<'a> {
    pub set: &'a CardSet,
    /// Every copy of each of these is printed.
    pub cards: &'a [CardId],
    pub paper: Paper,
    pub save_ink: bool,
    pub lang: Language,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrintError {
    NoCopies,
    Cancelled,
    Pdf(String),
}

/// What will not come out on paper as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PrintWarning {
    Cut(String),
    NotInFont(String, char),
}

impl Print<'_> {
    fn faces(&self) -> impl Iterator<Item = (CardId, Face, bool)> {
        let (looks, medium) =
            (Looks::of(self.set), if self.save_ink { Medium::ThriftyPaper } else { Medium::Paper });
        self.cards.iter().filter(|&&card| self.set.card(card).count > 0).map(move |&card| {
            let (face, is_cut) =
                Artist { set: self.set, looks: &looks, lang: self.lang }.face(card, CARD, medium);
            (card, face, is_cut)
        })
    }

    pub fn copies(&self) -> usize {
        self.cards.iter().map(|&card| self.set.card(card).count as usize).sum()
    }

    pub fn summary(&self, lang: Language) -> String {
        tr!(lang, "print-summary", cards = self.copies(), pages = self.copies().div_ceil(CARDS_ON_A_PAGE))
    }

    /// The first few.
    pub fn warnings(&self) -> Vec<PrintWarning> {
        // Finding the system's fonts takes a while, and most sets need none.
        let mut typesetter = None;
        let warning = |(card, face, is_cut): (CardId, Face, bool)| {
            let name = excerpt(self.set.name(card));
            let missing = face
                .words()
                .filter(|line| !line.chars().all(is_in_font))
                .find_map(|line| typesetter.get_or_insert_with(Typesetter::new).unprintable(line));
            missing
                .map(|c| PrintWarning::NotInFont(name.clone(), c))
                .or(is_cut.then_some(PrintWarning::Cut(name)))
        };
        self.faces().filter_map(warning).take(10).collect()
    }

    pub fn pdf(&self, progress: &Progress) -> Result<Vec<u8>, PrintError> {
        if self.copies() == 0 {
            return Err(PrintError::NoCopies);
        }
        let failed = |what: &str| PrintError::Pdf(what.to_owned());
        let mut press = Press::new();
        let [width, height] = self.paper.size();
        let settings = PageSettings::from_wh(width, height).ok_or_else(|| failed("page size"))?;
        let corner = [(width - CARD[0] * ACROSS as f32) / 2.0, (height - CARD[1] * ACROSS as f32) / 2.0];

        let mut document = Document::new();
        let mut copies = self
            .faces()
            .flat_map(|(card, face, _)| std::iter::repeat_n(face, self.set.card(card).count as usize))
            .peekable();
        progress.begin(self.copies().div_ceil(CARDS_ON_A_PAGE) as u64);
        while copies.peek().is_some() {
            if progress.is_cancelled() {
                return Err(PrintError::Cancelled);
            }
            let mut page = document.start_page_with(settings.clone());
            let mut surface = page.surface();
            cut_marks(&mut surface, corner);
            for (place, face) in copies.by_ref().take(CARDS_ON_A_PAGE).enumerate() {
                let (x, y) = ((place % ACROSS) as f32 * CARD[0], (place / ACROSS) as f32 * CARD[1]);
                surface.push_transform(&Transform::from_translate(corner[0] + x, corner[1] + y));
                press.draw(&mut surface, &face);
                surface.pop();
            }
            progress.advance(1);
        }
        document.finish().map_err(|error| PrintError::Pdf(excerpt(&format!("{error:?}"))))
    }
}

/// Short lines in the margins, in line with every edge, so that none is left on a cut card.
fn cut_marks(surface: &mut Surface, [left, top]: Point) {
    let (right, bottom) = (left + CARD[0] * ACROSS as f32, top + CARD[1] * ACROSS as f32);
    let (near, far) = (2.0, 14.0);
    for edge in 0..=ACROSS {
        let (x, y) = (left + edge as f32 * CARD[0], top + edge as f32 * CARD[1]);
        let marks = [
            [[x, top - near], [x, top - far]],
            [[x, bottom + near], [x, bottom + far]],
            [[left - near, y], [left - far, y]],
            [[right + near, y], [right + far, y]],
        ];
        for points in &marks {
            shape(surface, points, None, Some((0.4, INK)));
        }
    }
}

impl Say for PrintError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NoCopies => tr!(lang, "print-no-copies"),
            Self::Cancelled => tr!(lang, "print-cancelled"),
            Self::Pdf(detail) => tr!(lang, "print-failed", detail = detail),
        }
    }
}

impl Say for PrintWarning {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Cut(card) => tr!(lang, "print-cut", card = card),
            Self::NotInFont(card, c) => {
                tr!(lang, "print-not-in-font", card = card, code = format!("U+{:04X}", u32::from(*c)))
            }
        }
    }
}
