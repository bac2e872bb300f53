//! The arena's fast path: hundreds of games advance a card at a time, side by side.
//!
//! One game at a time spends most of its time on wrongly guessed branches, since whether a player
//! draws is random. Here nothing branches on chance: a hand that wants a card stays on a list, and
//! the list shrinks until it is empty. Every game is still dealt card by card from its own deck.
//! What a card or a total means is tabled from [`Score`] and the players' strategies, so no rule is
//! stated again, and the tests hold this to the [`Dealer`](super::Dealer).

use super::{Card, HouseRules, Outcome, Player, Rank, Score, Tally};
use crate::support::random::Random;

const LANES: usize = 256;
/// Sums run from 2 to 31, which leaves 0 to stand for an opening hand of two aces that pass 21.
const SUMS: usize = 32;
const TWO_ACES: u8 = 0;
/// Room for the largest roster, as a power of two so that indexing needs no check.
const SEATS: usize = 1024;
/// A chance is a threshold on this many random bits: off by less than one in 10^13.
const CHANCE_BITS: u32 = 44;
const CHANCE_MASK: u64 = (1 << CHANCE_BITS) - 1;

pub(super) struct Lockstep {
    values: [u8; Card::COUNT],
    /// The sum of each pair of cards.
    openings: [[u8; Card::COUNT]; Card::COUNT],
    /// For each player and sum, the threshold below which a roll takes a card.
    thresholds: Box<[[u64; SUMS]; SEATS]>,
    outcomes: [[Outcome; SUMS]; SUMS],
    asks_again: bool,
}

/// One side of every game in the batch.
struct Hands {
    player: [u16; LANES],
    sum: [u8; LANES],
    /// The lanes that want a card.
    queue: Queue,
}

/// A list of lanes, of which the first `length` count.
#[derive(Clone, Copy)]
struct Queue {
    lanes: [u8; LANES],
    length: usize,
}

impl Queue {
    const EMPTY: Self = Self { lanes: [0; LANES], length: 0 };
}

impl Lockstep {
    /// `None` under *deal through*, where a game depends on earlier ones.
    pub fn new(players: &[Player], rules: &HouseRules) -> Option<Self> {
        if rules.deals_through() {
            return None;
        }
        let cards = Card::all();
        let two_aces = 2 * rules.value(Rank::Ace);
        let score = |sum: usize| match sum as u8 {
            TWO_ACES => Score::of(two_aces, true, rules),
            sum => Score::of(sum, false, rules),
        };
        let opening = |a: Card, b: Card| match (a.rank(), b.rank()) {
            (Rank::Ace, Rank::Ace) if two_aces > super::LIMIT => TWO_ACES,
            (a, b) => rules.value(a) + rules.value(b),
        };
        let mut thresholds = vec![[0; SUMS]; SEATS];
        for (row, player) in thresholds.iter_mut().zip(players) {
            for sum in super::Strategy::TOTALS {
                row[usize::from(sum)] =
                    (u64::from(player.strategy.chance_at(sum, rules)) << CHANCE_BITS) / 100;
            }
        }
        Some(Self {
            values: cards.map(|card| rules.value(card.rank())),
            openings: cards.map(|a| cards.map(|b| opening(a, b))),
            thresholds: thresholds.try_into().ok()?,
            outcomes: std::array::from_fn(|player| {
                std::array::from_fn(|other| score(player).against(score(other)))
            }),
            asks_again: rules.asks_again(),
        })
    }

    pub fn play(&self, players: &mut [Player], games: u64, random: Random) {
        if self.asks_again {
            self.play_all::<true>(players, games, random);
        } else {
            self.play_all::<false>(players, games, random);
        }
    }

    /// `AGAIN` is *ask again*, as a constant so that the usual rules pay nothing for it.
    fn play_all<const AGAIN: bool>(&self, players: &mut [Player], games: u64, mut random: Random) {
        let empty = || Hands { player: [0; LANES], sum: [0; LANES], queue: Queue::EMPTY };
        // Under *ask again*, the games in which someone takes a card in this round.
        let mut going = Queue::EMPTY;
        let mut sides = [empty(), empty()];
        // For each game, a bit for each card that is out of its deck.
        let mut dealt = [0_u32; LANES];
        let mut tallies = [Tally::default(); SEATS];
        let mut left = games;
        while left > 0 {
            let lanes = left.min(LANES as u64) as usize;
            left -= lanes as u64;
            self.open::<AGAIN>(&mut sides, &mut going, &mut dealt, lanes, players.len() as u64, &mut random);
            loop {
                for hands in &mut sides {
                    self.draw::<AGAIN>(hands, &mut dealt, &mut random);
                }
                if !AGAIN || going.length == 0 {
                    break;
                }
                self.ask_again(&mut sides, &mut going, &mut random);
            }
            let [first, second] = &sides;
            for lane in 0..lanes {
                let (a, b) = (usize::from(first.sum[lane]) % SUMS, usize::from(second.sum[lane]) % SUMS);
                tallies[usize::from(first.player[lane]) % SEATS].record(self.outcomes[a][b]);
                tallies[usize::from(second.player[lane]) % SEATS].record(self.outcomes[b][a]);
            }
        }
        for (player, tally) in players.iter_mut().zip(tallies) {
            player.tally += tally;
        }
    }

    #[inline]
    fn wants_card(&self, player: u16, sum: u8, roll: u64) -> bool {
        roll & CHANCE_MASK < self.thresholds[usize::from(player) % SEATS][usize::from(sum) % SUMS]
    }

    /// Deals four cards to each game, picks its players, and asks both for the first time.
    fn open<const AGAIN: bool>(
        &self,
        sides: &mut [Hands; 2],
        going: &mut Queue,
        dealt: &mut [u32; LANES],
        lanes: usize,
        players: u64,
        random: &mut Random,
    ) {
        let mut rolls = [0; LANES];
        let mut lane = 0;
        while lane < lanes {
            let bits = random.bits();
            let [a, b, c, d] = [59, 54, 49, 44].map(|shift| (bits >> shift) as usize % Card::COUNT);
            let cards: u32 = (1 << a) | (1 << b) | (1 << c) | (1 << d);
            dealt[lane % LANES] = cards;
            sides[0].sum[lane % LANES] = self.openings[a][b];
            sides[1].sum[lane % LANES] = self.openings[c][d];
            rolls[lane % LANES] = bits;
            // A deal that names a card twice is written over by the next one.
            let without_lowest = |cards: u32| cards & cards.wrapping_sub(1);
            lane += usize::from(without_lowest(without_lowest(without_lowest(cards))) != 0);
        }
        let (mut waiting, mut games) = ([0; 2], 0);
        for (lane, &roll) in rolls.iter().enumerate().take(lanes) {
            // The high half of a product picks a player, and the low half is still random.
            let first = u128::from(random.bits()) * u128::from(players);
            let second = u128::from(first as u64) * u128::from(players - 1);
            let (a, b) = ((first >> 64) as u16, (second >> 64) as u16);
            let pair = [(a, roll), (b + u16::from(b >= a), second as u64 >> (64 - CHANCE_BITS))];
            let mut anyone = false;
            for (side, (player, roll)) in pair.into_iter().enumerate() {
                let hands = &mut sides[side];
                hands.player[lane] = player;
                hands.queue.lanes[waiting[side] % LANES] = lane as u8;
                let wants = self.wants_card(player, hands.sum[lane], roll);
                waiting[side] += usize::from(wants);
                anyone |= wants;
            }
            if AGAIN {
                going.lanes[games % LANES] = lane as u8;
                games += usize::from(anyone);
            }
        }
        (sides[0].queue.length, sides[1].queue.length, going.length) = (waiting[0], waiting[1], games);
    }

    /// Asks both players of each game that is `going`, and keeps the games in which one wants a card.
    fn ask_again(&self, sides: &mut [Hands; 2], going: &mut Queue, random: &mut Random) {
        let (mut waiting, mut games) = ([0; 2], 0);
        for place in 0..going.length.min(LANES) {
            let lane = usize::from(going.lanes[place]);
            let mut anyone = false;
            for (hands, waiting) in sides.iter_mut().zip(&mut waiting) {
                hands.queue.lanes[*waiting % LANES] = lane as u8;
                let wants = self.wants_card(hands.player[lane], hands.sum[lane], random.bits());
                *waiting += usize::from(wants);
                anyone |= wants;
            }
            going.lanes[games % LANES] = lane as u8;
            games += usize::from(anyone);
        }
        (sides[0].queue.length, sides[1].queue.length, going.length) = (waiting[0], waiting[1], games);
    }

    /// Gives cards to one side until no hand wants more, or under *ask again* one card to each.
    fn draw<const AGAIN: bool>(&self, hands: &mut Hands, dealt: &mut [u32; LANES], random: &mut Random) {
        while hands.queue.length > 0 {
            let mut waiting = 0;
            for place in 0..hands.queue.length.min(LANES) {
                let lane = usize::from(hands.queue.lanes[place]);
                let bits = random.bits();
                let card = (bits >> 59) as usize;
                // A card that is already out adds nothing, and the hand waits for another.
                let in_deck = (!dealt[lane] >> card) as u8 & 1;
                dealt[lane] |= 1 << card;
                hands.sum[lane] += self.values[card] & in_deck.wrapping_neg();
                hands.queue.lanes[waiting % LANES] = lane as u8;
                let wants_more = !AGAIN && self.wants_card(hands.player[lane], hands.sum[lane], bits);
                waiting += usize::from((in_deck == 0) | wants_more);
            }
            hands.queue.length = waiting;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::arena::deal_one_by_one;
    use super::super::{Preset, TwoAces};
    use super::*;

    #[test]
    fn it_gives_the_dealers_results_under_every_rule_that_it_takes() {
        let usual = HouseRules::default();
        let two_elevens = usual.with_values(&[1, 2, 3, 4, 5, 6, 11, 11]).unwrap();
        for rules in [
            usual,
            Preset::Czech.rules(),
            usual.with_two_aces(TwoAces::Best),
            usual.with_two_aces(TwoAces::Bust),
            usual.with_min_stand(21).unwrap(),
            usual.with_values(&[2; 8]).unwrap(),
            two_elevens.with_two_aces(TwoAces::Best),
            Preset::WordForWord.rules(),
            two_elevens.with_ask_again(true).with_min_stand(12).unwrap(),
        ] {
            let roster = ["20", "90", "100,17-20=0"].map(|text| Player::new(text, text.parse().unwrap()));
            let (mut fast, mut plain) = (roster.clone(), roster);
            Lockstep::new(&fast, &rules).unwrap().play(&mut fast, 600_001, Random::new(1));
            deal_one_by_one(&mut plain, rules, 600_001, Random::new(2));
            assert_eq!(fast.iter().map(|player| player.tally.games()).sum::<u64>(), 1_200_002);
            for (fast, plain) in fast.iter().zip(&plain) {
                for outcome in [Outcome::Win, Outcome::Bust, Outcome::Loss, Outcome::Draw] {
                    let [a, b] = [fast, plain].map(|player| player.tally.count(outcome) as f64);
                    assert!((a - b).abs() <= 4.0 * (a + b).sqrt(), "{rules:?} {outcome:?}: {a} and {b}");
                }
            }
        }
    }
}
