//! "1 hand" and "2 hands", which designers write as two categories and mean as places of one.

use crate::abilities::{CardSpec, Places, Subject, name_key};
use crate::formats::text::folded;

/// For each language: the category's name, the words for one and for two, and the words for a hand. Folded.
const WORDS: [(&str, &str, &str, &str); 8] = [
    ("hands", "1 one", "2 two both", "hand hands handed h"),
    ("kéz", "1 egy", "2 ket", "kez kezes"),
    ("Hände", "1 ein eine", "2 zwei", "hande hand handig hander"),
    ("mains", "1 une", "2 deux", "main mains"),
    ("manos", "1 una", "2 dos", "manos mano"),
    ("mãos", "1 uma", "2 duas", "mao maos"),
    ("mani", "1 una", "2 due", "mani"),
    ("ręce", "1 jedna jedno", "2 dwie dwu", "reka rece reczna reczny"),
];

/// The name for hands in the language of `category`, and how many it takes.
fn read(category: &str) -> Option<(&'static str, u8)> {
    let text = folded(category);
    WORDS.into_iter().find_map(|(name, one, two, hands)| {
        let says = |numbers: &str| {
            let mut rests = numbers.split(' ').filter_map(|number| text.strip_prefix(number));
            rests.any(|rest| hands.split(' ').any(|word| word == rest.trim_start_matches([' ', '-'])))
        };
        [(one, 1), (two, 2)].into_iter().find(|(numbers, _)| says(numbers)).map(|(_, takes)| (name, takes))
    })
}

/// The categories that could be read so, as they are first written. Nothing, unless one takes two hands.
pub fn spellings(cards: &[CardSpec]) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let all = cards.iter().flat_map(|card| &card.categories).map(|given| &given.category);
    let found: Vec<String> =
        all.filter(|name| seen.insert(name_key(name)) && read(name).is_some()).cloned().collect();
    if found.iter().any(|name| matches!(read(name), Some((_, 2)))) { found } else { Vec::new() }
}

pub fn make_places(cards: &mut [CardSpec]) {
    // The plural tells the language best.
    let Some((name, _)) =
        spellings(cards).iter().filter_map(|spelling| read(spelling)).max_by_key(|&(_, takes)| takes)
    else {
        return;
    };
    let rename = |category: &mut String| read(category).inspect(|_| name.clone_into(category));
    for card in cards {
        for given in &mut card.categories {
            if let Some((_, takes)) = rename(&mut given.category) {
                given.places = Some(Places { takes, of: 2 });
            }
        }
        for category in &mut card.removes {
            rename(category);
        }
        for criterion in
            card.criteria_mut().filter(|criterion| matches!(criterion.subject(), Subject::Category(_)))
        {
            rename(criterion.name_mut());
        }
    }
}
