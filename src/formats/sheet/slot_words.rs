//! What a header says of its column's place on a card, by the table in `assets/slot-headers.tsv`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::formats::text::folded;

/// In the order of the table's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Remark,
    Bookkeeping,
    Id,
    /// A wrong answer.
    Wrong,
    Back,
    Definition,
    Question,
    Language,
    Picture,
    Cost,
    Attack,
    Health,
    Flavour,
    Rarity,
    Credit,
    Kind,
    /// Pakli's own word for where a card is worn.
    Slot,
    /// The name of a sheet that holds no cards.
    Aside,
}

static TABLE: LazyLock<HashMap<String, Vec<Hint>>> = LazyLock::new(|| {
    use Hint::*;
    let hints = [
        Remark,
        Bookkeeping,
        Id,
        Wrong,
        Back,
        Definition,
        Question,
        Language,
        Picture,
        Cost,
        Attack,
        Health,
        Flavour,
        Rarity,
        Credit,
        Kind,
        Slot,
        Aside,
    ];
    let lines =
        include_str!("../../../assets/slot-headers.tsv").lines().filter_map(|line| line.split_once('\t'));
    let mut table = HashMap::<_, Vec<_>>::new();
    for ((name, words), hint) in lines.zip(hints) {
        assert!(name.eq_ignore_ascii_case(&format!("{hint:?}")), "the table is in the order of the hints");
        words.split(' ').for_each(|word| table.entry(folded(word)).or_default().push(hint));
    }
    table
});

/// `FlavorText2` and `flavor_text` have the same words. What is in brackets is a unit, and is left out.
pub fn words(header: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for c in header.split(['(', '[']).next().unwrap_or_default().chars() {
        spaced.extend((last.is_lowercase() && c.is_uppercase()).then_some(' ').into_iter().chain([c]));
        last = c;
    }
    folded(&spaced)
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

pub fn has(header: &str, hint: Hint) -> bool {
    words(header).iter().any(|word| TABLE.get(word).is_some_and(|hints| hints.contains(&hint)))
}

/// Whether that is all the header says, so that `Attack` is the attack and `Attack range` is not.
pub fn is(header: &str, hint: Hint) -> bool {
    let says = |word: &String| TABLE.get(word).is_some_and(|hints| hints.contains(&hint));
    let words = words(header);
    words.iter().any(says)
        && words.iter().all(|word| says(word) || ["card", "points", "value", "text"].contains(&&**word))
}
