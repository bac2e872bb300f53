//! Words for the pile game.

use super::{Language, Say, capitalised, tr};
use crate::pile::{Card, Rank, Suit, Verdict};

impl Say for Suit {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Clubs => tr!(lang, "suit-clubs"),
            Self::Diamonds => tr!(lang, "suit-diamonds"),
            Self::Hearts => tr!(lang, "suit-hearts"),
            Self::Spades => tr!(lang, "suit-spades"),
        }
    }
}

impl Say for Rank {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Jack => tr!(lang, "rank-jack"),
            Self::Queen => tr!(lang, "rank-queen"),
            Self::King => tr!(lang, "rank-king"),
            Self::Ace => tr!(lang, "rank-ace"),
            number => (*number as u8 + 2).to_string(),
        }
    }
}

impl Say for Card {
    fn say(&self, lang: Language) -> String {
        tr!(lang, "card-name", rank = self.rank().say(lang), suit = self.suit().say(lang))
    }
}

/// The verdict in a word or two.
impl Say for Verdict {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Starts => tr!(lang, "verdict-starts"),
            Self::SameSuit => tr!(lang, "verdict-same-suit"),
            Self::SameRank => tr!(lang, "verdict-same-rank"),
            Self::NoMatch | Self::Twin => tr!(lang, "verdict-stuck"),
        }
    }
}

/// What becomes of `card` on `top`, and why, as a sentence.
pub fn reason(lang: Language, card: Card, top: Option<Card>) -> String {
    let (name, top_name) = (card.say(lang), top.map(|top| top.say(lang)).unwrap_or_default());
    capitalised(&match Verdict::of(card, top) {
        Verdict::Starts => tr!(lang, "reason-starts", card = name),
        Verdict::SameSuit => tr!(lang, "reason-same-suit", card = name, top = top_name),
        Verdict::SameRank => tr!(lang, "reason-same-rank", card = name, top = top_name),
        Verdict::NoMatch => tr!(lang, "reason-no-match", card = name, top = top_name),
        Verdict::Twin => tr!(lang, "reason-twin", card = name),
    })
}
