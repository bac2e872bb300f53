//! An open table, as one seat sees it and can move at it.

use super::{About, Button, Card, Choice, LOG_LENGTH, PhoneMove, Sight, View, Zone};
use crate::document::OpenWork;
use crate::messages::open_table::{Names, Words, roll};
use crate::messages::{Language, Say, capitalised, sentence, tr};
use crate::open_table::{self, Group, Move, Pile, Place, Seat, Seen, Subject};
use crate::phones::images::{Shown, Side};

const MOST_DISCARDS: usize = 100;
const COUNTER_STEPS: [i32; 8] = [-10, -5, -3, -2, 2, 3, 5, 10];

struct Builder<'a> {
    sight: &'a mut Sight,
    work: &'a OpenWork,
    view: open_table::View<'a>,
    words: Words<'a>,
    seat: Seat,
    lang: Language,
}

impl Builder<'_> {
    /// The top one of a stack stands for it.
    fn card(&mut self, stack: &[Seen]) -> Card {
        let (seen, pack, lang) = (&stack[stack.len() - 1], &self.work.pack, self.lang);
        let side = match seen.face {
            Some(face) if seen.is_face_down && pack.has_own_back(face, lang) => Side::OwnBack(face),
            Some(face) => Side::Front(face),
            None => Side::Back(self.work.deck_name(seen.deck).to_owned()),
        };
        let said = seen
            .face
            .map(|face| pack.in_words(face, seen.is_face_down, lang))
            .filter(|said| *said != self.words.seen(seen));
        let badges = [
            (stack.len() > 1).then(|| format!("×{}", stack.len())),
            (seen.counters != 0).then(|| format!("● {}", seen.counters)),
            (seen.is_face_down && seen.face.is_some()).then(|| tr!(lang, "open-is-face-down")),
            seen.is_shown.then(|| tr!(lang, "open-is-shown")),
        ];
        Card {
            label: Vec::from_iter([self.words.seen(seen)].into_iter().chain(said)).join(". "),
            image: self.sight.image(Shown(pack.clone(), side), lang),
            about: Some(self.sight.about(About::Open(Subject::Card(seen.copy)))),
            badge: Vec::from_iter(badges.into_iter().flatten()).join(" "),
            sideways: seen.is_sideways,
            dim: seen.is_face_down && seen.face.is_some(),
        }
    }

    fn stacks(&mut self, place: Place) -> Vec<Card> {
        self.view.cards(place).chunk_by(|_, next| next.is_stacked).map(|stack| self.card(stack)).collect()
    }

    /// From the top down.
    fn faces(&mut self, place: Place, most: usize) -> Vec<Card> {
        let seen = self.view.cards(place).into_iter().rev().filter(|seen| seen.face.is_some());
        seen.take(most).map(|seen| self.card(&[seen])).collect()
    }

    fn menu(&mut self, label: String, about: About) -> Button {
        Button { name: label.clone(), label, about: self.sight.about(about), direct: false }
    }

    fn direct(&mut self, label: String, made: Move) -> Button {
        Button { direct: true, ..self.menu(label, About::Moves(vec![made])) }
    }

    fn counted(&self, place: Place) -> String {
        format!("{} · {}", capitalised(&self.words.place(place)), self.view.table().count(place))
    }

    fn place(&mut self, place: Place) -> Button {
        self.menu(self.counted(place), About::Open(Subject::Place(place)))
    }

    fn counter(&mut self, seat: Seat, place: usize) -> Vec<Button> {
        let (lang, counter, player) =
            (self.lang, &self.view.table().counters()[place], self.work.player(seat));
        let (name, value) = (counter.name.as_str(), counter.values[seat.index()]);
        let count = |change| Move::Count(seat, place, change);
        vec![
            Button {
                name: tr!(lang, "open-counter-less", player = player, counter = name),
                ..self.direct("−".into(), count(-1))
            },
            self.menu(format!("{name} {}", lang.whole(value)), About::Moves(COUNTER_STEPS.map(count).into())),
            Button {
                name: tr!(lang, "open-counter-more", player = player, counter = name),
                ..self.direct("+".into(), count(1))
            },
        ]
    }

    fn player(&mut self, seat: Seat) -> Zone {
        let (table, mut cards) = (self.view.table(), self.stacks(Place::Row(seat)));
        let mut buttons: Vec<_> =
            (0..table.counters().len()).map(|counter| self.counter(seat, counter)).collect();
        buttons.push(vec![self.place(Place::Hand(seat)), self.place(Place::Row(seat))]);
        if seat != self.seat {
            cards.extend(self.faces(Place::Hand(seat), usize::MAX));
        }
        Zone {
            title: self.work.player(seat).to_owned(),
            buttons,
            cards,
            marked: table.turn() == seat,
            ..Zone::default()
        }
    }

    fn middle(&mut self) -> Zone {
        let (dice, mut buttons) = (self.view.table().dice(), vec![self.place(Place::Middle)]);
        if !dice.shown.is_empty() {
            buttons.push(self.direct(
                tr!(self.lang, "open-roll", dice = roll(&dice.shown)),
                Move::Roll(dice.shown.len(), dice.sides),
            ));
        }
        let title = capitalised(&self.words.place(Place::Middle));
        Zone { title, buttons: vec![buttons], cards: self.stacks(Place::Middle), ..Zone::default() }
    }

    fn piles(&mut self, pile: Pile) -> Zone {
        let (table, discards) = (self.view.table(), Place::Discards(pile));
        let buttons = [Place::Draw(pile), discards]
            .into_iter()
            .filter(|&place| table.has(place))
            .map(|place| self.place(place));
        let buttons = vec![buttons.collect()];
        Zone {
            title: self.counted(discards),
            buttons,
            cards: self.faces(discards, MOST_DISCARDS),
            folded: true,
            ..Zone::default()
        }
    }

    fn look(&mut self, pile: Pile) -> Zone {
        let buttons = vec![
            self.direct(tr!(self.lang, "offer-stop-looking"), Move::StopLooking),
            self.direct(tr!(self.lang, "open-shuffle-close"), Move::Shuffle(pile)),
        ];
        let (title, cards) = (self.counted(Place::Draw(pile)), self.faces(Place::Draw(pile), usize::MAX));
        Zone { title, buttons: vec![buttons], cards, marked: true, ..Zone::default() }
    }

    /// What is wanted on most turns.
    fn buttons(&mut self) -> Vec<Button> {
        let (table, lang) = (self.view.table(), self.lang);
        let own = Some(Place::Draw(Pile::Own(self.seat))).filter(|&own| table.has(own));
        let pile = own.or(table.places().find(|place| matches!(place, Place::Draw(_))));
        let draw = pile.and_then(|place| match table.count(place) {
            0 => Some(self.place(place)),
            _ => Some(self.direct(tr!(lang, "offer-draw"), Move::Draw(place.pile()?, 1))),
        });
        let turn = match table.turn() == self.seat {
            true => self.direct(
                tr!(lang, "open-pass", player = self.work.player(table.next_turn())),
                Move::GiveTurn(table.next_turn()),
            ),
            false => self.direct(tr!(lang, "phone-take-turn"), Move::GiveTurn(self.seat)),
        };
        draw.into_iter().chain([turn]).collect()
    }
}

pub(super) fn view(sight: &mut Sight, work: &OpenWork, seat: usize, lang: Language) -> View {
    let (seat, table, history) = (Seat(seat as u8), work.session.table(), &work.session.history);
    let (view, words, is_turn) = (table.view(Some(seat)), work.words(lang), table.turn() == seat);
    let mut builder = Builder { sight, work, view, words, seat, lang };
    let (hand, buttons, mut zones) =
        (builder.stacks(Place::Hand(seat)), builder.buttons(), vec![builder.middle()]);
    let from_own = table.seats().cycle().skip(seat.index()).take(table.seats().len());
    zones.extend(from_own.map(|player| builder.player(player)));
    let piles = table.places().filter(|place| matches!(place, Place::Discards(_))).filter_map(Place::pile);
    zones.extend(piles.map(|pile| builder.piles(pile)));
    View {
        player: work.player(seat).to_owned(),
        status: if is_turn {
            tr!(lang, "role-your-turn")
        } else {
            tr!(lang, "did-give-turn", player = work.player(table.turn()))
        },
        is_turn,
        hand,
        buttons,
        look: view.looked_at().map(|pile| builder.look(pile)),
        zones,
        log: (history.moves().saturating_sub(LOG_LENGTH)..history.moves())
            .map(|index| words.entry(history.entry(index)))
            .collect(),
    }
}

pub(super) fn choices(work: &OpenWork, seat: usize, about: &About, lang: Language) -> Vec<Choice> {
    let (by, table, words) = (Seat(seat as u8), work.session.table(), work.words(lang));
    let offers = match about {
        About::Open(subject) => table.offers(by, *subject),
        About::Moves(moves) => moves.iter().map(|made| (Group::Main, made.clone())).collect(),
        About::Card(_) => Vec::new(),
    };
    let choice = |(group, made): &(Group, Move)| {
        let (label, why_not) =
            (words.offer(table.view(Some(by)), by, *group, made), table.check(by, made).err());
        let detail = why_not.map(|why| sentence(&words.refusal(why))).unwrap_or_default();
        Choice {
            label,
            detail,
            more: Vec::new(),
            made: why_not.is_none().then(|| PhoneMove::Open(by, made.clone())),
        }
    };
    let of_group = |offers: &[(Group, Move)]| match (offers[0].0, offers.iter().map(choice).collect()) {
        (Group::Main, choices) => choices,
        (group, more) => vec![Choice { label: group.say(lang), more, ..Choice::default() }],
    };
    offers.chunk_by(|one, next| one.0 == next.0).flat_map(of_group).collect()
}
