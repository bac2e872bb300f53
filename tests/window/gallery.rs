//! The workshop's gallery, and the search, order and filter that it shares with the list.

use std::fmt::Write;

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use pakli::internal::Language;

use crate::driver::{Window, folder};

const SHEET: &str = "name,count,categories,value,tags,removes\n\
    Sword 10,1,hands,3,Steel,\nRust,2,,,,hands\nÉkszer,5,neck,-1,,\nSword 2,3,hands,7,,\nhelm,4,head,2,Steel,\n";
const LARGE: [f32; 2] = [1920.0, 1080.0];

fn workshop(sheet: &str, size: [f32; 2]) -> (Window, tempfile::TempDir) {
    let saves = folder();
    let file = saves.path().join("cards.csv");
    std::fs::write(&file, sheet).unwrap();
    let mut window = Window::open_in(saves.path(), Language::English, size);
    window.drop_file(&file);
    window.click("Import the cards");
    (window, saves)
}

/// What comes before `mark` in the names of the buttons that `is_wanted` by their height.
fn names(window: &Window, mark: &str, is_wanted: fn(f32) -> bool) -> Vec<String> {
    let buttons =
        window.harness.query_all_by_role(Role::Button).filter(|node| is_wanted(node.rect().height()));
    buttons.filter_map(|node| Some(node.accesskit_node().label()?.split_once(mark)?.0.to_owned())).collect()
}

fn faces(window: &Window) -> Vec<String> {
    names(window, ": ", |height| height > 100.0)
}

#[track_caller]
fn both_show(window: &Window, cards: &[&str]) {
    assert_eq!(faces(window), cards);
    assert_eq!(names(window, " × ", |_| true), cards);
}

fn choose(window: &mut Window, list: &str, option: &str) {
    window.click(list);
    window.click(option);
}

fn in_the_form(window: &Window) -> String {
    window.field("Name").value().unwrap()
}

#[test]
fn the_list_and_the_gallery_share_an_order() {
    let (mut window, _saves) = workshop(SHEET, LARGE);
    window.sees("Sword 2 × 3, value +7");
    for (order, cards) in [
        ("By name", ["Ékszer", "helm", "Rust", "Sword 2", "Sword 10"]),
        ("By value", ["Sword 2", "Sword 10", "helm", "Ékszer", "Rust"]),
        ("By copies", ["Ékszer", "helm", "Sword 2", "Rust", "Sword 10"]),
        ("By category", ["Sword 10", "Sword 2", "Ékszer", "helm", "Rust"]),
        ("Set order", ["Sword 10", "Rust", "Ékszer", "Sword 2", "helm"]),
    ] {
        choose(&mut window, "Order of the cards", order);
        both_show(&window, &cards);
    }
}

#[test]
fn a_filter_and_a_search_narrow_both_and_follow_edits() {
    let (mut window, _saves) = workshop(SHEET, LARGE);
    choose(&mut window, "Show only", "Tag: Steel");
    both_show(&window, &["Sword 10", "helm"]);
    window.sees("Showing 2 of 5");
    window.fill("Search cards", "sword");
    both_show(&window, &["Sword 10"]);
    window.fill("Name", "Axe");
    both_show(&window, &[]);
    window.command(Key::Z);
    both_show(&window, &["Sword 10"]);

    choose(&mut window, "Show only", "hands");
    both_show(&window, &["Sword 10", "Sword 2"]);
    window.click("Delete");
    assert_eq!(in_the_form(&window), "Sword 2", "the next card in view is selected, and not a hidden one");
    window.click("Delete");
    window.sees("No card matches");
    window.click("Add");
    assert_eq!(faces(&window).len(), 4);
}

#[test]
fn in_a_small_window_it_is_one_click_away_and_beside_the_form() {
    let (mut window, _saves) = workshop(SHEET, [960.0, 600.0]);
    assert!(faces(&window).is_empty() && window.has("Name of the category"));
    window.click("Gallery");
    window.click("Sword 2: hands +7");
    window.fill("Value 1", "8");
    window.control("Sword 2: hands +8");
    window.click("Gallery");
    assert!(faces(&window).is_empty() && window.has("Name of the category"));
}

#[test]
fn the_keyboard_gets_through_ten_thousand_cards_of_which_few_are_drawn() {
    let mut sheet = String::from("name,categories,value\n");
    for card in 0..10_000 {
        writeln!(sheet, "Card {card},Slot {},1", card % 20).unwrap();
    }
    let (mut window, _saves) = workshop(&sheet, LARGE);
    window.click("Card 1: ");
    for (key, card) in [
        (Key::ArrowRight, 2),
        (Key::ArrowDown, 6),
        (Key::End, 9_999),
        (Key::ArrowRight, 9_999),
        (Key::ArrowUp, 9_995),
        (Key::Home, 0),
        (Key::PageDown, 12),
    ] {
        window.key(key);
        let (name, faces) = (format!("Card {card}"), faces(&window));
        assert_eq!(in_the_form(&window), name);
        assert!(faces.contains(&name) && faces.len() <= 24, "{faces:?}");
        window.sees(&format!("{name} × 1"));
    }
    window.key(Key::Tab);
    assert!(!window.focus().starts_with("Card") && !window.focus().starts_with("Faces"));
    window.tab_with(egui::Modifiers::SHIFT, "Faces of the cards");
}
