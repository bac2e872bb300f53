//! A set's decks, and where on a card each column goes. The rules carry this along and never read it.

use std::ops::RangeInclusive;

use super::look::{Back, Colour};

pub const MOST_DECKS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    #[default]
    Classic,
    Numbers,
    FullPicture,
    Words,
}

impl Layout {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Numbers, Self::FullPicture, Self::Words];
}

/// Width and height, in tenths of a millimetre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardSize([u16; 2]);

impl CardSize {
    pub const POKER: Self = Self([630, 880]);
    /// More than a symbol takes in the largest text.
    pub const SYMBOL: Self = Self([100, 100]);
    pub const NAMED: [(&str, Self); 5] = [
        ("poker", Self::POKER),
        ("bridge", Self([570, 890])),
        ("mini", Self([440, 630])),
        ("tarot", Self([700, 1200])),
        ("square", Self([630, 630])),
    ];
    /// The largest still fits A4 and Letter, with a bleed and cut marks.
    pub const MILLIMETRES: [RangeInclusive<f32>; 2] = [25.0..=190.0, 25.0..=260.0];

    pub fn new(millimetres: [f32; 2]) -> Option<Self> {
        let is_possible = millimetres.iter().zip(Self::MILLIMETRES).all(|(side, range)| range.contains(side));
        is_possible.then(|| Self(millimetres.map(|side| (side * 10.0).round() as u16)))
    }

    pub fn millimetres(self) -> [f32; 2] {
        self.0.map(|side| f32::from(side) / 10.0)
    }

    /// A quarter turn round, unless it would then be too wide.
    pub fn turned(self) -> Option<Self> {
        let [width, height] = self.millimetres();
        Self::new([height, width])
    }
}

/// The part of a card that a column was read into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Name,
    Categories,
    Value,
    Tags,
    Text,
    Flavour,
    /// The one with the placement's heading.
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Title,
    Corner(Corner),
    Picture,
    TypeLine,
    TextBox,
    /// A label and a number on a line.
    List,
    Choice,
    Flavour,
    Footer,
    Back,
    /// It colours the card, and is not written on it.
    Colour,
    NotPrinted,
}

impl Slot {
    pub const ALL: [Self; 15] = {
        use self::Corner::*;
        use Slot::*;
        [
            Title,
            Corner(TopLeft),
            Corner(TopRight),
            Picture,
            TypeLine,
            TextBox,
            List,
            Choice,
            Flavour,
            Corner(BottomLeft),
            Footer,
            Corner(BottomRight),
            Back,
            Colour,
            NotPrinted,
        ]
    };
}

/// What tells the reader what a cell means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// The cell speaks for itself.
    Bare,
    Heading,
    Coin,
    Diamond,
    Heart,
    /// One of Pakli's own drawings, by its id.
    Drawing(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub source: Source,
    /// As the sheet has it. A part that no sheet has named has none.
    pub heading: String,
    pub slot: Slot,
    pub sign: Sign,
}

impl Placement {
    pub fn new(source: Source, heading: &str, slot: Slot, sign: Sign) -> Self {
        Self { source, heading: heading.to_owned(), slot, sign }
    }

    pub fn is_of_same_column(&self, other: &Self) -> bool {
        self.source == other.source && (self.source != Source::Detail || self.heading == other.heading)
    }
}

/// What a deck's cards make of their categories and values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FaceKind {
    /// They are columns like any other, as in a game of the designer's own.
    Columns,
    /// They are Pakli's rules: the value is in the corner, and the categories are on the band.
    #[default]
    Rules,
    /// The same as format version 2 drew it, which a set that was saved then keeps. It has a value even where
    /// all are 0, a band on a card that is only text, a lone text as flavour, and a drawing by a word's ending.
    Version2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    /// The only deck of a set needs none.
    pub name: String,
    pub layout: Layout,
    pub kind: FaceKind,
    pub size: CardSize,
    /// Of the cards that no column colours.
    pub colour: Option<Colour>,
    pub back: Back,
    /// In the order in which they share a slot. A detail that is not here is not printed.
    pub placements: Vec<Placement>,
}

impl Deck {
    /// For cards that are made in the form.
    pub fn new(name: &str) -> Self {
        let usual = |(source, slot)| Placement::new(source, "", slot, Sign::Bare);
        let slots = [
            (Source::Name, Slot::Title),
            (Source::Categories, Slot::TypeLine),
            (Source::Value, Slot::Corner(Corner::TopLeft)),
            (Source::Tags, Slot::TypeLine),
            (Source::Text, Slot::TextBox),
            (Source::Flavour, Slot::Flavour),
        ];
        Self {
            name: name.to_owned(),
            layout: Layout::Classic,
            kind: FaceKind::Rules,
            size: CardSize::POKER,
            colour: None,
            back: Back::default(),
            placements: slots.map(usual).into(),
        }
    }

    pub fn detail(&self, heading: &str) -> Option<&Placement> {
        self.placements.iter().find(|placed| placed.source == Source::Detail && placed.heading == heading)
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.placements.iter().any(|placed| placed.slot == slot)
    }

    /// Moves a column, which keeps its meaning. A corner holds one, so its last holder takes this one's place.
    pub fn place(&mut self, index: usize, slot: Slot) {
        let left = self.placements[index].slot;
        let holder = self.placements.iter().position(|other| other.slot == slot);
        if let (Slot::Corner(_), Some(holder)) = (slot, holder) {
            self.put(holder, if matches!(left, Slot::Corner(_)) { left } else { Slot::List });
        }
        self.put(index, slot);
        // Of several text boxes, each stands under its heading.
        let mut boxes: Vec<_> =
            self.placements.iter_mut().filter(|placed| placed.slot == Slot::TextBox).collect();
        if slot == Slot::TextBox && left != slot && boxes.len() > 1 {
            boxes.iter_mut().for_each(|placed| placed.sign = Sign::Heading);
        }
    }

    fn put(&mut self, index: usize, slot: Slot) {
        let placed = &mut self.placements[index];
        match (slot, &placed.sign) {
            _ if placed.slot == slot => {}
            (Slot::Corner(_) | Slot::List, Sign::Bare) => placed.sign = Sign::Heading,
            (Slot::Title | Slot::TypeLine | Slot::TextBox | Slot::Flavour | Slot::Back, Sign::Heading) => {
                placed.sign = Sign::Bare
            }
            _ => {}
        }
        placed.slot = slot;
    }

    /// Takes in the columns of `newer` that it does not know, and the headings of those that it does.
    pub fn learn_from(&mut self, newer: &Self) {
        for new in &newer.placements {
            let is_taken = matches!(new.slot, Slot::Corner(_)) && self.has(new.slot);
            match self.placements.iter_mut().find(|known| known.is_of_same_column(new)) {
                // Only now has a column come for this part of the card.
                Some(known) if known.heading.is_empty() && self.kind == FaceKind::Columns => {
                    *known = new.clone()
                }
                Some(known) if !new.heading.is_empty() => known.heading.clone_from(&new.heading),
                Some(_) => {}
                None if is_taken => self.placements.push(Placement { slot: Slot::List, ..new.clone() }),
                None => self.placements.push(new.clone()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_that_is_pushed_out_of_a_corner_stays_on_the_card_with_its_heading() {
        let [left, right] = [Corner::BottomLeft, Corner::BottomRight].map(Slot::Corner);
        let columns = [
            ("Speed", left, Sign::Heading),
            ("Range", right, Sign::Heading),
            ("Rank", Slot::Footer, Sign::Bare),
        ];
        let placements =
            columns.map(|(heading, slot, sign)| Placement::new(Source::Detail, heading, slot, sign));
        let mut deck = Deck { placements: placements.into(), ..Deck::new("") };
        let slots = |deck: &Deck| Vec::from_iter(deck.placements.iter().map(|placed| placed.slot));
        deck.place(0, right);
        assert_eq!(slots(&deck), [right, left, Slot::Footer]);
        deck.place(2, left);
        assert_eq!(slots(&deck), [right, Slot::List, left]);
        assert!(deck.placements.iter().all(|placed| placed.sign == Sign::Heading));
    }
}
