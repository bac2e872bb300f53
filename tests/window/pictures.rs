//! The first page, and giving a card a picture.

use std::fs;

use egui::Key;
use pakli::internal::Language;

use crate::driver::{Window, data, folder};

const SIZE: [f32; 2] = [1280.0, 800.0];

#[test]
fn the_first_start_says_what_pakli_is_and_the_table_offers_a_game_or_the_example() {
    let saves = folder();
    let mut window = Window::open_as_is(saves.path(), Language::English, SIZE);
    window.sees("Three card games");
    assert!(!window.has("Go on with"));
    window.command(Key::Num3);
    window.sees("A fresh game");
    window.click("The exercise’s example");
    assert!(!window.has("A fresh game"));

    window.command(Key::Num4);
    window.fill("Name", "Tea cosy");
    drop(window);
    let mut window = Window::open_as_is(saves.path(), Language::English, SIZE);
    assert!(!window.has("Three card games"));
    window.click("First page");
    window.sees("Go on with");
    window.click("Card set: Adventure");
    window.sees("Tea cosy");
}

#[test]
fn only_untouched_samples_follow_a_change_of_language() {
    for is_touched in [false, true] {
        let saves = folder();
        let mut window = Window::open(saves.path());
        window.command(Key::Num4);
        if is_touched {
            window.fill("Name", "Tea cosy");
        }
        window.click("Menu");
        window.click("Language");
        window.click("Magyar");
        assert_eq!((window.has("Iron pot"), window.has("Vasfazék")), (is_touched, !is_touched));
    }
}

#[test]
fn a_picture_is_searched_for_and_chosen_and_can_be_undone() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.click("Choose…");
    window.type_in("Search the pictures", "SÁRKÁNY");
    window.click("Dragon");
    window.sees("Picture: Dragon");
    window.command(Key::Z);
    window.sees("Picture: by the card’s name");
}

#[test]
fn a_dropped_picture_is_resumed_and_travels_in_the_named_file_alone() {
    let (saves, elsewhere) = (folder(), folder());
    let picture = saves.path().join("mine.png");
    fs::copy(data("assets/pakli.png"), &picture).unwrap();
    fs::write(saves.path().join("broken.jpg"), b"\xff\xd8\xff\xe0").unwrap();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.drop_file(&saves.path().join("broken.jpg"));
    window.sees("broken.jpg: the picture is damaged");
    window.drop_file(&picture);
    drop(window);
    fs::remove_file(picture).unwrap();

    let has_it = |window: &Window| window.has("Picture: mine.png") && !window.has("is missing");
    let mut window = Window::open(saves.path());
    assert!(has_it(&window));
    window.save_as("cards");
    fs::copy(saves.path().join("cards.ron"), elsewhere.path().join("sent.ron")).unwrap();
    let mut other = Window::open(elsewhere.path());
    other.drop_file(&elsewhere.path().join("sent.ron"));
    assert!(has_it(&other));

    drop(window);
    fs::remove_dir_all(saves.path().join("autosave/pictures")).unwrap();
    Window::open(saves.path()).sees("“mine.png” is missing");
}

#[test]
fn every_stuck_card_is_shown_or_counted() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    let deck = saves.path().join("deck.txt");
    for (stuck, is_counted) in [(36, false), (200, true)] {
        fs::write(&deck, format!("C 2\n{}", "H 9\n".repeat(stuck))).unwrap();
        window.drop_file(&deck);
        let texts = window.texts();
        let shown = texts.iter().filter(|text| text.eq_ignore_ascii_case("9 of hearts")).count();
        let more = texts.iter().find_map(|text| text.strip_suffix(" more")?.parse::<usize>().ok());
        assert_eq!((shown + more.unwrap_or(0), more.is_some()), (stuck, is_counted), "{texts:?}");
    }
}
