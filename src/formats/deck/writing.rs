//! Decks and test cases as Pakli writes them.

use crate::pile::Card;

pub const USUAL_TESTS: usize = 20;
pub const MOST_TESTS: usize = 9_999;

/// A deck in the exercise's own spelling.
pub fn write(cards: &[Card]) -> String {
    cards.iter().flat_map(|card| [card.suit().letter(), ' ', card.rank().letter(), '\n']).collect()
}

/// The file names and contents of `count` test cases: `01.in`, `01.out` and so on.
pub fn test_files(count: usize, seed: u64) -> impl Iterator<Item = (String, String)> {
    let width = count.to_string().len().max(2);
    crate::pile::deal::test_cases(seed).take(count).zip(1..).flat_map(move |(cards, number): (_, usize)| {
        let answer = format!("{}\n", crate::pile::stuck_count(&cards));
        [(format!("{number:0width$}.in"), write(&cards)), (format!("{number:0width$}.out"), answer)]
    })
}
