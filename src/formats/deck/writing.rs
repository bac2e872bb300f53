//! Decks and test cases as Pakli writes them.

use crate::messages::{Language, Say};
use crate::pile::{Card, cases, stuck_count};

pub const USUAL_TESTS: usize = 20;
pub const MOST_TESTS: usize = 9_999;
const TESTS_INDEX: &str = "about-the-cases.txt";

/// A deck in the exercise's own spelling.
pub fn write(cards: &[Card]) -> String {
    cards.iter().flat_map(|card| [card.suit().letter(), ' ', card.rank().letter(), '\n']).collect()
}

/// The file names and contents of `count` test cases: `01.in`, `01.out` and so on, and last a file
/// that says what each is for.
pub fn test_files(count: usize, dealing: cases::Dealing, lang: Language) -> Vec<(String, String)> {
    let width = count.to_string().len().max(2);
    let (mut files, mut index) = (Vec::new(), String::new());
    for (case, number) in cases::written(dealing).take(count).zip(1_usize..) {
        files.push((format!("{number:0width$}.in"), write(&case.cards)));
        files.push((format!("{number:0width$}.out"), format!("{}\n", stuck_count(&case.cards))));
        index += &format!("# {number:0width$}.in: {}\n", case.aim.say(lang));
    }
    files.push((TESTS_INDEX.to_owned(), index));
    files
}
