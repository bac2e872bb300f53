//! Autosaves: writing, resuming, recovering, listing and clearing away.

use std::time::{Duration, SystemTime};

use super::*;
use crate::document::{DeckWork, Kind, Work};
use crate::document::{Link, Origin};
use crate::formats::saved::settings::Settings;
use crate::storage::autosave::{Autosave, Snapshot, Status};
use crate::storage::recent::{self, Item};
use crate::storage::resume::{self, ResumeError, Resumed};
use crate::support::logging::OrLog;

pub(super) fn deck(text: &str, link: &Link) -> Snapshot {
    Snapshot::Work(Box::new(DeckWork::new(text).into_document()), link.clone())
}

/// An autosave that has written each of the texts in turn.
pub(super) fn window(saves: &Saves, texts: &[&str], link: &Link) -> Autosave {
    let autosave = Autosave::start(saves, None, || {});
    for text in texts {
        autosave.submit(deck(text, link));
        assert_eq!(autosave.flush(), Status::Saved);
    }
    autosave
}

pub(super) fn resumed(saves: &Saves) -> (Option<Resumed<DeckWork>>, Vec<ResumeError>) {
    let mut errors = Vec::new();
    (resume::latest(saves, &mut errors), errors)
}

pub(super) fn resumed_text(saves: &Saves) -> Option<String> {
    let (found, errors) = resumed(saves);
    assert_eq!(errors, []);
    found.map(|found| found.work.text.now().to_string())
}

pub(super) fn listed(saves: &Saves) -> Vec<Item> {
    recent::list(saves, &[], Language::English, &Default::default())
}

fn link_to(path: &Path, older: bool) -> Link {
    let fingerprint = crate::support::fingerprint::of(text(path).as_bytes());
    Link { file: Some(Origin { path: path.display().to_string(), fingerprint, older }), ..Link::UNNAMED }
}

#[test]
fn a_failed_autosave_stays_failed_keeps_the_work_and_is_retried() {
    for step in STEPS {
        let (_home, saves) = folder();
        let autosave = window(&saves, &["C 8"], &Link::UNNAMED);
        let path = listed(&saves).remove(0).path;
        let on_disk = || read::work::<DeckWork>(&path).unwrap().0.text.now().to_string();
        saves.disk.fail_at(Some(step));
        autosave.submit(deck("H A", &Link::UNNAMED));
        assert!(matches!(autosave.flush(), Status::Failed(_)), "{step:?}");
        assert_eq!(on_disk(), "C 8");
        assert!(matches!(autosave.status(), Status::Failed(_)));
        saves.disk.fail_at(None);
        assert_eq!(autosave.flush(), Status::Saved);
        assert_eq!(on_disk(), "H A");
    }
}

#[test]
fn a_failed_autosave_mends_itself_with_no_new_edit_and_wakes_the_window() {
    let (_home, saves) = folder();
    let (wake, woken) = std::sync::mpsc::channel();
    let autosave = Autosave::start(&saves, None, move || wake.send(()).or_log("wake the test"));
    let next_status = || woken.recv_timeout(Duration::from_secs(60)).map(|()| autosave.status()).unwrap();
    saves.disk.fail_at(Some(Step::Rename));
    autosave.submit(deck("H A", &Link::UNNAMED));
    assert!(matches!([next_status(), next_status()], [Status::Failed(_), Status::Failed(_)]));
    saves.disk.fail_at(None);
    while next_status() != Status::Saved {}
    assert!(text(&listed(&saves)[0].path).contains("H A"));
}

#[test]
fn the_status_is_saved_only_once_the_latest_edit_is_on_disk() {
    let (_home, saves) = folder();
    let autosave = window(&saves, &["C 8"], &Link::UNNAMED);
    let path = listed(&saves).remove(0).path;
    for edit in ["H A", "S K"] {
        autosave.submit(deck(edit, &Link::UNNAMED));
        while autosave.status() == Status::Saving {
            std::thread::sleep(Duration::from_micros(50));
        }
        assert!(text(&path).contains(edit));
    }
}

#[test]
fn closing_writes_the_last_edit() {
    let (_home, saves) = folder();
    let autosave = window(&saves, &[], &Link::UNNAMED);
    for edit in 0..50 {
        autosave.submit(deck(&edit.to_string(), &Link::UNNAMED));
    }
    drop(autosave);
    assert_eq!(resumed_text(&saves).unwrap(), "49");
}

#[test]
fn two_windows_keep_an_autosave_each_and_neither_resumes_the_others() {
    let (_home, saves) = folder();
    let windows = ["C 8", "H A"].map(|text| window(&saves, &[text], &Link::UNNAMED));
    assert_eq!(resumed_text(&saves), None);
    assert_eq!(listed(&saves).iter().map(|item| item.in_use).collect::<Vec<_>>(), [true, true]);
    drop(windows);
    let first = resumed(&saves).0.unwrap();
    assert_eq!(&**first.work.text.now(), "H A");
    assert_eq!(resumed_text(&saves).unwrap(), "C 8");
}

#[test]
fn a_damaged_autosave_is_set_aside_and_the_copy_before_it_takes_its_place() {
    for damage in ["", "\0\0\0\0", "(kind: \"deck-draft\", version: 1, auto"] {
        let (home, saves) = folder();
        let link = link_to(&put(home.path(), "deck.txt", "C 8"), false);
        drop(window(&saves, &["D 2", "C 8", "H A", "H A"], &link));
        fs::write(listed(&saves).into_iter().find(|item| item.is_autosave).unwrap().path, damage).unwrap();

        let (found, errors) = resumed(&saves);
        let [ResumeError::SetAside { as_file, recovered: true, .. }] = &errors[..] else {
            panic!("{errors:?}")
        };
        assert_eq!(text(as_file), damage);
        assert!(errors[0].say(Language::English).contains(".ron.unread"));
        assert_eq!(found.map(|found| found.link), Some(Link::UNNAMED));
        // Even if that window ends before it has written anything.
        assert_eq!(resumed_text(&saves).unwrap(), "C 8");
    }
}

#[test]
fn a_damaged_autosave_with_no_earlier_copy_gives_way_to_older_work() {
    let (_home, saves) = folder();
    drop(window(&saves, &["C 8"], &Link::UNNAMED));
    dated(&put(&saves.autosaves(), "deck-1.ron", "(kind"), SystemTime::now() + Duration::from_secs(9));
    let (found, errors) = resumed(&saves);
    assert_eq!(&**found.unwrap().work.text.now(), "C 8");
    assert!(matches!(errors[..], [ResumeError::SetAside { recovered: false, .. }]), "{errors:?}");
}

#[test]
fn an_autosave_and_settings_from_a_newer_release_are_left_alone() {
    let (_home, saves) = folder();
    put(&saves.autosaves(), "deck-1.ron", NEWER);
    put(&saves.autosaves(), "deck-1.ron.previous", text(&frozen_path("deck-draft.ron")));
    put(&saves.autosaves(), "settings.ron", NEWER);
    let before = contents(&saves.autosaves());
    let (found, mut errors) = resumed(&saves);
    assert!(found.is_none());
    assert_eq!(resume::settings(&saves, &mut errors), (Settings::default(), false));
    assert!(matches!(errors[..], [ResumeError::LeftAlone(_), ResumeError::LeftAlone(_)]), "{errors:?}");
    assert!(errors.iter().all(|error| error.say(Language::English).contains("newer release")));
    assert_eq!(contents(&saves.autosaves()), before);
}

#[test]
fn damaged_settings_are_set_aside_and_new_ones_are_kept() {
    let (_home, saves) = folder();
    put(&saves.autosaves(), "settings.ron", "(kind");
    let (mut settings, may_write) = resume::settings(&saves, &mut Vec::new());
    assert!(may_write);
    settings.zoom = 2.0;
    Autosave::start(&saves, None, || {}).submit(Snapshot::Settings(Box::new(settings.clone())));
    assert_eq!(resume::peek_settings(&saves), Ok(settings));
    assert_eq!(contents(&saves.autosaves())["settings.ron.unread"], "(kind");
}

pub(super) fn dated(path: &Path, date: SystemTime) {
    fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
}

#[test]
fn leftovers_of_a_crash_neither_show_nor_block_and_are_swept() {
    let (home, saves) = folder();
    drop(window(&saves, &["C 8"], &Link::UNNAMED));
    let name = listed(&saves)[0].path.file_name().unwrap().display().to_string();
    put(&saves.autosaves(), &format!(".{name}.lock"), "");
    let [old, fresh, foreign] = [".pakli-a.tmp", ".pakli-b.tmp", ".c.tmp"].map(|n| put(home.path(), n, "("));
    for path in [&old, &foreign] {
        dated(path, SystemTime::now() - Duration::from_hours(48));
    }
    assert_eq!(resumed_text(&saves).unwrap(), "C 8");
    assert_eq!(listed(&saves).len(), 1);
    assert!(recent::browse(home.path()).unwrap().iter().map(|entry| &entry.name).eq(["autosave"]));
    resume::sweep(&Saves::at(home.path()));
    assert_eq!([old, fresh, foreign].map(|path| path.exists()), [false, false, true]);
}

#[test]
fn a_bad_file_is_listed_with_its_reason_among_the_rest() {
    let (home, saves) = folder();
    put(home.path(), "bad.ron", "(kind: \"card-set\", version: 1,\nsett: ())");
    put(home.path(), "friday.ron", text(&frozen_path("session-free.ron")));
    put(home.path(), "deck.txt", "C 8\n");
    let gists: BTreeMap<_, _> = listed(&saves).into_iter().map(|item| (item.path, item.gist)).collect();
    let [Err(error), Ok((Kind::Deck, _)), Ok((Kind::Table, gist))] = &Vec::from_iter(gists.values())[..]
    else {
        panic!("{gists:?}")
    };
    assert!(error.say(Language::English).contains("line 2"));
    assert!(gist.contains("Anna, Béla") && gist.contains('3'), "{gist}");
}

#[test]
fn a_missing_saves_folder_is_made_at_the_first_write() {
    let (home, _) = folder();
    let saves = Saves::at(&home.path().join("not/yet"));
    assert!(listed(&saves).is_empty() && resumed_text(&saves).is_none() && !saves.root().exists());
    drop(window(&saves, &["C 8"], &Link::UNNAMED));
    assert_eq!(resumed_text(&saves).unwrap(), "C 8");
}

#[test]
fn work_that_an_unusable_folder_cannot_take_moves_to_another() {
    let (home, refusing) = folder();
    refusing.disk.fail_at(Some(Step::Create));
    let file = put(home.path(), "saves", "mine");
    for saves in [Saves::at(&file), refusing] {
        assert!(listed(&saves).is_empty() && resumed_text(&saves).is_none());
        let autosave = window(&saves, &[], &Link::UNNAMED);
        autosave.submit(deck("C 8", &Link::UNNAMED));
        assert!(matches!(autosave.flush(), Status::Failed(_)));
        let (_other, elsewhere) = folder();
        autosave.move_to(&elsewhere);
        assert_eq!(autosave.flush(), Status::Saved);
        drop(autosave);
        assert_eq!(resumed_text(&elsewhere).unwrap(), "C 8");
    }
    assert_eq!(text(&file), "mine");
}

#[test]
fn an_autosave_is_cleared_away_only_if_nothing_goes_with_it() {
    let (home, _) = folder();
    let [same, changed, deleted] = ["a", "b", "c"].map(|name| put(home.path(), name, "C 8"));
    let cases = [
        (Link::default(), false),
        (link_to(&same, false), false),
        (Link::UNNAMED, true),
        (link_to(&same, true), true),
        (Link { progress: true, ..link_to(&same, false) }, true),
        (link_to(&changed, false), true),
        (link_to(&deleted, false), true),
    ];
    fs::write(changed, "C 9").unwrap();
    fs::remove_file(deleted).unwrap();
    for (link, kept) in cases {
        let (_home, saves) = folder();
        window(&saves, &["H A", "C 8"], &link).retire(&link);
        assert_eq!(contents(&saves.autosaves()).len(), if kept { 2 } else { 0 }, "{link:?}");
    }
}
