//! Files and names that a command must leave alone.

use super::*;

const NEW: &str = "table new x.ron --players Anna --free";

#[test]
fn a_newer_save_is_untouched_even_by_force() {
    let newer = SESSION.replace("version: 1,", "version: 99, clock: <10 s>,");
    let folder = Folder::with(&newer);
    for line in ["table show x.ron", PLAY, "table undo x.ron", &format!("{NEW} --force")] {
        let said = refusal(folder.run(line));
        assert!(said.contains("x.ron: it is from a newer release"), "{said}");
        assert_eq!((folder.save(), folder.names().len()), (newer.clone(), 1));
    }
}

#[test]
fn a_damaged_save_is_untouched_and_force_keeps_it_aside() {
    let damaged = SESSION.replace("card: \"Rozsda\"", "card: \"Rosda\"");
    let folder = Folder::with(&damaged);
    assert!(refusal(folder.run(PLAY)).contains("x.ron: move 4"));
    assert_eq!((folder.save(), folder.names().len()), (damaged.clone(), 1));

    let forced = folder.run(&format!("{NEW} --force"));
    assert!(String::from_utf8(forced.stderr).unwrap().contains("x.ron.unread"));
    assert_eq!((folder.moves(), fs::read_to_string(folder.path("x.ron.unread")).unwrap()), (0, damaged));
}

#[test]
fn a_refused_move_or_a_taken_name_changes_nothing() {
    let folder = Folder::with(SESSION);
    assert!(refusal(folder.run("table play x.ron Sarkantyú --by Béla")).contains("cannot play"));
    assert!(refusal(folder.run(NEW)).contains("--force"));
    assert_eq!(folder.save(), SESSION);
}

#[test]
fn a_name_that_cannot_be_a_file_writes_nothing() {
    let folder = Folder::with(SESSION);
    for name in ["CON", "nul.ron", "..", "a?.ron", "missing/y.ron", "x.ron/y.ron"] {
        assert!(refusal(folder.run(&NEW.replace("x.ron", name))).contains(name));
        assert_eq!(folder.names(), ["x.ron"]);
    }
}

#[cfg(unix)]
#[test]
fn a_save_that_never_ends_is_refused_by_its_limit() {
    use std::io::Write;
    let folder = Folder::with("");
    let mut command = folder.command(CLI);
    let mut reader = command.args(["table", "show", "/dev/stdin"]).stdin(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mebibyte) = (reader.stdin.take().unwrap(), vec![b' '; 1 << 20]);
    let taken = (0..128).take_while(|_| pipe.write_all(&mebibyte).is_ok()).count();
    drop(pipe);
    assert!(refusal(reader.wait_with_output().unwrap()).contains("64 MiB"));
    assert!(taken < 70, "{taken} MiB were read");
}
