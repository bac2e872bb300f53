//! What each word and symbol of a deck file means.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::pile::{Card, Rank, Suit};

/// Half of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Suit(Suit),
    Rank(Rank),
}

impl Half {
    pub fn with(self, other: Self) -> Option<Card> {
        match (self, other) {
            (Self::Suit(suit), Self::Rank(rank)) | (Self::Rank(rank), Self::Suit(suit)) => {
                Some(Card::new(suit, rank))
            }
            _ => None,
        }
    }
}

// All words here are folded: lower case, and without accents.
const SUITS: [&str; 4] = [
    "c club clubs treff treffek tref",
    "d diamond diamonds karo karok",
    "h heart hearts kor korok",
    "s spade spades pikk pikkek",
];
const RANKS: [&str; 13] = [
    "two twos deuce deuces ketto kettes kettesek",
    "three threes harom harmas harmasok",
    "four fours negy negyes negyesek",
    "five fives ot otos otosok",
    "six sixes hat hatos hatosok",
    "seven sevens het hetes hetesek",
    "eight eights nyolc nyolcas nyolcasok",
    "nine nines kilenc kilences kilencesek",
    "t ten tens tiz tizes tizesek",
    "j jack jacks knave knaves bubi bubik bub jumbo",
    "q queen queens dama damak",
    "k king kings kiraly kiralyok",
    "a ace aces asz aszok",
];
const FILLERS: [&str; 2] = ["of", "the"];
const JOKERS: [&str; 7] = ["joker", "jokers", "jokerek", "jolly", "dzsoker", "dzsokerek", "jkr"];
/// Not read as suits, but plainly meant as such, so never a title: the Hungarian deck's, the
/// French ones by their shapes, and abbreviations.
const UNSURE_SUITS: &str =
    "piros tok zold makk sziv rombusz lohere clb clbs diam dmd dmds dmnd dmnds hrt hrts spd spds";

static HALVES: LazyLock<HashMap<&str, Half>> = LazyLock::new(|| {
    let suits = SUITS.into_iter().zip(Suit::ALL.map(Half::Suit));
    let ranks = RANKS.into_iter().zip(Rank::ALL.map(Half::Rank));
    suits.chain(ranks).flat_map(|(words, half)| words.split(' ').map(move |word| (word, half))).collect()
});

pub fn half(folded: &str) -> Option<Half> {
    HALVES.get(folded).copied()
}

/// A whole card in one word: `td`, `korasz` or `aceofspades`. A letter joins only a letter, or
/// `hats` would be the six of spades.
pub fn joined(folded: &str) -> Option<Card> {
    (1..folded.len().min(16)).find_map(|at| {
        let (first, second) = folded.split_at_checked(at)?;
        let second = second.strip_prefix("of").unwrap_or(second);
        half(first)?.with(half(second)?).filter(|_| (first.len() == 1) == (second.len() == 1))
    })
}

pub fn is_filler(folded: &str) -> bool {
    FILLERS.contains(&folded)
}

pub fn is_joker(folded: &str) -> bool {
    JOKERS.contains(&folded)
}

pub fn is_meant_as_a_suit(folded: &str) -> bool {
    UNSURE_SUITS.split(' ').any(|word| word == folded)
}

/// Whether a word cannot be a mistyped suit or rank.
pub fn is_plainly_no_card(folded: &str) -> bool {
    let length = folded.chars().count();
    let is_near =
        |known: &&str| known.len().abs_diff(length) <= 1 && strsim::osa_distance(folded, known) <= 1;
    length >= 3 && !HALVES.keys().chain(&JOKERS).any(is_near)
}

/// 2 to 10 as printed, then the courts; the ace is 1 or 14.
pub fn numbered_rank(number: usize) -> Option<Rank> {
    Rank::ALL.get(if number == 1 { 12 } else { number.checked_sub(2)? }).copied()
}

/// The ending in `8-as` or `10-es`.
pub fn hungarian_ending(number: usize) -> &'static str {
    match number {
        3 | 8 => "as",
        5 | 6 => "os",
        _ => "es",
    }
}

pub fn suit_symbol(symbol: char) -> Option<Suit> {
    match symbol {
        '♣' | '♧' | '☘' => Some(Suit::Clubs),
        '♦' | '♢' | '◆' | '◇' | '◊' | '⬥' | '⬦' | '⬧' | '🔶' | '🔷' => {
            Some(Suit::Diamonds)
        }
        '♥' | '♡' | '❤' | '🖤' | '🤍' => Some(Suit::Hearts),
        '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}

pub const JOKER_SYMBOLS: [char; 3] = ['🃏', '🂿', '🃟'];

/// A card from Unicode's block of playing cards, which has a row for each suit.
pub fn card_symbol(symbol: char) -> Option<Card> {
    let place = u32::from(symbol).checked_sub(0x1f0a0)? as usize;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(place / 16)?;
    let rank = match place % 16 {
        number @ 1..=11 => numbered_rank(number)?,
        // The knight, at 12, is no card of this deck.
        13 => Rank::Queen,
        14 => Rank::King,
        _ => return None,
    };
    Some(Card::new(suit, rank))
}
