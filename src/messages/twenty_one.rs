//! Words for 21.

use super::{Language, Say, error_in_english, excerpt, tr};
use crate::twenty_one::lineup::{PlayerLabel, Style};
use crate::twenty_one::standings::{Doubt, Remedy, Standings};
use crate::twenty_one::{Arena, Card, HouseRules, Preset, Rank, SettingError, Suit, TwoAces};

error_in_english!(SettingError);

impl Say for SettingError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Daring(value) => tr!(lang, "setting-daring", value = *value),
            Self::DaringAtTotal(value) => tr!(lang, "setting-daring-at-total", value = *value),
            Self::Total(value) => tr!(lang, "setting-total", value = *value),
            Self::Backwards(low, high) => tr!(lang, "setting-backwards", low = *low, high = *high),
            Self::Spelling(text) => tr!(lang, "setting-spelling", text = excerpt(text)),
            Self::ValueCount(count) => tr!(lang, "setting-value-count", count = *count),
            Self::CardValue(value) => tr!(lang, "setting-card-value", value = *value),
            Self::ValueSum(sum) => tr!(lang, "setting-value-sum", sum = *sum),
            Self::MinStand(value) => tr!(lang, "setting-min-stand", value = *value),
            Self::Players(count) => {
                tr!(lang, "setting-players", count = *count, most = *Arena::PLAYERS.end())
            }
            Self::Games(count) => tr!(lang, "setting-games", count = *count, most = *Arena::GAMES.end()),
        }
    }
}

impl Say for Rank {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Under => tr!(lang, "rank-under"),
            Self::Over => tr!(lang, "rank-over"),
            Self::King => tr!(lang, "rank-hungarian-king"),
            Self::Seven => "VII".to_owned(),
            Self::Eight => "VIII".to_owned(),
            Self::Nine => "IX".to_owned(),
            Self::Ten => "X".to_owned(),
            Self::Ace => tr!(lang, "rank-hungarian-ace"),
        }
    }
}

impl Say for Card {
    fn say(&self, lang: Language) -> String {
        let suit = match self.suit() {
            Suit::Hearts => tr!(lang, "suit-hungarian-hearts"),
            Suit::Bells => tr!(lang, "suit-bells"),
            Suit::Leaves => tr!(lang, "suit-leaves"),
            Suit::Acorns => tr!(lang, "suit-acorns"),
        };
        tr!(lang, "card-name", rank = self.rank().say(lang), suit = suit)
    }
}

impl Say for PlayerLabel {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::Basic(number) => tr!(lang, "player-numbered", number = number.to_string()),
            Self::Advanced(style, 1) => style.say(lang),
            Self::Advanced(style, number) => format!("{} {number}", style.say(lang)),
        }
    }
}

impl Say for Style {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Careful => tr!(lang, "player-careful"),
            Self::Steady => tr!(lang, "player-steady"),
            Self::Smooth => tr!(lang, "player-smooth"),
            Self::Dealer => tr!(lang, "player-dealer"),
            Self::Bold => tr!(lang, "player-bold"),
        }
    }
}

impl Say for TwoAces {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::TwentyOne => tr!(lang, "two-aces-21"),
            Self::Best => tr!(lang, "two-aces-best"),
            Self::Bust => tr!(lang, "two-aces-bust"),
        }
    }
}

impl Say for Preset {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Hungarian => tr!(lang, "preset-hungarian"),
            Self::Czech => tr!(lang, "preset-czech"),
            Self::WordForWord => tr!(lang, "preset-word-for-word"),
        }
    }
}

/// Why a roster has no exact figures under these rules.
pub fn why_not_exact(lang: Language, rules: &HouseRules) -> String {
    if rules.deals_through() { tr!(lang, "no-exact-figures") } else { tr!(lang, "too-varied-for-exact") }
}

pub fn rules_name(lang: Language, rules: &HouseRules) -> String {
    rules.preset().map_or_else(|| tr!(lang, "preset-none"), |preset| preset.say(lang))
}

pub fn values(values: [u8; 8]) -> String {
    values.map(|value| value.to_string()).join(", ")
}

/// The rules' name and every setting, since the reading of the rules changes the results.
impl Say for HouseRules {
    fn say(&self, lang: Language) -> String {
        let mut parts =
            vec![tr!(lang, "rules-values", values = values(self.values())), self.two_aces().say(lang)];
        parts.extend((self.min_stand() > 0).then(|| tr!(lang, "rules-min-stand", total = self.min_stand())));
        parts.extend(self.asks_again().then(|| tr!(lang, "rules-ask-again")));
        parts.extend(self.deals_through().then(|| tr!(lang, "rules-deal-through")));
        format!("{} ({})", rules_name(lang, self), parts.join("; "))
    }
}

/// Which of the best places the run is too short to tell apart, and what would.
pub fn certainty(lang: Language, standings: &Standings) -> String {
    let games = standings.setup.games;
    let Some(Doubt { places, remedy }) = standings.doubt() else {
        return tr!(lang, "doubt-none", games = games);
    };
    let places = lang.list(places.iter().map(|run| format!("{}–{}", run.start(), run.end())));
    let remedy = match remedy {
        Remedy::Games(needed) if needed > *Arena::GAMES.end() as f64 => tr!(lang, "remedy-beyond"),
        Remedy::Games(needed) => tr!(lang, "remedy-games", games = needed),
        Remedy::Equals => tr!(lang, "remedy-equals"),
        Remedy::Unknown => tr!(lang, "remedy-unknown"),
    };
    tr!(lang, "doubt", places = places, games = games, remedy = remedy)
}
