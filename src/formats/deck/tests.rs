//! Decks in many spellings, and the lines that must not be guessed at.

use super::reading::FAULTS_KEPT;
use super::*;
use crate::formats::text::decode;
use crate::pile::{Card, deal};
use crate::support::random::Random;

const SUITS: [&str; 4] = [
    "C ♣ ♧ ♣\u{fe0f} club clubs treff",
    "D ♦ ♢ diamond diamonds káró karo",
    "H ♥ ♡ hearts kőr kör kor",
    "S ♠ ♤ spades pikk",
];
const RANKS: [&str; 13] = [
    "2 two kettes 2-es",
    "3 three hármas 3-as",
    "4 four négyes",
    "5 five ötös 5-ös",
    "6 six hatos",
    "7 seven hetes",
    "8 eight nyolcas",
    "9 nine kilences",
    "T 10 ten tízes",
    "J 11 jack bubi",
    "Q 12 queen dáma",
    "K 13 king király",
    "A 1 14 ace ász asz",
];

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len())]
}

fn spelt(card: Card, between: &str, rank_first: bool, random: &mut Random) -> String {
    let [suit, rank] = [SUITS[card.suit() as usize], RANKS[card.rank() as usize]]
        .map(|words| pick(random, &words.split(' ').collect::<Vec<_>>()));
    let short = suit.chars().count() == 1 && rank.len() <= 2;
    let between = if between.is_empty() && !short { " " } else { between };
    let text = if rank_first { [rank, between, suit] } else { [suit, between, rank] }.concat();
    [text.to_lowercase(), text.to_uppercase(), text][random.below(3)].clone()
}

fn written(cards: &[Card], random: &mut Random) -> String {
    let between = pick(random, &["", " ", "  ", "\u{a0}", "\t", ",", ";", " of "]);
    let in_columns = ["\t", ",", ";"].contains(&between);
    let gap = if in_columns {
        "\n"
    } else {
        pick(random, &["\n", "\n\n", " # 9 of clubs\n", ", ", ";", "\t", " "])
    };
    let (number, quote) = (pick(random, &["", "", ". ", ") "]), pick(random, &["", "", "\"", "'"]));
    let rank_first = random.below(2) == 0;
    let mut text = pick(random, &["", "Deck 1\n", "# C 8\n\n", "suit,rank\n", "Az első pakli\n"]).to_owned();
    for (card, place) in cards.iter().zip(1..) {
        let label = if number.is_empty() { String::new() } else { format!("{place}{number}") };
        text += &format!("{label}{quote}{}{quote}{gap}", spelt(*card, between, rank_first, random));
    }
    text
}

fn encoded(text: &str, random: &mut Random) -> Vec<u8> {
    let text = text.replace('\n', pick(random, &["\n", "\r\n", "\r"])) + pick(random, &["", "\u{1a}"]);
    let marked = format!("\u{feff}{text}");
    match (random.below(5), encoding_rs::WINDOWS_1250.encode(&text)) {
        (0, _) => marked.into_bytes(),
        (1, _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (2, _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (3, (bytes, _, false)) => bytes.into_owned(),
        _ => text.as_bytes().to_vec(),
    }
}

#[track_caller]
fn cards_of(text: &str) -> Vec<Card> {
    let reading = Reading::of(text);
    assert_eq!(reading.faults, [], "{}", &text[..text.floor_char_boundary(400)]);
    reading.cards
}

#[test]
fn a_deck_in_any_spelling_and_encoding_is_read_back() {
    let mut random = Random::new(1);
    for _ in 0..5_000 {
        let cards = deal::different(1 + random.below(12), &mut random);
        let text = written(&cards, &mut random);
        assert_eq!(cards_of(&decode(&encoded(&text, &mut random)).unwrap()), cards, "{text}");
    }
}

#[test]
fn a_card_repeated_on_one_line_is_kept() {
    for text in ["C 8, C 8", "8c 8c", "C8C8", "eight of clubs, eight of clubs", "treff 8; treff 8"] {
        let reading = Reading::of(text);
        assert_eq!(write(&reading.cards), "C 8\nC 8\n", "{text}");
        assert_eq!(reading.notes, [Note::Repeats { count: 1, first: reading.cards[0], line: 1 }]);
    }
}

#[test]
fn lists_as_programs_and_editors_write_them_are_read() {
    for text in [
        "[\"C 8\", \"D T\", \"H A\"]",
        "[('C', 8), ('D', 10), ('H', 'A')]",
        "- C 8\n- D T\n- H A",
        "1 - C 8\n2 - D T\n3 - H A",
        "8cTdAh",
        "8ofClubs\n10ofDiamonds\nAceofHearts",
        "🃘🃊🂱",
        "The Eight of Clubs\nTenOfDiamonds\nkőrász",
        "C,8.0\nD,10.0\nH,1.0",
        "C 8 // first\nD T\nH A",
    ] {
        assert_eq!(write(&cards_of(text)), "C 8\nD T\nH A\n", "{text}");
    }
}

#[test]
fn a_title_is_skipped_with_a_note_but_a_mistyped_card_is_not() {
    for title in [
        "Deck 1",
        "Anna's deck",
        "Szín;Érték",
        "Példa 2024",
        "Input:",
        "2. feladat",
        "A példa bemenet",
        "Kirakós kártyajáték",
        "Monday 2024-03-05",
        "Round 12",
    ] {
        let reading = Reading::of(&format!("{title}\nC 8\n"));
        assert_eq!(
            (reading.fault_count, reading.notes),
            (0, vec![Note::Title { line: 1, text: title.into() }])
        );
    }
    for typo in [
        "Herts Kng",
        "X 8",
        "Clubs Eigt",
        "Hearts deck",
        "Spdes 9",
        "Jokr",
        "piros ász",
        "Szív ász",
        "Hrts 8",
        "Herz 8",
        "Pik Dame",
        "Dame de cœur",
        "8 de ouro",
        "17. Sydän K",
        "Sydän 8, Lehti 9, Sydän 10",
        "ハート 8",
        "Черви туз",
        "8",
        "CC",
    ] {
        let reading = Reading::of(&format!("{typo}\nC 8\n"));
        let faults: Vec<_> = reading.faults.iter().map(|fault| (fault.line, fault.text.as_str())).collect();
        assert_eq!((faults, reading.notes), (vec![(1, typo)], vec![]));
    }
    assert_eq!(Reading::of("C 8\nDeck 2\nC 9\n").faults[0].line, 2);
    assert_eq!(Reading::of("Dear Anna,\nnothing today\n").faults[0].cause, Cause::NoCard);
}

#[test]
fn a_comment_that_could_be_a_numbered_card_is_skipped_with_a_note() {
    let reading = Reading::of("# C 8\n#1 deck\n#2 D T\n#3 H A\nS 2\n");
    assert_eq!(
        (reading.cards.len(), reading.notes),
        (1, vec![Note::Comment { line: 3, text: "#2 D T".into() }])
    );
}

#[test]
fn a_deck_that_is_all_numbered_comments_is_not_an_empty_one() {
    let fault = LineFault { line: 2, text: "#1 C 8".into(), cause: Cause::NumberedByHash };
    assert_eq!(Reading::of("Deck\n#1 C 8\n#2 D T\n").faults, [fault]);
}

#[test]
fn an_unclear_line_is_an_error_with_its_cause_and_the_rest_is_still_read() {
    for (line, cause) in [
        ("C", Cause::NoRank("C".into())),
        ("Q", Cause::NoSuit("Q".into())),
        ("C 15", Cause::BadRank("15".into())),
        ("C 0", Cause::BadRank("0".into())),
        ("C Z", Cause::Unknown("Z".into())),
        ("Joker", Cause::Joker),
        ("🃏", Cause::Joker),
        ("1 8", Cause::NumberedSuit),
        ("C,8,2", Cause::ExtraColumn),
        ("2,C,8", Cause::ExtraColumn),
        ("8C,Eight of Clubs", Cause::ExtraColumn),
    ] {
        let text = format!("H 2\n\n{line}\nH 3\n");
        let reading = Reading::of(&text);
        assert_eq!(reading.faults, [LineFault { line: 3, text: line.into(), cause }]);
        assert_eq!((reading.lines, first_fault(&text)), (vec![1, 4], reading.faults.first().cloned()));
    }
}

#[test]
fn many_bad_lines_are_all_counted_but_not_all_kept() {
    let reading = Reading::of(&"X 8\n".repeat(1_000));
    assert_eq!((reading.fault_count, reading.faults.len()), (1_000, FAULTS_KEPT));
}

#[test]
fn a_very_long_line_loses_no_card_wherever_it_is_cut() {
    let cards = deal::with_repeats(PIECE, &mut Random::new(1));
    for (between, gap) in
        [(" ", " "), (" ", ", "), ("", " "), (",", ","), (" ", ";"), (" ", "\u{a0}"), ("", "")]
    {
        for indent in 0..5 {
            let line = " ".repeat(indent) + &write(&cards).replace(' ', between).replace('\n', gap);
            let text = if gap.is_empty() { line[..1_000 + indent].to_owned() } else { line };
            let read = cards_of(&text);
            assert!(
                read == cards[..if gap.is_empty() { 500 } else { PIECE }],
                "{between:?} {gap:?} {indent}"
            );
        }
    }
}

#[test]
fn a_very_long_line_is_not_cut_within_a_number() {
    for indent in 0..5 {
        let text = "\n".repeat(indent) + &"H12\u{a0}".repeat(PIECE);
        assert!(write(&cards_of(&text)) == "H Q\n".repeat(PIECE), "{indent}");
    }
}

#[test]
fn the_card_after_the_ten_millionth_is_refused() {
    let (mut reader, piece) = (DeckReader::new(Spelling::Any), "C 8\n".repeat(10_000));
    let mut faults = Vec::new();
    let mut keep = |found: Result<_, LineFault>| faults.extend(found.err());
    for _ in 0..=MOST_CARDS / 10_000 {
        reader.feed(&piece, &mut keep);
    }
    assert_eq!(faults, [LineFault { line: MOST_CARDS + 1, text: "C 8".into(), cause: Cause::TooManyCards }]);
}

#[test]
fn a_very_long_comment_or_bad_line_does_not_spill_into_the_next() {
    let long = "C 9 ".repeat(PIECE);
    assert_eq!(write(&cards_of(&format!("C 8 # {long}\nH 8"))), "C 8\nH 8\n");
    assert_eq!(write(&cards_of(&format!("C 8{}\nH 8", " ".repeat(3 * PIECE)))), "C 8\nH 8\n");
    for bad in [format!("X {long}"), "x".repeat(3 * PIECE)] {
        let reading = Reading::of(&format!("C 8\n{bad}\nH 8"));
        assert_eq!((reading.fault_count, reading.faults[0].line, reading.lines), (1, 2, vec![1, 3]));
        assert!(reading.faults[0].text.len() < 300);
    }
}

#[test]
fn only_the_exercises_own_spelling_is_marked_strict() {
    assert!(Reading::of(&write(&Card::all().collect::<Vec<_>>())).is_strict);
    for text in ["c 8\n", "C 10\n", "C 8\n\nC 9\n", "Deck\nC 8\n", "C 8 \n"] {
        assert!(!Reading::of(text).is_strict, "{text}");
    }
}

#[test]
fn test_files_sort_in_their_order_however_many_there_are() {
    let names: Vec<String> = test_files(
        100,
        crate::pile::cases::Dealing { seed: 1, two_decks: false },
        crate::messages::Language::English,
    )
    .into_iter()
    .map(|(name, _)| name)
    .collect();
    assert_eq!((names.len(), names[0].as_str(), names.is_sorted()), (201, "001.in", true));
}
