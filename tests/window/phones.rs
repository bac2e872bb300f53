//! The window as the table that phones play at.

use std::path::Path;

use egui::Key;
use pakli::internal::Step;
use serde_json::{Value, json};

use crate::driver::{Window, folder, table_cli};
use crate::phone::{Phone, labelled};

fn open(saves: &Path) -> Window {
    let window = Window::open(saves);
    window.app().phones_address = Some(([127, 0, 0, 1], 0).into());
    window
}

fn with_phones(saves: &Path) -> (Window, String) {
    let mut window = open(saves);
    table_cli(
        "new",
        &saves.join("t.ron"),
        &["--open", "--pack", "french", "--hand", "2", "--players", "Anna,Bela"],
    );
    window.drop_file(&saves.join("t.ron"));
    window.click("Play on phones");
    let link = window.copy_with("Copy the link");
    (window, link)
}

/// Runs frames for as long as a phone waits for its answer.
fn play_first_card(window: &mut Window, phone: &Phone, message: &Value) -> u16 {
    std::thread::scope(|scope| {
        let answer = scope.spawn(|| phone.choose(message, &message["view"]["hand"][0], &[0]).status);
        while !answer.is_finished() {
            window.harness.step();
        }
        answer.join().unwrap()
    })
}

/// Whether Pakli is still there. Another test may have been given its port.
fn answers(phone: &Phone) -> bool {
    std::net::TcpStream::connect(phone.address).is_ok() && phone.get("").status == 200
}

#[test]
fn a_phones_hand_leaves_the_screen_and_its_moves_and_the_windows_undo_go_both_ways() {
    let saves = folder();
    let (mut window, link) = with_phones(saves.path());
    let anna = Phone::seated(&link, 0);
    let mut views = anna.listen();
    let first = views.next();
    window.wait_for(&["Anna: connected"]);
    window.sees("Anna’s hand is on a phone");
    assert_eq!(play_first_card(&mut window, &anna, &first), 204);
    window.wait_for(&["Anna played"]);
    assert_eq!(views.next()["view"]["hand"].as_array().unwrap().len(), 1);
    window.command(Key::Z);
    assert_eq!(views.next()["view"], first["view"]);
    assert_eq!(play_first_card(&mut window, &anna, &first), 409);
    window.click("Anna: connected");
    window.click("Free the seat");
    assert_eq!(views.next()["seats"][0], json!({"seat": 0, "name": "Anna", "free": true}));
    // Nothing is under way, so no frame is asked for.
    drop(views);
    window.key(Key::Escape);
    window.harness.run();
}

#[test]
fn no_phone_hears_of_a_move_before_it_is_on_the_disk() {
    let saves = folder();
    let (mut window, link) = with_phones(saves.path());
    let anna = Phone::seated(&link, 0);
    let first = anna.listen().next();
    window.saves.disk.fail_at(Some(Step::Sync));
    assert_eq!(play_first_card(&mut window, &anna, &first), 503);
    let mut views = anna.listen();
    assert_eq!(views.next(), first);
    window.saves.disk.fail_at(None);
    labelled(&views.next(), "Anna’s row · 1");
}

#[test]
fn nothing_listens_unless_asked_and_it_stops_with_the_table() {
    let saves = folder();
    let (mut window, link) = with_phones(saves.path());
    let anna = Phone::seated(&link, 0);
    window.click("Play again");
    assert!(answers(&anna));
    drop(window);
    let mut window = open(saves.path());
    assert!(!answers(&anna));
    window.click("Play on phones");
    let anna = Phone { address: Phone::new(&window.copy_with("Copy the link")).address, ..anna };
    assert_eq!(anna.listen().next()["view"]["player"], "Anna");
    window.click("New table…");
    window.key(Key::Enter);
    window.sees("Phones were turned off");
    assert!(!answers(&anna));
}
