//! Pages to print and cut. Cards of one size share their pages.

use super::cards::{Cards, PrintWarning};
use super::error::PrintError;
use super::page::{BLEED, Page};
use super::{pdf, rules};
use crate::abilities::CardId;
use crate::face::card::Medium;
use crate::face::{Face, INK, MILLIMETRE, Mark, Point};
use crate::messages::{Country, Language, tr};
use crate::support::parallel::Progress;

/// Many printers leave this much of the paper's edge blank, so no cut mark lies there.
const UNPRINTED: f32 = 5.1 * MILLIMETRE;
/// No cut is nearer to the paper's edge, which leaves room for its mark.
const LEAST_MARGIN: f32 = 7.0 * MILLIMETRE;
/// How far from the outermost cards a cut mark begins and ends.
const CUT_MARK: [f32; 2] = [1.0, 16.0];
const CUT_MARK_WIDTH: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// What printers hold where the user lives.
    pub fn usual() -> Self {
        if Country::uses_letter_paper() { Self::Letter } else { Self::A4 }
    }

    fn size(self) -> Point {
        match self {
            Self::A4 => [210.0, 297.0].map(|side| side * MILLIMETRE),
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// The choices for a PDF of every copy of some cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Print {
    pub paper: Paper,
    pub save_ink: bool,
    /// Each page of faces is followed by one of their backs.
    pub backs: bool,
    pub bleed: bool,
    /// A last page has the rules of the game.
    pub rules: bool,
}

/// Places for as many cards as fit, in the middle of a page.
struct Grid {
    page: Point,
    card: Point,
    bleed: f32,
    /// Columns and rows.
    counts: [usize; 2],
}

impl Grid {
    fn places(&self) -> usize {
        self.counts[0] * self.counts[1]
    }

    /// Where the card in a column or row begins, bleed aside.
    fn start(&self, axis: usize, line: usize) -> f32 {
        let step = self.card[axis] + 2.0 * self.bleed;
        (self.page[axis] - step * self.counts[axis] as f32) / 2.0 + step * line as f32 + self.bleed
    }

    /// A sheet is turned over on its long edge, so the columns of its back are mirrored.
    fn corner(&self, place: usize, is_back: bool) -> Point {
        let (column, row) = (place % self.counts[0], place / self.counts[0]);
        [self.start(0, if is_back { self.counts[0] - 1 - column } else { column }), self.start(1, row)]
    }

    /// Short lines in the margins, in line with every edge, so that none is left on a cut card.
    fn cut_marks(&self) -> Face {
        let mut marks = Vec::new();
        for (axis, other) in [(0, 1), (1, 0)] {
            let starts = (0..self.counts[axis]).map(|line| self.start(axis, line));
            let mut edges: Vec<f32> = starts.flat_map(|start| [start, start + self.card[axis]]).collect();
            edges.dedup_by(|a, b| (*a - *b).abs() < CUT_MARK_WIDTH);
            let before = CUT_MARK.map(|gap| (self.start(other, 0) - gap).max(UNPRINTED));
            for ends in [before, before.map(|end| self.page[other] - end)] {
                marks.extend(edges.iter().map(|&edge| Mark::Outline {
                    points: ends.map(|end| if axis == 0 { [edge, end] } else { [end, edge] }).into(),
                    width: CUT_MARK_WIDTH,
                    colour: INK,
                }));
            }
        }
        Face { marks, ..Face::empty(self.page) }
    }
}

impl Print {
    fn grid(self, card: Point) -> Grid {
        let (page, bleed) = (self.paper.size(), if self.bleed { BLEED } else { 0.0 });
        let fitting = |axis: usize| (page[axis] - 2.0 * (LEAST_MARGIN - bleed)) / (card[axis] + 2.0 * bleed);
        Grid { page, card, bleed, counts: [0, 1].map(|axis| (fitting(axis) as usize).max(1)) }
    }

    /// The cards on each sheet of paper.
    fn sheets(self, cards: &Cards) -> Vec<Vec<CardId>> {
        let size = |card: CardId| cards.set.deck_of(card).size;
        let copies: Vec<_> =
            cards.counts.iter().flat_map(|&(card, copies)| std::iter::repeat_n(card, copies)).collect();
        let alike = copies.chunk_by(|&one, &next| size(one) == size(next));
        alike
            .flat_map(|alike| alike.chunks(self.grid(size(alike[0]).points()).places()))
            .map(<[_]>::to_vec)
            .collect()
    }

    /// None if the cards have no copies. A page is laid out only when it is reached.
    pub fn pages<'a>(
        self,
        cards: &'a Cards,
    ) -> impl ExactSizeIterator<Item = impl FnOnce() -> Page + 'a> + 'a {
        let (sheets, sides) = (std::rc::Rc::new(self.sheets(cards)), 1 + usize::from(self.backs));
        let count = sheets.len() * sides + usize::from(self.rules && !sheets.is_empty());
        std::iter::repeat_n(sheets, count).enumerate().map(move |(index, sheets)| {
            move || match sheets.get(index / sides) {
                Some(here) => self.page(cards, here, index % sides == 1),
                None => Page {
                    size: self.paper.size(),
                    faces: vec![([0.0; 2], rules::sheet(cards, self.paper.size()))],
                },
            }
        })
    }

    fn page(self, cards: &Cards, here: &[CardId], is_back: bool) -> Page {
        let (grid, artist) = (self.grid(cards.set.deck_of(here[0]).size.points()), cards.artist());
        let medium = if self.save_ink { Medium::ThriftyPaper } else { Medium::Paper };
        let placed = |(place, &card)| {
            let face = if is_back {
                artist.back(card, grid.card, medium)
            } else {
                Face::clone(&artist.face(card, grid.card, medium))
            };
            (grid.corner(place, is_back), if self.bleed { face.with_bleed(grid.bleed) } else { face })
        };
        let mut faces: Vec<_> = here.iter().enumerate().map(placed).collect();
        // No printer lays the two sides exactly together, so only one of them says where to cut.
        faces.extend((!is_back).then(|| ([0.0; 2], grid.cut_marks())));
        Page { size: grid.page, faces }
    }

    pub fn summary(self, cards: &Cards, lang: Language) -> String {
        tr!(lang, "print-summary", cards = cards.copies(), pages = self.pages(cards).len())
    }

    pub fn warnings(cards: &Cards) -> Vec<PrintWarning> {
        cards.warnings(cards.with_copies(), |card| cards.set.deck_of(card).size.points())
    }

    pub fn pdf(self, cards: &Cards, progress: &Progress) -> Result<Vec<u8>, PrintError> {
        match self.pages(cards) {
            pages if pages.len() == 0 => Err(PrintError::NoCopies),
            pages => pdf::document(pages.map(|page| page()), progress),
        }
    }
}
