//! Closing the window while there is typing to keep or a file to finish.

use std::fs::{self, File};
use std::path::Path;

use egui::{Event, Key, ViewportCommand};
use pakli::internal::Step;

use crate::driver::{Window, folder, table_cli};
use crate::table::free_play;

/// Runs frames until the background work has ended, and returns whether the window asked to close.
fn quits_by_itself(window: &mut Window) -> bool {
    let mut asked = Vec::new();
    while window.app().is_busy() {
        asked.extend(window.frame());
        std::thread::yield_now();
    }
    asked.extend((0..3).flat_map(|_| window.frame()));
    asked.contains(&ViewportCommand::Close)
}

/// A window that is making `long.pdf`, of as many cards as a set may have.
fn exporting(saves: &Path) -> Window {
    let sheet = saves.join("mine.csv");
    let rows: String = (0..100).map(|number| format!("Cap {number},1000,head\n")).collect();
    fs::write(&sheet, format!("name,count,categories\n{rows}")).unwrap();
    let mut window = Window::open(saves);
    window.drop_file(&sheet);
    for button in ["Import the cards", "Hand out…", "Make the PDF…"] {
        window.click(button);
    }
    window.send(Event::Text("long".into()));
    window.harness.key_press(Key::Enter);
    window.harness.run_steps(4);
    window
}

fn assert_no_trace_of_the_export(saves: &Path) {
    for entry in fs::read_dir(saves).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains("long") && !name.ends_with(".tmp"), "{name}");
    }
}

/// Starts a save of one move to `table.ron`, which waits for as long as the returned lock is held.
fn saving_slowly(saves: &Path) -> (Window, File) {
    let mut window = free_play(saves);
    window.drag("Kupak:", "Anna, total");
    let lock = File::create(saves.join(".table.ron.lock")).unwrap();
    lock.lock().unwrap();
    window.tap("Save");
    (window, lock)
}

#[test]
fn closing_during_an_export_offers_to_stay_or_to_stop_it() {
    let saves = folder();
    let mut window = exporting(saves.path());
    for answer in ["Do not quit", "Stop the export and quit"] {
        assert!(!window.has("A file is still being written") && !window.closes_at_once());
        window.harness.run_steps(4);
        window.tap(answer);
    }
    window.settle();
    assert!(window.closes());
    drop(window);
    assert_no_trace_of_the_export(saves.path());
}

#[test]
fn closing_during_a_save_waits_for_it_with_the_window_alive() {
    let saves = folder();
    let (mut window, lock) = saving_slowly(saves.path());
    assert!(!window.closes_at_once());
    window.wait_for(&["A file is still being written"]);
    drop(lock);
    assert!(quits_by_itself(&mut window) && window.closes());
    assert!(table_cli("show", &saves.path().join("table.ron"), &["--json"]).contains("\"moves\":1,"));
}

#[test]
fn a_save_that_fails_meanwhile_calls_the_closing_off() {
    let saves = folder();
    let (mut window, lock) = saving_slowly(saves.path());
    assert!(!window.closes_at_once());
    fs::remove_file(saves.path().join("table.ron")).unwrap();
    drop(lock);
    assert!(!quits_by_itself(&mut window));
    window.sees("Save it there again");
}

#[test]
fn no_save_that_is_asked_for_during_another_is_dropped() {
    let saves = folder();
    let (mut window, lock) = saving_slowly(saves.path());
    for (panel, name) in [(Key::Num1, "deck"), (Key::Num2, "arena")] {
        window.harness.key_press_modifiers(egui::Modifiers::COMMAND, panel);
        window.harness.key_press_modifiers(egui::Modifiers::COMMAND | egui::Modifiers::SHIFT, Key::S);
        window.harness.run_steps(4);
        window.harness.event(Event::Text(name.into()));
        window.harness.key_press(Key::Enter);
        window.harness.run_steps(4);
    }
    drop(lock);
    window.settle();
    assert!(saves.path().join("deck.txt").is_file() && saves.path().join("arena.ron").is_file());
}

#[test]
fn told_to_stop_it_waits_for_no_export_and_asks_nothing() {
    let saves = folder();
    let mut window = exporting(saves.path());
    window.saves.disk.fail_at(Some(Step::Sync));
    window.tap("Numbers");
    window.app().stopper()();
    assert!(quits_by_itself(&mut window) && window.closes());
    window.saves.disk.fail_at(None);
    drop(window);
    assert_no_trace_of_the_export(saves.path());
}

#[test]
fn cmd_q_closes_the_window_even_from_a_field_and_so_asks_about_work_that_is_not_saved() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num2);
    window.saves.disk.fail_at(Some(Step::Sync));
    window.type_in("Games", "777");
    let modifiers = egui::Modifiers::MAC_CMD | egui::Modifiers::COMMAND;
    let keys = Event::Key { key: Key::Q, physical_key: None, pressed: true, repeat: false, modifiers };
    window.harness.input_mut().events.push(keys);
    assert!((0..2).flat_map(|_| window.frame()).any(|asked| asked == ViewportCommand::Close));
    assert!(!window.closes());
    window.sees("Quit anyway");
}

#[test]
fn a_number_still_being_typed_is_kept_on_closing_and_on_going_to_another_window() {
    let ways: [fn(&mut Window); 2] =
        [|window| assert!(window.closes_at_once()), |window| window.send(Event::WindowFocused(false))];
    for leave in ways {
        let saves = folder();
        let mut window = Window::open(saves.path());
        window.command(Key::Num2);
        window.type_in("Games", "777");
        leave(&mut window);
        drop(window);
        assert_eq!(Window::open(saves.path()).field("Games").value().unwrap(), "777");
    }
}
