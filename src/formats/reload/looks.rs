//! What stays of a set, beside its cards, when those are read again.

use crate::abilities::look::{Back, Category};
use crate::abilities::{CardSet, GameSize, SetSpec};
use crate::face::card::Looks;

/// The looks that a set has now. The default ones follow the order of the cards, so they are written down.
fn looks_in_use(spec: &SetSpec) -> Vec<Category> {
    let set = CardSet::with_faults(spec).0;
    let looks = Looks::of(&set);
    let pinned = |id| {
        let (colour, symbol) = looks.get(id);
        Category { name: set.category(id).name.clone(), colour: Some(colour), symbol: Some(symbol) }
    };
    set.category_ids().map(pinned).collect()
}

/// `new` with the name of `old`, and with its layouts, backs, colours, symbols and size of game, unless `new` brings
/// any, which a sheet never does.
pub(super) fn with_looks_of(old: &SetSpec, new: &SetSpec) -> SetSpec {
    let brings_looks =
        new.categories.iter().any(|category| category.colour.is_some() || category.symbol.is_some());
    let categories = if brings_looks { new.categories.clone() } else { looks_in_use(old) };
    let mut decks = old.decks_with(new);
    for (deck, brought) in
        decks.iter_mut().filter_map(|deck| Some((new.deck(&deck.name)?, deck))).map(|(new, deck)| (deck, new))
    {
        if brought.back != Back::default() {
            deck.back = brought.back.clone();
        }
    }
    // A symbol whose file has gone keeps the set's copy.
    let kept =
        old.symbols.iter().filter(|symbol| new.symbols.iter().all(|other| other.name() != symbol.name()));
    let symbols = new.symbols.iter().chain(kept).cloned().collect();
    let game = if new.game == GameSize::default() { old.game } else { new.game };
    let open = if new.open == Default::default() { &old.open } else { &new.open }.clone();
    let (name, cards) = (old.name.clone(), new.cards.clone());
    SetSpec { name, categories, cards, decks, symbols, game, open }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::CardSpec;
    use crate::abilities::deck::Deck;
    use crate::abilities::look::Symbol;

    fn set(categories: &[&str]) -> SetSpec {
        let cards = categories.iter().map(|&name| CardSpec::new(name).giving(name, 2)).collect();
        SetSpec { cards, ..SetSpec::default() }
    }

    #[test]
    fn default_looks_stay_however_the_sheet_is_sorted() {
        let (old, sorted) = (set(&["mood", "luck"]), set(&["age", "luck", "mood"]));
        let (before, after) = (looks_in_use(&old), looks_in_use(&with_looks_of(&old, &sorted)));
        assert_eq!([&after[2], &after[1]], [&before[0], &before[1]]);
        assert!(before.iter().all(|category| category.colour != after[0].colour));
    }

    #[test]
    fn the_back_stays_unless_the_cards_bring_one() {
        let backed = |red| {
            let back = Back { colour: Some(crate::face::Colour([red, 0, 0])), picture: None };
            SetSpec { decks: vec![Deck { back, ..Deck::new("") }], ..set(&["feet"]) }
        };
        assert_eq!(with_looks_of(&backed(1), &set(&["head"])).decks, backed(1).decks);
        assert_eq!(with_looks_of(&backed(1), &backed(2)).decks, backed(2).decks);
    }

    #[test]
    fn looks_that_come_with_the_cards_are_taken() {
        let star = Category { name: "feet".to_owned(), colour: None, symbol: Some(Symbol::Star) };
        let starred = SetSpec { categories: vec![star], ..set(&["feet"]) };
        assert_eq!(with_looks_of(&set(&["feet", "head"]), &starred).categories, starred.categories);
    }
}
