//! The card workshop's panel.

use egui::{Event, Key};

use crate::driver::{Window, data, folder};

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
fn a_sheet_is_previewed_mended_reloaded_and_printed() {
    let saves = folder();
    let sheet = saves.path().join("mine.csv");
    std::fs::write(&sheet, "Card;Slot;Bonus\nSuit;head, feet;2\nTroll;folk;nine\n").unwrap();
    let mut window = Window::open(saves.path());
    window.drop_file(&sheet);
    window.sees("Row 3, column C (Bonus), “nine”");
    window.sees("which makes +4 in all");
    window.click("Count a value once");
    window.click("Import the cards");
    window.sees("⚠ Troll");
    window.sees("Under “Bonus” the sheet says “nine”");
    window.fill("Value 1", "9");
    window.click("I have mended it");
    window.sees("Troll: folk +9");

    std::fs::write(&sheet, "Card;Slot;Bonus\nTroll;folk;8\nElf;folk;1\nSuit;head, feet;5\n").unwrap();
    window.wait_for(&["The sheet mine.csv has changed"]);
    window.click("See what changed");
    window.sees("1 added, 0 removed, 1 changed");
    window.click("Troll, Value: Sheet: 8");
    window.sees("1 added, 0 removed, 2 changed");
    window.click("Troll, Value: Here: 9");
    window.click("Reload the cards");
    window.sees("Troll: folk +9");
    window.click("Suit × 1");
    window.sees("Suit: head +5; feet 0");
    window.command(Key::Z);
    window.sees("Suit: head +2; feet 0");
    // With the reload undone, the sheet's changes are still to come.
    window.wait_for(&["Reload changes…"]);
    window.click("Reload changes…");
    window.sees("1 added, 0 removed, 1 changed");
    window.key(Key::Escape);
    window.send(Event::Paste("name\tcategories\nCap\thead=1\n".into()));
    window.click("Import the cards");
    window.sees("3 cards, 3 copies in all");
    window.click("Hand out…");
    window.click("Make the PDF…");
    window.name_file("deck");
    assert!(std::fs::read(saves.path().join("deck.pdf")).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn a_card_in_the_balance_report_leads_to_its_form() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num3);
    window.tap("Balance…");
    window.click("Cancel");
    window.fill("Games", "3");
    window.click("Let the bots play");
    window.click("Card");
    window.click("Amber charm: worth");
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

#[test]
fn a_saved_set_remembers_what_was_chosen_in_the_preview() {
    let saves = folder();
    let sheet = saves.path().join("mine.txt");
    std::fs::copy(data("tests/data/other-sheets/15-sheet-named-txt.txt"), &sheet).unwrap();
    let mut window = Window::open(saves.path());
    window.drop_file(&sheet);
    window.click("How the columns are read");
    window.click("Role of sebzes");
    window.click("Value");
    window.click("Import the cards");
    window.sees("Fakanál: kéz +2");
    window.save_as("set");
    drop(window);

    std::fs::write(&sheet, "sebzes;fajta;eszkoz\n7;kéz;Fakanál\n1;fej;Üst\n").unwrap();
    let elsewhere = folder();
    let mut window = Window::open(elsewhere.path());
    window.drop_file(&saves.path().join("set.ron"));
    window.click("Reload");
    window.sees("Fakanál: Value 2 → 7");
    assert!(!window.has("overwrites"));
}

#[test]
fn the_preview_offers_sheets_encodings_columns_and_hands() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    let open = |window: &mut Window, name: &str| {
        window.key(Key::Escape);
        window.drop_file(&data(&format!("tests/data/other-sheets/{name}")));
    };
    open(&mut window, "08-cards-on-several-sheets.xlsx");
    window.sees("4 cards");
    window.click("Shoes: 2 cards");
    window.sees("2 cards, 2 copies");
    open(&mut window, "01-western-windows.csv");
    window.click("Encoding");
    window.click("windows-1252");
    window.sees("Casque à crête");
    open(&mut window, "03-same-name-differs-in-ignored-column.csv");
    window.click("How the columns are read");
    window.click("Role of type");
    window.click("Detail");
    window.sees("1 × Reed spear: weapon; value\u{a0}1; aim\u{a0}1");
    open(&mut window, "23-whole-design.csv");
    window.click("Read “1 hand” and “2 hands”");
    window.click("Import the cards");
    window.type_in("Search", "bench");
    window.click("Park Bench");
    window.sees("Park Bench: hands (2/2) +4");
}

#[test]
fn a_set_whose_file_changed_is_reloaded_in_the_workshop_from_any_tab() {
    let saves = folder();
    let (mut window, file) = (Window::open(saves.path()), saves.path().join("mine.ron"));
    window.command(Key::Num4);
    window.save_as("mine");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap().replace("Iron pot", "Tin pot")).unwrap();
    window.command(Key::Num3);
    window.send(Event::WindowFocused(true));
    window.click("Reload");
    window.sees("Tin pot");
    window.sees("Saved as mine.ron");
}

#[test]
fn the_workshops_set_remembers_the_rounds_of_its_trial() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.click("Try at the table");
    window.fill("Rounds", "4");
    window.command(Key::Num4);
    window.save_as("mine");
    assert!(std::fs::read_to_string(saves.path().join("mine.ron")).unwrap().contains("rounds: 4,"));
}
