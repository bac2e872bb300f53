//! Named files: failing writes, locks, and what may be replaced.

use super::*;
use crate::storage::save::{Overwrite, export_all, save};
use crate::storage::{Disk, Lock};

const OLD: &str = "C 8\n";
const NEW: &str = "H A\nS K\n";

fn as_read() -> Overwrite {
    Overwrite::Unchanged(crate::support::fingerprint::of(OLD.as_bytes()))
}

fn save_new(path: &Path, overwrite: Overwrite) -> Result<Option<PathBuf>, FileError> {
    save(&Disk::default(), path, NEW.as_bytes(), overwrite)
}

#[test]
fn a_failure_at_any_step_is_reported_leaves_one_whole_file_and_can_be_retried() {
    for step in STEPS {
        let (home, saves) = folder();
        let path = put(home.path(), "deck.txt", OLD);
        saves.disk.fail_at(Some(step));
        let left = match kind(save(&saves.disk, &path, NEW.as_bytes(), as_read())) {
            FileErrorKind::Unsynced(_) if step == Step::SyncFolder => NEW,
            FileErrorKind::Write(_) if step != Step::SyncFolder => OLD,
            other => panic!("{step:?}: {other:?}"),
        };
        assert_eq!(contents(home.path()), [("deck.txt".into(), left.into())].into(), "{step:?}");
        saves.disk.fail_at(None);
        assert_eq!(save(&saves.disk, &path, NEW.as_bytes(), as_read()), Ok(None), "{step:?}");
        assert_eq!(text(&path), NEW);
    }
}

#[test]
fn a_first_save_that_fails_leaves_no_file() {
    for step in STEPS.into_iter().filter(|&step| step != Step::SyncFolder) {
        let (home, saves) = folder();
        saves.disk.fail_at(Some(step));
        let error = save(&saves.disk, &home.path().join("deck.txt"), b"", Overwrite::Nothing).unwrap_err();
        assert!(error.say(Language::English).ends_with("the disk is full"));
        assert!(contents(home.path()).is_empty(), "{step:?}");
    }
}

#[test]
fn a_file_changed_or_deleted_since_it_was_read_is_not_written() {
    let (home, _) = folder();
    // Of the same length, so that only the content tells.
    let path = put(home.path(), "deck.txt", "C 9\n");
    assert_eq!(kind(save_new(&path, as_read())), FileErrorKind::Changed);
    assert_eq!(text(&path), "C 9\n");
    fs::remove_file(&path).unwrap();
    assert_eq!(kind(save_new(&path, as_read())), FileErrorKind::Deleted);
    assert!(!path.exists());
}

#[test]
fn a_file_that_exists_is_replaced_only_on_request() {
    let (home, saves) = folder();
    let path = put(home.path(), "2.in", OLD);
    assert_eq!(kind(save_new(&path, Overwrite::Nothing)), FileErrorKind::Exists);
    let files = ["1.in", "2.in"].map(|name| (name.to_owned(), NEW.to_owned()));
    let all = export_all(&saves.disk, home.path(), &files, Overwrite::Nothing, &Default::default());
    assert_eq!(kind(all), FileErrorKind::Exists);
    assert_eq!(contents(home.path()), [("2.in".into(), OLD.into())].into());
    assert_eq!(save_new(&path, Overwrite::Anything), Ok(None));
    assert_eq!(text(&path), NEW);
}

#[test]
fn a_file_that_could_not_be_read_is_kept_once_under_a_free_name() {
    let (home, saves) = folder();
    let path = put(home.path(), "x.ron", "(kind: ");
    let earlier = put(home.path(), "x.ron.unread", "from another day");
    saves.disk.fail_at(Some(Step::Rename));
    let before = contents(home.path());
    assert!(save(&saves.disk, &path, b"", Overwrite::Anything).is_err());
    assert_eq!(contents(home.path()), before);

    let kept = save_new(&path, Overwrite::Anything).unwrap().unwrap();
    assert_eq!(kept, home.path().join("x.ron.unread-2"));
    assert_eq!([&path, &kept, &earlier].map(|path| text(path)), [NEW, "(kind: ", "from another day"]);
}

#[test]
fn a_file_from_a_newer_release_is_never_replaced() {
    for newer in [NEWER, "(kind: \"tournament\", version: 1)"] {
        let (home, _) = folder();
        let path = put(home.path(), "x.ron", newer);
        assert!(save_new(&path, Overwrite::Anything).unwrap_err().is_from_a_newer_release());
        assert_eq!(contents(home.path()), [("x.ron".into(), newer.into())].into());
    }
}

#[test]
fn a_read_only_file_or_a_folder_is_not_replaced() {
    let (home, saves) = folder();
    let path = put(home.path(), "deck.txt", OLD);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(kind(save_new(&path, Overwrite::Anything)), FileErrorKind::Write(_)));
    assert_eq!(text(&path), OLD);
    saves.prepare().unwrap();
    assert!(
        save_new(&saves.autosaves(), Overwrite::Anything)
            .unwrap_err()
            .say(Language::English)
            .ends_with("folder")
    );
}

#[test]
fn one_holder_has_a_lock_at_a_time_and_leaves_no_file_behind() {
    let (home, _) = folder();
    let path = home.path().join("x.ron");
    let held = Lock::try_take(&path).unwrap();
    assert_eq!(kind(Lock::try_take(&path)), FileErrorKind::InUse);
    assert!(Lock::try_take(&home.path().join("y.ron")).is_ok());
    drop(held);
    assert!(contents(home.path()).is_empty());
    assert!(Lock::try_take(&path).is_ok());
}

#[test]
fn of_several_that_save_over_what_they_read_only_one_succeeds() {
    let (home, saves) = folder();
    let path = &put(home.path(), "deck.txt", OLD);
    let (disk, start) = (&saves.disk, &std::sync::Barrier::new(8));
    let saved: Vec<String> = std::thread::scope(|scope| {
        let attempt = |rank| {
            let deck_text = format!("H {rank}\n");
            scope.spawn(move || {
                start.wait();
                save(disk, path, deck_text.as_bytes(), as_read()).ok().map(|_| deck_text)
            })
        };
        let threads: Vec<_> = (2..10).map(attempt).collect();
        threads.into_iter().filter_map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(saved, [text(path)]);
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link_the_permissions_and_one_lock() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, _) = folder();
    let (real, link) = (put(home.path(), "deck.txt", OLD), home.path().join("link.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    save_new(&link, as_read()).unwrap();
    assert!(link.is_symlink());
    assert_eq!((&*text(&real), fs::metadata(&real).unwrap().permissions().mode() & 0o777), (NEW, 0o640));
    let _held = Lock::try_take(&real).unwrap();
    assert_eq!(kind(Lock::try_take(&link)), FileErrorKind::InUse);
}

#[cfg(unix)]
#[test]
fn a_link_to_nothing_is_followed_and_a_circle_of_links_is_refused() {
    use std::os::unix::fs::symlink;
    for overwrite in [Overwrite::Nothing, Overwrite::Anything] {
        let (home, _) = folder();
        let at = |name| home.path().join(name);
        fs::create_dir(at("sub")).unwrap();
        for (link, target) in [("a", "sub/b"), ("sub/b", "deck.txt"), ("round", "round"), ("lost", "no/x")] {
            symlink(target, at(link)).unwrap();
        }
        assert_eq!(save_new(&at("a"), overwrite), Ok(None));
        assert_eq!(text(&at("sub/deck.txt")), NEW);
        for link in ["round", "lost"] {
            assert!(matches!(kind(save_new(&at(link), overwrite)), FileErrorKind::Write(_)), "{link}");
        }
        assert!(["a", "sub/b", "round", "lost"].iter().all(|link| at(link).is_symlink()));
    }
}
