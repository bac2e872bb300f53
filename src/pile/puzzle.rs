//! The pile game as a puzzle: the player chooses the order.

use super::{BestOrder, Card, Verdict, best_order, deal, stuck_count};
use crate::support::random::Random;

/// A card's place in the puzzle's deck, which tells repeated cards apart.
pub type Place = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    cards: Vec<Card>,
    /// The moves made, then the undone ones. The first card is on the pile from the start.
    moves: Vec<Place>,
    position: usize,
    /// Of one that was dealt.
    number: Option<u32>,
    pub counted: Counted,
}

/// What has happened in a puzzle that undoing does not take back, so that it counts only once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    pub begun: bool,
    pub hinted: bool,
    pub solved: bool,
}

/// How many puzzles the player has begun and solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub begun: u32,
    pub solved: u32,
    pub without_hints: u32,
}

impl Record {
    /// Call it after each card that is laid.
    pub fn count(&mut self, puzzle: &mut Puzzle) {
        let is_solved = puzzle.is_over() && puzzle.is_solved(&best_order(&puzzle.cards));
        let counted = &mut puzzle.counted;
        if !std::mem::replace(&mut counted.begun, true) {
            self.begun = self.begun.saturating_add(1);
        }
        if is_solved && !std::mem::replace(&mut counted.solved, true) {
            self.solved = self.solved.saturating_add(1);
            self.without_hints = self.without_hints.saturating_add((!counted.hinted).into());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotInHand,
    Stuck(Verdict),
}

impl Puzzle {
    pub const DEALT_SIZES: std::ops::RangeInclusive<usize> = 8..=16;
    /// Two full decks: more cannot be laid out to choose from.
    pub const SIZES: std::ops::RangeInclusive<usize> = 2..=104;

    pub const NUMBERS: std::ops::RangeInclusive<u32> = 1..=99_999;

    pub fn new(cards: Vec<Card>) -> Option<Self> {
        Self::SIZES.contains(&cards.len()).then(|| Self::of(cards, None))
    }

    fn of(cards: Vec<Card>, number: Option<u32>) -> Self {
        Self { cards, moves: Vec::new(), position: 0, number, counted: Counted::default() }
    }

    /// Classes share these numbers, so a number must give the same cards in every release.
    /// It passes over deals in which choosing the order gains next to nothing.
    pub fn numbered(number: u32) -> Self {
        let (size, mut random) = (Self::size_of(number), Random::new(number.into()));
        loop {
            let cards = deal::different(size, &mut random);
            let best = best_order(&cards).stuck();
            if best <= size / 4 && stuck_count(&cards) >= best + 2 {
                return Self::of(cards, Some(number));
            }
        }
    }

    fn size_of(number: u32) -> usize {
        Self::DEALT_SIZES.start() + number as usize % Self::DEALT_SIZES.count()
    }

    /// One of the numbered puzzles that have `size` cards.
    pub fn deal(size: usize, random: &mut Random) -> Self {
        let size = size.clamp(*Self::DEALT_SIZES.start(), *Self::DEALT_SIZES.end());
        loop {
            let number = 1 + random.below(*Self::NUMBERS.end() as usize) as u32;
            if Self::size_of(number) == size {
                return Self::numbered(number);
            }
        }
    }

    pub fn number(&self) -> Option<u32> {
        self.number
    }

    /// `best` is the best order of its cards.
    pub fn is_solved(&self, best: &BestOrder) -> bool {
        best.is_proven() && self.is_over() && self.hand().count() == best.stuck()
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Every move, the undone ones too, and how many of them stand.
    pub fn history(&self) -> (&[Place], usize) {
        (&self.moves, self.position)
    }

    /// The pile, from the bottom up.
    pub fn pile(&self) -> impl Iterator<Item = Place> {
        std::iter::once(0).chain(self.moves[..self.position].iter().copied())
    }

    pub fn hand(&self) -> impl Iterator<Item = Place> {
        (1..self.cards.len()).filter(|place| !self.moves[..self.position].contains(place))
    }

    pub fn top(&self) -> Card {
        self.cards[self.pile().last().unwrap_or_default()]
    }

    pub fn lay(&mut self, place: Place) -> Result<Verdict, Refusal> {
        if !self.hand().any(|held| held == place) {
            return Err(Refusal::NotInHand);
        }
        let verdict = Verdict::of(self.cards[place], Some(self.top()));
        if verdict.is_stuck() {
            return Err(Refusal::Stuck(verdict));
        }
        self.moves.truncate(self.position);
        self.moves.push(place);
        self.position += 1;
        Ok(verdict)
    }

    /// Goes to the point after that many moves, if there are so many.
    pub fn go_to(&mut self, position: usize) -> bool {
        let exists = position <= self.moves.len();
        if exists {
            self.position = position;
        }
        exists
    }

    pub fn is_over(&self) -> bool {
        !self.hand().any(|place| self.cards[place].fits_on(self.top()))
    }

    /// The next card of the best order from here, and how many cards that order leaves stuck.
    pub fn hint(&self) -> Option<(Place, usize)> {
        let top = self.top();
        let deck: Vec<Card> =
            std::iter::once(top).chain(self.hand().map(|place| self.cards[place])).collect();
        let best = best_order(&deck);
        let next = best.cards().iter().find(|card| card.fits_on(top))?;
        Some((self.hand().find(|&place| self.cards[place] == *next)?, best.stuck()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn following_the_hints_reaches_the_best_result() {
        for seed in 0..60 {
            let mut puzzle = Puzzle::deal(8 + seed as usize % 9, &mut Random::new(seed));
            while let Some((place, _)) = puzzle.hint() {
                puzzle.lay(place).unwrap();
            }
            assert!(puzzle.is_over());
            assert_eq!(puzzle.hand().count(), best_order(puzzle.cards()).stuck());
        }
    }

    #[test]
    fn a_number_gives_the_same_puzzle_in_every_release() {
        let cards = |number| Puzzle::numbered(number).cards.iter().map(|card| format!("{card},")).collect();
        let dealt: [String; 3] = [1, 2026, 99_999].map(cards);
        assert_eq!(
            dealt,
            [
                "S 2,S 4,D 8,S 9,C 2,C J,H J,D A,C 9,",
                "S T,S A,H T,H 6,H 9,D T,C 2,H 3,D 3,",
                "D A,S 8,D J,C J,D 6,H 3,D 4,C K,"
            ]
        );
        let puzzle = Puzzle::deal(15, &mut Random::new(1));
        assert_eq!((puzzle.cards.len(), Puzzle::numbered(puzzle.number.unwrap())), (15, puzzle));
    }

    #[test]
    fn a_card_is_laid_once_and_only_if_it_fits() {
        let all: Vec<Card> = Card::all().collect();
        let mut puzzle = Puzzle::new(vec![all[0], all[1], all[20]]).unwrap();
        assert_eq!(puzzle.lay(2), Err(Refusal::Stuck(Verdict::NoMatch)));
        assert_eq!(puzzle.lay(1), Ok(Verdict::SameSuit));
        assert_eq!(puzzle.lay(1), Err(Refusal::NotInHand));
        assert!(puzzle.go_to(0) && !puzzle.go_to(2));
        assert_eq!(puzzle.hand().collect::<Vec<_>>(), [1, 2]);
    }
}
