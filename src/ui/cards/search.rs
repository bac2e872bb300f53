//! Finding cards by what is typed in a search field.

use crate::abilities::{CardId, CardSet};
use crate::formats::text::folded;

/// Whether every word of `search` is in a card's name, categories, tags, texts or details, whatever the case or accents.
pub fn matches(set: &CardSet, card: CardId, search: &str) -> bool {
    let card = set.card(card);
    let categories = || card.clears.map(|id| &set.category(id).name);
    let mut words = search.split_whitespace().map(folded);
    words.all(|word| {
        [&card.name, &card.text, &card.flavour]
            .into_iter()
            .chain(categories())
            .chain(&card.tags)
            .chain(card.details.iter().map(|(_, text)| text))
            .any(|text| folded(text).contains(&word))
    })
}
