//! Files that two accounts share.

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;

use super::*;

const NOBODY: u32 = 65_534;

fn set_mode(path: PathBuf, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

/// Hands the folder and its save to another account, which only root can do.
fn give_away(folder: &Folder) -> bool {
    ["", "x.ron"].iter().all(|name| chown(folder.path(name), Some(NOBODY), Some(NOBODY)).is_ok())
}

#[test]
fn a_leftover_lock_that_may_not_be_written_stops_no_save_and_one_that_may_not_be_read_is_named() {
    let folder = Folder::with(SESSION);
    // Permissions do not bind root, so root plays as another, who may not reach the build's folder.
    let is_root = give_away(&folder);
    assert!(Command::new("cp").arg(CLI).arg(folder.path("cli")).status().unwrap().success());
    set_mode(folder.path("cli"), 0o755);
    let play_past_a_lock_of = |mode| {
        fs::write(folder.path(".x.ron.lock"), "").unwrap();
        set_mode(folder.path(".x.ron.lock"), mode);
        let mut command = folder.command(folder.path("cli").to_str().unwrap());
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(PLAY.split(' ')).output().unwrap()
    };
    let output = play_past_a_lock_of(0o444);
    assert!(output.status.success(), "{output:?}");
    assert_eq!((folder.moves(), folder.names()), (4, vec!["cli".to_owned(), "x.ron".to_owned()]));
    assert!(refusal(play_past_a_lock_of(0o000)).contains(".x.ron.lock: cannot be written"));
}

#[test]
fn a_save_keeps_the_owner_the_group_and_the_permissions() {
    let folder = Folder::with(SESSION);
    give_away(&folder);
    set_mode(folder.path("x.ron"), 0o600);
    let access =
        || fs::metadata(folder.path("x.ron")).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = access();
    assert!(folder.run(PLAY).status.success());
    assert_eq!((folder.moves(), access()), (4, before));
}
