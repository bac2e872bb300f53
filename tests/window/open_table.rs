//! The open table, by the pointer and by the keyboard.

use std::path::Path;

use egui::{Event, Key, vec2};
use pakli::internal::Language;

use crate::driver::{Window, folder, table_cli};

const CARDS: &str = "Name,Copies,Cost,Attack,Text\nWolf,20,3,4,Bites hard.\n";

/// Three clicks from a sheet, counting the one that lifts the cover.
fn dealt(saves: &Path) -> Window {
    std::fs::write(saves.join("duel.csv"), CARDS).unwrap();
    let mut window = Window::open(saves);
    window.drop_file(&saves.join("duel.csv"));
    for button in ["Play", "Start playing", "Show my hand"] {
        window.click(button);
    }
    window
}

#[test]
fn a_sheet_is_dealt_and_cards_are_dragged_stacked_marked_and_resumed() {
    let saves = folder();
    let mut window = dealt(saves.path());
    window.drag("Wolf (Anna’s hand)", "The middle");
    window.drag("Wolf (Anna’s hand)", "Wolf (the middle)");
    window.drag("Stack of 2", "Béla’s row");
    window.sees("Béla’s row, 2 cards");
    window.click("Wolf (Béla’s row)");
    window.click("Turn sideways");
    window.click("The draw pile, 10 cards");
    let bottom = window.place_of("The draw pile, 9").center_bottom() - vec2(0.0, 8.0);
    let at = window.hold_at(window.place_of("Wolf (Anna’s hand)").center(), bottom);
    window.let_go(at);
    window.sees("Anna moved a card from Anna’s hand to the bottom of the draw pile");
    window.click("Béla’s Points +1");
    window.click("Béla’s Points: 1");
    window.command(Key::A);
    window.send(Event::Text("-7".into()));
    window.key(Key::Enter);
    window.click("Roll the dice");
    window.command(Key::Z);
    drop(window);
    let window = Window::open(saves.path());
    for text in ["Wolf, sideways (Béla’s row)", "Béla’s Points: −7", "Pass the computer to Anna"] {
        window.sees(text);
    }
    assert!(!window.has("(Anna’s hand)") && !window.has("rolled"));
}

#[test]
fn a_refused_move_says_why_and_a_hand_is_covered_between_people() {
    let saves = folder();
    let mut window = dealt(saves.path());
    window.tab_to("Wolf (Anna’s hand)");
    window.key(Key::S);
    window.sees("Only cards in a row");
    window.key(Key::F);
    window.sees("Wolf, face down (Anna’s row)");
    window.click("Pass the turn to Béla");
    assert!(!window.has("Wolf"));
    window.click("Show my hand");
    window.sees("A card, face down (Anna’s row)");
    window.command(Key::Z);
    assert!(!window.has("Wolf"));
}

#[test]
fn the_keyboard_alone_searches_a_pile_and_places_a_card_in_both_languages() {
    for (lang, [pile, search, take, close, move_to, row]) in [
        (
            Language::English,
            ["Menu of the draw pile", "Search", "Take into", "Shuffle and close", "Move to", "The middle"],
        ),
        (
            Language::Hungarian,
            ["Menü: húzópakli", "Átnézem", "Felveszem", "Keverés és", "Áthelyezés", "Az asztal közepe"],
        ),
    ] {
        let (saves, mut presses) = (folder(), vec![pile, search, "Wolf", take, close]);
        std::fs::write(saves.path().join("duel.csv"), CARDS).unwrap();
        let [save, cards] = ["t.ron", "duel.csv"].map(|name| saves.path().join(name));
        table_cli("new", &save, &["--open", "--players", "Anna", "--cards", cards.to_str().unwrap()]);
        let mut window = Window::open_in(saves.path(), lang, [1280.0, 800.0]);
        window.drop_file(&save);
        presses.extend(["Wolf", move_to, row]);
        for name in presses {
            window.tab_to(name);
            window.key(Key::Enter);
        }
        window.command(Key::S);
        let shown = table_cli("show", &save, &["--json"]);
        assert!(shown.contains(r#""moves":4"#) && shown.contains(r#""middle":["Wolf"]"#), "{shown}");
    }
}

#[test]
fn a_change_in_the_sheet_reaches_the_table_and_a_note_reaches_the_workshop() {
    let saves = folder();
    let mut window = dealt(saves.path());
    window.drag("Wolf (Anna’s hand)", "Anna’s row");
    window.click("Wolf (Anna’s row)");
    window.click("Note…");
    window.send(Event::Text("Too strong".into()));
    window.key(Key::Enter);
    std::fs::write(saves.path().join("duel.csv"), CARDS.replace("hard", "gently")).unwrap();
    window.wait_for(&["See what changed"]);
    for button in ["See what changed", "Reload the cards", "Use the new faces"] {
        window.click(button);
    }
    assert!(window.has("Bites gently") && !window.has("Bites hard"));
    window.sees("Anna’s row, 1 card");
    window.click("Edit the cards");
    window.click("Cards");
    window.sees("Times drawn: 1. Times played: 1.");
    window.sees("Too strong");
}

#[test]
fn the_set_remembers_own_piles_and_counters_and_play_again_is_one_click() {
    let saves = folder();
    let mut window = dealt(saves.path());
    window.click("New table…");
    for control in ["How Deck is laid", "A pile for each player", "Own piles, counters and dice"] {
        window.click(control);
    }
    window.type_in("Name of counter 1", "Life");
    window.fill("Counter 1 starts at", "20");
    window.click("Anna’s Life −1");
    window.click("Play again");
    window.sees("Anna’s Life: 20");
    window.command(Key::Num4);
    window.click("Try at the table");
    window.key(Key::Enter);
    window.sees("Béla’s draw pile, 15 cards");
    window.sees("Béla’s Life: 20");
}
