//! A set that is kept in a sheet: what is remembered of the sheet, and what reading it again changes.

use std::collections::HashMap;

use crate::abilities::{SetSpec, name_key};

/// The sheet that a set was imported from, for reloading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetSource {
    pub path: String,
    /// Without a choice of the user's own the header is read afresh, so columns may move.
    pub chosen: Option<ChosenColumns>,
    pub count_once: bool,
}

/// Where the user said that a sheet's header and columns are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChosenColumns {
    /// The header's place among the rows that have something in them.
    pub header: Option<usize>,
    /// The column of each field, in the order of the plain sheet.
    pub columns: Vec<Option<usize>>,
}

/// `old` with the cards of `new` in place of its own. Its colours and symbols stay, unless `new`
/// brings any, which a sheet never does. So does the picture of a card for which `new` names none.
pub fn reloaded(old: &SetSpec, new: &SetSpec) -> SetSpec {
    let brings_looks = new.categories.iter().any(|own| own.colour.is_some() || own.symbol.is_some());
    let categories = if brings_looks { &new.categories } else { &old.categories };
    let pictures: HashMap<String, _> =
        old.cards.iter().filter_map(|card| Some((name_key(&card.name), card.picture.as_ref()?))).collect();
    let mut cards = new.cards.clone();
    for card in cards.iter_mut().filter(|card| card.picture.is_none()) {
        card.picture = pictures.get(&name_key(&card.name)).map(|&picture| picture.clone());
    }
    SetSpec { name: old.name.clone(), categories: categories.clone(), cards }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::CardSpec;
    use crate::abilities::look::{Category, Symbol};

    fn set(card: &str, symbol: Option<Symbol>) -> SetSpec {
        SetSpec {
            name: format!("Set of {card}"),
            categories: vec![Category { name: "feet".to_owned(), colour: None, symbol }],
            cards: vec![CardSpec::new(card).giving("feet", 2)],
        }
    }

    #[test]
    fn the_cards_are_replaced_and_the_looks_stay_unless_new_ones_come() {
        let old = set("Boots", Some(Symbol::Boot));
        let (plain, starred) = (set("Clogs", None), set("Clogs", Some(Symbol::Star)));
        assert_eq!(reloaded(&old, &plain), SetSpec { cards: plain.cards.clone(), ..old.clone() });
        assert_eq!(reloaded(&old, &starred), SetSpec { name: old.name.clone(), ..starred });
    }
}
