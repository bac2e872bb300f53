//! Checking a student's arena in the window.

use egui::{Event, Key};

use crate::driver::{Window, data, folder};

#[test]
fn results_are_pasted_typed_opened_or_dropped() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num2);
    window.click("Check a solution…");
    window.send(Event::Paste("daring wins games\n50 430 1000\n50 445 1000\n".to_owned()));
    window.sees("The results fit the rules");

    let miscounted = "daring wins busts losses games\n50 430 0 520 1000\n50 445 0 505 1000\n";
    window.send(Event::Paste(miscounted.to_owned()));
    window.sees("count a bust as a loss");

    window.command(Key::A);
    window.send(Event::Text("wins".to_owned()));
    assert!(!window.has("The results fit"));
    window.click("Check");
    window.sees("No player was found");

    std::fs::write(
        saves.path().join("wrong.csv"),
        "név;merészség;nyert;játék\nAnna;50;700;1000\nB;50;200;1000",
    )
    .unwrap();
    window.click("Open a file…");
    window.name_file("wrong.csv");
    window.sees("The results fit no reading");
    window.sees("Anna");

    std::fs::write(saves.path().join("bad.csv"), "daring,wins,games\n50,9,8").unwrap();
    window.drop_file(&saves.path().join("bad.csv"));
    window.sees("Row 2, column B (wins)");
}

#[test]
fn the_best_five_are_judged_and_shown_as_they_were_read() {
    let saves = folder();
    let mut window = Window::open(saves.path());
    window.command(Key::Num2);
    window.click("Check a solution…");
    window.send(Event::Paste(std::fs::read_to_string(data("tests/data/best-five/right.txt")).unwrap()));
    window.sees("A right program could print these best five");
    window.sees("cannot rule out");
    window.sees("Játékos 15");
    window.drop_file(&data("tests/data/best-five/bust-can-win.txt"));
    window.sees("let a player who is over 21 win");
    window.send(Event::Paste("daring 20, 0.54\n54% 23%".to_owned()));
    window.sees("Line 2, “54%”");
}
