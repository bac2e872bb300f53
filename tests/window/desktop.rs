//! The window among others: its size, its keys, the system's dialogs and screen readers.

use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};

use egui::accesskit::Live;
use egui::{Event, Key, Modifiers, Role, ViewportCommand, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pakli::internal::{Language, Step};

use crate::driver::{Window, folder};
use crate::table::free_play;

/// What the window asks for when it learns the size of its screen.
fn on_screen(window: &mut Window, screen: [f32; 2]) -> Vec<ViewportCommand> {
    window.desktop().monitor_size = Some(screen.into());
    let is_of_size =
        |command: &_| matches!(command, ViewportCommand::InnerSize(_) | ViewportCommand::Maximized(_));
    window.frame().into_iter().filter(is_of_size).collect()
}

#[test]
fn the_first_window_fits_its_screen_with_the_hand_in_view() {
    let size = |width, height| ViewportCommand::InnerSize(vec2(width, height));
    let screens = [
        ([1920.0, 1080.0], vec![]),
        ([1366.0, 768.0], vec![size(1280.0, 688.0)]),
        ([1280.0, 800.0], vec![size(1264.0, 720.0), ViewportCommand::Maximized(true)]),
        // 1080p at 150%.
        ([1280.0, 720.0], vec![size(1264.0, 640.0), ViewportCommand::Maximized(true)]),
    ];
    for (screen, mut asked) in screens {
        asked.retain(|command| !cfg!(target_os = "macos") || *command != ViewportCommand::Maximized(true));
        let saves = folder();
        let mut window = Window::open(saves.path());
        assert_eq!(on_screen(&mut window, screen), asked);
        assert_eq!(on_screen(&mut window, screen), [], "after that the size is the user's");
        window.command(Key::Num3);
        assert!(window.harness.ctx.content_rect().contains_rect(window.control("Whirlwind:").rect()));
    }
}

#[test]
fn a_remembered_size_shrinks_to_a_smaller_screen_and_full_screen_is_not_remembered() {
    let saves = folder();
    let mut window = Window::open_in(saves.path(), Language::English, [900.0, 1300.0]);
    window.desktop().fullscreen = Some(true);
    window.harness.set_size(vec2(2560.0, 1440.0));
    window.settle();
    drop(window);
    let asked = on_screen(&mut Window::open(saves.path()), [1920.0, 1080.0]);
    assert_eq!(asked, [ViewportCommand::InnerSize(vec2(900.0, 1000.0))]);
}

#[test]
fn being_maximised_is_asked_for_again_once_the_window_shows() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.desktop().maximized = Some(true);
    window.settle();
    drop(window);
    let asked = on_screen(&mut Window::open(saves.path()), [1920.0, 1080.0]);
    assert_eq!(asked, [ViewportCommand::Maximized(true)]);
}

#[test]
fn f11_turns_full_screen_on_and_off_even_behind_a_dialog() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.key(Key::F2);
    window.sees("Full screen");
    for is_full in [false, true] {
        window.desktop().fullscreen = Some(is_full);
        window.harness.key_down(Key::F11);
        assert!(window.frame().contains(&ViewportCommand::Fullscreen(!is_full)));
        window.harness.key_up(Key::F11);
        window.settle();
    }
}

#[test]
fn no_key_is_a_shortcut_with_ctrl_and_alt_and_what_it_types_is_kept() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num4);
    window.type_in("Name", "Cap ");
    let (before, alt_gr) = (window.texts(), Modifiers::CTRL | Modifiers::COMMAND | Modifiers::ALT);
    for modifiers in [alt_gr, alt_gr | Modifiers::SHIFT] {
        for &key in Key::ALL {
            let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            window.harness.input_mut().events.extend([true, false].map(event));
            assert!(!window.frame().contains(&ViewportCommand::Close));
            assert_eq!((window.texts(), window.harness.ctx.zoom_factor()), (before.clone(), 1.0), "{key:?}");
        }
    }
    window.send(Event::Text("đ".into()));
    assert_eq!(window.field("Name").value().unwrap(), "Cap đ");
}

#[test]
fn a_request_while_the_systems_dialog_is_open_is_answered_and_both_are_carried_out() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    let (choose, choice) = channel();
    let choice = Arc::new(Mutex::new(choice));
    window.app().use_system_dialogs(Box::new(move |_, _, _| {
        let choice = choice.clone();
        Box::new(move || choice.lock().unwrap().recv().ok())
    }));
    window.command(Key::S);
    window.command(Key::S);
    window.sees("A file dialog is already open");
    window.click("Choose here");
    window.name_file("second");
    window.sees("Saved as second.txt");
    choose.send(saves.path().join("first.txt")).unwrap();
    window.wait_for(&["Saved as first.txt"]);
}

#[test]
fn a_screen_reader_gets_the_windows_name_a_repeated_refusal_and_a_failing_autosave() {
    let saves = folder();
    let mut window = free_play(saves.path());
    assert_eq!(window.harness.root().accesskit_node().label().unwrap(), "Pakli");

    // A screen reader speaks a live node that is new, or whose name has changed.
    let [first, second] = [(); 2].map(|()| {
        window.drag("Sarkantyu:", "Anna, total");
        assert!(window.announcement().starts_with("Anna cannot play Sarkantyu"));
        let status = window.harness.get_by_role(Role::Status).accesskit_node();
        assert_eq!(status.live(), Live::Polite);
        status.id()
    });
    assert_ne!(first, second);

    window.saves.disk.fail_at(Some(Step::Sync));
    window.drag("Kupak:", "Anna, total");
    assert!(window.announcement().contains("the disk is full"), "{}", window.announcement());
}
