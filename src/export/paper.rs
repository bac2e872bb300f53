//! Pages to print and cut, with cards of 63 by 88 millimetres.

use super::cards::{Cards, PrintWarning};
use super::error::PrintError;
use super::page::{BLEED, POINTS_IN_AN_INCH, Page};
use super::{pdf, rules};
use crate::abilities::CardId;
use crate::face::ability::Medium;
use crate::face::{Face, INK, Mark, Point};
use crate::messages::{Language, tr};
use crate::support::parallel::Progress;

const MILLIMETRE: f32 = POINTS_IN_AN_INCH / 25.4;
pub(super) const CARD: Point = [63.0 * MILLIMETRE, 88.0 * MILLIMETRE];
/// Not even bleed comes nearer to the paper's edge.
const LEAST_MARGIN: f32 = 3.5 * MILLIMETRE;
/// How far from the outermost cards a cut mark begins and ends.
const CUT_MARK: [f32; 2] = [2.0, 14.0];
const CUT_MARK_WIDTH: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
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
        let step = CARD[axis] + 2.0 * self.bleed;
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
            let mut edges: Vec<f32> = starts.flat_map(|start| [start, start + CARD[axis]]).collect();
            edges.dedup_by(|a, b| (*a - *b).abs() < CUT_MARK_WIDTH);
            let before = CUT_MARK.map(|gap| self.start(other, 0) - gap);
            for ends in [before, before.map(|end| self.page[other] - end)] {
                marks.extend(edges.iter().map(|&edge| Mark::Outline {
                    points: ends.map(|end| if axis == 0 { [edge, end] } else { [end, edge] }).into(),
                    width: CUT_MARK_WIDTH,
                    colour: INK,
                }));
            }
        }
        Face { size: self.page, marks }
    }
}

impl Print {
    fn grid(self) -> Grid {
        let (page, bleed) = (self.paper.size(), if self.bleed { BLEED } else { 0.0 });
        let fitting = |axis: usize| (page[axis] - 2.0 * LEAST_MARGIN) / (CARD[axis] + 2.0 * bleed);
        Grid { page, bleed, counts: [0, 1].map(|axis| fitting(axis) as usize) }
    }

    fn sides(self) -> usize {
        1 + usize::from(self.backs)
    }

    /// None if the cards have no copies.
    pub fn page_count(self, cards: &Cards) -> usize {
        let sheets = cards.copies().div_ceil(self.grid().places());
        sheets * self.sides() + usize::from(self.rules && sheets > 0)
    }

    pub fn page(self, cards: &Cards, index: usize) -> Page {
        let (grid, is_back) = (self.grid(), index % self.sides() == 1);
        let copies = cards.ids.iter().flat_map(|&card| std::iter::repeat_n(card, cards.count(card)));
        let here: Vec<CardId> =
            copies.skip(index / self.sides() * grid.places()).take(grid.places()).collect();
        if here.is_empty() {
            return Page { size: grid.page, faces: vec![([0.0; 2], rules::sheet(cards, grid.page))] };
        }
        let medium = if self.save_ink { Medium::ThriftyPaper } else { Medium::Paper };
        let placed = |(place, card)| {
            let face = if is_back { cards.back(CARD) } else { cards.artist().face(card, CARD, medium).0 };
            (grid.corner(place, is_back), if self.bleed { face.with_bleed(grid.bleed) } else { face })
        };
        let mut faces: Vec<_> = here.into_iter().enumerate().map(placed).collect();
        // No printer lays the two sides exactly together, so only one of them says where to cut.
        faces.extend((!is_back).then(|| ([0.0; 2], grid.cut_marks())));
        Page { size: grid.page, faces }
    }

    pub fn summary(self, cards: &Cards, lang: Language) -> String {
        tr!(lang, "print-summary", cards = cards.copies(), pages = self.page_count(cards))
    }

    pub fn warnings(cards: &Cards) -> Vec<PrintWarning> {
        cards.warnings(cards.with_copies(), CARD)
    }

    pub fn pdf(self, cards: &Cards, progress: &Progress) -> Result<Vec<u8>, PrintError> {
        match self.page_count(cards) {
            0 => Err(PrintError::NoCopies),
            count => pdf::document((0..count).map(|index| self.page(cards, index)), progress),
        }
    }
}
