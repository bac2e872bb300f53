//! The card table's panel.

use std::path::Path;

use egui::{Event, Key, Modifiers};

use crate::driver::{Window, data, folder, table_cli};

/// A window on a new table, saved as `table.ron`.
pub fn table(saves: &Path, options: &[&str]) -> Window {
    table_cli("new", &saves.join("table.ron"), options);
    let mut window = Window::open(saves);
    window.drop_file(&saves.join("table.ron"));
    window
}

pub fn free_play(saves: &Path) -> Window {
    let cards = data("saves/examples/cards-exercise-hu.ron");
    table(saves, &["--free", "--players", "Anna,Bela", "--cards", cards.to_str().unwrap()])
}

#[test]
fn the_exercise_is_played_by_dragging_and_resumed_with_its_history() {
    let saves = folder();
    let mut window = free_play(saves.path());
    for card in ["Csizma:", "Kupak:", "Szandal:"] {
        window.drag(card, "Anna, total");
    }
    let at = window.hold("Buvarruha:", "Anna, total");
    window.sees("Anna: 2 → 2, discards Szandal and Kupak");
    window.let_go(at);
    assert!(window.announcement().contains("Discarded: Szandal, Kupak"));
    window.sees("Anna, total 2: labbeli: Buvarruha 1, sisak: Buvarruha 1");
    window.command(Key::Z);
    drop(window);

    let mut window = Window::open(saves.path());
    window.sees("Anna, total 2: labbeli: Szandal 1, sisak: Kupak 1");
    window.command(Key::Y);
    window.sees("sisak: Buvarruha 1");
    window.click("1. Anna played Csizma");
    window.sees("Anna, total 2: labbeli: Csizma 2");
}

#[test]
fn a_refusal_says_what_is_missing_and_two_clicks_play_a_card() {
    let saves = folder();
    let mut window = free_play(saves.path());
    window.drag("Sarkantyu:", "Anna, total");
    assert_eq!(window.announcement(), "Anna cannot play Sarkantyu without labbeli worth 2 or more.");
    window.sees("No move has been made yet");
    window.click("Bela, total");
    window.click("Kupak:");
    window.click("Anna, total");
    window.sees("1. Bela played Kupak on Anna");
    window.sees("Play Csizma, gain +2");
    window.click("Compare Rozsda");
    window.sees("Play Rozsda on Anna, gain +1");
    assert!(!window.has("Play Csizma"));
}

#[test]
fn a_card_lands_where_it_was_let_go_though_the_pointer_moves_on_in_the_same_frame() {
    let saves = folder();
    let mut window = free_play(saves.path());
    let (pos, button) = (window.hold("Kupak:", "Anna, total"), egui::PointerButton::Primary);
    let elsewhere = window.control("Bela, total").rect().center();
    let release = Event::PointerButton { pos, button, pressed: false, modifiers: Modifiers::NONE };
    window.harness.input_mut().events.extend([release, Event::PointerMoved(elsewhere)]);
    window.settle();
    window.sees("Anna, total 1: sisak: Kupak 1");
}

#[test]
fn escape_undo_a_load_or_lost_focus_in_mid_drag_plays_nothing() {
    let saves = folder();
    let mut window = free_play(saves.path());
    window.drag("Kupak:", "Anna, total");
    let file = saves.path().join("table.ron");
    let interruptions: [&dyn Fn(&mut Window); 4] = [
        &|window| window.key(Key::Escape),
        &|window| window.send(Event::WindowFocused(false)),
        &|window| window.command(Key::Z),
        &|window| window.drop_file(&file),
    ];
    for interrupt in interruptions {
        let at = window.hold("Csizma:", "Bela, total");
        window.sees("Bela: 0 → 2");
        interrupt(&mut window);
        window.let_go(at);
        window.sees("Bela, total 0: no abilities");
        window.send(Event::WindowFocused(true));
    }
}

#[test]
fn a_game_is_played_to_its_end_by_keyboard_with_a_save_and_a_resume_on_the_way() {
    let saves = folder();
    let cards = saves.path().join("cards.csv");
    std::fs::write(&cards, "name,count,categories,removes\nCap,9,head=1,\nBoots,9,feet=2,\nRust,4,,feet\n")
        .unwrap();
    let options =
        ["--players", "Anna,Bela:greedy", "--seed", "4", "--rounds", "4", "--cards", cards.to_str().unwrap()];
    let mut window = table(saves.path(), &options);
    for round in 1..=4 {
        window.wait_for(&["Anna’s turn"]);
        window.sees(&format!("Round {round} of 4"));
        if round == 1 {
            window.sees("The most points after 4 rounds wins");
            window.sees("onto your own row");
        }
        if round == 3 {
            window.command(Key::S);
            assert!(table_cli("show", &saves.path().join("table.ron"), &[]).contains("Round 3 of 4"));
            drop(window);
            window = Window::open(saves.path());
        }
        window.command(Key::S);
        let shown: serde_json::Value =
            serde_json::from_str(&table_cli("show", &saves.path().join("table.ron"), &["--json"])).unwrap();
        let advice: serde_json::Value =
            serde_json::from_str(&table_cli("advise", &saves.path().join("table.ron"), &["--json"])).unwrap();
        let (best, first) = (&advice["options"][0], &shown["players"][0]["hand"][0]);
        let card = best["card"].as_str().or(first.as_str()).unwrap();
        let (key, move_made) = match best["on"].as_str() {
            Some("Anna") => (Key::Num1, format!("Anna played {card}\n")),
            Some(_) => (Key::Num2, format!("Anna played {card} on Bela")),
            None => (Key::Delete, format!("Anna discarded {card}")),
        };
        let line = format!("{}. {move_made}", shown["moves"].as_u64().unwrap() + 1);
        window.tab_to(&format!("{card}: "));
        window.key(Key::Enter);
        assert!(!window.has(&line), "Enter only picks the card up");
        window.key(key);
        window.sees(&line);
    }
    window.wait_for(&["Play again"]);
    window.click("Play again");
    window.sees("Round 1 of 4");
    while window.wait_for(&["Anna’s turn", "Play again"]) == 0 {
        let card = ["Cap: ", "Boots: ", "Rust: "].into_iter().find(|card| window.has(card)).unwrap();
        window.drag(card, "Discards ·");
    }
    window.sees("2. Anna, 0 points, won ");
    window.sees(" of 2 games");
}

#[test]
fn between_people_hands_are_covered_and_undoing_anothers_move_asks() {
    let saves = folder();
    // Few of these cards name another, so a name on the screen is a card on the screen.
    let cards = crate::driver::data("tests/data/plain-cards.ron");
    let mut window =
        table(saves.path(), &["--players", "Anna,Bela", "--seed", "4", "--cards", cards.to_str().unwrap()]);
    let shown: serde_json::Value =
        serde_json::from_str(&table_cli("show", &saves.path().join("table.ron"), &["--json"])).unwrap();
    let hand = |seat: usize| -> Vec<String> {
        serde_json::from_value(shown["players"][seat]["hand"].clone()).unwrap()
    };
    let shows_any = |window: &Window, cards: &[String]| cards.iter().any(|card| window.has(card));
    let only_belas: Vec<String> = hand(1).into_iter().filter(|card| !hand(0).contains(card)).collect();
    assert!(!only_belas.is_empty() && !shows_any(&window, &hand(0)) && !shows_any(&window, &hand(1)));
    window.click("Show my hand");
    assert!(shows_any(&window, &hand(0)) && !shows_any(&window, &only_belas) && !window.has("to win"));
    window.drag(&format!("{}: ", hand(0)[0]), "Discards ·");
    window.sees("Pass the computer to Bela");
    assert!(!shows_any(&window, &only_belas));
    window.command(Key::Z);
    window.click("Take it back");
    window.sees("Pass the computer to Anna");
}

#[test]
fn a_held_enter_does_not_lift_the_next_persons_cover() {
    let saves = folder();
    let cards = saves.path().join("cards.csv");
    std::fs::write(&cards, "name,count,categories\nCap,20,head\n").unwrap();
    let mut window = table(saves.path(), &["--players", "Anna,Bela", "--cards", cards.to_str().unwrap()]);
    window.click("Show my hand");
    window.tab_to("Cap: ");
    window.key(Key::Enter);
    for _ in 0..4 {
        window.harness.key_down(Key::Enter);
        window.settle();
    }
    window.sees("1. Anna played Cap");
    window.sees("Pass the computer to Bela");
    assert!(!window.has("2. Bela"));
}

#[test]
fn the_keyboard_goes_up_a_long_history_to_its_first_move() {
    let saves = folder();
    let mut window = table(saves.path(), &["--players", "Anna:greedy,Bela:greedy", "--seed", "1"]);
    let first_move =
        |text: &String| text.starts_with("1. Anna played") || text.starts_with("1. Anna discarded");
    assert!(!window.texts().iter().any(first_move));
    window.tab_to("New table");
    window.tab_with(Modifiers::SHIFT, "12. ");
    (0..11).for_each(|_| window.key(Key::ArrowUp));
    assert!(window.focus().starts_with("1. "), "{}", window.focus());
    window.key(Key::Enter);
    window.sees("Back to now");
}

#[test]
fn the_focus_comes_back_after_a_list_a_dialog_a_play_and_escape() {
    let saves = folder();
    let mut window = free_play(saves.path());
    window.tab_to("New table");
    window.key(Key::Enter);
    window.tab_to("Card set");
    [Key::Enter, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.key(key));
    assert!(window.focus().starts_with("Card set"), "{}", window.focus());
    window.key(Key::Escape);
    assert_eq!(window.focus(), "New table…");

    window.tab_to("Kupak:");
    for key in [Key::Escape, Key::Enter] {
        window.key(Key::Enter);
        assert!(window.focus().starts_with("Anna, total"));
        window.key(key);
        assert!(window.focus().starts_with("Kupak:"));
    }
    window.sees("1. Anna played Kupak");
    [Key::Escape, Key::Tab].into_iter().for_each(|key| window.key(key));
    assert!(window.focus().starts_with("Kupak:"));
}

#[test]
fn the_example_is_one_click_from_the_first_page_and_is_copied_as_the_exercise_prints_it() {
    let saves = folder();
    let mut window = Window::open_as_is(saves.path(), pakli::internal::Language::Hungarian, [1280.0, 800.0]);
    window.click("A képességkártyás feladat példája");
    window.sees("A lépések készen állnak");
    (0..4).for_each(|_| window.click("Újra"));
    assert_eq!(
        window.copy_with("Másolás a feladat"),
        "labbeli: Csizma\nlabbeli: Csizma, sisak: Kupak\nkidobni: Csizma\nlabbeli: Szandal, sisak: Kupak\n\
         kidobni: Szandal, Kupak\nlabbeli: Buvarruha, sisak: Buvarruha\n"
    );
    window.drag("Kupak:", "Béla,");
    let both = window.copy_with("Másolás a feladat");
    assert!(both.starts_with("[Anna]\nlabbeli") && both.ends_with("\n[Béla]\nsisak: Kupak\n"), "{both}");
}
