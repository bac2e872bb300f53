//! The greedy bot of the last release, as the baseline. It takes the best gain of the moment, and never prepares.

use std::cmp::Reverse;

use pakli::internal::Held;

pub fn greedy(hand: &[Held], rounds_left: usize) -> (usize, Option<usize>) {
    let allowed = hand.iter().enumerate().filter(|(_, card)| card.is_allowed);
    let plays = allowed.flat_map(|(place, card)| {
        card.plays.iter().enumerate().map(move |(play, &gains)| (place, card, play, gains))
    });
    let merit = |card: &Held, gain: i32| {
        let points = i64::from(gain) * rounds_left as i64 + i64::from(card.points) + i64::from(card.draws);
        (card.moves_again && points > 0, points)
    };
    let helpful = plays.clone().filter(|&(.., (gain, _))| gain > 0);
    let mut best = helpful.min_by_key(|&(_, card, play, gains)| (Reverse(gains), card.card, play));
    // An action makes a play better if it helps and costs no move, or brings more points than the other would.
    for other in plays.filter(|(_, card, ..)| card.acts_in_a_game) {
        if merit(other.1, other.3.0) > best.map_or((false, 0), |(_, card, _, (gain, _))| merit(card, gain)) {
            best = Some(other);
        }
    }
    let usefulness = |card: &Held| {
        (
            !card.is_text_only,
            card.plays.iter().map(|&(_, margin)| margin).max().unwrap_or(0),
            card.value.abs(),
        )
    };
    let discard = || ((0..hand.len()).min_by_key(|&place| usefulness(&hand[place])).unwrap(), None);
    best.map_or_else(discard, |(place, _, play, _)| (place, Some(play)))
}
