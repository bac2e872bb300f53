//! Words for the card table.

use super::{Language, Say, error_in_english, excerpt, signed, tr};
use crate::abilities::balance::Report;
use crate::abilities::bot::Bot;
use crate::abilities::game::{DealError, Game, Move, MoveError, Settings};
use crate::abilities::history::{Entry, MOST_MOVES};
use crate::abilities::plan::TooLarge;
use crate::abilities::reach::Obstacle;
use crate::abilities::session::{Session, StartError};
use crate::abilities::{
    Advice, CardId, CardSet, Fault, MOST_CARDS, MOST_CATEGORIES, MOST_COPIES, Mat, NAME_LENGTH, Need, Play,
    Refusal, SeatingError, SetError, TEXT_LENGTH, Table, Target,
};

pub fn set_name(set: &CardSet, lang: Language) -> String {
    let name = if set.title().is_empty() { tr!(lang, "set-unnamed") } else { excerpt(set.title()) };
    format!("{name} · {}", tr!(lang, "card-count", cards = set.ids().len()))
}

error_in_english!(SetError, SeatingError, Refusal);

impl Say for Fault {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NoCards => tr!(lang, "fault-no-cards"),
            Self::TooManyCards => tr!(lang, "fault-too-many-cards", most = MOST_CARDS),
            Self::TooManyCopies => tr!(lang, "fault-too-many-copies", most = MOST_COPIES),
            Self::TooManyCategories(name) => {
                tr!(lang, "fault-too-many-categories", name = excerpt(name), most = MOST_CATEGORIES)
            }
            Self::NoName => tr!(lang, "fault-no-name"),
            Self::NameTooLong => tr!(lang, "fault-name-too-long", most = NAME_LENGTH),
            Self::TextTooLong => tr!(lang, "fault-text-too-long", most = TEXT_LENGTH),
            Self::NameTwice => tr!(lang, "fault-name-twice"),
            Self::DoesNothing => tr!(lang, "fault-does-nothing"),
            Self::NoCategoryName => tr!(lang, "fault-no-category-name"),
            Self::CategoryTwice(name) => tr!(lang, "fault-category-twice", name = excerpt(name)),
            Self::Value(value) => tr!(lang, "fault-value", value = value.to_string()),
            Self::UnknownRequirement { name, near } => {
                lang.suggesting(tr!(lang, "fault-unknown-requirement", name = excerpt(name)), near.as_deref())
            }
        }
    }
}

impl Say for SetError {
    fn say(&self, lang: Language) -> String {
        let Some((place, name)) = &self.card else { return self.fault.say(lang) };
        lang.at(
            tr!(lang, "place-card", number = (place + 1).to_string(), name = excerpt(name)),
            self.fault.say(lang),
        )
    }
}

impl Say for SeatingError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Players(count) => tr!(lang, "seating-players", count = *count),
            Self::NoName(place) => tr!(lang, "seating-no-name", number = place + 1),
            Self::NameTooLong(place) => {
                tr!(lang, "seating-name-too-long", number = place + 1, most = NAME_LENGTH)
            }
            Self::NameTwice(name) => tr!(lang, "seating-name-twice", name = excerpt(name)),
        }
    }
}

impl Say for StartError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Seating(error) => error.say(lang),
            Self::BotInFreePlay => tr!(lang, "start-bot-in-free-play"),
            Self::Deal(DealError::Alone) => tr!(lang, "start-alone"),
            Self::Deal(DealError::Hand(size)) => {
                tr!(lang, "start-hand", size = *size, most = *Settings::HANDS.end())
            }
            Self::Deal(DealError::Rounds(rounds)) => {
                tr!(lang, "start-rounds", rounds = *rounds, most = *Settings::ROUNDS.end())
            }
            Self::Deal(DealError::TooFewCards { copies, needed }) => {
                tr!(lang, "start-too-few-cards", copies = *copies, needed = *needed)
            }
            Self::WrongCopies { card, in_pile, in_set } => {
                tr!(lang, "start-wrong-cards", card = excerpt(card), pile = *in_pile, set = *in_set)
            }
        }
    }
}

/// Without names. [`refusal`] has them.
impl Say for Refusal {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Unmet => tr!(lang, "refusal-unmet"),
            Self::Target => tr!(lang, "refusal-target"),
            Self::NothingToRemove => tr!(lang, "refusal-nothing-to-remove"),
            Self::Foreign => tr!(lang, "refusal-foreign"),
        }
    }
}

impl Say for MoveError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Card(refusal) => refusal.say(lang),
            Self::NotYourTurn => tr!(lang, "refusal-not-your-turn"),
            Self::NotInHand => tr!(lang, "refusal-not-in-hand"),
            Self::GameOver => tr!(lang, "refusal-game-over"),
            Self::NoHands => tr!(lang, "refusal-no-hands"),
            Self::HistoryFull => tr!(lang, "refusal-history-full", most = MOST_MOVES),
        }
    }
}

impl Say for Bot {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Random => tr!(lang, "bot-random"),
            Self::Greedy => tr!(lang, "bot-greedy"),
            Self::Planner => tr!(lang, "bot-planner"),
        }
    }
}

impl Say for Target {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Oneself => tr!(lang, "target-self"),
            Self::Opponent => tr!(lang, "target-opponent"),
            Self::Any => tr!(lang, "target-any"),
        }
    }
}

impl Say for TooLarge {
    fn say(&self, lang: Language) -> String {
        tr!(lang, "plan-too-large", most = crate::abilities::plan::MOST_SEQUENCES)
    }
}

impl Table {
    /// Why `play` is refused, in English and with the names; `None` if it is allowed.
    pub fn explain(&self, play: Play) -> Option<String> {
        self.preview(play).err().map(|why| refusal(Language::English, self, Move::Play(play), why.into()))
    }
}

pub fn refusal(lang: Language, table: &Table, made: Move, why: MoveError) -> String {
    if why == MoveError::Card(Refusal::Foreign) {
        return why.say(lang);
    }
    let (set, by) = (table.set(), table.name(made.by()));
    let card = set.card(made.card());
    match (why, made) {
        (MoveError::Card(Refusal::Unmet), _) => {
            let missing = table.unmet(made.card(), made.by()).map(|unmet| match unmet {
                Need::AtLeast(category, _)
                    if let Some(has) = table.mat(made.by()).value_in(category, set) =>
                {
                    tr!(lang, "need-has-less", need = need(lang, set, unmet), has = has)
                }
                _ => need(lang, set, unmet),
            });
            tr!(lang, "refused-unmet", card = &card.name, player = by, missing = lang.list(missing))
        }
        (MoveError::Card(Refusal::Target), _) if card.target == Target::Oneself => {
            tr!(lang, "refused-only-self", card = &card.name, player = by)
        }
        (MoveError::Card(Refusal::Target), _) => tr!(lang, "refused-only-opponent", card = &card.name),
        (MoveError::Card(Refusal::NothingToRemove), Move::Play(play)) => {
            let categories =
                card.removes.iter().map(|&id| set.category(id).name.as_str()).collect::<Vec<_>>();
            tr!(
                lang,
                "refused-nothing",
                card = &card.name,
                player = table.name(play.on),
                categories = categories.join(", ")
            )
        }
        (MoveError::NotYourTurn, _) => tr!(lang, "refused-turn", player = by),
        (MoveError::NotInHand, _) => tr!(lang, "refused-hand", card = &card.name, player = by),
        _ => super::sentence(&why.say(lang)),
    }
}

pub fn need(lang: Language, set: &CardSet, need: Need) -> String {
    match need {
        Need::Category(category) => set.category(category).name.clone(),
        Need::AtLeast(category, value) => format!("{} ≥ {}", set.category(category).name, lang.whole(value)),
        Need::Card(card) => set.name(card).to_owned(),
    }
}

pub fn obstacle(lang: Language, set: &CardSet, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Need(unmet) => tr!(lang, "obstacle-need", need = need(lang, set, unmet)),
        Obstacle::NothingToRemove => tr!(lang, "obstacle-nothing-to-remove"),
    }
}

/// What a card needs and removes, and whom it is for unless that is oneself: a line each.
pub fn conditions(lang: Language, set: &CardSet, card: CardId) -> Vec<String> {
    let card = set.card(card);
    let needs: Vec<String> = card.needs.iter().map(|&own| need(lang, set, own)).collect();
    let removes: Vec<&str> = card.removes.iter().map(|&id| set.category(id).name.as_str()).collect();
    let lines = [
        (!needs.is_empty()).then(|| tr!(lang, "card-needs", needs = needs.join(", "))),
        (!removes.is_empty()).then(|| tr!(lang, "card-removes", categories = removes.join(", "))),
        (card.target != Target::Oneself).then(|| card.target.say(lang)),
    ];
    lines.into_iter().flatten().collect()
}

/// All that a card does, on one line.
pub fn card_rules(lang: Language, set: &CardSet, card: CardId) -> String {
    let value = |&(category, value): &(_, i32)| format!("{} {}", set.category(category).name, signed(value));
    set.card(card).values.iter().map(value).chain(conditions(lang, set, card)).collect::<Vec<_>>().join("; ")
}

pub fn card_list(lang: Language, set: &CardSet, cards: impl IntoIterator<Item = CardId>) -> String {
    lang.list(cards.into_iter().map(|card| set.name(card)))
}

/// "labbeli: Csizma 2, sisak: Kupak 1".
pub fn abilities(lang: Language, set: &CardSet, mat: &Mat) -> String {
    let ability = |(category, card)| {
        let value = lang.whole(mat.value_in(category, set).unwrap_or_default());
        format!("{}: {} {value}", set.category(category).name, set.name(card))
    };
    let all: Vec<String> = mat.abilities().map(ability).collect();
    if all.is_empty() { tr!(lang, "abilities-none") } else { all.join(", ") }
}

/// "Rust on Béla", or just the card if it is for oneself.
pub fn play(lang: Language, table: &Table, play: Play) -> String {
    let card = table.set().name(play.card);
    if play.on == play.by {
        card.to_owned()
    } else {
        tr!(lang, "play-on", card = card, player = table.name(play.on))
    }
}

/// The arithmetic behind a gain: what changes, and what that does to the lead.
pub fn arithmetic(lang: Language, table: &Table, advice: &Advice) -> [String; 2] {
    let (Play { by, on, .. }, preview) = (advice.play, advice.preview);
    let (player, before, after) = (table.name(on), preview.before, preview.after);
    let change = match card_list(lang, table.set(), table.discards(on, preview)) {
        cards if cards.is_empty() => tr!(lang, "change", player = player, before = before, after = after),
        cards => {
            tr!(lang, "change-discarding", player = player, before = before, after = after, cards = cards)
        }
    };
    let lead = table.lead(by);
    [change, tr!(lang, "change-lead", before = lead, after = lead + advice.gain)]
}

/// One move of the log.
pub struct LogLine {
    pub what: String,
    pub discarded: Option<String>,
    pub after: Option<String>,
}

impl LogLine {
    pub fn new(lang: Language, table: &Table, entry: &Entry) -> Self {
        let (set, by) = (table.set(), table.name(entry.made.by()));
        let card = set.name(entry.made.card());
        let Move::Play(play) = entry.made else {
            return Self {
                what: tr!(lang, "log-discard", player = by, card = card),
                discarded: None,
                after: None,
            };
        };
        let on = table.name(play.on);
        let what = if play.on == play.by {
            tr!(lang, "log-play", player = by, card = card)
        } else {
            tr!(lang, "log-play-on", player = by, card = card, target = on)
        };
        let names: Vec<&str> = entry.discarded.iter().map(|&card| set.name(card)).collect();
        let discarded = (!names.is_empty()).then(|| tr!(lang, "log-discarded", cards = names.join(", ")));
        let abilities = abilities(lang, set, &entry.after);
        let after = tr!(lang, "log-after", player = on, total = entry.after.total(), abilities = abilities);
        Self { what, discarded, after: Some(after) }
    }

    pub fn details(&self) -> impl Iterator<Item = &String> {
        self.discarded.iter().chain(&self.after)
    }
}

/// The moves that stand, from number `first` (counted from 0), as plain text.
pub fn log(lang: Language, session: &Session, first: usize) -> String {
    let mut text = String::new();
    for index in first..session.moves() {
        let line = LogLine::new(lang, session.table(), session.entry(index));
        text += &format!("{}. {}\n", index + 1, line.what);
        for detail in line.details() {
            text += &format!("   {detail}\n");
        }
    }
    text
}

pub fn winners(lang: Language, game: &Game) -> String {
    let names = lang.list(game.leaders().map(|seat| game.table().name(seat)));
    let score = game.scores().iter().copied().max().unwrap_or_default();
    if game.leaders().count() == 1 {
        tr!(lang, "winner", player = names, score = score)
    } else {
        tr!(lang, "winners", players = names, score = score)
    }
}

/// What a balance report found, a sentence for each kind of finding, with the cards concerned.
pub fn findings(lang: Language, report: &Report) -> Vec<(String, Vec<CardId>)> {
    let found = report.findings();
    let all = [
        (tr!(lang, "finding-unplayable"), found.unplayable),
        (tr!(lang, "finding-useless"), found.useless),
        (tr!(lang, "finding-decisive"), found.decisive),
    ];
    let some: Vec<_> = all.into_iter().filter(|(_, cards)| !cards.is_empty()).collect();
    if some.is_empty() { vec![(tr!(lang, "finding-none"), Vec::new())] } else { some }
}
