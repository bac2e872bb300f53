//! The card workshop's panel.

use egui::{Event, Key};

use crate::driver::{Window, folder};

#[test]
fn a_card_is_made_and_played() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.command(Key::N);
    window.fill("Name", "Magic hat");
    window.fill("Value 1", "7");
    window.fill("Name of the category", "Head");
    window.click("Try at the table");
    window.click("Use free play");
    window.click("Start playing");
    window.drag("Magic hat:", "Anna, total");
    window.sees("Anna, total 7: Head: Magic hat 7");

    window.command(Key::Num4);
    window.click("Take off: Head");
    window.sees("The card does nothing");
    drop(window);
    let mut window = Window::open(saves.path());
    window.sees("The card does nothing");
    window.command(Key::Num3);
    window.sees("Head: Magic hat 7");
}

#[test]
fn a_sheet_is_previewed_taken_in_part_reloaded_and_printed() {
    let saves = folder();
    let sheet = saves.path().join("mine.csv");
    std::fs::write(&sheet, "Card;Slot;Bonus\nSuit;head, feet;2\nTroll;;9\n").unwrap();
    let mut window = Window::open(saves.path());
    window.drop_file(&sheet);
    window.sees("Row 3, column A (Card), “Troll”");
    window.sees("which makes +4 in all");
    window.click("Count a value once");
    window.click("Take the 1 good card");
    window.sees("Suit: head +2; feet 0");

    std::fs::write(&sheet, "Card;Slot;Bonus\nSuit;head, feet;5\n").unwrap();
    window.click("Reload");
    window.sees("Suit: head +5; feet 0");
    window.command(Key::Z);
    window.sees("Suit: head +2; feet 0");
    window.send(Event::Paste("name\tcategories\nCap\thead=1\n".into()));
    window.click("Import the cards");
    window.sees("2 cards, 2 copies in all");
    window.click("Print…");
    window.click("Make the PDF…");
    window.name_file("deck");
    assert!(std::fs::read(saves.path().join("deck.pdf")).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn a_card_in_the_balance_report_leads_to_its_form() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num3);
    window.click("Balance…");
    window.click("Amber charm: played");
    window.sees("Amber charm: Trinket +2");
    assert_eq!(window.control("Name").value().unwrap(), "Amber charm");
}

#[test]
fn a_number_that_is_being_typed_stays_with_its_card_when_another_is_clicked() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.command(Key::N);
    window.fill("Name", "First");
    window.click("Add");
    window.fill("Name", "Second");
    window.type_in("Copies", "7");
    window.click("First × 1");
    window.sees("First × 1");
    window.sees("Second × 7");
}

#[test]
fn two_pop_overs_or_two_dialogs_of_one_kind_can_be_up_at_once() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    for look in ["Colour and symbol of Helmet", "Colour and symbol of Armour"] {
        window.tab_to(look);
        window.key(Key::Enter);
    }
    window.key(Key::Escape);

    let sheet = saves.path().join("mine.csv");
    std::fs::write(&sheet, "name,categories\nCap,head\n").unwrap();
    (0..2).for_each(|_| window.drop_file(&sheet));
    window.click("Import the cards");
    window.sees("1 card, 1 copy in all");
}
