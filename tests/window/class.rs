//! Marking a class in the window.

use std::fs;

use crate::driver::{Window, folder};

#[test]
fn a_dropped_class_runs_only_after_the_warning_and_its_marks_are_handed_out() {
    let (saves, out) = (folder(), folder());
    let class = out.path().join("class");
    fs::create_dir(&class).unwrap();
    let ran = out.path().join("ran");
    let program = format!("fn main() {{ std::fs::write({ran:?}, \"\").unwrap() }}");
    fs::write(class.join("Anna.rs"), program).unwrap();
    fs::write(class.join("Béla.rs"), "fn main() {").unwrap();
    let mut window = Window::open(saves.path());
    window.drop_file(&class);
    window.sees("the work of 2 students");
    window.sees("run with your rights");
    assert!(!ran.exists());
    window.click("Run their programs");
    window.sees("Wrong: 2.");
    window.sees("does not compile");
    assert!(ran.exists());
    window.click("Export CSV…");
    window.name_file("marks");
    let marks = fs::read_to_string(out.path().join("marks.csv")).unwrap();
    assert!(marks.contains("Béla,false,"), "{marks}");
}
