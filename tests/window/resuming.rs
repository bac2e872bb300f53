//! That a start brings back what the user last worked on.

use egui::{Event, Key};
use pakli::internal::Step;

use crate::driver::{Window, folder};

fn deck_text(window: &Window) -> String {
    window.control("The deck, as text").value().unwrap()
}

#[test]
fn a_second_window_that_was_only_looked_at_does_not_win_and_recent_tells_the_two_apart() {
    let saves = folder();
    let mut first = Window::open(saves.path());
    first.command(Key::Num4);
    first.fill("Name", "Magic hat");
    let second = Window::open(saves.path());
    second.sees("open in another Pakli window");
    drop((second, first));

    let mut window = Window::open(saves.path());
    assert_eq!(window.field("Name").value().unwrap(), "Magic hat");
    window.command(Key::R);
    window.sees("Adventure · 46 cards · last edit: Magic hat");
    window.sees("Adventure · 46 cards · not edited");
}

#[test]
fn older_work_that_a_second_window_steps_through_stays_older_and_a_new_blank_is_resumed() {
    let saves = folder();
    let mut first = Window::open(saves.path());
    first.send(Event::Paste("H 2\nH 3\n".into()));
    first.command(Key::N);
    first.send(Event::Paste("S 4\n".into()));
    let mut second = Window::open(saves.path());
    assert_eq!(deck_text(&second), "H 2\nH 3\n");
    second.key(Key::PageUp);
    drop((first, second));

    let mut window = Window::open(saves.path());
    assert_eq!(deck_text(&window), "S 4\n");
    window.harness.event(Event::Paste("S 5\n".into()));
    window.command(Key::N);
    drop(window);
    assert_eq!(deck_text(&Window::open(saves.path())), "");
}

#[test]
fn the_warning_of_a_failing_autosave_goes_by_itself_and_the_work_is_resumed() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.saves.disk.fail_at(Some(Step::Rename));
    window.send(Event::Paste("H 2\n".into()));
    window.sees("Autosave is failing");
    window.saves.disk.fail_at(None);
    for _ in 0..600 {
        if window.has("Autosaved") {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
        window.settle();
    }
    assert!(!window.has("Autosave is failing"));
    drop(window);
    assert_eq!(deck_text(&Window::open(saves.path())), "H 2\n");
}

#[test]
fn the_tally_of_hands_outlasts_a_restart_and_a_look_at_the_results_until_it_is_cleared() {
    const EMPTY: &str = "Wins 0 · Busts 0 · Losses 0 · Draws 0";
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num2);
    window.click("Play a hand");
    while window.wait_for(&["Deal again", "Take a card"]) == 1 {
        window.click("Take a card");
    }
    let tally = window.texts().into_iter().find(|text| text.contains(" · Busts ")).unwrap();
    assert_ne!(tally, EMPTY);
    drop(window);

    let mut window = Window::open(saves.path());
    window.sees(&tally);
    window.click("Show results");
    window.click("Play a hand");
    window.sees(&tally);
    window.click("Clear the tally");
    drop(window);
    Window::open(saves.path()).sees(EMPTY);
}
