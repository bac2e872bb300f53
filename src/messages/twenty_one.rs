//! Words for 21.

use super::{Language, Say, error_in_english, excerpt, tr};
use crate::twenty_one::lineup::{PlayerLabel, Style};
use crate::twenty_one::standings::{Doubt, Remedy, Standings};
use crate::twenty_one::unbeatable::{NEGLIGIBLE, Unbeatable};
use crate::twenty_one::{Arena, Card, HouseRules, Preset, Rank, SettingError, Strategy, Suit, TwoAces};

error_in_english!(SettingError);

impl Say for SettingError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Daring(value) => tr!(lang, "setting-daring", value = *value),
            Self::DaringAtTotal(value) => tr!(lang, "setting-daring-at-total", value = *value),
            Self::Total(value) => tr!(lang, "setting-total", value = *value),
            Self::Backwards(low, high) => tr!(lang, "setting-backwards", low = *low, high = *high),
            // As the 5 of 37,5, which is how a Hungarian writes a fraction.
            Self::Spelling(text) if text.trim().parse::<u64>().is_ok() => {
                tr!(lang, "setting-lone-number", text = excerpt(text.trim()))
            }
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

/// Every total's daring, as in "always up to 11, 37% at 12, never from 13".
impl Say for Strategy {
    fn say(&self, lang: Language) -> String {
        let all: Vec<u8> = Self::TOTALS.collect();
        let runs = all.chunk_by(|&a, &b| self.daring_at(a) == self.daring_at(b)).map(|run| {
            let chance = match self.daring_at(run[0]) {
                0 => tr!(lang, "chance-never"),
                100 => tr!(lang, "chance-always"),
                daring => lang.percent(f64::from(daring) / 100.0, 0),
            };
            tr!(lang, "chance-at-totals", chance = chance, totals = totals(lang, run[0], run[run.len() - 1]))
        });
        runs.collect::<Vec<_>>().join(", ")
    }
}

/// A strategy's words where nothing beside them says what they are the chances of.
pub fn takes_a_card(lang: Language, strategy: &Strategy) -> String {
    tr!(lang, "takes-a-card", strategy = strategy.say(lang))
}

pub fn at_total(lang: Language, total: u8) -> String {
    tr!(lang, "totals-at", total = total)
}

fn totals(lang: Language, first: u8, last: u8) -> String {
    let from = || tr!(lang, "totals-from", total = first);
    match (first == *Strategy::TOTALS.start(), last == *Strategy::TOTALS.end()) {
        _ if first == last => at_total(lang, first),
        (true, true) => tr!(lang, "totals-all"),
        (true, false) => tr!(lang, "totals-up-to", total = last),
        (false, true) => from(),
        (false, false) => tr!(lang, "totals-between", from = from(), total = last),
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

/// By how much the best rival leads, rounded up so that "at most" is true.
pub fn greatest_edge(lang: Language, found: &Unbeatable) -> String {
    let games = lang.whole((found.edge * 1e6 - 1e-6).ceil() as u64);
    if found.edge <= NEGLIGIBLE {
        tr!(lang, "unbeatable-edge", games = games)
    } else {
        tr!(lang, "unbeatable-nearly", games = games)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_strategy_is_written_out_whole_with_the_right_hungarian_endings() {
        let careful = Strategy::flat(37).tuned(2..=11, 100).tuned(13..=20, 0);
        let uneven = Strategy::flat(5).tuned(2..=2, 0).tuned(14..=17, 70).tuned(18..=19, 1);
        for (strategy, words) in [
            (careful, ["always up to 11, 37% at 12, never from 13", "11-ig mindig, 12-nél 37%, 13-tól soha"]),
            (Strategy::flat(60), ["60% at every total", "minden lapösszegnél 60%"]),
            (
                uneven,
                [
                    "never at 2, 5% from 3 to 13, 70% from 14 to 17, 1% from 18 to 19, 5% at 20",
                    "2-nél soha, 3-tól 13-ig 5%, 14-től 17-ig 70%, 18-tól 19-ig 1%, 20-nál 5%",
                ],
            ),
        ] {
            assert_eq!(Language::ALL.map(|lang| strategy.say(lang)), words);
        }
    }
}
