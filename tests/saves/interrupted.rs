//! A limit on file size stops a real process at a known point: part of the way through its write.

use std::os::unix::process::ExitStatusExt;

use super::*;

fn play_with_room_for_512_bytes(folder: &Folder, first: &str) -> Output {
    assert!(SESSION.len() > 512);
    let script = format!("{first}; ulimit -f 1; exec \"$0\" {PLAY}");
    folder.command("sh").args(["-c", &script, CLI]).env("POSIXLY_CORRECT", "1").output().unwrap()
}

#[test]
fn a_process_killed_in_mid_save_leaves_the_old_file_and_its_lock_dies_with_it() {
    let folder = Folder::with(SESSION);
    assert!(play_with_room_for_512_bytes(&folder, "ulimit -c 0").status.signal().is_some());
    let [half_written, lock, _] = &folder.names()[..] else { panic!("{:?}", folder.names()) };
    assert_eq!((fs::metadata(folder.path(half_written)).unwrap().len(), &**lock), (512, ".x.ron.lock"));
    assert_eq!(folder.save(), SESSION);

    assert!(folder.run(PLAY).status.success());
    assert_eq!(folder.moves(), 4);
}

#[test]
fn a_write_that_runs_out_of_room_is_reported_and_leaves_only_the_old_file() {
    let folder = Folder::with(SESSION);
    let said = refusal(play_with_room_for_512_bytes(&folder, "trap '' XFSZ"));
    assert!(said.contains("x.ron: cannot be written"), "{said}");
    assert_eq!((&*folder.save(), folder.names()), (SESSION, vec!["x.ron".to_owned()]));
}
