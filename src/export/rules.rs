//! The rules of the game on one page, with only the kinds of rule that a set has.

use std::mem::discriminant;

use super::cards::Cards;
use crate::abilities::game::Settings;
use crate::abilities::{Action, CardSet};
use crate::face::text::Paragraph;
use crate::face::{Align, Colour, Face, INK, Point, Weight};
use crate::messages::card::action_explained;
use crate::messages::{Language, tr};

const MARGIN: f32 = 56.0;
const TITLE_SIZE: f32 = 24.0;
/// The text takes the first of these at which it fits.
const SIZES: [f32; 8] = [12.0, 11.0, 10.5, 10.0, 9.5, 9.0, 8.0, 7.0];
/// These are shares of the text's size.
const INDENT: f32 = 1.6;
const HEADING: f32 = 1.25;
const HEADING_COLOUR: Colour = Colour([0x27, 0x46, 0x6e]);
/// A set can have 64 categories with long names.
const MOST_LINES: usize = 6;

struct Section {
    heading: String,
    is_in_order: bool,
    items: Vec<String>,
}

fn section(heading: String, is_in_order: bool, items: impl IntoIterator<Item = (bool, String)>) -> Section {
    let items = items.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect();
    Section { heading, is_in_order, items }
}

fn places(set: &CardSet) -> String {
    let named = |id| match set.size(id) {
        1 => set.category(id).name.clone(),
        size => format!("{} ×{size}", set.category(id).name),
    };
    set.category_ids().map(named).collect::<Vec<_>>().join(", ")
}

fn sections(set: &CardSet, lang: Language) -> [Section; 4] {
    let cards = || set.ids().map(|id| set.card(id)).filter(|card| card.count > 0);
    let does = |kind: &Action<_>| {
        cards().flat_map(|card| &card.actions).any(|action| discriminant(action) == discriminant(kind))
    };
    let actions = |take_a_card: bool| {
        let kinds = Action::ALL.into_iter().filter(move |kind| kind.taking().is_some() == take_a_card);
        kinds.map(|kind| (does(&kind), action_explained(lang, &kind)))
    };
    let (has_mats, has_places) =
        (cards().any(|card| !card.is_one_shot()), set.category_ids().any(|id| set.size(id) > 1));
    let (usual, for_five) = (Settings::of(set, 2), Settings::of(set, 5));
    let end = if usual == for_five {
        tr!(lang, "rules-end", rounds = usual.rounds)
    } else {
        tr!(lang, "rules-end-by-players", rounds = usual.rounds, five = for_five.rounds)
    };
    let game = [
        (true, tr!(lang, "rules-deal", hand = usual.hand)),
        (true, tr!(lang, "rules-turn")),
        (has_mats, tr!(lang, "rules-score")),
        (true, tr!(lang, "rules-round")),
        (true, end),
    ];
    let mat = [
        (has_mats, tr!(lang, "rules-mat", categories = places(set))),
        (has_mats, tr!(lang, "rules-total")),
        (has_places, tr!(lang, "rules-places")),
        (cards().any(|card| !card.extras.is_empty()), tr!(lang, "rules-bonus")),
        (cards().any(|card| !card.tags.is_empty()), tr!(lang, "rules-tags")),
    ];
    let aiming = [
        (true, tr!(lang, "rules-target")),
        (cards().any(|card| !card.requires.is_empty()), tr!(lang, "rules-requires")),
        (cards().any(|card| !card.removes.is_empty()), tr!(lang, "rules-removes")),
    ];
    let laying = [
        (has_mats, tr!(lang, "rules-lay")),
        (cards().any(|card| !card.keeps.is_empty()), tr!(lang, "rules-keeps")),
    ];
    let play = aiming.into_iter().chain(actions(true)).chain(laying).chain(actions(false));
    let others = [
        (cards().any(|card| card.is_one_shot() && !card.is_text_only()), tr!(lang, "rules-one-shot")),
        (cards().any(|card| card.is_text_only()), tr!(lang, "rules-text-only")),
    ];
    [
        section(tr!(lang, "rules-game-heading"), true, game),
        section(tr!(lang, "rules-mat-heading"), false, mat),
        section(tr!(lang, "rules-play-heading"), true, play),
        section(tr!(lang, "rules-others-heading"), false, others),
    ]
}

/// Writes lines down a page.
struct Writer {
    page: Face,
    y: f32,
}

impl Writer {
    /// Returns its height.
    fn put(&mut self, text: &str, indent: f32, size: f32, weight: Weight, lines: usize) -> f32 {
        let sides = [MARGIN + indent, self.page.size[0] - MARGIN];
        let block = Paragraph::plain(text, weight).block(size, sides[1] - sides[0], lines);
        block.write(
            &mut self.page,
            sides,
            self.y,
            Align::Left,
            if weight == Weight::Bold { HEADING_COLOUR } else { INK },
        );
        block.height()
    }

    fn heading(&mut self, text: &str, size: f32) {
        self.y += self.put(text, 0.0, size, Weight::Bold, 1) + size * 0.3;
    }

    fn item(&mut self, label: String, text: &str, size: f32) {
        self.put(&label, 0.0, size, Weight::Bold, 1);
        self.y += self.put(text, INDENT * size, size, Weight::Regular, MOST_LINES) + size * 0.5;
    }
}

pub fn sheet(cards: &Cards, paper: Point) -> Face {
    let (set, lang) = (cards.set, cards.lang);
    let title = if set.title().is_empty() {
        tr!(lang, "rules-title")
    } else {
        tr!(lang, "rules-title-of", set = set.title())
    };
    let sections = sections(set, lang);
    let written = |size: f32| {
        let mut writer = Writer { page: Face::empty(paper), y: MARGIN };
        writer.heading(&title, TITLE_SIZE);
        for Section { heading, is_in_order, items } in
            sections.iter().filter(|section| !section.items.is_empty())
        {
            writer.y += size * 0.6;
            writer.heading(heading, size * HEADING);
            for (text, number) in items.iter().zip(1_usize..) {
                writer.item(if *is_in_order { number.to_string() } else { "•".to_owned() }, text, size);
            }
        }
        writer
    };
    let [.., least] = SIZES;
    SIZES
        .into_iter()
        .map(written)
        .find(|writer| writer.y <= paper[1] - MARGIN)
        .unwrap_or_else(|| written(least))
        .page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::{CardSpec, GameSize};

    #[test]
    fn the_rules_give_the_hand_and_rounds_that_the_set_remembers() {
        let set = CardSet::new(vec![CardSpec::new("Boots").giving("feet", 2)]).unwrap();
        let words = |set: &CardSet| sections(set, Language::English)[0].items.join(" ");
        assert!(words(&set).contains("After 12 rounds, or 10 with five"));
        let short = words(&set.played_at(GameSize { hand: Some(6), rounds: Some(4) }));
        assert!(short.contains("deal 6 to each") && short.contains("After 4 rounds, the highest"), "{short}");
    }
}
