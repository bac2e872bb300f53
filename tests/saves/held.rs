//! Files that another program has open, which Windows will not replace.

use std::fs::File;
use std::time::Duration;

use super::*;

/// Open in a program that lets others do only what `sharing` says. Only Windows takes notice.
fn hold(folder: &Folder, name: &str, sharing: u32) -> File {
    let mut options = File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, sharing);
    #[cfg(not(windows))]
    let _ = sharing;
    options.read(true).write(true).open(folder.path(name)).unwrap()
}

const NOTHING: u32 = 0;
const READING: u32 = 0b1;
const EVERYTHING: u32 = 0b111;

#[test]
fn a_save_waits_for_a_scanner_to_let_go_of_the_file_or_of_its_lock() {
    for name in ["x.ron", ".x.ron.lock"] {
        for sharing in [NOTHING, READING, EVERYTHING] {
            let folder = Folder::with(SESSION);
            fs::write(folder.path(".x.ron.lock"), "").unwrap();
            let scanner = hold(&folder, name, sharing);
            let player = folder.command(CLI).args(PLAY.split(' ')).spawn().unwrap();
            std::thread::sleep(Duration::from_millis(700));
            drop(scanner);
            let output = player.wait_with_output().unwrap();
            assert!(output.status.success(), "{name}, {sharing}: {output:?}");
            assert_eq!((folder.moves(), folder.names()), (4, vec!["x.ron".to_owned()]), "{name}, {sharing}");
        }
    }
}

#[test]
fn commands_that_race_succeed_while_a_scanner_keeps_opening_the_file() {
    let folder = Folder::with(SESSION);
    let start = |_| folder.command(CLI).args(PLAY.split(' ')).spawn().unwrap();
    let mut players: Vec<_> = (0..12).map(start).collect();
    while players.iter_mut().any(|player| player.try_wait().unwrap().is_none()) {
        let scanner = File::open(folder.path("x.ron"));
        std::thread::sleep(Duration::from_millis(10));
        drop(scanner);
        std::thread::sleep(Duration::from_millis(10));
    }
    for player in players {
        let output = player.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    assert_eq!((folder.moves(), folder.names()), (3 + 12, vec!["x.ron".to_owned()]));
}

#[cfg(windows)]
#[test]
fn a_file_that_stays_open_elsewhere_is_named_as_such_and_nothing_is_left_beside_it() {
    let force = "table new x.ron --players Anna --free --force";
    for (save, line) in [(SESSION, PLAY), (SESSION, force), ("(kind: ", force)] {
        for sharing in [NOTHING, READING] {
            let folder = Folder::with(save);
            let spreadsheet = hold(&folder, "x.ron", sharing);
            let said = refusal(folder.run(line));
            assert!(said.contains("x.ron: ") && said.contains("close it in the other program"), "{said}");
            drop(spreadsheet);
            assert_eq!((&*folder.save(), folder.names()), (save, vec!["x.ron".to_owned()]), "{line}");
            assert!(folder.run(line).status.success(), "{line}");
        }
    }
}
