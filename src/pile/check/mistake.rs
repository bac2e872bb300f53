//! The usual mistakes, each as the answers that it leads to.

use crate::pile::{Card, Rank, Suit, verdicts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TwinFits,
    /// Each of these two says whether a twin fits.
    OnlySuit(bool),
    OnlyRank(bool),
    NeedsBoth,
    NothingFits,
    EverythingFits,
    ComparesWithPrevious,
    ComparesWithFirst,
    /// Says whether the first card is counted.
    CountsPlaced(bool),
    OneTooMany,
    OneTooFew,
    DropsFirstLine,
    DropsLastLine,
    StopsAtFirstStuck,
    /// As when the rank is read as a number.
    StopsAtALetter,
    LettersAlike,
    CourtsAlike,
    RanksAlike(Rank, Rank),
    SuitsAlike(Suit, Suit),
    RankNeverMatches(Rank),
    SuitNeverMatches(Suit),
    SkipsRank(Rank),
}

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = (T, T)> {
    (0..items.len()).flat_map(move |at| items[at + 1..].iter().map(move |&second| (items[at], second)))
}

impl Mistake {
    pub(super) fn all() -> Vec<Self> {
        use Mistake::*;
        let mut all = vec![TwinFits, NeedsBoth, NothingFits, EverythingFits, ComparesWithPrevious];
        all.extend([ComparesWithFirst, OneTooMany, OneTooFew, DropsFirstLine, DropsLastLine]);
        all.extend([StopsAtFirstStuck, StopsAtALetter, LettersAlike, CourtsAlike]);
        all.extend([true, false].into_iter().flat_map(|is| [OnlySuit(is), OnlyRank(is), CountsPlaced(is)]));
        all.extend(pairs(&Rank::ALL).map(|(low, high)| RanksAlike(low, high)));
        all.extend(pairs(&Suit::ALL).map(|(one, other)| SuitsAlike(one, other)));
        all.extend(Rank::ALL.into_iter().flat_map(|rank| [RankNeverMatches(rank), SkipsRank(rank)]));
        all.extend(Suit::ALL.map(SuitNeverMatches));
        all
    }

    /// What a solution that has this mistake, and no other, prints.
    pub(super) fn answer(self, deck: &[Card]) -> i64 {
        let stuck = self.stuck(&self.as_read(deck)) as i64;
        match self {
            Self::CountsPlaced(with_first) => deck.len() as i64 - stuck - i64::from(!with_first),
            Self::OneTooMany => stuck + 1,
            Self::OneTooFew => stuck - 1,
            Self::StopsAtFirstStuck => {
                let placed = verdicts(deck).take_while(|verdict| !verdict.is_stuck()).count();
                (deck.len() - placed) as i64
            }
            _ => stuck,
        }
    }

    fn as_read(self, deck: &[Card]) -> Vec<Card> {
        let cards = deck.iter().copied();
        match self {
            Self::DropsFirstLine => cards.skip(1).collect(),
            Self::DropsLastLine => cards.take(deck.len().saturating_sub(1)).collect(),
            Self::StopsAtALetter => cards.take_while(|card| card.rank() < Rank::Ten).collect(),
            Self::SkipsRank(rank) => cards.filter(|card| card.rank() != rank).collect(),
            _ => cards.collect(),
        }
    }

    fn stuck(self, deck: &[Card]) -> usize {
        let Some((&first, rest)) = deck.split_first() else { return 0 };
        let (mut top, mut stuck) = (first, 0);
        for &card in rest {
            let fits = self.fits(card, top);
            stuck += usize::from(!fits);
            if (fits && self != Self::ComparesWithFirst) || self == Self::ComparesWithPrevious {
                top = card;
            }
        }
        stuck
    }

    fn fits(self, card: Card, top: Card) -> bool {
        let (suits, ranks) = ([card.suit(), top.suit()], [card.rank(), top.rank()]);
        let (suit, rank) = (suits[0] == suits[1], ranks[0] == ranks[1]);
        let both_among =
            |among: std::ops::RangeInclusive<Rank>| ranks.iter().all(|rank| among.contains(rank));
        match self {
            Self::TwinFits => suit || rank,
            Self::OnlySuit(twin_fits) => suit && (twin_fits || !rank),
            Self::OnlyRank(twin_fits) => rank && (twin_fits || !suit),
            Self::NeedsBoth => suit && rank,
            Self::NothingFits => false,
            Self::EverythingFits => true,
            Self::LettersAlike => suit != (rank || both_among(Rank::Ten..=Rank::Ace)),
            Self::CourtsAlike => suit != (rank || both_among(Rank::Ten..=Rank::King)),
            Self::RanksAlike(one, other) => suit != (rank || ranks == [one, other] || ranks == [other, one]),
            Self::SuitsAlike(one, other) => rank != (suit || suits == [one, other] || suits == [other, one]),
            Self::RankNeverMatches(misread) => suit != (rank && card.rank() != misread),
            Self::SuitNeverMatches(misread) => rank != (suit && card.suit() != misread),
            _ => card.fits_on(top),
        }
    }
}
