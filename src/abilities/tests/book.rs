//! The rules once more, by name and with no thought for speed.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::abilities::game::{Move, MoveError, Settings};
use crate::abilities::{
    Action, CardId, CardSet, CardSpec, Condition, CriterionSpec, Extra, Given, Play, Refusal, Target,
};

/// A card on a mat. Its age tells it from its copies.
#[derive(Clone, Copy, PartialEq)]
struct Held {
    card: CardId,
    age: usize,
}

#[derive(Clone)]
pub struct Book {
    cards: Rc<[CardSpec]>,
    /// In the order in which the set first names them.
    categories: Rc<[String]>,
    mats: Vec<Vec<Held>>,
    plays: usize,
    is_in_a_game: bool,
}

impl Book {
    pub fn new(set: &CardSet, players: usize) -> Self {
        let (cards, mut names) = (set.to_spec().cards, Vec::new());
        for name in cards.iter().flat_map(CardSpec::named_categories).map(str::to_owned) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let mats = vec![Vec::new(); players];
        Self { cards: cards.into(), categories: names.into(), mats, plays: 0, is_in_a_game: false }
    }

    pub fn mat(&self, seat: usize) -> Vec<CardId> {
        self.mats[seat].iter().map(|held| held.card).collect()
    }

    pub fn total(&self, seat: usize) -> i32 {
        let worth = |held: &Held| {
            let others = self.others(seat, held);
            let extra = |extra: &Extra<CriterionSpec>| match extra {
                Extra::If(value, condition) => value * i32::from(self.holds(condition, &others)),
                Extra::Per(value, criterion) => {
                    value * others.iter().filter(|other| self.is(other, criterion)).count() as i32
                }
            };
            self.printed(held) + self.spec(held).extras.iter().map(extra).sum::<i32>()
        };
        self.mats[seat].iter().map(worth).sum()
    }

    /// Each active category with its oldest card and the sum of its values.
    pub fn abilities(&self, seat: usize) -> Vec<(&str, CardId, i32)> {
        let ability = |name| {
            let mut there =
                self.mats[seat].iter().filter_map(|held| Some((held.card, self.given(held, name)?.value)));
            let (oldest, value) = there.next()?;
            Some((name, oldest, value + there.map(|(_, value)| value).sum::<i32>()))
        };
        self.categories.iter().map(String::as_str).filter_map(ability).collect()
    }

    fn spec(&self, held: &Held) -> &CardSpec {
        &self.cards[held.card.index()]
    }

    fn given(&self, held: &Held, category: &str) -> Option<&Given> {
        self.spec(held).categories.iter().find(|given| given.category == category)
    }

    fn printed(&self, held: &Held) -> i32 {
        self.spec(held).categories.iter().map(|given| given.value).sum()
    }

    fn others(&self, seat: usize, held: &Held) -> Vec<Held> {
        self.mats[seat].iter().filter(|other| *other != held).copied().collect()
    }

    fn is(&self, held: &Held, criterion: &CriterionSpec) -> bool {
        match criterion {
            CriterionSpec::Category(name) | CriterionSpec::AtLeast(name, _) => {
                self.given(held, name).is_some()
            }
            CriterionSpec::Card(name) => self.spec(held).name == *name,
            CriterionSpec::Tag(name) => self.spec(held).tags.contains(name),
        }
    }

    fn holds(&self, condition: &Condition<CriterionSpec>, cards: &[Held]) -> bool {
        condition.terms.iter().any(|term| {
            let is_enough = match &term.criterion {
                CriterionSpec::AtLeast(name, least) => {
                    cards
                        .iter()
                        .filter_map(|held| self.given(held, name))
                        .map(|given| given.value)
                        .sum::<i32>()
                        >= *least
                }
                _ => true,
            };
            (is_enough && cards.iter().any(|held| self.is(held, &term.criterion))) != term.not
        })
    }

    /// The steps on the mats. A refusal leaves the book as it was.
    pub fn play(&mut self, play: Play) -> Result<Vec<CardId>, Refusal> {
        let mut next = self.clone();
        let discards = next.follow_the_steps(play)?;
        *self = Self { plays: self.plays + 1, ..next };
        Ok(discards)
    }

    fn targets(&self, play: Play) -> Result<Vec<usize>, Refusal> {
        let (by, on) = (play.by.index(), play.on.index());
        match self.cards[play.card.index()].target() {
            Target::Oneself if on != by => Err(Refusal::Target),
            Target::Opponent if on == by => Err(Refusal::Target),
            Target::Opponents => Ok((0..self.mats.len()).filter(|&seat| seat != by).collect()),
            Target::Everyone => Ok((0..self.mats.len()).collect()),
            _ => Ok(vec![on]),
        }
    }

    fn follow_the_steps(&mut self, play: Play) -> Result<Vec<CardId>, Refusal> {
        let (card, by, on) = (self.cards[play.card.index()].clone(), play.by.index(), play.on.index());
        let targets = self.targets(play)?;
        if !card.requires.iter().all(|condition| self.holds(condition, &self.mats[by])) {
            return Err(Refusal::Unmet);
        }
        let (before, mut gone) = (self.mats.clone(), Vec::new());
        let pick = self.mats[on].iter().find(|held| Some(held.card) == play.pick).copied();
        for &seat in &targets {
            for held in self.mats[seat].clone() {
                if card.removes.iter().any(|name| self.given(&held, name).is_some()) {
                    self.discard(seat, held, &mut gone);
                }
            }
        }
        for action in &card.actions {
            let (Action::Steal(kind) | Action::Destroy(kind)) = action else { continue };
            let mut of_kind =
                self.mats[on].iter().copied().filter(|held| kind.iter().all(|kind| self.is(held, kind)));
            let taken = match play.pick {
                Some(_) => Some(of_kind.find(|&held| Some(held) == pick).ok_or(Refusal::Pick)?),
                None => of_kind.min_by_key(|held| (Reverse(self.printed(held)), held.age)),
            };
            match (taken, action) {
                (Some(held), Action::Steal(_)) => {
                    self.mats[on].retain(|&other| other != held);
                    self.lay(by, held.card, None, &mut gone);
                }
                (Some(held), _) => self.discard(on, held, &mut gone),
                (None, _) => {}
            }
        }
        if !card.categories.is_empty() {
            if play.pick.is_some() && pick.is_none() && self.has_a_choice(on, &card) {
                return Err(Refusal::Pick);
            }
            self.lay(on, play.card, pick, &mut gone);
        }
        for seat in 0..self.mats.len() {
            self.settle(seat, &mut gone);
        }
        let acts = self.is_in_a_game && card.actions.iter().any(|action| action.taking().is_none());
        if !card.categories.is_empty() && self.mats[on].iter().all(|held| held.age != self.plays) {
            return Err(Refusal::NotKept);
        } else if card.has_effect() && !acts && self.mats == before {
            return Err(Refusal::NothingToRemove);
        }
        let first = |held: &Held| self.categories.iter().position(|name| self.given(held, name).is_some());
        gone.sort_by_key(|(seat, held)| (*seat, first(held), held.age));
        Ok(gone.iter().map(|(_, held)| held.card).collect())
    }

    fn discard(&mut self, seat: usize, held: Held, gone: &mut Vec<(usize, Held)>) {
        self.mats[seat].retain(|&other| other != held);
        gone.push((seat, held));
    }

    /// The cards in a category, if `new` does not fit beside them.
    fn in_the_way(&self, seat: usize, new: &Given) -> Vec<Held> {
        let takes = |given: &Given| given.places.map_or(1, |places| places.takes);
        let there =
            self.mats[seat].iter().filter_map(|held| Some((*held, takes(self.given(held, &new.category)?))));
        let (cards, taken): (Vec<Held>, Vec<u8>) = there.unzip();
        let fits = taken.iter().sum::<u8>() + takes(new) <= new.places.map_or(1, |places| places.of);
        if fits { Vec::new() } else { cards }
    }

    fn has_a_choice(&self, seat: usize, card: &CardSpec) -> bool {
        let shared = card
            .categories
            .iter()
            .filter(|given| given.places.is_some_and(|places| places.takes < places.of));
        let crowd: Vec<Held> = shared.flat_map(|given| self.in_the_way(seat, given)).collect();
        crowd.iter().any(|held| held.card != crowd[0].card)
    }

    fn lay(&mut self, seat: usize, card: CardId, pick: Option<Held>, gone: &mut Vec<(usize, Held)>) {
        let new = Held { card, age: self.plays };
        let givens: Vec<Given> =
            self.categories.iter().filter_map(|name| self.given(&new, name).cloned()).collect();
        for given in &givens {
            let first_to_go = |book: &Self| {
                let key = |held: &Held| (Some(*held) != pick, book.printed(held), held.age);
                book.in_the_way(seat, given).into_iter().min_by_key(key)
            };
            while let Some(held) = first_to_go(self) {
                self.discard(seat, held, gone);
            }
        }
        self.mats[seat].push(new);
    }

    fn settle(&mut self, seat: usize, gone: &mut Vec<(usize, Held)>) {
        let fails = |held: &&Held| {
            !self.spec(held).keeps.iter().all(|rule| self.holds(rule, &self.others(seat, held)))
        };
        let failing: Vec<Held> = self.mats[seat].iter().filter(fails).copied().collect();
        for &held in &failing {
            self.discard(seat, held, gone);
        }
        if !failing.is_empty() {
            self.settle(seat, gone);
        }
    }
}

/// A whole game round a [`Book`].
pub struct BookGame {
    pub book: Book,
    pub hands: Vec<Vec<CardId>>,
    /// Top card first.
    pub draw_pile: Vec<CardId>,
    pub discards: Vec<CardId>,
    pub scores: Vec<i64>,
    /// Whose each of the turns to come is, the present one first.
    pub turns: Vec<usize>,
    extra_moves: usize,
    /// The order that the next reshuffle is to give, which is luck and no rule.
    reshuffled: Option<Vec<CardId>>,
}

impl BookGame {
    pub fn deal(set: &CardSet, players: usize, settings: Settings, order: &[CardId]) -> Self {
        let (dealt, rest) = order.split_at(players * settings.hand);
        let mut game = Self {
            book: Book { is_in_a_game: true, ..Book::new(set, players) },
            hands: (0..players)
                .map(|seat| dealt.iter().skip(seat).step_by(players).copied().collect())
                .collect(),
            draw_pile: rest.to_vec(),
            discards: Vec::new(),
            scores: vec![0; players],
            turns: (0..settings.rounds * players).map(|turn| (turn / players + turn) % players).collect(),
            extra_moves: 0,
            reshuffled: None,
        };
        game.draw(0);
        game
    }

    pub fn winners(&self) -> Vec<usize> {
        (0..self.scores.len())
            .filter(|&seat| self.scores.iter().all(|&other| other <= self.scores[seat]))
            .collect()
    }

    pub fn make(&mut self, made: Move, reshuffled: Option<Vec<CardId>>) -> Result<(), MoveError> {
        let by = made.by().index();
        if *self.turns.first().ok_or(MoveError::GameOver)? != by {
            return Err(MoveError::NotYourTurn);
        }
        let place =
            self.hands[by].iter().position(|&card| card == made.card()).ok_or(MoveError::NotInHand)?;
        let (card, mut again) = (self.book.cards[made.card().index()].clone(), false);
        self.reshuffled = reshuffled;
        let Move::Play(play) = made else {
            self.discards.push(self.hands[by].remove(place));
            self.end_turn();
            return Ok(());
        };
        self.discards.extend(self.book.play(play)?);
        self.hands[by].remove(place);
        for action in &card.actions {
            if let Action::Points(points) = *action {
                self.book.targets(play)?.into_iter().for_each(|seat| self.scores[seat] += i64::from(points));
            } else if let Action::Draw(cards) = *action {
                (0..cards).for_each(|_| self.draw(by));
            }
            again |= *action == Action::Again;
        }
        self.discards.extend(card.categories.is_empty().then_some(play.card));
        if again && self.extra_moves < 3 && !self.hands[by].is_empty() {
            self.extra_moves += 1;
        } else {
            self.end_turn();
        }
        Ok(())
    }

    fn end_turn(&mut self) {
        self.turns.remove(0);
        self.extra_moves = 0;
        if self.turns.len().is_multiple_of(self.hands.len()) {
            (0..self.hands.len()).for_each(|seat| self.scores[seat] += i64::from(self.book.total(seat)));
        }
        if let Some(&next) = self.turns.first() {
            self.draw(next);
            if self.hands[next].is_empty() {
                self.end_turn();
            }
        }
    }

    fn draw(&mut self, seat: usize) {
        if self.draw_pile.is_empty() && !self.discards.is_empty() {
            // A second reshuffle in one move has only the card that was played.
            self.draw_pile = self.reshuffled.take().unwrap_or_else(|| vec![self.discards[0]]);
            let mut piles = [self.draw_pile.clone(), std::mem::take(&mut self.discards)];
            piles.iter_mut().for_each(|pile| pile.sort());
            assert_eq!(piles[0], piles[1]);
        }
        if !self.draw_pile.is_empty() {
            self.hands[seat].push(self.draw_pile.remove(0));
        }
    }
}
