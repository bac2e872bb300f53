//! Words for the card table.

use super::card::{condition, criterion};
use super::{Language, Say, error_in_english, excerpt, signed, tr};
use crate::abilities::bot::Bot;
use crate::abilities::event::{Event, Outcome, Touched};
use crate::abilities::game::{DealError, Game, Move, MoveError, Settings};
use crate::abilities::history::Entry;
use crate::abilities::plan::TooLarge;
use crate::abilities::reason::Reason;
use crate::abilities::session::{Session, StartError};
use crate::abilities::{
    Advice, CardCopy, CardId, CardSet, Condition, Criterion, DRAWS, Fault, MOST_CARDS, MOST_CATEGORIES,
    MOST_COPIES, MOST_PLACES, MOST_TAGS_ASKED_FOR, NAME_LENGTH, Play, Refusal, SIZES, Seat, SeatingError,
    SetError, TEXT_LENGTH, Table, Target,
};
use crate::support::history::MOST_MOVES;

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
            Self::TooManyDecks => {
                tr!(lang, "fault-too-many-decks", most = crate::abilities::deck::MOST_DECKS)
            }
            Self::Unread => tr!(lang, "fault-unread"),
            Self::DoesNothing => tr!(lang, "fault-does-nothing"),
            Self::NoCategoryName => tr!(lang, "fault-no-category-name"),
            Self::CategoryTwice(name) => tr!(lang, "fault-category-twice", name = excerpt(name)),
            Self::Value(value) => tr!(lang, "fault-value", value = value.to_string()),
            Self::UnknownRequirement { name, near } => {
                lang.suggesting(tr!(lang, "fault-unknown-requirement", name = excerpt(name)), near.as_deref())
            }
            Self::Places(name) => tr!(lang, "fault-places", name = excerpt(name), most = *SIZES.end()),
            Self::TwoSizes(name) => tr!(lang, "fault-two-sizes", name = excerpt(name)),
            Self::TooManyPlaces => tr!(lang, "fault-too-many-places", most = MOST_PLACES),
            Self::NoTagName => tr!(lang, "fault-no-tag-name"),
            Self::TooManyTags(name) => {
                tr!(lang, "fault-too-many-tags", name = excerpt(name), most = MOST_TAGS_ASKED_FOR)
            }
            Self::TooManyEntries(most) => tr!(lang, "fault-too-many-entries", most = *most),
            Self::EmptyCondition => tr!(lang, "fault-empty-condition"),
            Self::NeverActive => tr!(lang, "fault-never-active"),
            Self::TakesWithCategory => tr!(lang, "fault-takes-with-category"),
            Self::ActionTwice => tr!(lang, "fault-action-twice"),
            Self::ActionNumber => tr!(lang, "fault-action-number", most = *DRAWS.end()),
            Self::NotAKind(name) => tr!(lang, "fault-not-a-kind", name = excerpt(name)),
            Self::Target => tr!(lang, "fault-target"),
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
            Self::Pick => tr!(lang, "refusal-pick"),
            Self::NotKept => tr!(lang, "refusal-not-kept"),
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

impl Say for TooLarge {
    fn say(&self, lang: Language) -> String {
        tr!(lang, "plan-too-large", most = crate::abilities::plan::MOST_SEQUENCES)
    }
}

pub fn refusal(lang: Language, table: &Table, made: Move, why: MoveError) -> String {
    if why == MoveError::Card(Refusal::Foreign) {
        return why.say(lang);
    }
    let (set, by) = (table.set(), table.name(made.by()));
    let card = set.card(made.card());
    match (why, made) {
        (MoveError::Card(Refusal::Unmet), _) => unmet(lang, table, made.card(), made.by()),
        (MoveError::Card(Refusal::Target), _) if card.target == Target::Oneself => {
            tr!(lang, "refused-only-self", card = &card.name, player = by)
        }
        (MoveError::Card(Refusal::Target), _) => tr!(lang, "refused-only-opponent", card = &card.name),
        (MoveError::Card(Refusal::NothingToRemove), Move::Play(play)) => idle(lang, table, play),
        (MoveError::Card(Refusal::Pick), Move::Play(Play { on, pick: Some(pick), .. })) => {
            let (pick, choices) = (set.name(pick), card_list(lang, set, table.picks(made.card(), on)));
            if choices.is_empty() {
                tr!(lang, "refused-no-pick", card = &card.name, pick = pick, player = table.name(on))
            } else {
                tr!(
                    lang,
                    "refused-pick",
                    card = &card.name,
                    pick = pick,
                    player = table.name(on),
                    choices = choices
                )
            }
        }
        (MoveError::Card(Refusal::NotKept), Move::Play(play)) => {
            let needs = lang.list(card.keeps.iter().map(|rule| condition(lang, set, rule)));
            tr!(lang, "refused-not-kept", card = &card.name, player = table.name(play.on), needs = needs)
        }
        (MoveError::NotYourTurn, _) => tr!(lang, "refused-turn", player = by),
        (MoveError::NotInHand, _) => tr!(lang, "refused-hand", card = &card.name, player = by),
        _ => super::sentence(&why.say(lang)),
    }
}

fn unmet(lang: Language, table: &Table, card: CardId, by: Seat) -> String {
    let (set, player) = (table.set(), table.name(by));
    let only_forbids = |rule: &&Condition<Criterion>| rule.terms.iter().all(|term| term.not);
    let (forbidden, missing): (Vec<_>, Vec<_>) = table.unmet(card, by).partition(only_forbids);
    if missing.is_empty() {
        let held =
            forbidden.iter().flat_map(|rule| rule.criteria()).map(|&asked| criterion(lang, set, asked));
        return tr!(
            lang,
            "refused-forbidden",
            card = set.name(card),
            player = player,
            held = lang.list(held)
        );
    }
    let missing = missing.into_iter().map(|rule| match rule.as_plain() {
        Some(&Criterion::AtLeast(category, _)) if let Some(has) = table.mat(by).value_in(category, set) => {
            tr!(lang, "need-has-less", need = condition(lang, set, rule), has = has)
        }
        _ => condition(lang, set, rule),
    });
    tr!(lang, "refused-unmet", card = set.name(card), player = player, missing = lang.list(missing))
}

/// Why a card with no category would change nothing.
fn idle(lang: Language, table: &Table, play: Play) -> String {
    let (set, card) = (table.set(), table.set().card(play.card));
    let mut kinds: Vec<String> = card.removes.iter().map(|&id| set.category(id).name.clone()).collect();
    kinds.extend(card.taking.and_then(|taking| taking.kind).map(|kind| criterion(lang, set, kind)));
    let (name, player, kinds) = (&card.name, table.name(play.on), kinds.join(", "));
    match card.taking {
        Some(taking) if taking.kind.is_none() => tr!(lang, "refused-empty-mat", card = name, player = player),
        Some(_) => tr!(lang, "refused-nothing-to-take", card = name, player = player, kinds = kinds),
        None if kinds.is_empty() => tr!(lang, "refused-only-in-a-game", card = name),
        None if card.target.is_several() => tr!(lang, "refused-nobody", card = name, categories = kinds),
        None => tr!(lang, "refused-nothing", card = name, player = player, categories = kinds),
    }
}

pub fn card_list(lang: Language, set: &CardSet, cards: impl IntoIterator<Item = CardId>) -> String {
    lang.list(cards.into_iter().map(|card| set.name(card)))
}

/// "labbeli: Csizma 2, sisak: Kupak 1; bonuses: Kupak +1", which adds up to the player's total.
pub fn mat(lang: Language, table: &Table, seat: Seat) -> String {
    let bonus = |(card, bonus)| format!("{} {}", table.set().name(card), signed(bonus));
    abilities(
        lang,
        table.set(),
        &Vec::from_iter(table.mat(seat).copies()),
        table.bonuses(seat).map(bonus).collect(),
    )
}

/// The same for a mat as a move left it, with its bonuses as one figure.
fn mat_after(lang: Language, set: &CardSet, mat: &Touched) -> String {
    let bonus = mat.after - mat.copies.iter().map(|copy| set.card(copy.card).worth).sum::<i32>();
    abilities(lang, set, &mat.copies, Vec::from_iter((bonus != 0).then(|| signed(bonus))))
}

fn abilities(lang: Language, set: &CardSet, copies: &[CardCopy], bonuses: Vec<String>) -> String {
    let ability = |category| {
        let valued = |&CardCopy { card, .. }| {
            Some(format!("{} {}", set.name(card), lang.whole(set.card(card).value_in(category)?)))
        };
        let there: Vec<String> = copies.iter().filter_map(valued).collect();
        (!there.is_empty()).then(|| format!("{}: {}", set.category(category).name, there.join(" + ")))
    };
    let all: Vec<String> = set.category_ids().filter_map(ability).collect();
    if all.is_empty() {
        tr!(lang, "abilities-none")
    } else if bonuses.is_empty() {
        all.join(", ")
    } else {
        tr!(lang, "abilities-with-bonuses", abilities = all.join(", "), bonuses = bonuses.join(", "))
    }
}

/// "Rust on Béla", or just the card if it is for oneself or for several players; then any pick.
pub fn play(lang: Language, table: &Table, play: Play) -> String {
    let (set, card) = (table.set(), table.set().name(play.card));
    let aimed = if play.on == play.by || set.card(play.card).target.is_several() {
        card.to_owned()
    } else {
        tr!(lang, "play-on", card = card, player = table.name(play.on))
    };
    match play.pick {
        Some(pick) => format!("{aimed} ({})", set.name(pick)),
        None => aimed,
    }
}

/// "Béla: 5 → 3, discards Cap".
pub fn mat_change(lang: Language, table: &Table, outcome: &Outcome, mat: &Touched) -> String {
    let (player, before, after) = (table.name(mat.seat), mat.before, mat.after);
    match card_list(lang, table.set(), outcome.discards_of(mat.seat)) {
        cards if cards.is_empty() => tr!(lang, "change", player = player, before = before, after = after),
        cards => {
            tr!(lang, "change-discarding", player = player, before = before, after = after, cards = cards)
        }
    }
}

/// The arithmetic behind a gain: what changes, and what that does to the lead.
pub fn arithmetic(lang: Language, table: &Table, advice: &Advice) -> [String; 2] {
    let (set, outcome) = (table.set(), table.preview(advice.play).unwrap_or_default());
    let mats = outcome.mats.iter().map(|mat| mat_change(lang, table, &outcome, mat));
    let actions = set
        .card(advice.play.card)
        .actions
        .iter()
        .filter(|action| table.is_in_a_game && action.taking().is_none());
    let changes: Vec<String> =
        mats.chain(actions.map(|action| super::card::action(lang, set, action))).collect();
    let lead = table.lead(advice.play.by);
    [changes.join("; "), tr!(lang, "change-lead", before = lead, after = lead + advice.gain)]
}

/// One move of the log.
pub struct LogLine {
    pub what: String,
    /// What happened, and then each mat that it reached.
    pub details: Vec<String>,
    /// If it ended a round.
    pub scores: Option<String>,
}

impl LogLine {
    pub fn new(lang: Language, table: &Table, entry: &Entry) -> Self {
        let (set, by, card) = (table.set(), table.name(entry.made.by()), table.set().card(entry.made.card()));
        let what = match entry.made {
            Move::Discard { .. } => tr!(lang, "log-discard", player = by, card = &card.name),
            Move::Play(play) if play.on == play.by || card.target.is_several() => {
                tr!(lang, "log-play", player = by, card = &card.name)
            }
            Move::Play(play) => {
                tr!(lang, "log-play-on", player = by, card = &card.name, target = table.name(play.on))
            }
        };
        let mut details = happenings(lang, table, &entry.outcome, by);
        if card.is_text_only() && !card.text.is_empty() && matches!(entry.made, Move::Play(_)) {
            details.push(tr!(
                lang,
                "log-text",
                text = super::card_text::text(table.set(), entry.made.card()).replace('\n', " ")
            ));
        }
        details.extend(entry.outcome.mats.iter().map(|mat| {
            let abilities = mat_after(lang, set, mat);
            tr!(lang, "log-after", player = table.name(mat.seat), total = mat.after, abilities = abilities)
        }));
        let score = |(name, &(total, score)): (&String, &(i32, i64))| {
            format!("{name} {} ({})", lang.whole(score), signed(total))
        };
        let scores = Vec::from_iter(table.names().iter().zip(&entry.scores).map(score)).join(", ");
        let scores = entry
            .round
            .filter(|_| !scores.is_empty())
            .map(|round| tr!(lang, "log-round-score", round = round, scores = scores));
        Self { what, details, scores }
    }
}

/// The events of one move, in their order. It never tells which cards were drawn.
fn happenings(lang: Language, table: &Table, outcome: &Outcome, by: &str) -> Vec<String> {
    let set = table.set();
    let runs =
        outcome.events.chunk_by(|one, next| std::mem::discriminant(one) == std::mem::discriminant(next));
    let words = |run: &[Event]| match run[0] {
        Event::Stolen { copy, .. } => tr!(lang, "log-stolen", card = set.name(copy.card)),
        Event::Discarded { .. } => {
            let names: Vec<&str> = outcome.discards().map(|card| set.name(card)).collect();
            tr!(lang, "log-discarded", cards = names.join(", "))
        }
        Event::Scored { points, .. } => {
            let seats = run
                .iter()
                .filter_map(|event| if let Event::Scored { seat, .. } = event { Some(*seat) } else { None });
            let players = lang.list(seats.map(|seat| table.name(seat)));
            tr!(lang, "log-scored", players = players, value = signed(points), count = points.abs())
        }
        Event::Drew(_) => tr!(lang, "log-drew", player = by, cards = run.len()),
        Event::MovesAgain => tr!(lang, "log-again", player = by),
    };
    runs.map(words).collect()
}

/// The moves that stand, from number `first` (counted from 0), as plain text.
pub fn log(lang: Language, session: &Session, first: usize) -> String {
    let mut text = String::new();
    for index in first..session.moves() {
        let line = LogLine::new(lang, session.table(), session.entry(index));
        text += &format!("{}. {}\n", index + 1, line.what);
        for detail in line.details.iter().chain(&line.scores) {
            text += &format!("   {detail}\n");
        }
    }
    text
}

pub fn winners(lang: Language, game: &Game) -> String {
    let (winners, score) = (game.standings().leaders(), game.standings().best_score());
    let names = lang.list(winners.map(|seat| game.table().name(seat)));
    if winners.size() == 1 {
        tr!(lang, "winner", player = names, score = score)
    } else {
        tr!(lang, "winners", players = names, score = score)
    }
}

pub fn reason(lang: Language, set: &CardSet, reason: Reason) -> String {
    match reason {
        Reason::Prepares(card, more) => {
            tr!(lang, "reason-prepares", card = set.name(card), more = signed(more))
        }
        Reason::Gains(gain, rounds) => {
            tr!(
                lang,
                "reason-gains",
                gain = signed(gain),
                rounds = rounds,
                sum = signed(gain.saturating_mul(rounds as i32))
            )
        }
        Reason::MovesAgain => tr!(lang, "reason-again"),
        Reason::ActsOnce => tr!(lang, "reason-once"),
        Reason::Promises => tr!(lang, "reason-promises"),
        Reason::Waits => tr!(lang, "reason-waits"),
    }
}
