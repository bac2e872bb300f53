//! What each word and symbol of a deck file means.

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
/// French ones by their shapes, abbreviations, and those of other languages.
const UNSURE_SUITS: &str = "piros tok zold makk sziv rombusz lohere clb clbs diam dmd dmds dmnd dmnds hrt hrts spd spds \
    herz kreuz pik eichel schellen laub coeur coeurs cœur cœurs carreau carreaux pique piques trefle trefles \
    corazon corazones diamante diamantes pica picas trebol treboles oros copas espadas bastos ouros paus \
    cuori quadri fiori picche kier trefl srdce kary piky krize harten ruiten klaveren schoppen \
    hjarter hjerter ruter klover spader hertta ruutu risti pata kupa maca sinek \
    черви червеи червы бубны бубен трефы треф пики пик крести";
/// How the words begin that make a title of `Deck 1`, which has the shape of a card.
const TITLE_WORDS: &str = "deck card pile hand test case exampl sampl input exercis task problem game round \
    puzzle shuffl set list part week day lesson class group level page version player homework \
    pakli kartya lap halom teszt eset pelda minta bemenet feladat jatek fordulo leosztas kevere \
    resz ora osztaly csoport szint oldal valtozat hazi";

fn halves() -> impl Iterator<Item = (&'static str, Half)> {
    let suits = SUITS.into_iter().zip(Suit::ALL.map(Half::Suit));
    let ranks = RANKS.into_iter().zip(Rank::ALL.map(Half::Rank));
    suits.chain(ranks).flat_map(|(words, half)| words.split(' ').map(move |word| (word, half)))
}

pub fn half(folded: &str) -> Option<Half> {
    // Few words share a length and a first letter, so this finds one sooner than it could be hashed.
    const SHELVES: usize = 512;
    fn shelf(word: &str) -> usize {
        (32 * word.len() + word.bytes().next().map_or(0, usize::from)) % SHELVES
    }
    static SHELVED: LazyLock<[Vec<(&str, Half)>; SHELVES]> = LazyLock::new(|| {
        let mut shelves = [const { Vec::new() }; SHELVES];
        for (word, half) in halves() {
            shelves[shelf(word)].push((word, half));
        }
        shelves
    });
    SHELVED[shelf(folded)].iter().find(|(word, _)| word.bytes().eq(folded.bytes())).map(|&(_, half)| half)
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

pub fn begins_like_a_title(folded: &str) -> bool {
    TITLE_WORDS.split(' ').any(|start| folded.starts_with(start))
}

/// Whether a word cannot be a mistyped suit or rank.
pub fn is_plainly_no_card(folded: &str) -> bool {
    let length = folded.chars().count();
    let is_near = |known: &str| known.len().abs_diff(length) <= 1 && strsim::osa_distance(folded, known) <= 1;
    length >= 3 && !halves().map(|(word, _)| word).chain(JOKERS).any(is_near)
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
