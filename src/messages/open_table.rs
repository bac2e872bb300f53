//! The words for an open table: its places, its menus, its log and its refusals.

use super::{Language, Say, excerpt, signed, tr};
use crate::abilities::open_play::DeckUse;
use crate::open_table::{
    Audience, COUNTER_NAME_LENGTH, Cards, CopyId, Deed, Entry, FaceId, Group, MOST_CARDS, MOST_COUNTERS,
    MOST_SEATS, Move, Pile, Place, Refusal, Seat, Seen, Session, Spot, StartError, View,
};
use crate::support::history::MOST_MOVES;

/// What an open table's numbers stand for.
pub trait Names {
    fn session(&self) -> &Session;
    fn player(&self, seat: Seat) -> &str;
    fn card(&self, face: FaceId, lang: Language) -> String;
}

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub names: &'a dyn Names,
    pub lang: Language,
}

impl Words<'_> {
    fn player(self, seat: Seat) -> String {
        excerpt(self.names.player(seat))
    }

    /// The only deck goes without its name.
    pub fn deck(self, deck: usize) -> Option<String> {
        let decks = &self.names.session().start().decks;
        let has_others = decks.iter().filter(|deck| !deck.cards.is_empty()).count() > 1;
        decks.get(deck).map(|deck| excerpt(&deck.name)).filter(|name| has_others && !name.is_empty())
    }

    pub fn place(self, place: Place) -> String {
        let lang = self.lang;
        let of_deck =
            |pile: String, deck| self.deck(deck).map_or(pile.clone(), |deck| format!("{pile} ({deck})"));
        match place {
            Place::Draw(Pile::Deck(deck)) => of_deck(tr!(lang, "open-draw-pile"), deck),
            Place::Discards(Pile::Deck(deck)) => of_deck(tr!(lang, "open-discards"), deck),
            Place::Draw(Pile::Own(seat)) => tr!(lang, "open-own-draw-pile", player = self.player(seat)),
            Place::Discards(Pile::Own(seat)) => tr!(lang, "open-own-discards", player = self.player(seat)),
            Place::Hand(seat) => tr!(lang, "open-hand", player = self.player(seat)),
            Place::Row(seat) => tr!(lang, "open-row", player = self.player(seat)),
            Place::Middle => tr!(lang, "open-middle"),
        }
    }

    pub fn card(self, face: Option<FaceId>) -> String {
        face.map_or_else(|| tr!(self.lang, "open-a-card"), |face| excerpt(&self.names.card(face, self.lang)))
    }

    /// A card's name, and how it lies.
    pub fn seen(self, seen: &Seen) -> String {
        let lang = self.lang;
        let ways = [
            Some(super::capitalised(&self.card(seen.face))),
            seen.is_face_down.then(|| tr!(lang, "open-is-face-down")),
            seen.is_sideways.then(|| tr!(lang, "open-is-sideways")),
            seen.is_shown.then(|| tr!(lang, "open-is-shown")),
            (seen.counters != 0).then(|| tr!(lang, "open-has-counters", count = seen.counters)),
        ];
        Vec::from_iter(ways.into_iter().flatten()).join(", ")
    }

    fn counter(self, counter: usize) -> String {
        self.names.session().counter_name(counter).to_owned()
    }

    /// What a menu calls a move. `view` is what its reader may see.
    pub fn offer(self, view: View, by: Seat, group: Group, made: &Move) -> String {
        let lang = self.lang;
        let seen = |copy: CopyId| view.chosen(Cards::One(copy)).pop();
        let is_main = group == Group::Main;
        match *made {
            Move::Put(Cards::All(_), Spot::Discards) => tr!(lang, "offer-discard-all"),
            Move::Put(_, Spot::Discards) => tr!(lang, "offer-discard"),
            Move::Put(Cards::All(_), _) if is_main => tr!(lang, "offer-play-all"),
            Move::Put(_, Spot::End(Place::Hand(_))) if is_main => tr!(lang, "offer-take"),
            Move::Put(_, Spot::End(Place::Middle)) if is_main => tr!(lang, "offer-to-middle"),
            Move::Put(_, Spot::End(Place::Row(seat))) if is_main && seat == by => tr!(lang, "offer-play"),
            Move::Put(_, Spot::Before(_)) => tr!(lang, "offer-left"),
            Move::Put(_, Spot::Onto(copy)) => seen(copy).map(|seen| self.seen(&seen)).unwrap_or_default(),
            Move::Put(_, spot) => super::capitalised(&self.spot(view, spot)),
            Move::PutFaceDown(Cards::All(_), _) => tr!(lang, "offer-take-trick"),
            Move::PutFaceDown(..) => tr!(lang, "offer-play-face-down"),
            Move::Draw(_, 1) => tr!(lang, "offer-draw"),
            Move::Draw(_, count) | Move::Deal(_, count) | Move::Look(_, count) => {
                tr!(lang, "card-count", cards = count)
            }
            Move::Shuffle(_) => tr!(lang, "offer-shuffle"),
            Move::ShuffleBack(_) => tr!(lang, "offer-shuffle-back"),
            Move::ShuffleUnder(_) => tr!(lang, "offer-shuffle-under"),
            Move::Gather(_) => tr!(lang, "offer-gather"),
            Move::Search(_) => tr!(lang, "offer-search"),
            Move::StopLooking => tr!(lang, "offer-stop-looking"),
            Move::Turn(copy) if seen(copy).is_some_and(|seen| seen.is_sideways) => tr!(lang, "offer-upright"),
            Move::Turn(_) => tr!(lang, "offer-sideways"),
            Move::Straighten(_) => tr!(lang, "offer-straighten"),
            Move::Flip(cards) if view.chosen(cards).pop().is_some_and(|top| top.is_face_down) => {
                tr!(lang, "offer-face-up")
            }
            Move::Flip(_) => tr!(lang, "offer-face-down"),
            Move::Mark(_, change) => tr!(lang, "offer-mark", change = signed(change)),
            Move::TakeRandom(_) => tr!(lang, "offer-take-random"),
            Move::Show(_, Audience::Nobody) => tr!(lang, "offer-show-nobody"),
            Move::Show(_, Audience::All) => tr!(lang, "offer-show-all"),
            Move::Show(_, Audience::One(seat)) => self.player(seat),
            Move::Count(_, _, change) => signed(change),
            Move::AddCounter(..) => tr!(lang, "open-add-counter"),
            Move::Roll(count, sides) => tr!(lang, "offer-dice", count = count, sides = sides),
            Move::GiveTurn(seat) => tr!(lang, "offer-give-turn", player = self.player(seat)),
        }
    }

    pub fn spot(self, view: View, spot: Spot) -> String {
        let lang = self.lang;
        let card = |copy| self.card(view.chosen(Cards::One(copy)).pop().and_then(|seen| seen.face));
        match spot {
            Spot::End(place @ Place::Draw(_)) => tr!(lang, "open-top-of", place = self.place(place)),
            Spot::Bottom(pile) => tr!(lang, "open-bottom-of", place = self.place(Place::Draw(pile))),
            Spot::End(place) | Spot::NewStack(place) => self.place(place),
            Spot::Before(copy) => tr!(lang, "open-before", card = card(copy)),
            Spot::Onto(copy) => tr!(lang, "open-onto", card = card(copy)),
            Spot::Discards => tr!(lang, "open-discards"),
        }
    }

    /// A line of the log. It is the same for every reader, so it is made of the deed and never of the table.
    pub fn entry(self, Entry { by, made, deed, .. }: &Entry) -> String {
        let (lang, player) = (self.lang, self.player(*by));
        let pile = |pile| self.place(Place::Draw(pile));
        match (made, deed) {
            (&Move::Show(_, audience), &Deed::Cards { face, .. }) => match audience {
                Audience::Nobody => tr!(lang, "did-hide", player = player),
                Audience::One(seat) => tr!(lang, "did-show", player = player, other = self.player(seat)),
                Audience::All => tr!(lang, "did-show-all", player = player, card = self.card(face)),
            },
            (Move::Put(_, spot) | Move::PutFaceDown(_, spot), &Deed::Cards { count, face, from, to }) => {
                let cards = if count == 1 { self.card(face) } else { tr!(lang, "card-count", cards = count) };
                let words = self.put(*by, cards, [from, to], *spot);
                if matches!(made, Move::Put(..)) {
                    words
                } else {
                    format!("{words}, {}", tr!(lang, "open-is-face-down"))
                }
            }
            (_, &Deed::Card { face, is_sideways, is_face_down, counters }) => {
                let card = self.card(face);
                match made {
                    Move::Turn(_) if is_sideways => tr!(lang, "did-sideways", player = player, card = card),
                    Move::Turn(_) => tr!(lang, "did-upright", player = player, card = card),
                    Move::Flip(_) if is_face_down => tr!(lang, "did-face-down", player = player, card = card),
                    Move::Flip(_) => tr!(lang, "did-face-up", player = player, card = card),
                    _ => tr!(lang, "did-mark", player = player, card = card, count = counters),
                }
            }
            (&Move::Count(seat, counter, change), &Deed::Counted { now }) => {
                let (owner, counter) = (self.player(seat), self.counter(counter));
                let words = tr!(
                    lang,
                    "did-count",
                    player = owner,
                    counter = counter,
                    before = now - change,
                    now = now
                );
                if seat == *by { words } else { format!("{words} ({player})") }
            }
            (_, Deed::Rolled(dice)) => tr!(lang, "did-roll", player = player, dice = roll(dice)),
            (&Move::Draw(from, count), _) => {
                tr!(lang, "did-draw", player = player, count = count, pile = pile(from))
            }
            (&Move::Deal(from, count), _) => {
                tr!(lang, "did-deal", player = player, count = count, pile = pile(from))
            }
            (&Move::Shuffle(which), _) => tr!(lang, "did-shuffle", player = player, pile = pile(which)),
            (&Move::ShuffleBack(which), _) => {
                tr!(lang, "did-shuffle-back", player = player, pile = pile(which))
            }
            (&Move::ShuffleUnder(which), _) => {
                tr!(lang, "did-shuffle-under", player = player, pile = pile(which))
            }
            (&Move::Gather(which), _) => tr!(lang, "did-gather", player = player, pile = pile(which)),
            (&Move::Look(which, count), _) => {
                tr!(lang, "did-look", player = player, count = count, pile = pile(which))
            }
            (&Move::Search(which), _) => tr!(lang, "did-search", player = player, pile = pile(which)),
            (&Move::Straighten(place), _) => {
                tr!(lang, "did-straighten", player = player, place = self.place(place))
            }
            (&Move::TakeRandom(seat), _) => {
                tr!(lang, "did-take-random", player = player, other = self.player(seat))
            }
            (Move::AddCounter(name, _), _) => {
                tr!(lang, "did-add-counter", player = player, counter = name.trim())
            }
            (&Move::GiveTurn(seat), _) => tr!(lang, "did-give-turn", player = self.player(seat)),
            _ => tr!(lang, "did-stop-looking", player = player),
        }
    }

    fn put(self, by: Seat, cards: String, [from, to]: [Place; 2], spot: Spot) -> String {
        let (lang, player, is_own) =
            (self.lang, self.player(by), [Place::Hand(by), Place::Row(by)].contains(&from));
        match spot {
            Spot::Discards if is_own => tr!(lang, "did-discard", player = player, cards = cards),
            _ if is_own && to == Place::Discards(Pile::Own(by)) => {
                tr!(lang, "did-discard", player = player, cards = cards)
            }
            _ if from == Place::Hand(by) && to == Place::Row(by) => {
                tr!(lang, "did-play", player = player, cards = cards)
            }
            _ if from == Place::Hand(by) && to == Place::Middle => {
                tr!(lang, "did-play-middle", player = player, cards = cards)
            }
            _ if from == to && to.pile().is_none() => {
                tr!(lang, "did-arrange", player = player, cards = cards, place = self.place(to))
            }
            _ => {
                let to = match (spot, to) {
                    (Spot::Bottom(_), _) => tr!(lang, "open-bottom-of", place = self.place(to)),
                    (_, Place::Draw(_)) => tr!(lang, "open-top-of", place = self.place(to)),
                    _ => self.place(to),
                };
                tr!(lang, "did-move", player = player, cards = cards, from = self.place(from), to = to)
            }
        }
    }

    pub fn refusal(self, why: Refusal) -> String {
        let lang = self.lang;
        match why {
            Refusal::Empty(place) => tr!(lang, "open-refused-empty", place = self.place(place)),
            Refusal::TooFew { place, has, needed } => {
                tr!(lang, "open-refused-too-few", place = self.place(place), has = has, needed = needed)
            }
            Refusal::InAnothersHand(seat) => tr!(lang, "open-refused-hand", player = self.player(seat)),
            other => other.say(lang),
        }
    }

    pub fn log(self, first: usize) -> String {
        let history = &self.names.session().history;
        (first..history.moves())
            .map(|index| format!("{}. {}\n", index + 1, self.entry(history.entry(index))))
            .collect()
    }
}

/// `4`, or `4 + 2 = 6`.
pub fn roll(dice: &[u8]) -> String {
    let each = Vec::from_iter(dice.iter().map(u8::to_string)).join(" + ");
    if dice.len() > 1 {
        format!("{each} = {}", dice.iter().map(|&die| u32::from(die)).sum::<u32>())
    } else {
        each
    }
}

impl Say for Refusal {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Foreign => tr!(lang, "open-refused-foreign"),
            Self::Empty(_) | Self::TooFew { .. } => tr!(lang, "open-refused-cards-missing"),
            Self::InAnothersHand(_) | Self::NotInOwnHand => tr!(lang, "refusal-not-in-hand"),
            Self::Buried => tr!(lang, "open-refused-buried"),
            Self::NotInARow => tr!(lang, "open-refused-not-in-a-row"),
            Self::OwnHand => tr!(lang, "open-refused-own-hand"),
            Self::NoChange => tr!(lang, "open-refused-no-change"),
            Self::OutOfRange => tr!(lang, "open-refused-range"),
            Self::TooManyCounters => tr!(lang, "open-refused-counters", most = MOST_COUNTERS),
            Self::CounterName => tr!(lang, "open-refused-counter-name", most = COUNTER_NAME_LENGTH),
            Self::HistoryFull => tr!(lang, "refusal-history-full", most = MOST_MOVES),
        }
    }
}

impl Say for StartError {
    fn say(&self, lang: Language) -> String {
        match *self {
            Self::Seats(count) => tr!(lang, "open-start-seats", count = count, most = MOST_SEATS),
            Self::NoCards => tr!(lang, "open-start-no-cards"),
            Self::TooManyCards(count) => tr!(lang, "open-start-too-many", count = count, most = MOST_CARDS),
            Self::TooFewToDeal { has, needed } => tr!(lang, "open-start-too-few", has = has, needed = needed),
            Self::Refused(why) => why.say(lang),
        }
    }
}

impl Say for Group {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Main => String::new(),
            Self::MoveTo => tr!(lang, "group-move-to"),
            Self::StackOn => tr!(lang, "group-stack-on"),
            Self::WholeStack => tr!(lang, "group-whole-stack"),
            Self::Show => tr!(lang, "group-show"),
            Self::Draw => tr!(lang, "group-draw"),
            Self::Deal => tr!(lang, "group-deal"),
            Self::Look => tr!(lang, "group-look"),
            Self::Roll => tr!(lang, "group-roll"),
        }
    }
}

impl Say for DeckUse {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::DrawPile => tr!(lang, "deck-use-pile"),
            Self::EachPlayer => tr!(lang, "deck-use-each"),
            Self::Stacks => tr!(lang, "deck-use-stacks"),
            Self::LeftOut => tr!(lang, "deck-use-out"),
        }
    }
}
