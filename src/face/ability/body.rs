//! What is written under a card's band, and what gives way where there is no room for all of it.

use super::words::Block;
use crate::face::{FAINT_INK, Face, INK};

pub(super) struct Body {
    pub rules: Block,
    pub text: Block,
    pub flavour: Block,
    pub details: Block,
}

impl Body {
    fn gap(&self) -> f32 {
        self.rules.font.0 * 0.3
    }

    pub fn height(&self) -> f32 {
        let said = [&self.rules, &self.text, &self.flavour];
        let gaps = said.iter().filter(|block| block.line_count() > 0).count().saturating_sub(1);
        said.map(Block::height).iter().sum::<f32>() + gaps as f32 * self.gap() + self.details.height()
    }

    /// The height with the flavour cut to a line.
    pub fn least_height(&self) -> f32 {
        self.height() - self.flavour.height() + self.flavour.height().min(self.flavour.line_height())
    }

    pub fn is_cut(&self) -> bool {
        [&self.rules, &self.text, &self.flavour, &self.details].iter().any(|block| block.is_cut)
    }

    /// The flavour gives way first and the rules last. An ellipsis stands for whatever is left out.
    pub fn cut_to(&mut self, height: f32) {
        let is_too_tall = |needed: f32| needed > height + 0.1;
        if !is_too_tall(self.least_height()) || self.rules.line_count() + self.text.line_count() == 0 {
            return self.flavour.cut_to_height(height - (self.height() - self.flavour.height()));
        }
        let mut has_more = self.flavour.clear();
        let has_text = self.text.line_count() > 0;
        let with_a_line = self.height() - self.text.height() + self.text.line_height();
        let last = if has_text && (!is_too_tall(with_a_line) || self.rules.line_count() == 0) {
            has_more |= is_too_tall(with_a_line) && self.details.clear();
            self.text.cut_to_height(height - (self.height() - self.text.height()));
            &mut self.text
        } else {
            has_more |= self.text.clear() | (is_too_tall(self.height()) && self.details.clear());
            self.rules.cut_to_height(height);
            &mut self.rules
        };
        if has_more {
            last.trail_off();
        }
    }

    /// The details at the foot, and the rest spread over what is left.
    pub fn write(self, face: &mut Face, [top, bottom]: [f32; 2]) {
        let (x, gap, spare) = (face.size[0] / 2.0, self.gap(), (bottom - top - self.height()).max(0.0));
        let details_top = bottom - self.details.height();
        let mut said = vec![(self.rules, INK), (self.text, INK), (self.flavour, FAINT_INK)];
        said.retain(|(block, _)| block.line_count() > 0);
        let (share, mut y) = (spare / (said.len() + 1) as f32, top);
        for (block, ink) in said {
            let height = block.height();
            block.write(face, [x, y + share], ink);
            y += share + height + gap;
        }
        self.details.write(face, [x, details_top], FAINT_INK);
    }
}
