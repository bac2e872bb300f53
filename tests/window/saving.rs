//! That nothing is lost, as the window shows it.

use std::fs;

use egui::{Event, Key};
use pakli::internal::Step;

use crate::driver::{Window, folder, table_cli};
use crate::table::free_play;

#[test]
fn a_named_file_changes_only_on_save_and_only_if_it_is_as_it_was_read() {
    let saves = folder();
    let (mut window, file) = (free_play(saves.path()), saves.path().join("table.ron"));
    window.sees("Saved as table.ron");
    window.drag("Kupak:", "Anna, total");
    window.sees("Autosaved; table.ron is older");
    table_cli("play", &file, &["Csizma"]);
    let theirs = fs::read(&file).unwrap();
    window.command(Key::S);
    window.sees("has changed since it was opened");
    assert_eq!(fs::read(&file).unwrap(), theirs);
    window.click("Reload");
    window.sees("labbeli: Csizma 2");

    window.drag("Szandal:", "Bela, total");
    fs::remove_file(&file).unwrap();
    window.command(Key::S);
    window.click("Save it there again");
    assert!(table_cli("show", &file, &[]).contains("Szandal"));
    window.command(Key::R);
    window.click("Table session (autosave): Anna, Bela · 1 move");
    window.sees("sisak: Kupak 1");
}

#[test]
fn a_bad_file_changes_nothing_and_is_listed_with_its_reason() {
    let saves = folder();
    let mut window = free_play(saves.path());
    let bad = saves.path().join("bad.ron");
    fs::write(
        &bad,
        fs::read_to_string(saves.path().join("table.ron")).unwrap().replace("players", "playres"),
    )
    .unwrap();
    window.drag("Kupak:", "Anna, total");
    window.drop_file(&bad);
    window.sees("bad.ron: line 4");
    window.sees("sisak: Kupak 1");
    window.command(Key::R);
    window.sees("bad.ron: Line 4");
    window.sees("table.ron: Table session");
}

#[test]
fn a_failing_disk_stays_in_view_closing_asks_and_a_retry_works() {
    let saves = folder();
    let mut window = free_play(saves.path());
    window.saves.disk.fail_at(Some(Step::Sync));
    window.drag("Kupak:", "Anna, total");
    window.sees("Not saved");
    window.sees("the disk is full");
    assert!(!window.closes());
    window.click("Cancel");
    window.command(Key::S);
    window.sees("Saving failed");

    // Held over the button first, as the warning may go by itself once the disk is mended.
    let button = window.control("Try again").rect().center();
    let at = window.hold_at(button, button);
    window.saves.disk.fail_at(None);
    window.let_go(at);
    window.command(Key::S);
    window.sees("Saved as table.ron");
    assert!(!window.has("the disk is full") && window.closes());
}

#[test]
fn a_bad_name_is_refused_and_a_taken_one_is_asked_about() {
    let home = folder();
    let saves = home.path().join("saves");
    let mut window = Window::open(&saves);
    fs::write(saves.join("mine.txt"), "H 2\n").unwrap();
    for name in ["../x", "CON", " "] {
        window.save_as(name);
        window.sees("This cannot be a file’s name");
        window.click("Cancel");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    window.save_as("mine");
    assert_eq!(fs::read_to_string(saves.join("mine.txt")).unwrap(), "H 2\n");
    window.click("Replace");
    assert!(fs::read_to_string(saves.join("mine.txt")).unwrap().starts_with("C 8\n"));
}

#[test]
fn two_windows_keep_their_own_work_and_a_damaged_autosave_gives_way_to_the_one_before() {
    let saves = folder();
    let (mut first, mut second) = (Window::open(saves.path()), Window::open(saves.path()));
    first.send(Event::Paste("H 2\n".into()));
    second.send(Event::Paste("S 3\n".into()));
    second.send(Event::Paste("S 4\n".into()));
    drop((first, second));
    let files = fs::read_dir(saves.path().join("autosave")).unwrap().map(|entry| entry.unwrap().path());
    let is_seconds = |path: &std::path::PathBuf| fs::read_to_string(path).unwrap().contains("S 4");
    let newest = files.into_iter().find(is_seconds).unwrap();
    fs::write(&newest, &fs::read(&newest).unwrap()[..60]).unwrap();

    let (first, second) = (Window::open(saves.path()), Window::open(saves.path()));
    first.sees("An autosave was damaged");
    assert_eq!(
        [first, second].map(|window| window.control("The deck, as text").value().unwrap()),
        ["S 3\n", "H 2\n"]
    );
}

#[test]
fn when_the_saves_folder_is_a_file_another_place_is_offered() {
    let home = folder();
    fs::write(home.path().join("saves"), "mine").unwrap();
    let mut window = Window::open(&home.path().join("saves"));
    window.send(Event::Paste("H 2\n".into()));
    window.click("Use another folder…");
    window.fill("Folder", home.path().to_str().unwrap());
    window.click("Use this folder");
    window.sees("Autosaved");
    drop(window);
    assert_eq!(Window::open(home.path()).control("The deck, as text").value().unwrap(), "H 2\n");
    assert_eq!(fs::read_to_string(home.path().join("saves")).unwrap(), "mine");
}

#[test]
fn a_puzzle_that_its_named_deck_cannot_hold_stays_until_it_is_deleted_on_purpose() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    ["Try it yourself", "8 of hearts"].into_iter().for_each(|control| window.click(control));
    window.save_as("mine");
    window.command(Key::N);
    window.command(Key::R);

    let delete = window.control("Delete: Deck (autosave)").rect().center();
    for _ in 0..2 {
        let at = window.hold_at(delete, delete);
        window.let_go(at);
    }
    window.click("Delete: Deck (autosave)");
    window.click("Delete for good");
    assert!(!window.has("Delete: Deck (autosave)"));
}

#[test]
fn a_slow_export_outlasts_another_export_and_the_closing_of_the_window() {
    let (pdf, csv) = ((&["Hand out…", "Make the PDF…"][..], "deck.pdf"), (&["Export CSV…"][..], "list.csv"));
    for exports in [[pdf, csv], [csv, pdf]] {
        let saves = folder();
        let sheet = saves.path().join("mine.csv");
        fs::write(&sheet, "name,count,categories\nCap,2000,head\n").unwrap();
        let mut window = Window::open(saves.path());
        window.drop_file(&sheet);
        window.click("Import the cards");
        for (buttons, name) in exports {
            buttons.iter().for_each(|button| window.tap(button));
            window.harness.run_steps(4);
            window.harness.event(Event::Text(name.replace(".pdf", "").replace(".csv", "")));
            window.harness.key_press(Key::Enter);
            window.harness.run_steps(4);
        }
        drop(window);
        assert!(exports.iter().all(|(_, name)| saves.path().join(name).is_file()));
    }
}
