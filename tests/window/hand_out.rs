//! Choosing a back, and writing images.

use std::fs;

use egui::Key;

use crate::driver::{Window, folder};

#[test]
fn a_back_from_a_file_is_resumed_exported_and_undone() {
    let saves = folder();
    let [sheet, picture, art] = ["cards.csv", "mine.png", "art"].map(|name| saves.path().join(name));
    fs::write(&sheet, "name,category,value\nHat,head,2\n").unwrap();
    image::RgbImage::from_pixel(8, 8, [0, 200, 0].into()).save(&picture).unwrap();
    let export = |window: &mut Window, new_folder: &str| {
        for button in ["Images", "Write to a folder…"] {
            window.click(button);
        }
        window.name_file(new_folder);
    };
    let is_green = || {
        let [red, green, _] = image::open(art.join("back.png")).unwrap().into_rgb8()[(0, 0)].0;
        red < 9 && green > 190
    };

    let mut window = Window::open(saves.path());
    window.drop_file(&sheet);
    for button in ["Import the cards", "Layout", "Picture…", "From a file…"] {
        window.click(button);
    }
    window.name_file(picture.to_str().unwrap());
    window.click("Hand out…");
    export(&mut window, "art");
    assert!(is_green() && art.join("Hat.png").is_file());
    assert!(window.closes());
    drop(window);

    fs::remove_dir_all(&art).unwrap();
    let mut window = Window::open(saves.path());
    window.click("Hand out…");
    export(&mut window, "art");
    assert!(is_green());

    window.command(Key::Z);
    fs::write(art.join("Hat.png"), "retouched").unwrap();
    window.click("Hand out…");
    export(&mut window, "");
    window.sees("Replace the files?");
    assert!(is_green());
    window.click("Replace");
    assert!(!is_green());
}
