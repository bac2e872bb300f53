//! How a command is told to lay cards out, whether they come from a sheet or from a saved set.

use clap::Args;

use crate::abilities::deck::{CardSize, Corner, Deck, Layout, Placement, Sign, Slot, Source};
use crate::abilities::{SetSpec, name_key};

const LAYOUTS: [(&str, Layout); 4] = [
    ("classic", Layout::Classic),
    ("numbers", Layout::Numbers),
    ("full-picture", Layout::FullPicture),
    ("words", Layout::Words),
];

/// The roles of `--column` that are places on the card, and not columns of the plain sheet.
pub const SLOTS: [(&str, Slot, Option<Sign>); 17] = [
    ("title", Slot::Title, None),
    ("cost", Slot::Corner(Corner::TopLeft), Some(Sign::Coin)),
    ("attack", Slot::Corner(Corner::BottomLeft), Some(Sign::Diamond)),
    ("health", Slot::Corner(Corner::BottomRight), Some(Sign::Heart)),
    ("top-left", Slot::Corner(Corner::TopLeft), None),
    ("top-right", Slot::Corner(Corner::TopRight), None),
    ("bottom-left", Slot::Corner(Corner::BottomLeft), None),
    ("bottom-right", Slot::Corner(Corner::BottomRight), None),
    ("type", Slot::TypeLine, None),
    ("box", Slot::TextBox, None),
    ("number", Slot::List, None),
    ("choice", Slot::Choice, None),
    ("footer", Slot::Footer, None),
    ("back", Slot::Back, None),
    ("colour", Slot::Colour, None),
    ("color", Slot::Colour, None),
    ("none", Slot::NotPrinted, None),
];

/// A column by its header, and where it is to go.
#[derive(Clone)]
pub struct Move {
    pub header: String,
    pub slot: Slot,
    pub sign: Option<Sign>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Laying cards out")]
pub struct Design {
    /// classic, numbers, full-picture or words [default: by the cells]
    #[arg(long, value_name = "NAME", value_parser = layout)]
    layout: Option<Layout>,
    /// poker, bridge, mini, tarot or square, or millimetres across and down, as in 50x80 [default: poker]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    size: Option<CardSize>,
    /// Turn the cards on their side
    #[arg(long)]
    sideways: bool,
}

fn layout(text: &str) -> Result<Layout, String> {
    let word = text.to_lowercase().replace([' ', '_'], "-");
    let found =
        LAYOUTS.into_iter().find(|(name, _)| name.split('-').any(|part| part == word) || *name == word);
    found
        .map(|(_, layout)| layout)
        .ok_or_else(|| format!("expected one of {}", LAYOUTS.map(|(name, _)| name).join(", ")))
}

fn size(text: &str) -> Result<CardSize, String> {
    let text = text.to_lowercase().replace(',', ".");
    let measured = || {
        let (width, height) = text.trim_end_matches("mm").split_once(['x', '×'])?;
        CardSize::new([width.trim().parse().ok()?, height.trim().parse().ok()?])
    };
    CardSize::NAMED
        .into_iter()
        .find(|(name, _)| *name == text)
        .map(|(_, size)| size)
        .or_else(measured)
        .ok_or_else(|| {
            let [across, down] =
                CardSize::MILLIMETRES.map(|range| format!("{} to {}", range.start(), range.end()));
            let names = CardSize::NAMED.map(|(name, _)| name).join(", ");
            format!("expected one of {names}, or millimetres as in 50x80: {across} across and {down} down")
        })
}

impl Move {
    fn place_in(&self, deck: &Deck) -> Option<usize> {
        deck.placements.iter().position(|placed| name_key(&placed.heading) == name_key(&self.header))
    }

    pub fn is_in(&self, decks: &[Deck]) -> bool {
        decks.iter().any(|deck| self.place_in(deck).is_some())
    }
}

impl Design {
    pub fn apply(&self, moves: &[Move], spec: &mut SetSpec) {
        for deck in &mut spec.decks {
            deck.layout = self.layout.unwrap_or(deck.layout);
            deck.size = self.size.unwrap_or(deck.size);
            let [width, height] = deck.size.millimetres();
            deck.size = deck.size.turned().filter(|_| self.sideways && width < height).unwrap_or(deck.size);
            for wanted in moves {
                let mut details = spec
                    .cards
                    .iter()
                    .filter(|card| card.deck == deck.name)
                    .flat_map(|card| card.details.iter());
                if wanted.place_in(deck).is_none() {
                    let unplaced = details.find(|(heading, _)| name_key(heading) == name_key(&wanted.header));
                    deck.placements.extend(unplaced.map(|(heading, _)| {
                        Placement::new(Source::Detail, heading, Slot::NotPrinted, Sign::Heading)
                    }));
                }
                let Some(index) = wanted.place_in(deck) else { continue };
                deck.place(index, wanted.slot);
                if let Some(sign) = &wanted.sign {
                    deck.placements[index].sign = sign.clone();
                }
            }
        }
    }
}
