//! The colours and symbols of a set, where its designer has not chosen them.

use std::collections::HashMap;

use super::{Colour, INK, RED};
use crate::abilities::deck::{Deck, FaceKind, Layout, Placement, Slot};
use crate::abilities::look::{Category, Symbol};
use crate::abilities::{Action, CardId, CardSet, CategoryId, name_key};
use crate::messages::card_text::cell;
use crate::support::fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub struct Looks {
    /// Those that the designer left unset get ones not in use.
    categories: Vec<(Colour, Symbol)>,
    pub decks: Vec<DeckLooks>,
    /// By the key of a label, such as a faction's name. It is the same in every deck.
    labels: HashMap<String, Colour>,
    pub(super) has_values: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DeckLooks {
    pub colour: Colour,
    pub(super) has_own_pictures: bool,
}

/// For cards that do no harm and have no category.
const HELPFUL: Colour = Colour([0x1d, 0x6f, 0x7d]);
const BLACK: Colour = Colour([0x21, 0x1f, 0x26]);
/// Labels that call for a colour, in the languages of the headers.
const NAMED_COLOURS: [(Colour, &str); 11] = [
    (RED, "red fire piros vörös tűz rot feuer rouge feu rojo fuego vermelho rosso czerwony"),
    (COLOURS[0], "blue water kék víz blau wasser bleu eau azul agua blu niebieski"),
    (COLOURS[1], "green forest nature zöld erdő grün wald vert verde zielony"),
    (Colour([0xe6, 0xb8, 0x2e]), "yellow gold sárga arany gelb jaune amarillo amarelo giallo żółty"),
    (COLOURS[2], "orange narancs narancssárga naranja laranja arancione pomarańczowy"),
    (COLOURS[3], "purple violet lila morado roxo viola fioletowy"),
    (COLOURS[4], "pink rózsaszín rosa rose różowy"),
    (COLOURS[9], "brown earth barna föld braun marron marrón marrone brązowy"),
    (COLOURS[7], "grey gray neutral colorless colourless szürke grau gris grigio szary"),
    (BLACK, "black fekete schwarz noir negro preto nero czarny"),
    (Colour([0xf2, 0xef, 0xe6]), "white fehér weiß weiss blanc blanco branco bianco biały"),
];

/// Of a code such as `#c2302b`, or of a word such as "red".
pub fn colour_named(label: &str) -> Option<Colour> {
    let key = name_key(label);
    let named = NAMED_COLOURS.into_iter().find(|(_, words)| words.split(' ').any(|word| word == key));
    named
        .map(|(colour, _)| colour)
        .or_else(|| Colour::from_code(&format!("#{}", key.trim_start_matches('#'))))
}

/// The column whose label colours a card.
fn colouring(deck: &Deck) -> Option<&Placement> {
    let first =
        |slot| deck.placements.iter().find(|placed| placed.slot == slot && !placed.heading.is_empty());
    first(Slot::Colour)
        .or(first(Slot::TypeLine).filter(|_| deck.kind == FaceKind::Columns && deck.colour.is_none()))
}

/// Of several labels in a cell, the first counts.
fn label(set: &CardSet, card: CardId) -> Option<String> {
    let text = cell(set, card, colouring(set.deck_of(card))?);
    Some(name_key(text.split([',', ';', '/', '—', '(']).next()?)).filter(|key| !key.is_empty())
}

/// A label's colour follows from its letters, so that it stays when cards are added or sorted.
fn colour_for(label: &str, taken: &mut Vec<Colour>) -> Colour {
    let start = (fingerprint::of(label.as_bytes()) >> 32) as usize % COLOURS.len();
    let free =
        COLOURS.into_iter().cycle().skip(start).take(COLOURS.len()).find(|colour| !taken.contains(colour));
    let colour = colour_named(label).or(free).unwrap_or(COLOURS[start]);
    taken.extend((!taken.contains(&colour)).then_some(colour));
    colour
}

/// Dark enough for white lettering. Red is kept for cards that do harm.
pub const COLOURS: [Colour; 12] = {
    let hex = [
        0x3a70ad, 0x277d5d, 0xab5823, 0x7559b3, 0xa8447c, 0x1d7a8c, 0x7d6b12, 0x55657a, 0x587a1e, 0x7a4a3a,
        0x3f4a9e, 0x8c2f4e,
    ];
    let (mut colours, mut index) = ([INK; 12], 0);
    while index < hex.len() {
        let [_, red, green, blue] = u32::to_be_bytes(hex[index]);
        colours[index] = Colour([red, green, blue]);
        index += 1;
    }
    colours
};

/// The symbol that a category's name calls for, in English or Hungarian.
fn suggested(name: &str) -> Option<Symbol> {
    let stems = [
        (Symbol::Helmet, "helm head hat sisak fej"),
        (Symbol::Shield, "armo shield body páncél pancel pajzs vért"),
        (Symbol::Sword, "hand weapon sword kéz kez fegyver kard"),
        (Symbol::Boot, "foot feet boot shoe láb lab cipő csizma"),
        (Symbol::Gem, "trinket jewel ring gem dísz disz ékszer gyűrű"),
        (Symbol::Potion, "potion főzet ital"),
    ];
    let name = name.to_lowercase();
    stems
        .into_iter()
        .find(|(_, stems)| stems.split(' ').any(|stem| name.starts_with(stem)))
        .map(|(symbol, _)| symbol)
}

impl Looks {
    pub fn of(set: &CardSet) -> Self {
        let categories: Vec<_> = set.category_ids().map(|id| set.category(id)).collect();
        // Past the twelfth, the same hues come again, a shade darker each time.
        let shades = (0..8).flat_map(|round| COLOURS.map(|colour| colour.towards(INK, round as f32 * 0.11)));
        let mut colours =
            shades.filter(|colour| categories.iter().all(|category| category.colour != Some(*colour)));
        let plain = [
            Symbol::Star,
            Symbol::Gem,
            Symbol::Drop,
            Symbol::Flag,
            Symbol::Key,
            Symbol::Heart,
            Symbol::Crown,
        ];
        let all = plain.into_iter().chain(Symbol::ALL.into_iter().filter(|symbol| !plain.contains(symbol)));
        let mut chosen: Vec<Option<Symbol>> = categories.iter().map(|category| category.symbol).collect();
        for (place, category) in categories.iter().enumerate() {
            chosen[place] =
                chosen[place].or(suggested(&category.name).filter(|symbol| !chosen.contains(&Some(*symbol))));
        }
        let mut symbols =
            all.filter(|symbol| !chosen.contains(&Some(*symbol))).chain(Symbol::ALL.into_iter().cycle());
        let look = |(category, symbol): (&&Category, &Option<Symbol>)| {
            (
                category.colour.or_else(|| colours.next()).unwrap_or(INK),
                symbol.or_else(|| symbols.next()).unwrap_or(Symbol::Star),
            )
        };
        let categories = categories.iter().zip(&chosen).map(look).collect();

        let mut taken = Vec::from_iter(set.decks().iter().filter_map(|deck| deck.colour));
        let of_deck = |deck: &Deck| {
            let usual = if deck.layout == Layout::Words { BLACK } else { COLOURS[0] };
            let by_name = || if set.decks().len() > 1 { colour_for(&deck.name, &mut taken) } else { usual };
            DeckLooks { colour: deck.colour.unwrap_or_else(by_name), has_own_pictures: false }
        };
        let mut decks: Vec<_> = set.decks().iter().map(of_deck).collect();
        for card in set.ids().map(|id| set.card(id)) {
            decks[card.deck].has_own_pictures |=
                card.picture.as_ref().is_some_and(|picture| picture.own().is_some());
        }
        let mut all: Vec<String> = set.ids().filter_map(|card| label(set, card)).collect();
        all.sort_unstable();
        all.dedup();
        all.sort_by_cached_key(|label| colour_named(label).is_none());
        taken.clear();
        let labels = all
            .into_iter()
            .map(|label| (colour_for(&label, &mut taken), label))
            .map(|(colour, label)| (label, colour))
            .collect();
        let has_values = set.ids().any(|card| set.card(card).values.iter().any(|&(_, value)| value != 0));
        Self { categories, decks, labels, has_values }
    }

    pub fn colour_of(&self, set: &CardSet, id: CardId) -> Colour {
        let (card, deck) = (set.card(id), set.deck_of(id));
        let is_hostile = !card.removes.is_empty() || card.actions.iter().any(Action::is_hostile);
        let by_rules = || match card.values.first() {
            _ if deck.kind == FaceKind::Columns => self.decks[card.deck].colour,
            Some(&(category, _)) if card.worth >= 0 => self.get(category).0,
            None if !is_hostile => deck.colour.unwrap_or(HELPFUL),
            _ => RED,
        };
        label(set, id).and_then(|label| self.labels.get(&label).copied()).unwrap_or_else(by_rules)
    }

    pub fn get(&self, category: CategoryId) -> (Colour, Symbol) {
        self.categories[category.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::CardSpec;
    use crate::face::WHITE;

    #[test]
    fn every_category_gets_a_colour_of_its_own_that_white_can_be_read_on() {
        let set =
            CardSet::new((0..64).map(|n| CardSpec::new(n.to_string()).giving(format!("c{n}"), 1)).collect())
                .unwrap();
        let colours: std::collections::HashSet<Colour> =
            Looks::of(&set).categories.iter().map(|look| look.0).collect();
        assert_eq!(colours.len(), 64);
        assert!(colours.iter().chain([&RED]).all(|colour| colour.contrast(WHITE) >= 4.5));
    }

    #[test]
    fn a_category_gets_the_symbol_that_its_name_suggests_unless_that_is_taken() {
        let card = ["Lábbeli", "feet", "mood"]
            .into_iter()
            .fold(CardSpec::new("a"), |card, name| card.giving(name, 1));
        let symbols: Vec<Symbol> =
            Looks::of(&CardSet::new(vec![card]).unwrap()).categories.iter().map(|look| look.1).collect();
        assert_eq!(symbols, [Symbol::Boot, Symbol::Star, Symbol::Gem]);
    }
}
