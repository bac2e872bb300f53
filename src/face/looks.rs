//! The colour and the symbol that each category is drawn with.

use super::{Colour, INK};
use crate::abilities::look::{Category, Symbol};
use crate::abilities::{CardSet, CategoryId};

/// Each category's colour and symbol. Those that the designer left unset get ones not in use.
#[derive(Clone, Debug, PartialEq)]
pub struct Looks(Vec<(Colour, Symbol)>);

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
        Self(categories.iter().zip(&chosen).map(look).collect())
    }

    pub fn get(&self, category: CategoryId) -> (Colour, Symbol) {
        self.0[category.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::CardSpec;
    use crate::face::{RED, WHITE};

    #[test]
    fn every_category_gets_a_colour_of_its_own_that_white_can_be_read_on() {
        let set =
            CardSet::new((0..64).map(|n| CardSpec::new(n.to_string()).giving(format!("c{n}"), 1)).collect())
                .unwrap();
        let colours: std::collections::HashSet<Colour> =
            Looks::of(&set).0.iter().map(|look| look.0).collect();
        assert_eq!(colours.len(), 64);
        assert!(colours.iter().chain([&RED]).all(|colour| colour.contrast(WHITE) >= 4.5));
    }

    #[test]
    fn a_category_gets_the_symbol_that_its_name_suggests_unless_that_is_taken() {
        let card = ["Lábbeli", "feet", "mood"]
            .into_iter()
            .fold(CardSpec::new("a"), |card, name| card.giving(name, 1));
        let symbols: Vec<Symbol> =
            Looks::of(&CardSet::new(vec![card]).unwrap()).0.iter().map(|look| look.1).collect();
        assert_eq!(symbols, [Symbol::Boot, Symbol::Star, Symbol::Gem]);
    }
}
