//! Sheets that were written for other tools: with other headers or none, and rows that share a name.

use super::tests::{import, import_with};
use super::*;
use crate::abilities::{Given, Places};
use crate::document::{Choices, Field};
use crate::messages::card_text::with_line_breaks;

fn names(read: &Import) -> Vec<&str> {
    assert_eq!(read.faults, []);
    read.spec.cards.iter().map(|card| card.name.as_str()).collect()
}

#[test]
fn the_names_are_found_with_any_header_or_none() {
    for sheet in [
        "name\nOwl\nFox\n",
        "Owl\nFox\n",
        "Owl\n\nFox\n\n",
        "```csv\nOwl\nFox\n```\n",
        "Kártyák\nOwl\nFox\n",
        "Állatok:\nOwl\nFox\n",
        "Állatok\n\nOwl\nFox\n",
        "Állatok\nname\nOwl\nFox\n",
        "My game\n\nKód;Faj;Izé\nA1;wild;Owl\nA2;wild;Fox\n",
        "Owl\t1\tLook at the top card, then draw.\nFox\t2\tTake a card.\tOr do not.\n",
        "1,wild,Owl,3\n1,wild,Fox,2\n",
        "owl.png,Owl,Item\nfox.png,Fox,Item\n",
        ",,Needs,,\nName,Cost,Wood,Stone,Wood\nOwl,1,x,,\nFox,2,,x,x\n,3,,,\n",
        "Deck,Name of bird,Wings\nday,Owl,2\nDeck,Name of beast,Legs,Tail\nday,Fox,4,red\n",
        "type,name,ability\nden,Owl,Hoots.\nden,,Fox\n",
        "Card,Title\n1,Owl\n2,Fox\n",
        "id,name,text\n#1,Owl,Hoots.\n#2,Fox,Barks.\n#3,,\n",
        "Type;Text\nday;Owl\nday;Fox\n",
    ] {
        assert_eq!(names(&import(sheet)), ["Owl", "Fox"], "{sheet}");
    }
}

#[test]
fn a_card_that_is_all_text_is_named_by_its_first_words() {
    let text = "Your tractor breaks down in the middle of the harvest.\\nPay 500 to the bank at once.";
    for header in ["Card", "Contenu", "Mondat"] {
        let read = import(format!("{header};Qty\n{text};2\n"));
        let [card] = &read.spec.cards[..] else { panic!("{read:?}") };
        assert_eq!((&*card.text, card.count), (text, 2));
        assert_eq!(card.name, "Your tractor breaks down in the middle of the harvest. Pay 5…");
    }
}

#[test]
fn a_header_that_could_mean_two_things_goes_by_its_cells() {
    let read = import("Name,Ability,Type,Power\nOwl,You see in the dark at all times.,bird,2\n");
    let card = &read.spec.cards[0];
    assert_eq!(
        (&*card.text, &card.categories[..]),
        ("You see in the dark at all times.", &[Given::new("bird", 2)][..])
    );
    let [german, english] =
        ["Vogel", "owl.png"].map(|cell| import(format!("Name,Art\nOwl,{cell}\n")).spec.cards.remove(0));
    assert_eq!(
        [german, english].map(|card| (card.categories.len(), card.picture.is_some())),
        [(1, false), (0, true)]
    );
    let many: String = (0..70).map(|number| format!("Card {number},kind {number}\n")).collect();
    let read = import(format!("Name,Type\n{many}"));
    assert_eq!(
        (names(&read).len(), &read.notes[0]),
        (70, &SheetNote::NotOfKind { field: Field::Categories, left: "Type".into() })
    );
}

#[test]
fn rows_that_differ_only_in_their_number_are_copies_and_other_namesakes_are_numbered() {
    for header in ["id", "#", "Card #", "", "Sorszám", "Izé"] {
        let read = import(format!("{header},name,slot\n1,Cap,head=1\n2,Cap,head=1\n3,Hat,head=2\n"));
        assert_eq!((names(&read), read.spec.cards[0].count), (vec!["Cap", "Hat"], 2), "{header}");
        assert!(read.notes.contains(&SheetNote::Merged(vec![(3, "Cap".into())])));
    }
    let read = import("level,name,slot\n1,Cap,head\n2,Cap,head\n2,Cap,head\n3,Cap (2),head\n");
    assert_eq!((names(&read), read.spec.cards[1].count), (vec!["Cap", "Cap (3)", "Cap (2)"], 2));
}

#[test]
fn rows_with_only_a_name_are_cards_where_most_are_so_or_the_user_says() {
    assert_eq!(names(&import("name,note\nOwl,\nFox,red\nBat,\n")), ["Owl", "Fox", "Bat"]);
    let sheet = "name,qty,slot\nHATS,9,\nCap,1,head\n";
    assert_eq!(names(&import(sheet)), ["Cap"]);
    assert_eq!(
        names(&import_with(sheet, &Choices { keeps_bare_rows: true, ..Choices::default() })),
        ["HATS", "Cap"]
    );
}

#[test]
fn a_bare_list_keeps_its_first_card_and_its_commas() {
    for list in [&["Owl"][..], &["Gold", "Wood"], &["Power", "Speed"], &["Pim, the Baker", "Owl", "Fox"]] {
        assert_eq!(names(&import(list.join("\n"))), list);
    }
    assert_eq!(names(&import("Question\nWho wrote the Iliad?\n")), ["Who wrote the Iliad?"]);
}

#[test]
fn a_number_of_the_cards_own_keeps_namesakes_apart() {
    for sheet in [
        "name,number\nRed,1\nRed,2\nRed,3\nBlue,4\n",
        "Név;Szám\nRed;1\nRed;2\nRed;3\n",
        "name,#\nRed,1\nRed,2\nRed,3\n",
        "No.,name\n1,Red\n2,Red\n3,Red\n",
        "rank,name\n1,Red\n2,Red\n3,Red\n",
        "Red,1\nRed,2\nRed,3\n",
    ] {
        let cards = import(sheet).spec.cards;
        let numbers = cards.iter().take(3).map(|card| (card.count, &*card.details[0].1));
        assert_eq!(Vec::from_iter(numbers), [(1, "1"), (1, "2"), (1, "3")], "{sheet}");
    }
}

#[test]
fn a_card_with_nothing_to_say_is_no_heading() {
    for (sheet, cards) in [
        ("name,text\nOwl,Hoots.\nFox,\nBat,Flies.\n", &["Owl", "Fox", "Bat"][..]),
        ("name,qty,text\nFox,5,\nOwl,1,Hoots.\nBat,2,Flies.\n", &["Fox", "Owl", "Bat"]),
        ("name,qty,slot\nCap,1,head\nPebble,4,\nHat,1,head\n", &["Cap", "Pebble", "Hat"]),
        ("name,text\nBirds,\nOwl,Hoots.\nBeasts,\nBat,Flies.\n", &["Owl", "Bat"]),
        ("name,text\nOwl,Hoots.\nBEASTS,\nBat,Flies.\n", &["Owl", "Bat"]),
        ("name,qty,text\nFliers,3,\nOwl,1,Hoots.\nBat,2,Flies.\n", &["Owl", "Bat"]),
    ] {
        assert_eq!(names(&import(sheet)), cards, "{sheet}");
    }
}

#[test]
fn hands_become_places_in_any_language() {
    for (one, two, hands) in [
        ("1 hand", "2 Hands", "hands"),
        ("one-handed", "Two-handed", "hands"),
        ("egykezes", "kétkezes", "kéz"),
        ("1 Hand", "2 Hände", "Hände"),
    ] {
        let sheet = format!("name,slot,value,removes\nPan,{one},1,\nAxe,{two},4,\nSlip,,,{one}\n");
        assert!(import(&sheet).notes.contains(&SheetNote::Hands(vec![one.into(), two.into()])));
        let cards = import_with(sheet, &Choices { hands_as_places: true, ..Choices::default() })
            .whole()
            .unwrap()
            .to_spec()
            .cards;
        let given =
            |value, takes| [Given { places: Some(Places { takes, of: 2 }), ..Given::new(hands, value) }];
        assert_eq!([&cards[0].categories, &cards[1].categories], [&given(1, 1), &given(4, 2)]);
        assert_eq!(cards[2].removes, [hands]);
    }
}

#[test]
fn a_name_with_a_comma_is_whole_in_a_rule_unless_its_parts_are_names_too() {
    let rows = "name;slot;requires;extra\nPim, the Baker;p\nA;p\nB;p\nA, B;p\n";
    let cards = import(format!("{rows}X;q;not Pim, the Baker, A, B;2 if Pim, the Baker\n"))
        .whole()
        .unwrap()
        .to_spec()
        .cards;
    let required =
        cards[4].requires.iter().flat_map(|condition| condition.criteria()).map(|criterion| criterion.name());
    assert_eq!((Vec::from_iter(required), cards[4].extras.len()), (vec!["Pim, the Baker", "A", "B"], 1));
}

#[test]
fn the_marks_of_other_tools_break_a_line() {
    assert_eq!(with_line_breaks(r"a\nb<BR>c<br />d%ne 2%nThen"), "a\nb\nc\nd\ne 2\nThen");
    for plain in ["50%nak", r"1 < 2, 5% \ <b>", "é<é%"] {
        assert_eq!(with_line_breaks(plain), plain);
    }
}

#[test]
fn ranks_colour_codes_and_chinese_sentences_are_placed_by_their_cells() {
    use crate::abilities::deck::{FaceKind, Slot};
    let reading = "在課業上代表您最近運氣不錯但也需要努力";
    let rows = ["2", "3", "4", "5", "J", "Q", "K"]
        .map(|rank| format!("Card {rank},{rank},Sun,f58536,{reading}{rank}\n"));
    let read = import(format!("Name,Value,Category,Tint,Reading\n{}", rows.concat()));
    let deck = &read.spec.decks[0];
    let slot = |heading| deck.placements.iter().find(|placed| placed.heading == heading).unwrap().slot;
    assert_eq!((&read.faults[..], deck.kind), (&[][..], FaceKind::Columns));
    assert!(matches!(["Value", "Tint", "Reading"].map(slot), [Slot::Corner(_), Slot::Colour, Slot::TextBox]));
}
