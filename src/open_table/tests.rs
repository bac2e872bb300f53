//! Random play against a plain model of who may see what.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::support::random::Random;

const ANNA: Seat = Seat(0);
const BELA: Seat = Seat(1);
const DECK: Pile = Pile::Deck(0);

fn deck(faces: std::ops::Range<usize>, copies: u32, deal: usize) -> DeckStart {
    let cards = faces.clone().map(|face| (FaceId(face), copies)).collect();
    DeckStart { name: format!("{faces:?}"), cards, own_cards: Vec::new(), is_in_stacks: false, deal }
}

fn start(seats: usize, decks: Vec<DeckStart>, seed: u64) -> Start {
    Start { seats, decks, own_deal: 1, counters: vec![("Life".into(), 20)], dice: 1, sides: 6, seed }
}

/// Its faces are the first twelve.
pub fn random_session(random: &mut Random) -> Session {
    let own_cards = if random.below(2) == 0 { vec![(FaceId(0), 2), (FaceId(1), 1)] } else { Vec::new() };
    let supply = DeckStart { is_in_stacks: true, own_cards, ..deck(9..12, 3, 0) };
    let decks = vec![deck(0..6, 3, 2), deck(6..9, 1, 0), supply];
    Session::new(start(1 + random.below(MOST_SEATS), decks, random.bits())).unwrap()
}

/// Any move at all, with seats, cards and piles that may not be there.
pub fn random_move(table: &Table, random: &mut Random) -> (Seat, Move) {
    let seat = |random: &mut Random| Seat(random.below(table.seats().len() * 8 + 1) as u8 / 8);
    let (by, other) = (seat(random), seat(random));
    let places: Vec<Place> = table.places().chain([Place::Row(Seat(9))]).collect();
    let [place, to] = [(); 2].map(|()| places[random.below(places.len())]);
    let all: usize = places.iter().map(|&place| table.count(place)).sum();
    let [any, target] = [(); 2].map(|()| CopyId(random.below(all + 1) as u32));
    let copy =
        table.view(None).top([Place::Hand(by), place][random.below(2)]).filter(|_| random.below(3) > 0);
    let copy = copy.map_or(any, |seen| seen.copy);
    let (pile, count) = (place.pile().unwrap_or(DECK), random.below(4));
    let cards = [Cards::One(copy), Cards::One(copy), Cards::Stack(copy), Cards::All(place)][random.below(4)];
    let spots = [
        Spot::End(to),
        Spot::NewStack(to),
        Spot::Bottom(pile),
        Spot::Before(target),
        Spot::Onto(target),
        Spot::Discards,
    ];
    let spot = spots[random.below(spots.len())];
    let moves = [
        Move::PutFaceDown(cards, spot),
        Move::PutFaceDown(cards, Spot::End(Place::Row(other))),
        Move::Draw(pile, count),
        Move::Deal(pile, count),
        [Move::Shuffle, Move::ShuffleBack, Move::ShuffleUnder, Move::Gather][count](pile),
        Move::Look(pile, count),
        [Move::Search(pile), Move::StopLooking][count.min(1)].clone(),
        Move::Turn(copy),
        Move::Straighten(place),
        Move::Flip(cards),
        Move::Mark(copy, count as i32 - 1),
        Move::TakeRandom(other),
        Move::Show(copy, [Audience::Nobody, Audience::All, Audience::One(other)][count.min(2)]),
        Move::Count(other, count, [i32::MAX, -3][count % 2]),
        Move::AddCounter(format!("Gold {}", random.below(9)), 3),
        Move::Roll(count, 6),
        Move::GiveTurn(other),
    ];
    (by, moves.get(random.below(moves.len() + 8)).cloned().unwrap_or(Move::Put(cards, spot)))
}

fn all_cards(table: &Table) -> BTreeMap<CopyId, (FaceId, Place, bool)> {
    let laid = table.places().flat_map(|place| table.cards(place).iter().map(move |laid| (place, laid)));
    let cards: BTreeMap<_, _> =
        laid.map(|(place, laid)| (laid.copy, (laid.face, place, laid.is_face_down))).collect();
    assert_eq!(
        cards.len(),
        table.places().map(|place| table.count(place)).sum::<usize>(),
        "a card is doubled"
    );
    cards
}

/// Who has been let in on which hidden card, worked out from the moves and from where cards went.
#[derive(Clone, Default)]
struct Secrets(BTreeSet<(CopyId, Option<Seat>)>);

impl Secrets {
    fn after(mut self, before: &Table, now: &Table, by: Seat, made: &Move) -> Self {
        let (was, is) = (all_cards(before), all_cards(now));
        self.0.retain(|(copy, seat)| match (was[copy], is[copy]) {
            ((_, _, true), (_, _, true)) => true,
            ((_, Place::Draw(pile), _), (_, place, _)) if place == Place::Draw(pile) => match *made {
                Move::StopLooking => *seat != Some(by),
                _ => ![Move::Shuffle(pile), Move::ShuffleBack(pile), Move::Gather(pile)].contains(made),
            },
            (was, is) => was == is && *made != Move::Show(*copy, Audience::Nobody),
        });
        let laid_down = is.iter().filter(|(copy, is)| is.2 && !was[copy].2);
        self.0.extend(laid_down.map(|(&copy, _)| (copy, Some(by))));
        let top = |pile, count| {
            now.cards(Place::Draw(pile)).iter().rev().take(count).map(|laid| (laid.copy, Some(by)))
        };
        match *made {
            Move::Look(pile, count) => self.0.extend(top(pile, count)),
            Move::Search(pile) => self.0.extend(top(pile, usize::MAX)),
            Move::Show(copy, Audience::One(seat)) => self.0.extend([(copy, Some(seat))]),
            Move::Show(copy, Audience::All) => self.0.extend([(copy, None)]),
            _ => {}
        }
        self
    }

    fn lets_see(&self, seat: Option<Seat>, copy: CopyId, (_, place, is_down): (FaceId, Place, bool)) -> bool {
        let is_open = place.is_row() && !is_down || matches!(place, Place::Discards(_));
        is_open
            || seat.map(Place::Hand) == Some(place)
            || self.0.contains(&(copy, seat))
            || self.0.contains(&(copy, None))
    }
}

/// `resume` saves a session and opens it again.
pub fn play_at_random(games: usize, resume: impl Fn(&Session) -> Session) {
    let (mut random, mut kinds_made) = (Random::new(23), std::collections::HashSet::new());
    for _ in 0..games {
        let mut session = random_session(&mut random);
        let faces =
            |table: &Table| Vec::from_iter(all_cards(table).into_iter().map(|(copy, card)| (copy, card.0)));
        let dealt = faces(session.table());
        let mut past = vec![(session.table().clone(), Secrets::default())];
        for _ in 0..400 {
            let (before, moves) = (session.clone(), session.history.moves());
            let (by, made) = random_move(session.table(), &mut random);
            match random.below(40) {
                0 => assert!(session.history.go_to(random.below(past.len()))),
                1 => session = resume(&session),
                _ => match session.make(by, made.clone()).cloned() {
                    Ok(entry) => {
                        kinds_made.insert(std::mem::discriminant(&made));
                        past.truncate(moves + 1);
                        let secrets = past[moves].1.clone().after(before.table(), session.table(), by, &made);
                        past.push((session.table().clone(), secrets));
                        if let Deed::Cards { face: Some(face), .. } | Deed::Card { face: Some(face), .. } =
                            entry.deed
                        {
                            let is_public = |(table, secrets): &(Table, Secrets)| {
                                all_cards(table)
                                    .into_iter()
                                    .any(|(copy, card)| card.0 == face && secrets.lets_see(None, copy, card))
                            };
                            assert!(
                                past[moves..].iter().any(is_public),
                                "the log names a hidden card: {entry:?}"
                            );
                        }
                    }
                    Err(_) => assert_eq!(session, before, "{made:?} was refused"),
                },
            }
            let (table, secrets) = &past[session.history.moves()];
            assert_eq!((session.table(), faces(table)), (table, dealt.clone()), "{made:?}");
            let cards = all_cards(table);
            for seat in table.seats().map(Some).chain([None]) {
                for seen in table.places().flat_map(|place| table.view(seat).cards(place)) {
                    let card = cards[&seen.copy];
                    assert_eq!(
                        seen.face,
                        secrets.lets_see(seat, seen.copy, card).then_some(card.0),
                        "{seat:?} after {made:?}"
                    );
                    assert!(
                        seen.place.is_row() || !seen.is_stacked && !seen.is_sideways && seen.counters == 0
                    );
                }
            }
            assert!(
                table.places().all(|place| table.cards(place).first().is_none_or(|laid| !laid.is_stacked))
            );
        }
    }
    assert_eq!(kinds_made.len(), 21, "some kind of move was never made");
}

fn two_hands() -> Session {
    Session::new(start(2, vec![deck(0..10, 1, 3)], 7)).unwrap()
}

fn hand(session: &Session, seat: Seat) -> Vec<CopyId> {
    session.table().view(Some(seat)).cards(Place::Hand(seat)).iter().map(|seen| seen.copy).collect()
}

#[test]
fn undoing_a_roll_or_a_shuffle_and_making_it_again_changes_nothing() {
    for made in [Move::Roll(10, 100), Move::Shuffle(DECK), Move::TakeRandom(BELA)] {
        let mut session = two_hands();
        session.make(ANNA, made.clone()).unwrap();
        let first = session.table().clone();
        session.history.go_to(0);
        session.make(ANNA, Move::Count(ANNA, 0, 1)).unwrap();
        session.make(ANNA, Move::Count(ANNA, 0, -1)).unwrap();
        session.make(ANNA, made).unwrap();
        assert_eq!(*session.table(), first);
    }
}

#[test]
fn a_move_that_cannot_be_made_has_its_reason() {
    let session = two_hands();
    let (own, theirs, draw) = (hand(&session, ANNA)[0], hand(&session, BELA)[0], Place::Draw(DECK));
    let to_middle = |copy| Move::Put(Cards::One(copy), Spot::End(Place::Middle));
    for (made, why) in [
        (to_middle(theirs), Refusal::InAnothersHand(BELA)),
        (to_middle(session.table().cards(draw)[0].copy), Refusal::Buried),
        (Move::Deal(DECK, 3), Refusal::TooFew { place: draw, has: 4, needed: 6 }),
        (Move::ShuffleBack(DECK), Refusal::Empty(Place::Discards(DECK))),
        (Move::Turn(own), Refusal::NotInARow),
        (Move::Show(theirs, Audience::All), Refusal::NotInOwnHand),
        (Move::AddCounter(" life".into(), 0), Refusal::CounterName),
    ] {
        assert_eq!(session.table().check(ANNA, &made), Err(why));
    }
}

#[test]
fn cards_are_stacked_ordered_and_parted() {
    let mut session = two_hands();
    let [a, b, c] = hand(&session, ANNA)[..] else { panic!() };
    let mut after = |cards, spot| {
        session.make(ANNA, Move::Put(cards, spot)).unwrap();
        Vec::from_iter(
            session.table().view(None).cards(Place::Middle).iter().map(|seen| (seen.copy, seen.is_stacked)),
        )
    };
    after(Cards::One(a), Spot::End(Place::Middle));
    assert_eq!(after(Cards::One(b), Spot::Onto(a)), [(a, false), (b, true)]);
    assert_eq!(after(Cards::One(c), Spot::Before(b)), [(c, false), (a, false), (b, true)]);
    assert_eq!(after(Cards::Stack(b), Spot::Before(c)), [(a, false), (b, true), (c, false)]);
    assert_eq!(after(Cards::One(a), Spot::Discards), [(b, false), (c, false)]);
}

#[test]
fn a_bought_card_goes_to_its_buyers_discards_and_a_drawn_one_to_its_decks() {
    let supply = DeckStart { is_in_stacks: true, own_cards: vec![(FaceId(0), 2)], ..deck(0..1, 5, 0) };
    let mut session = Session::new(start(2, vec![supply, deck(1..3, 1, 1)], 1)).unwrap();
    let bought = session.table().view(None).top(Place::Middle).unwrap().copy;
    session.make(BELA, Move::Put(Cards::One(bought), Spot::End(Place::Hand(BELA)))).unwrap();
    session.make(BELA, Move::Put(Cards::All(Place::Hand(BELA)), Spot::Discards)).unwrap();
    let counts =
        [Pile::Own(BELA), Pile::Deck(1), DECK].map(|pile| session.table().count(Place::Discards(pile)));
    assert_eq!(counts, [2, 1, 0]);
}

#[test]
fn a_tally_waits_until_its_card_is_seen_by_all() {
    let mut session = two_hands();
    let card = Cards::One(hand(&session, ANNA)[0]);
    session.make(ANNA, Move::PutFaceDown(card, Spot::End(Place::Middle))).unwrap();
    assert!(session.table().tallies().is_empty());
    session.make(BELA, Move::Flip(card)).unwrap();
    assert_eq!(Vec::from_iter(session.table().tallies().values()), [&Tally { drawn: 1, played: 1 }]);
    assert_eq!(session.table().final_tallies().len(), 6);
}

#[test]
fn a_table_past_the_limits_is_refused_before_it_is_laid() {
    let error = |start: Start| start.table().unwrap_err();
    assert_eq!(error(start(9, vec![deck(0..1, 1, 0)], 0)), StartError::Seats(9));
    assert_eq!(
        error(start(1, vec![deck(0..2, u32::MAX, 0)], 0)),
        StartError::TooManyCards(2 * u64::from(u32::MAX))
    );
    assert_eq!(error(start(3, vec![deck(0..5, 1, 2)], 0)), StartError::TooFewToDeal { has: 5, needed: 6 });
}
