//! Fitting a card's words into the room that they have: they shrink, and then end in an ellipsis.

use crate::face::lettering::Type;
use crate::face::{Align, Colour, Face, Point, Style, Weight};

const LINE_HEIGHT: f32 = 1.2;
const SHRINK_STEP: f32 = 0.5;

/// Lines of text in one size and weight.
pub(super) struct Block {
    pub font: Type,
    lines: Vec<String>,
    width: f32,
    pub is_cut: bool,
}

/// From the usual size down to the least.
pub(super) fn sizes(usual: f32, least: f32) -> impl Iterator<Item = f32> {
    std::iter::successors(Some(usual.max(least)), move |&size| {
        (size > least).then(|| (size - SHRINK_STEP).max(least))
    })
}

impl Block {
    pub fn new(text: &str, font: Type, width: f32) -> Self {
        Self { font, lines: font.wrap(text, width), width, is_cut: false }
    }

    /// A name: on one line if it need not shrink much for that, and else on as few as it takes.
    pub fn title(text: &str, [usual, least]: [f32; 2], width: f32, most_lines: usize) -> Self {
        let at = |size| Self::new(text, Type(size, Weight::Bold), width);
        let small = (usual * 0.8).max(least);
        let longest_word =
            text.split(' ').map(|word| Type(1.0, Weight::Bold).width(word)).fold(0.0, f32::max);
        let one_line = sizes(usual, small).map(at).find(|block| block.lines.len() <= 1);
        let fits = |block: &Self| block.lines.len() <= most_lines && longest_word * block.font.0 <= width;
        let mut block =
            one_line.or_else(|| sizes(small, least).map(at).find(fits)).unwrap_or_else(|| at(least));
        block.cut_to(most_lines);
        block
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn line_height(&self) -> f32 {
        self.font.0 * LINE_HEIGHT
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height()
    }

    /// Keeps at least one line.
    pub fn cut_to(&mut self, lines: usize) {
        if self.lines.len() > lines.max(1) {
            self.lines.truncate(lines.max(1));
            self.trail_off();
        }
    }

    /// Ends in an ellipsis, if it does not yet.
    pub fn trail_off(&mut self) {
        if !std::mem::replace(&mut self.is_cut, true)
            && let Some(last) = self.lines.last_mut()
        {
            *last = self.font.trailing_off(last.trim_end_matches('-'), self.width);
        }
    }

    /// Returns whether it had any lines.
    pub fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.lines).is_empty()
    }

    pub fn cut_to_height(&mut self, height: f32) {
        self.cut_to((height / self.line_height() + 0.01) as usize);
    }

    /// Centred on `x`, from `top` down.
    pub fn write(self, face: &mut Face, [x, top]: Point, colour: Colour) {
        let (style, step) = (Style { size: self.font.0, weight: self.font.1, colour }, self.line_height());
        for (index, line) in self.lines.into_iter().enumerate() {
            face.text(line, [x, top + (index as f32 + 0.5) * step], Align::Centre, style);
        }
    }
}
