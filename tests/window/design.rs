//! From a designer's own sheet to paper: the preview, and laying a deck out.

use std::fs;
use std::path::Path;

use egui::Key;

use crate::driver::{Window, folder};

const SHEET: &str = "Name,Cost,Attack,Text,Notes\nHeron,3,2,Strikes before any other.,too strong\n\
                     Cat,1,1,Draw a card at night.,\n";

fn previewing(saves: &Path) -> Window {
    let sheet = saves.join("mine.csv");
    fs::write(&sheet, SHEET).unwrap();
    let mut window = Window::open(saves);
    window.drop_file(&sheet);
    window
}

#[test]
fn a_dropped_sheet_shows_its_cards_and_is_a_pdf_in_two_clicks() {
    let saves = folder();
    let mut window = previewing(saves.path());
    window.sees("1 × Heron: Cost\u{a0}3; Attack\u{a0}2; Strikes before any other.");
    window.click("Make the PDF…");
    window.name_file("deck");
    assert!(fs::read(saves.path().join("deck.pdf")).unwrap().starts_with(b"%PDF-"));
}

#[test]
fn a_column_is_dragged_onto_the_card_and_off_it_and_a_reload_keeps_its_place() {
    let saves = folder();
    let mut window = previewing(saves.path());
    window.click("Import the cards");
    assert!(!window.has("too strong"));
    let (column, card) = (window.control("Move the column Notes").rect(), window.place_of("Heron: "));
    let footer = window.hold_at(column.center(), card.lerp_inside([0.5, 0.93]));
    window.let_go(footer);
    assert_eq!(window.announcement(), "Notes: Footer");
    window.sees("too strong");

    fs::write(saves.path().join("mine.csv"), SHEET.replace("too strong", "fine now")).unwrap();
    window.click("Reload");
    window.key(Key::Enter);
    window.sees("fine now");
    let card = window.place_of("Heron: ");
    let off = window.hold_at(card.lerp_inside([0.5, 0.93]), card.center_top() - egui::vec2(0.0, 30.0));
    window.let_go(off);
    assert_eq!((window.announcement().as_str(), window.has("fine now")), ("Notes: Not printed", false));
    window.command(Key::Z);
    window.sees("fine now");
}

#[test]
fn the_keyboard_moves_a_column_too() {
    let saves = folder();
    let mut window = previewing(saves.path());
    window.key(Key::Enter);
    for control in ["Move the column Cost", "Put it here: Not printed"] {
        window.tab_to(control);
        window.key(Key::Enter);
    }
    window.sees("Heron: Attack\u{a0}2;");
}
