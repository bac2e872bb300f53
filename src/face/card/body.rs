//! The words in a card's panel: text boxes, the list, choices and flavour, all in one size.

use super::content::Labelled;
use super::style::{Inks, Style};
use crate::abilities::deck::Sign;
use crate::face::picture::{Art, library};
use crate::face::text::{LINE_HEIGHT, Marked, Paragraph};
use crate::face::{Align, Bounds, Face, Weight, rounded};

/// These are shares of the text's size.
const ROW_PADDING: f32 = 0.36;
const MOST_ROW_STRETCH: f32 = 0.9;
const LETTER_ROOM: f32 = 1.9;
/// A list of more rows goes into two columns, if they fit.
const ROWS_IN_ONE_COLUMN: usize = 6;
/// A text of more lines than this is not centred.
const CENTRED_LINES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A phrase or a question, in large type.
    Lead,
    Rules,
    Heading,
    Text,
    Choice(char),
    Flavour,
}

struct Passage {
    kind: Kind,
    words: Paragraph,
}

struct Row {
    label: Paragraph,
    value: Paragraph,
}

pub(super) struct Body {
    /// The flavour is the last, and lies under the list.
    passages: Vec<Passage>,
    rows: Vec<Row>,
    width: f32,
    least_text: f32,
}

impl Passage {
    fn size(&self, size: f32, least: f32) -> f32 {
        let share = match self.kind {
            Kind::Lead => 1.45,
            Kind::Heading => 0.74,
            Kind::Flavour => 0.84,
            Kind::Rules | Kind::Text | Kind::Choice(_) => 1.0,
        };
        // Once the rest is as small as it may be, a lead is no larger either.
        if size <= least { least } else { (size * share).max(least) }
    }

    fn indent(&self, size: f32) -> f32 {
        if matches!(self.kind, Kind::Choice(_)) { LETTER_ROOM * size } else { 0.0 }
    }
}

/// The room between two passages, as a share of the text's size.
fn gap(above: Option<Kind>, below: Kind) -> f32 {
    match (above, below) {
        (None, _) => 0.0,
        (Some(Kind::Heading), _) => 0.08,
        (Some(Kind::Choice(_)), Kind::Choice(_)) => 0.6,
        (Some(Kind::Lead), _) | (_, Kind::Heading | Kind::Choice(_)) => 0.85,
        _ => 0.4,
    }
}

impl Row {
    fn of(cell: &Labelled, style: &Style) -> Self {
        let drawing = if let Sign::Drawing(id) = &cell.sign { library::by_id(id) } else { None };
        let label = drawing.map_or_else(
            || Marked::plain(cell.label()),
            |entry| Marked::default().with_symbol(Art::Drawing(entry.drawing)),
        );
        Self {
            label: Paragraph::new(label, Weight::Regular),
            value: style.paragraph(&cell.text, Weight::Bold),
        }
    }

    /// Of the label and of the value.
    fn widths(&self, size: f32, width: f32) -> [f32; 2] {
        let room = width - 0.5 * size;
        let label = self.label.width(size).min((room - self.value.width(size)).max(0.45 * room));
        [label, room - label]
    }

    fn height(&mut self, size: f32, width: f32) -> f32 {
        let [label, value] = self.widths(size, width);
        self.label.height(size, label).max(self.value.height(size, value)) + ROW_PADDING * size
    }
}

impl Body {
    pub fn new(style: &Style, lead: &str, boxes: &[Labelled], width: f32) -> Self {
        let (content, mut passages) = (style.content, Vec::new());
        let mut add = |kind, text: &str, marked: &dyn Fn() -> Marked, weight| {
            passages.extend(
                (!text.is_empty()).then(|| Passage { kind, words: Paragraph::new(marked(), weight) }),
            );
        };
        add(Kind::Lead, lead, &|| style.marked(lead), Weight::Bold);
        add(Kind::Rules, &content.rules, &|| Marked::plain(&content.rules), Weight::Bold);
        for cell in boxes {
            add(Kind::Heading, cell.label(), &|| Marked::plain(&cell.heading.to_uppercase()), Weight::Bold);
            add(Kind::Text, &cell.text, &|| style.marked(&cell.text), Weight::Regular);
        }
        for (choice, letter) in content.choices.iter().zip(('A'..='Z').cycle()) {
            add(Kind::Choice(letter), choice, &|| style.marked(choice), Weight::Regular);
        }
        add(
            Kind::Flavour,
            &content.flavour,
            &|| style.marked(&content.flavour).in_italics(),
            Weight::Regular,
        );
        let rows = content.list.iter().map(|cell| Row::of(cell, style)).collect();
        Self { passages, rows, width, least_text: style.least_text }
    }

    pub fn is_empty(&self) -> bool {
        self.passages.is_empty() && self.rows.is_empty()
    }

    /// The number of the list's columns, and the width of one.
    fn columns(&self, size: f32) -> (usize, f32) {
        let half = (self.width - 1.2 * size) / 2.0;
        let is_short = |row: &Row| row.label.width(size) + row.value.width(size) + 0.5 * size <= half;
        if self.rows.len() > ROWS_IN_ONE_COLUMN && self.rows.iter().all(is_short) {
            (2, half)
        } else {
            (1, self.width)
        }
    }

    fn list_height(&mut self, size: f32) -> f32 {
        let (columns, width) = self.columns(size);
        let rows: f32 = self.rows.iter_mut().step_by(columns).map(|row| row.height(size, width)).sum();
        if rows > 0.0 && !self.passages.is_empty() { rows + 0.5 * size } else { rows }
    }

    pub fn height(&mut self, size: f32) -> f32 {
        let (mut height, mut above) = (self.list_height(size), None);
        for passage in &mut self.passages {
            let own_size = passage.size(size, self.least_text);
            height += gap(above.replace(passage.kind), passage.kind) * size;
            height += passage.words.height(own_size, self.width - passage.indent(size));
        }
        height
    }

    /// Only at the least size is a word broken for it.
    pub fn fits(&mut self, size: f32, height: f32) -> bool {
        let is_whole = |passage: &Passage| {
            passage
                .words
                .keeps_words_whole(passage.size(size, self.least_text), self.width - passage.indent(size))
        };
        let is_row_whole = |row: &Row| {
            let [label, value] = row.widths(size, self.width);
            row.label.keeps_words_whole(size, label + 0.01) && row.value.keeps_words_whole(size, value + 0.01)
        };
        let are_whole = self.passages.iter().all(is_whole) && self.rows.iter().all(is_row_whole);
        (are_whole || size <= self.least_text) && self.height(size) <= height + 0.01
    }

    /// Whether it is a few plain lines, which look best in the middle.
    pub fn is_brief(&mut self, size: f32) -> bool {
        let (width, least) = (self.width, self.least_text);
        self.passages.iter_mut().all(|passage| match passage.kind {
            Kind::Heading | Kind::Choice(_) => false,
            _ => passage.words.line_count(passage.size(size, least), width) <= CENTRED_LINES,
        })
    }

    /// `lowering` is the share of any spare height that goes above the words. What does not fit ends in an ellipsis.
    pub fn write(
        mut self,
        face: &mut Face,
        style: &Style,
        area: Bounds,
        size: f32,
        (align, lowering): (Align, f32),
        inks: Inks,
    ) {
        let ([[_, top], [_, bottom]], list_height) = (area, self.list_height(size));
        let mut spare = (bottom - top - self.height(size)).max(0.0);
        let lines = self.rows.len().div_ceil(self.columns(size).0) as f32;
        let stretch = (spare / lines.max(1.0)).min(MOST_ROW_STRETCH * size);
        spare -= stretch * lines;
        let mut said = std::mem::take(&mut self.passages);
        let flavour = Vec::from_iter(said.pop_if(|last| last.kind == Kind::Flavour));
        let apart = if said.is_empty() || self.rows.is_empty() { 0.0 } else { 0.5 * size };
        // The list is as much the card as its text is, so it keeps up to half of the room.
        let end = bottom - list_height.min((bottom - top) / 2.0);
        // A list alone stands under its picture or in the middle, and not at the foot of an empty panel.
        let (lowering, parting) = match (said.is_empty(), self.rows.is_empty()) {
            (true, false) => (0.3, 0.0),
            (_, is_without_list) => (lowering, (1.0 - lowering) * if is_without_list { 0.5 } else { 1.0 }),
        };
        let mut pen = Pen { face, style, area, y: top + spare * lowering, size, inks };
        pen.passages(said, end, align, !flavour.is_empty() && self.rows.is_empty());
        pen.y += apart + spare * parting;
        let (columns, width) = self.columns(size);
        for (number, line) in self.rows.chunks_mut(columns).enumerate() {
            pen.row(line, width, stretch, number % 2 == 0);
        }
        pen.y += if pen.y > top + spare { gap(Some(Kind::Text), Kind::Flavour) * size } else { 0.0 };
        pen.passages(flavour, bottom, Align::Centre, false);
    }
}

/// Writes down a panel.
struct Pen<'a> {
    face: &'a mut Face,
    style: &'a Style<'a>,
    area: Bounds,
    y: f32,
    size: f32,
    inks: Inks,
}

impl Pen<'_> {
    fn passages(&mut self, passages: Vec<Passage>, end: f32, align: Align, is_followed: bool) {
        let ([[left, top], [right, _]], least, count) = (self.area, self.style.least_text, passages.len());
        let mut above = None;
        for (number, mut passage) in passages.into_iter().enumerate() {
            let (kind, size, from) =
                (passage.kind, passage.size(self.size, least), left + passage.indent(self.size));
            let room_above = gap(above.replace(kind), kind) * self.size;
            self.y += room_above;
            let lines = ((end - self.y) / (size * LINE_HEIGHT) + 0.02) as usize;
            if lines == 0 && self.y > top {
                self.face.words_are_cut = true;
                return;
            }
            let mut block = passage.words.block(size, right - from, lines);
            let has_more = number + 1 < count || is_followed;
            if has_more
                && !block.is_cut
                && end - self.y - block.height() < least * (LINE_HEIGHT + 0.4) - 0.1
                && kind != Kind::Heading
            {
                block = passage.words.trailing_off(size, right - from, lines);
            }
            let ink = match kind {
                Kind::Heading => self.inks.accent,
                Kind::Flavour => self.inks.faint,
                _ => self.inks.text,
            };
            if let Kind::Choice(letter) = kind {
                self.letter(letter, [left + 0.7 * size, self.y + size * LINE_HEIGHT / 2.0]);
            } else if kind == Kind::Heading && number > 0 {
                let (y, faint) = (self.y - room_above / 2.0, self.inks.ground.towards(self.inks.text, 0.2));
                self.face.polygon(rounded([left, y - 0.25], [right, y + 0.25], [0.0; 2]), faint);
            }
            let align = if matches!(kind, Kind::Choice(_)) { Align::Left } else { align };
            block.write(self.face, [from, right], self.y, align, ink);
            self.y += block.height();
            if block.is_cut {
                self.y = end;
                return;
            }
        }
    }

    fn letter(&mut self, letter: char, middle: [f32; 2]) {
        let (size, disc) = ((self.size * 0.85).max(self.style.least_text), self.inks.accent);
        self.face.pen(middle, self.size * 0.72, disc).disc([0.0; 2], 1.0);
        self.face.text(&letter.to_string(), middle, size, disc.lettering());
    }

    fn row(&mut self, line: &mut [Row], width: f32, stretch: f32, is_shaded: bool) {
        let ([[left, _], [right, bottom]], size) = (self.area, self.size);
        let height = line[0].height(size, width) + stretch;
        if self.y + height > bottom + 0.1 {
            self.face.words_are_cut = true;
            self.y = bottom;
            return;
        }
        if is_shaded {
            let (reach, shade) = (self.style.pad() / 2.0, self.inks.ground.towards(self.inks.accent, 0.11));
            let band = rounded([left - reach, self.y], [right + reach, self.y + height], [reach; 2]);
            self.face.polygon(band, self.style.ground(shade));
        }
        for (row, from) in line.iter_mut().zip([left, right - width]) {
            let [label, value] = row.widths(size, width);
            for (words, room, align, ink) in [
                (&mut row.label, label, Align::Left, self.inks.text),
                (
                    &mut row.value,
                    value,
                    if label > 0.0 { Align::Right } else { Align::Centre },
                    self.inks.accent,
                ),
            ] {
                let block = words.block(size, room, usize::MAX);
                block.write(
                    self.face,
                    [from, from + width],
                    self.y + (height - block.height()) / 2.0,
                    align,
                    ink,
                );
            }
        }
        self.y += height;
    }
}
