//! What the words beside a printed figure say that it is. All words here are folded.

use super::column::Column;
use crate::formats::text::folded;
use crate::twenty_one::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Daring,
    Count(Outcome),
    Games,
    WinRate,
    /// Of the busts, say, which no check needs.
    OtherRate,
    Name,
    Rank,
    Kind,
}

/// The most words that one label has, as in “összes játékok száma”.
const LONGEST: usize = 4;

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn has_stem(word: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| word.contains(stem))
}

pub fn is_daring(word: &str) -> bool {
    has_stem(word, "meresz daring") || is_among(word, "default base alap alapertek alapertelmezett")
}

pub fn is_player(word: &str) -> bool {
    has_stem(word, "jatekos player") || is_among(word, "id adv bot")
}

pub fn is_rank(word: &str) -> bool {
    word.starts_with("hely") || is_among(word, "rank place top no nr rang sorszam")
}

/// As in “at a total of 14”.
pub fn is_total(word: &str) -> bool {
    has_stem(word, "osszeg") || is_among(word, "total sum at hand pont pontnal eseten lap lapnal")
}

/// As in “from 17”, which means more than one total.
pub fn is_bound(word: &str) -> bool {
    is_among(word, "from above over below under to until max min legalabb legfeljebb")
}

/// As in the title above the best five.
pub fn is_best(word: &str) -> bool {
    has_stem(word, "legjobb legeredmenyesebb legsikeresebb ranglista toplista") || is_among(word, "best top")
}

/// As in the title above all the players.
pub fn is_everyone(word: &str) -> bool {
    is_among(word, "all every minden osszes")
}

/// Whether a name or a line calls its player an advanced one.
pub fn says_advanced(text: &str) -> bool {
    let text = folded(text);
    ["adv", "halado", "tuned", "hangolt", "fejlett"].iter().any(|stem| text.contains(stem))
}

impl Label {
    /// The label that `words` end with, and how many of them it takes.
    pub fn ending(words: &[&str]) -> Option<(Self, usize)> {
        (1..=words.len().min(LONGEST))
            .rev()
            .find_map(|length| Some((Self::of(&words[words.len() - length..])?, length)))
    }

    /// The label that is just these words.
    pub fn of(words: &[&str]) -> Option<Self> {
        let (&last, before) = words.split_last()?;
        let rates = "arany ratio percent szazalek winrate hatekonysag";
        if has_stem(last, rates) || is_among(last, "rate rata % wr") {
            return match Self::of(before) {
                Some(Self::Daring) => Some(Self::Daring),
                Some(Self::Count(Outcome::Win)) => Some(Self::WinRate),
                Some(Self::Count(_)) => Some(Self::OtherRate),
                _ if has_stem(&words.concat(), "bust hib loss veszt veres draw dontetlen") => {
                    (words.len() <= 2).then_some(Self::OtherRate)
                }
                _ => (before.is_empty() || matches!(before, [one] if has_stem(one, "nyer gyoz win")))
                    .then_some(Self::WinRate),
            };
        }
        match Column::named(&words.concat()) {
            Some(Column::Name) => Some(Self::Name),
            Some(Column::Daring | Column::Strategy) => Some(Self::Daring),
            Some(Column::Wins) => Some(Self::Count(Outcome::Win)),
            Some(Column::Busts) => Some(Self::Count(Outcome::Bust)),
            Some(Column::Losses) => Some(Self::Count(Outcome::Loss)),
            Some(Column::Draws) => Some(Self::Count(Outcome::Draw)),
            Some(Column::Games | Column::Total) => Some(Self::Games),
            None if words.iter().all(|word| is_daring(word)) => Some(Self::Daring),
            None if !before.is_empty() => None,
            None if is_rank(last) || last == "#" => Some(Self::Rank),
            None => is_among(last, "type kind tipus tipusa").then_some(Self::Kind),
        }
    }

    pub fn is_a_figure(self) -> bool {
        !matches!(self, Self::Name | Self::Rank | Self::Kind)
    }
}
