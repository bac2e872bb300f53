//! Text, shaped once. What is measured here is what the window, the PDF and the images draw, glyph for glyph.

mod glyph;
mod markup;
mod shaper;

use std::ops::Range;
use std::sync::Arc;

pub use glyph::{Font, GlyphShape};
pub use markup::{Marked, symbol_names};
use parley::{Layout, PositionedLayoutItem};
pub use shaper::FONT;
use shaper::{SYMBOL_SIDE, UNIT};

use super::picture::Art;
use super::{Align, Colour, Face, Mark, Point, Weight};

/// These are shares of the text's size.
pub const LINE_HEIGHT: f32 = 1.22;
pub(super) const HALF_CAPITAL: f32 = 0.364;
const SHRINK_STEP: f32 = 0.5;

/// Lengths are shares of the text's size, and `y` is downwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    /// It is 0 for a character that no font has.
    pub id: u32,
    /// From where the glyphs before it have advanced to.
    pub offset: Point,
    pub advance: f32,
    /// What it stands for in its line's text, so that a page can be searched.
    pub text: Range<usize>,
}

/// Glyphs of one font, from left to right.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub font: Font,
    pub start: f32,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub text: String,
    pub width: f32,
    pub runs: Vec<Run>,
    /// Each with where it starts.
    symbols: Vec<(f32, Art)>,
}

impl Line {
    /// Each glyph with its place from the start of the baseline.
    pub fn glyphs(&self) -> impl Iterator<Item = (&Font, &Glyph, Point)> {
        self.runs.iter().flat_map(|run| {
            run.glyphs.iter().scan(run.start, |pen, glyph| {
                let at = [*pen + glyph.offset[0], glyph.offset[1]];
                *pen += glyph.advance;
                Some((&run.font, glyph, at))
            })
        })
    }

    /// The first character that no font on this computer has.
    pub fn unprintable(&self) -> Option<char> {
        let (_, missing, _) = self.glyphs().find(|(_, glyph, _)| glyph.id == 0)?;
        self.text[missing.text.clone()].chars().next()
    }
}

/// From the usual size down to the least.
pub fn sizes(usual: f32, least: f32) -> impl Iterator<Item = f32> {
    std::iter::successors(Some(usual.max(least)), move |&size| {
        (size > least).then(|| (size - SHRINK_STEP.max(size / 24.0)).max(least))
    })
}

/// Text that can be broken into lines at any size and width.
pub struct Paragraph {
    marked: Marked,
    weight: Weight,
    layout: Layout<()>,
    /// As shares of the size.
    widest_word: f32,
    widest_line: f32,
}

impl Paragraph {
    pub fn new(marked: Marked, weight: Weight) -> Self {
        let layout = shaper::shape(&marked, weight);
        let widths = layout.calculate_content_widths();
        Self { marked, weight, layout, widest_word: widths.min / UNIT, widest_line: widths.max / UNIT }
    }

    pub fn plain(text: &str, weight: Weight) -> Self {
        Self::new(Marked::plain(text), weight)
    }

    /// With no line broken.
    pub fn width(&self, size: f32) -> f32 {
        self.widest_line * size
    }

    pub fn keeps_words_whole(&self, size: f32, width: f32) -> bool {
        self.widest_word * size <= width
    }

    pub fn line_count(&mut self, size: f32, width: f32) -> usize {
        if self.marked.text.is_empty() {
            return 0;
        }
        // The slack lets a text into exactly its own width.
        self.layout.break_all_lines(Some(width.max(size) / size * UNIT + 0.05));
        self.layout.len()
    }

    pub fn height(&mut self, size: f32, width: f32) -> f32 {
        self.line_count(size, width) as f32 * size * LINE_HEIGHT
    }

    /// Past `most_lines`, it ends in an ellipsis.
    pub fn block(&mut self, size: f32, width: f32, most_lines: usize) -> Block {
        let (count, most_lines) = (self.line_count(size, width), most_lines.max(1));
        if count > most_lines {
            return self.trailing_off(size, width, most_lines);
        }
        let lines = self.layout.lines().take(count).map(|line| Arc::new(self.line(&line))).collect();
        Block { lines, size, is_right_to_left: self.layout.is_rtl(), is_cut: false }
    }

    /// At most so many lines and an ellipsis, for a text that goes on or that others should have followed.
    pub fn trailing_off(&mut self, size: f32, width: f32, most_lines: usize) -> Block {
        let lines = self.line_count(size, width).min(most_lines.max(1));
        let mut end = self.layout.lines().take(lines).next_back().map_or(0, |last| last.text_range().end);
        loop {
            let mut shorter = Self::new(self.marked.cut_at(end), self.weight);
            if end == 0 || shorter.line_count(size, width) <= lines {
                return Block { is_cut: true, ..shorter.block(size, width, usize::MAX) };
            }
            end = self.marked.text.floor_char_boundary(end - 1);
        }
    }

    /// A name: on one line if it need not shrink much for that, and else on as few as it takes.
    pub fn as_title(&mut self, [usual, least]: [f32; 2], width: f32, most_lines: usize) -> Block {
        let small = (usual * 0.78).max(least);
        let size = sizes(usual, small).find(|&size| self.width(size) <= width).or_else(|| {
            sizes(small, least).find(|&size| {
                self.keeps_words_whole(size, width) && self.line_count(size, width) <= most_lines
            })
        });
        self.block(size.unwrap_or(least), width, most_lines)
    }

    fn line(&self, line: &parley::Line<()>) -> Line {
        let (range, metrics) = (line.text_range(), line.metrics());
        let mut shaped = Line {
            text: self.marked.text[range.clone()].to_owned(),
            width: (metrics.advance - metrics.hanging_advance) / UNIT,
            ..Line::default()
        };
        let mut last_run = None;
        for item in line.items() {
            match item {
                PositionedLayoutItem::InlineBox(symbol) => {
                    shaped.symbols.push((symbol.x / UNIT, self.marked.symbols[symbol.id as usize].1.clone()))
                }
                // A run comes once for each style in it.
                PositionedLayoutItem::GlyphRun(part)
                    if last_run.replace(part.run().index()) != Some(part.run().index()) =>
                {
                    let (font, glyphs) = (Font::of(part.run()), glyphs(part.run(), range.start));
                    shaped.runs.push(Run { font, start: part.offset() / UNIT, glyphs });
                }
                PositionedLayoutItem::GlyphRun(_) => {}
            }
        }
        shaped
    }
}

fn glyphs(run: &parley::Run<()>, line_start: usize) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for cluster in run.visual_clusters().filter(|cluster| !cluster.is_hard_line_break()) {
        let rest = std::iter::successors(cluster.next_logical(), |next| next.next_logical());
        let joined = rest.take_while(|next| {
            next.is_ligature_continuation() && next.text_range().end <= run.text_range().end
        });
        let end = joined.last().unwrap_or(cluster).text_range().end;
        glyphs.extend(cluster.glyphs().map(|glyph| Glyph {
            id: glyph.id,
            offset: [glyph.x / UNIT, glyph.y / UNIT],
            advance: glyph.advance / UNIT,
            text: cluster.text_range().start - line_start..end - line_start,
        }));
    }
    glyphs
}

/// Lines in one size.
#[derive(Clone, Default)]
pub struct Block {
    pub(super) lines: Vec<Arc<Line>>,
    pub size: f32,
    is_right_to_left: bool,
    pub is_cut: bool,
}

impl Block {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * LINE_HEIGHT
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| line.width * self.size).fold(0.0, f32::max)
    }

    /// Between two sides, from `top` down.
    pub fn write(&self, face: &mut Face, [left, right]: [f32; 2], top: f32, align: Align, colour: Colour) {
        let (size, align) =
            (self.size, if self.is_right_to_left && align == Align::Left { Align::Right } else { align });
        face.words_are_cut |= self.is_cut;
        for (line, number) in self.lines.iter().zip(0_u16..) {
            let x = left + align.share() * (right - left - line.width * size);
            let middle = top + (f32::from(number) + 0.5) * size * LINE_HEIGHT;
            let origin = [x, middle + HALF_CAPITAL * size];
            face.marks.push(Mark::Text { line: line.clone(), origin, size, colour, upside_down: false });
            for (start, art) in &line.symbols {
                let (from, side) = (x + start * size, SYMBOL_SIDE * size);
                face.whole_picture(
                    art.clone(),
                    [[from, middle - side / 2.0], [from + side, middle + side / 2.0]],
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, width: f32, most: usize) -> Vec<Arc<Line>> {
        Paragraph::plain(text, Weight::Regular).block(10.0, width, most).lines
    }

    #[test]
    fn a_line_is_as_wide_as_its_glyphs_with_their_kerning() {
        let width = |text| lines(text, 500.0, 1)[0].width;
        assert!(width("AV") < width("A") + width("V") - 0.01);
        let line = &lines("Árvíztűrő tükörfúrógép", 500.0, 1)[0];
        assert!((line.glyphs().map(|(_, glyph, _)| glyph.advance).sum::<f32>() - line.width).abs() < 1e-3);
    }

    #[test]
    fn no_line_is_wider_than_its_room_and_a_cut_text_says_so() {
        for text in ["Knitted by hand, and with love. ".repeat(9), "W".repeat(90), "盾".repeat(90)] {
            let cut = lines(&text, 80.0, 3);
            assert!(cut.len() == 3 && cut[2].text.ends_with('…'), "{text}");
            assert!(lines(&text, 80.0, 99).iter().chain(&cut).all(|line| line.width <= 8.01), "{text}");
        }
    }

    #[test]
    fn digits_after_right_to_left_text_keep_their_order_and_stand_to_its_left() {
        let line = &lines("درع 12", 500.0, 1)[0];
        let shown: Vec<&str> = line.glyphs().map(|(_, glyph, _)| &line.text[glyph.text.clone()]).collect();
        assert_eq!((&shown[..3], shown.last()), (&["1", "2", " "][..], Some(&"د")));
    }

    #[test]
    fn emoji_print_on_any_computer_and_a_character_that_no_font_has_is_named() {
        assert_eq!(lines("Árvíztűrő 🐉 🛡 ⚔ ≥ ●○", 500.0, 1)[0].unprintable(), None);
        assert_eq!(lines("a\u{10fffd}", 500.0, 1)[0].unprintable(), Some('\u{10fffd}'));
    }
}
