//! The workshop's balance view.

use egui::{Event, Key};

use crate::driver::{Window, folder};

#[test]
fn a_strong_card_is_found_mended_and_seen_to_have_moved_after_a_restart() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    let sheet = saves.path().join("mine.csv");
    std::fs::write(
        &sheet,
        "name,count,slot,value\nCap,8,head,1\nHat,8,head,3\nClog,8,feet,1\nBoot,8,feet,3\nCrown,1,head,60\n",
    )
    .unwrap();
    window.drop_file(&sheet);
    window.click("Import the cards");
    window.click("Balance");
    window.sees("These cards decide games");
    window.click("Suggest changes");
    window.sees("With this change no card decides games");
    window.click("Take: Crown: its value as head goes from +60 to +");
    window.sees("The cards have changed since this report");
    window.command(Key::Z);
    assert!(!window.has("The cards have changed"));
    window.command(Key::Y);
    window.save_as("set");
    drop(window);

    let elsewhere = folder();
    let mut window = Window::open(elsewhere.path());
    window.drop_file(&saves.path().join("set.ron"));
    window.click("Balance");
    window.sees("These cards decide games");
    window.fill("Seed", "1");
    window.click("Let the bots play");
    window.sees("These worths moved by more than chance");
    assert!(!window.has("These cards decide games"));
    window.click("Export the report…");
    window.send(Event::Text("report".into()));
    window.key(Key::Enter);
    let report = std::fs::read_to_string(saves.path().join("report.csv")).unwrap();
    assert!(report.contains("name,worth,worth_low") && report.contains("\nCrown,0."), "{report}");
    window.click("Crown: +");
    assert_eq!(window.control("Name").value().unwrap(), "Crown");
}
